import type { Sentence, Token } from "../../document.js";
import type { Attributes, UdsGraph, UdsNode } from "../../uds/graph.js";
import { formatUlf, parseUlf } from "../../ulf/notation.js";
import type { Parsed } from "../format.js";

/** Values nearer to 0 than this say little either way. */
const TELLING = 0.3;
const ULF_WIDTH = 78;

/** For people: the tree, then each predicate with its arguments and their most telling attributes, then the ULF. */
export default async function* pretty(results: AsyncIterable<Parsed>): AsyncGenerator<string> {
  for await (const { sentence } of results) {
    const heading = sentence.text.replace(/\s+/g, " ") + (sentence.forcedSplit ? " [cut for length]" : "");
    const sections = [
      [heading],
      treeLines(sentence.tokens),
      ...(sentence.uds ? graphSections(sentence, sentence.uds) : []),
      ...(sentence.ulf ? [ulfLines(sentence.ulf)] : []),
    ];
    // A control character in the text must not reach the terminal as a command.
    const lines = sections.flatMap((section) => [...section, ""]).map((line) => line.replace(/\p{Cc}/gu, "\ufffd"));
    yield `${lines.join("\n")}\n`;
  }
}

function ulfLines(ulf: string): string[] {
  return formatUlf(parseUlf(ulf), { width: ULF_WIDTH })
    .split("\n")
    .map((line) => `  ${line}`);
}

function treeLines(tokens: Token[]): string[] {
  const dependents = Array.from({ length: tokens.length + 1 }, (): number[] => []);
  for (const [index, { head }] of tokens.entries()) dependents[head].push(index + 1);
  const rows: string[][] = [];
  const visit = (position: number, branch: string, indent: string): void => {
    const { text, deprel, upos, lemma } = tokens[position - 1];
    rows.push([branch + text, deprel, upos, lemma]);
    for (const dependent of dependents[position]) {
      const isLast = dependent === dependents[position].at(-1);
      visit(dependent, indent + (isLast ? "└─ " : "├─ "), indent + (isLast ? "   " : "│  "));
    }
  };
  for (const root of dependents[0]) visit(root, "", "");
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) => `  ${row.map((cell, column) => cell.padEnd(widths[column])).join("  ")}`.trimEnd());
}

function graphSections({ tokens }: Sentence, { nodes, edges }: UdsGraph): string[][] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const phrase = ({ span }: UdsNode): string =>
    span
      .map(
        (position, index) =>
          (index > 0 ? gapBefore(tokens, position, span[index - 1]) : "") + tokens[position - 1].text,
      )
      .join("");
  return nodes
    .filter(({ type }) => type === "predicate")
    .map((predicate) => {
      const { attributes } = predicate;
      const lines = [
        `  predicate  ${phrase(predicate)}: ${verdict(attributes["factuality-factual"])}`,
        ...describe("    ", [
          ...ranked(attributes, "genericity-pred-"),
          ...ranked(attributes, "time-dur-", "lasts ").slice(0, 1),
        ]),
      ];
      for (const edge of edges.filter(({ source, type }) => source === predicate.id && type === "dependency")) {
        const argument = byId.get(edge.target) as UdsNode;
        const isClause = byId.has(`pred-${argument.head}`);
        const senses =
          isClause || tokens[argument.head - 1].upos !== "NOUN"
            ? []
            : ranked(argument.attributes, "wordsense-supersense-noun.");
        lines.push(
          `    argument  ${phrase(argument)}`,
          ...describe("      ", [...senses.slice(0, 1), ...ranked(argument.attributes, "genericity-arg-")]),
          ...describe("      role: ", ranked(edge.attributes, "protoroles-").slice(0, 5)),
        );
      }
      return lines;
    });
}

function gapBefore(tokens: Token[], position: number, previous: number): string {
  if (previous !== position - 1) return " … ";
  return tokens[previous - 1].end === tokens[position - 1].start ? "" : " ";
}

function verdict(factual: number): string {
  const words = factual >= TELLING ? "happened or holds" : factual <= -TELLING ? "did not happen" : "uncertain";
  return `${words} (factual ${signed(factual)})`;
}

/** The clearly positive attributes whose names begin with `prefix`, highest first. */
function ranked(attributes: Attributes, prefix: string, label = ""): string[] {
  return Object.entries(attributes)
    .filter(([name, value]) => name.startsWith(prefix) && value >= TELLING)
    .sort(([, a], [, b]) => b - a)
    .map(([name, value]) => `${label}${name.slice(prefix.length).replaceAll("_", " ")} ${signed(value)}`);
}

function describe(lead: string, items: string[]): string[] {
  return items.length > 0 ? [lead + items.join(", ")] : [];
}

function signed(value: number): string {
  return (value > 0 ? "+" : "") + value.toFixed(1);
}
