// A node has up to 29 attributes. These are the few that people are shown, in pictures and in the terminal alike.
import type { Claim } from "../claims/claim.js";
import type { Sentence, Token } from "../document.js";
import type { Attributes, UdsEdge, UdsNode } from "../uds/graph.js";

export type Graded = [name: string, value: number];

/** Values nearer to 0 than this say little either way. */
export const TELLING = 0.3;

export const FACTUAL = "factuality-factual";

/** An arc, node or edge that the model finds more likely wrong than right. */
export function isUnsure({ confidence = 1 }: { confidence?: number }): boolean {
  return confidence < 0.5;
}

export function tellingOfNode({ tokens, uds }: Sentence, { type, head, attributes }: UdsNode): Graded[] {
  if (type === "predicate") {
    return [
      ...Object.entries(attributes).filter(([name]) => name === FACTUAL),
      ...ranked(attributes, /^genericity-pred-/),
      ...ranked(attributes, /^time-dur-/).slice(0, 1),
    ];
  }
  // Word senses were annotated on common nouns, and are guesses elsewhere.
  const hasSense = tokens[head - 1].upos === "NOUN" && !uds?.nodes.some(({ id }) => id === `pred-${head}`);
  return [
    ...(hasSense ? ranked(attributes, /^wordsense-/).slice(0, 1) : []),
    ...ranked(attributes, /^genericity-arg-/),
  ];
}

/** Nearly everything exists before, during and after its event, which is thus told only where nothing else is. */
export function tellingOfEdge({ attributes }: UdsEdge): Graded[] {
  const roles = ranked(attributes, /^protoroles-(?!existed_)/);
  return roles.length > 0 ? roles.slice(0, 4) : ranked(attributes, /^protoroles-/).slice(0, 2);
}

/** The clearly positive attributes with such a name, highest first. */
function ranked(attributes: Attributes, pattern: RegExp): Graded[] {
  const names = Object.keys(attributes).filter((name) => attributes[name] >= TELLING && pattern.test(name));
  return names.map((name): Graded => [name, attributes[name]]).sort(([, a], [, b]) => b - a);
}

/** `time-dur-days` is "lasts days", and `protoroles-was_used` is "was used". */
export function shortName(name: string): string {
  return name
    .replace(/^time-dur-/, "lasts ")
    .replace(/^(factuality-|genericity-(arg|pred)-|wordsense-supersense-noun\.|protoroles-|event_structure-)/, "")
    .replace("change_of_state_continuous", "gradual change")
    .replace("change_of_location", "changes place")
    .replace("change_of_possession", "changes hands")
    .replaceAll("_", " ");
}

export function signed(value: number): string {
  const digits = Math.abs(value).toFixed(1);
  return digits === "0.0" ? digits : (value > 0 ? "+" : "-") + digits;
}

/** What stands before a word, after the one at `previous`: nothing, a space, or an ellipsis for words left out. */
export function gapBefore(tokens: readonly Token[], position: number, previous = position - 1): string {
  if (previous === 0) return "";
  if (previous !== position - 1) return " … ";
  const { end } = tokens[previous - 1];
  return end !== undefined && end >= tokens[position - 1].start ? "" : " ";
}

/** The words at these positions, spaced as in the source. */
export function spelled(tokens: readonly Token[], positions: readonly number[]): string {
  const word = (position: number, at: number) =>
    gapBefore(tokens, position, positions[at - 1] ?? 0) + tokens[position - 1].text;
  return positions.map(word).join("");
}

/** Whether the word heads a predicate, or else an argument. Every layer colours the two alike. */
export function roleOfWord({ uds }: Sentence, position: number): UdsNode["type"] | "" {
  const types = uds?.nodes.filter(({ head }) => head === position).map(({ type }) => type) ?? [];
  return types.includes("predicate") ? "predicate" : (types[0] ?? "");
}

/** How far the writer commits to the predicate that this word heads: "denied", "reported by Ann", "conditional". */
export function statusOf(claims: readonly Claim[], head: number): string | undefined {
  const statuses = claims.filter(({ predicate }) => predicate.head === head).map(statusWords);
  return [...new Set(statuses)].join(" / ") || undefined;
}

export function statusWords({ status, negated, reportedBy }: Claim): string {
  const source = status === "reported" && reportedBy.length > 0 ? ` by ${reportedBy[0].text}` : "";
  return (negated && status !== "denied" ? "negated, " : "") + status + source;
}
