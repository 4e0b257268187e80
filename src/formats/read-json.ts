import { OUTPUT_VERSION, type Sentence } from "../document.js";
import { InputError } from "../errors.js";
import { parseJson } from "../io/json.js";
import { readLines, sourceName } from "../io/read.js";
import { isAcyclic } from "../syntax/word.js";

const REMEDY = "Give the output of purport parse --format json.";

/** Reads back what the `json` format wrote. */
export async function* readSentences(path: string, encoding?: string): AsyncGenerator<Sentence> {
  const source = sourceName(path);
  let lineNumber = 0;
  for await (const line of readLines(path, encoding)) {
    lineNumber++;
    if (!line.trim()) continue;
    const sentence = parseJson(line, `${source}:${lineNumber}`, REMEDY) as Sentence;
    const problem = problemOf(sentence);
    if (problem) throw new InputError(source, lineNumber, problem);
    yield sentence;
  }
}

/** Checks that every reference leads somewhere, which a schema cannot, and at a fraction of a schema's cost. */
function problemOf(sentence: Sentence | null): string | undefined {
  if (sentence && sentence.version > OUTPUT_VERSION) {
    return `the sentence has version ${sentence.version}, and this Purport reads up to ${OUTPUT_VERSION}. Upgrade Purport.`;
  }
  if (typeof sentence?.text !== "string" || !Array.isArray(sentence.tokens)) {
    return `expected a sentence with "text" and "tokens". ${REMEDY}`;
  }
  const { tokens, uds } = sentence;
  const isWord = (position: number): boolean =>
    Number.isInteger(position) && position >= 1 && position <= tokens.length;
  if (!every(tokens, ({ text, head }) => typeof text === "string" && (head === 0 || isWord(head)))) {
    return `a token has no text, or no head in its sentence. ${REMEDY}`;
  }
  if (!isAcyclic(tokens.map(({ head }) => head))) return "the tokens' heads form a cycle. Correct them.";
  if (!uds) return undefined;
  if (
    !every(
      uds.nodes,
      ({ id, head, span, attributes }) => typeof id === "string" && isWord(head) && every(span, isWord) && attributes,
    )
  ) {
    return `a UDS node lacks its id or attributes, or names a word that the sentence does not have. ${REMEDY}`;
  }
  const ids = new Set(uds.nodes.map(({ id }) => id));
  if (!every(uds.edges, ({ source, target, attributes }) => ids.has(source) && ids.has(target) && attributes)) {
    return `a UDS edge lacks its attributes, or names a node that the graph does not have. ${REMEDY}`;
  }
  return undefined;
}

function every<T>(items: T[], holds: (item: T) => unknown): boolean {
  return Array.isArray(items) && items.every((item) => item !== null && holds(item));
}
