/** PredPatt's options. */
export interface ExtractionOptions {
  /** Adverbial and noun-modifying clauses are predicates. */
  resolveRelcl?: boolean;
  /** With `resolveRelcl`, the modified noun is an argument of its clause. On by default. */
  borrowArgForRelcl?: boolean;
  /** Appositions are predicates. */
  resolveAppos?: boolean;
  /** Adjectives before a noun are predicates. */
  resolveAmod?: boolean;
  /** Possessors are predicates. */
  resolvePoss?: boolean;
  /** One instance for each combination of conjoined arguments. */
  resolveConj?: boolean;
  /** An open complement (`xcomp`) is its own predicate, instead of merging into the verb above it. */
  cut?: boolean;
  /** Leave out adverbs, auxiliaries and oblique arguments. */
  simple?: boolean;
  /** An argument is its whole subtree, and nothing is trimmed or sorted. */
  bigArgs?: boolean;
  /** Trim conjunctions and punctuation from the ends of phrases. On by default. */
  strip?: boolean;
}

/** The options that the graphs of the UDS corpus were made with. */
export const UDS_OPTIONS: ExtractionOptions = { resolveRelcl: true, cut: true };

export type PredicateType = "normal" | "appos" | "amod" | "poss";

/** `root` and `tokens` are word positions, from 1. */
export interface Argument {
  root: number;
  /** A borrowed argument holds the same array as its owner, which is filled when the owner's turn comes. */
  tokens: number[];
  borrowed: boolean;
}

export interface Predicate {
  root: number;
  type: PredicateType;
  tokens: number[];
  args: Argument[];
}

export interface Extraction {
  /** Every predicate in its final state, even one without arguments. UDS graphs are built from these. */
  events: Predicate[];
  /** What PredPatt prints: predicates with arguments, once for each combination under `resolveConj`. */
  instances: Predicate[];
}

export function ownArgument(root: number): Argument {
  return { root, tokens: [], borrowed: false };
}

export function borrowedArgument({ root, tokens }: Argument): Argument {
  return { root, tokens, borrowed: true };
}

export function byRoot(first: { root: number }, second: { root: number }): number {
  return first.root - second.root;
}
