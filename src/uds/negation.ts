// The corpus's annotators were divided over negated predicates: for "did not sign", about half rated the signing and
// half the not signing. A model that learns from them is undecided on the plainest denial, so the tree settles it.

import type { Word } from "../syntax/word.js";
import type { UdsGraph } from "./graph.js";
import { isDenied } from "./stance/denial.js";
import type { Stance } from "./stance/frame.js";
import { clauseTreeOf } from "./stance/repairs.js";
import { Stances } from "./stance/stances.js";

export const FACTUAL = "factuality-factual";
/** About what the corpus gives an event that its annotators agree did not happen. */
const DENIED = -1;
/** Enough to say "not so far", and no more. */
const UNREALIZED = -0.2;

/** Makes the factuality of a predicate negative where the tree denies it, or only supposes, wishes or expects it. */
export function applyNegation({ nodes }: UdsGraph, words: readonly Word[]): void {
  const tree = clauseTreeOf(words);
  const stances = new Stances(tree);
  for (const { type, head, attributes } of nodes) {
    if (type !== "predicate") continue;
    attributes[FACTUAL] = Math.min(attributes[FACTUAL], ceilingOf(stances.of(head), tree.relation(head) === "xcomp"));
  }
}

function ceilingOf({ frames, negated }: Stance, isComplement: boolean): number {
  if (negated) return DENIED;
  // "would say that it rained" leaves the rain to the model, and so does a purpose: "went out to buy milk".
  const innermost = frames.findLast(({ kind }) => kind !== "possible" && (kind !== "intended" || isComplement));
  return /^(conditional|wished|intended|expected)$/.test(innermost?.kind ?? "") ? UNREALIZED : Infinity;
}

/** PredPatt lends a predicate's "not" to every conjunct, even in "did not sign but left". This takes it back there. */
export function dropLentNegation({ nodes }: UdsGraph, words: readonly Word[]): void {
  for (const node of nodes) {
    const { deprel, head: first } = words[node.head - 1];
    if (node.type !== "predicate" || deprel !== "conj") continue;
    const own = node.span.filter(
      (position) => words[position - 1].deprel !== "neg" || words[position - 1].head !== first,
    );
    if (own.length < node.span.length && !isDenied(clauseTreeOf(words), node.head)) node.span = own;
  }
}
