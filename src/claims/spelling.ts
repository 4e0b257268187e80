// Joins words of the source and words of ours into a sentence.

import type { ClauseTree } from "../uds/stance/clause-tree.js";
import type { SourceText } from "./source-text.js";

/** A word of the source, by position, or one of ours. */
export type Piece = number | string;

export const [OPEN_QUOTE, CLOSE_QUOTE, POSSESSIVE] = ["“", "”", "'s"];

export function spell(source: SourceText, tree: ClauseTree, pieces: Piece[]): string {
  let text = "";
  let previous: Piece = "";
  for (const piece of pieces) {
    // The apostrophe of "I 've".
    if (typeof piece === "number" && tree.word(piece) === "'" && isClitic(source, tree, piece + 1)) continue;
    const word = typeof piece === "string" ? piece : spelling(source, tree, piece);
    const isAsWritten = typeof piece === "number" && typeof previous === "number" && !isClitic(source, tree, piece);
    const isJoined =
      word === "," || word === "?" || piece === CLOSE_QUOTE || piece === POSSESSIVE || previous === OPEN_QUOTE;
    const gap = isAsWritten ? source.gap(previous as number, piece as number) && " " : isJoined ? "" : " ";
    text += gap + word;
    previous = piece;
  }
  const sentence = text
    .trim()
    .replace(/\bcan not\b/g, "cannot")
    .replace(/\bsome one\b/, "someone")
    .replace(/,,/g, ",")
    .replace(/(,| –)(["”]?)$/, "$2");
  const capital = sentence.replace(/^\p{Ll}(?=\p{Ll}*(?![\p{L}.]))/u, (letter) => letter.toUpperCase());
  return /[.!?]["”’]?$/.test(capital) ? capital : `${capital}.`;
}

function isClitic(source: SourceText, tree: ClauseTree, word: number): boolean {
  const text = source.sentence.tokens[word - 1]?.text ?? "";
  return tree.isVerb(word) ? /^(['’]|(m|re|ve|ll)$)/.test(text) : tree.word(word) === "not";
}

/** Clitics are spelled out, and a word loses the capital that it had for coming first. */
function spelling(source: SourceText, tree: ClauseTree, word: number): string {
  const { text } = source.sentence.tokens[word - 1];
  const plain = tree.word(word);
  if (tree.isVerb(word) && plain === "'s") return tree.lemma(word) === "have" ? "has" : "is";
  if (tree.isVerb(word) && plain === "'d") return tree.tag(word) === "MD" ? "would" : "had";
  if (isClitic(source, tree, word) || (/^(ca|wo|sha)$/i.test(text) && tree.isVerb(word))) return plain;
  if (text === "i") return "I";
  // "Nor is it cheap" stands alone as "It is not cheap".
  if (plain === "nor" && word < tree.find(tree.head(word), /^nsubj/)) return "not";
  const wasFirst = word === 1 || tree.is(word - 1, /^["'(:]$/);
  const isName =
    tree.upos(word) === "PROPN" ||
    (tree.upos(word) === "ADJ" && tree.upos(word + 1) === "PROPN") ||
    /^\p{Lu}/u.test(source.sentence.tokens[word - 1].lemma);
  return wasFirst && !isName && /^\p{Lu}\p{Ll}*$/u.test(text) && text !== "I" ? text.toLowerCase() : text;
}
