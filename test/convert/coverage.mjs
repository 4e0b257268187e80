// How much of a treebank the converter covers. The benchmark and the tests share this.
import { PurportError } from "../../dist/errors.js";
import { readPenn, spokenWord } from "../../dist/syntax/penn.js";
import { checkUlf } from "../../dist/ulf/types/check.js";

/** Each readable tree of some files, or every `step`th, with its conversion if it has one. */
export async function* conversionsOf(converter, paths, step = 1) {
  let count = 0;
  for (const path of paths) {
    for await (const { value: tree } of readPenn(path)) {
      if (tree && count++ % step === 0) yield { tree, conversion: attempt(converter, tree) };
    }
  }
}

function attempt(converter, tree) {
  try {
    return converter.convert(tree);
  } catch (error) {
    if (!(error instanceof PurportError)) throw error;
  }
}

const WORD = /[\p{L}\p{N}]/u;
const CONTENT_TAG = /^(NN|VB|JJ|RB|CD)/;
const AUXILIARY = /^(be|am|are|is|was|were|been|being|have|has|had|having|do|does|did|ai|(['’]|RSQUO)(s|m|re|ve|d))$/i;

function spokenLeaves(tree) {
  if (tree.children) return tree.children.flatMap(spokenLeaves);
  return spokenWord(tree) === undefined ? [] : [tree];
}

/**
 * Counts over the sentences of 30 words or fewer. Content words are nouns, verbs, adjectives, adverbs and numbers, less
 * the forms of be, have and do. One is kept if an atom has its position. A tree that fails counts against both figures.
 */
export async function coverageOf(converter, paths, step = 1) {
  const counts = { sentences: 0, wellTyped: 0, contentWords: 0, kept: 0 };
  for await (const { tree, conversion } of conversionsOf(converter, paths, step)) {
    const leaves = spokenLeaves(tree);
    if (leaves.filter((leaf) => WORD.test(spokenWord(leaf))).length > 30) continue;
    counts.sentences++;
    if (conversion && checkUlf(conversion.ulf).length === 0) counts.wellTyped++;
    const placed = new Set(conversion?.atoms.flatMap((atom) => atom.words));
    for (const [at, { label, word }] of leaves.entries()) {
      if (!CONTENT_TAG.test(label) || !WORD.test(word) || AUXILIARY.test(word)) continue;
      counts.contentWords++;
      if (placed.has(at + 1)) counts.kept++;
    }
  }
  return counts;
}
