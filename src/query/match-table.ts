import type { Cell } from "../io/table.js";
import type { Match } from "./search.js";

const COLUMNS = ["graph", "doc", "node", "type", "start", "end", "text", "lemma", "phrase", "sentence"];

/** Matches as rows, with these fields of theirs at the end. The page loads this too, so it imports only types. */
export function matchTable(fields: readonly string[]): { columns: string[]; rowOf(match: Match): Cell[] } {
  const extra = fields.filter((name) => !COLUMNS.includes(name));
  const rowOf = ({ sentence, node, values }: Match): Cell[] => {
    const { start, end, text, lemma } = sentence.tokens[node.head - 1];
    const shown = extra.map((name) => (values[name].length > 1 ? values[name].join("|") : values[name][0]));
    const phrase = node.span.map((position) => sentence.tokens[position - 1].text).join(" ");
    return [
      sentence.graphId,
      sentence.doc,
      node.id,
      node.type,
      start,
      end,
      text,
      lemma,
      phrase,
      sentence.text,
      ...shown,
    ];
  };
  return { columns: [...COLUMNS, ...extra], rowOf };
}
