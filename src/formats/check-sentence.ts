import { OUTPUT_VERSION, type Sentence } from "../document.js";
import { isObject } from "../io/json.js";
import { isAcyclic } from "../syntax/word.js";

/**
 * What is wrong with a stored sentence, if anything. It runs on every line, where a schema would double the time, and
 * checks that every reference leads somewhere, which a schema cannot. Fills in the two tags that may be left out.
 */
export function findFault(sentence: Sentence, remedy: string): string | undefined {
  if (isObject(sentence) && sentence.version > OUTPUT_VERSION) {
    return `written in version ${sentence.version} of the format, and this Purport reads up to ${OUTPUT_VERSION}. Upgrade Purport.`;
  }
  if (!isObject(sentence) || !Array.isArray(sentence.tokens)) return `this line has no tokens. ${remedy}`;
  const { tokens, uds, doc, text } = sentence;
  if (typeof doc !== "string" || typeof text !== "string") return `this sentence lacks its doc or text. ${remedy}`;
  const isWord = (position: number) => Number.isInteger(position) && position >= 1 && position <= tokens.length;
  for (const token of tokens) {
    const { text, lemma, upos, deprel, head } = token ?? {};
    const isLabelled = [text, lemma, upos, deprel].every((label) => typeof label === "string");
    if (!isLabelled || (head !== 0 && !isWord(head))) return `a token lacks its text, labels or head. ${remedy}`;
    token.xpos ??= "_";
    token.feats ??= "_";
  }
  if (!isAcyclic(tokens.map(({ head }) => head))) return "the tokens' heads form a cycle. Correct them.";
  const { ulf = "", ulfAtoms = [] } = sentence;
  const isPlaced = (each: (typeof ulfAtoms)[number]) =>
    typeof each?.atom === "string" && Array.isArray(each.words) && each.words.every(isWord);
  if (typeof ulf !== "string" || !Array.isArray(ulfAtoms) || !ulfAtoms.every(isPlaced))
    return `the ULF is not a string, or one of its atoms lacks its words. ${remedy}`;
  if (!uds) return undefined;
  const { nodes, edges } = uds;
  if (!Array.isArray(nodes) || !Array.isArray(edges)) return `the graph lacks its nodes or edges. ${remedy}`;
  for (const node of nodes) {
    const { id, head, span, attributes } = node ?? {};
    const isSound = typeof id === "string" && isWord(head) && Array.isArray(span) && span.every(isWord);
    if (!isSound || !isObject(attributes)) return `node ${id} lacks its head, span or attributes. ${remedy}`;
  }
  const ids = new Set(nodes.map(({ id }) => id));
  for (const edge of edges) {
    const { source, target, attributes } = edge ?? {};
    const isSound = ids.has(source) && ids.has(target) && isObject(attributes);
    if (!isSound) return `the edge from ${source} to ${target} lacks a node or its attributes. ${remedy}`;
  }
}
