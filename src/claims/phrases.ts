// Which words make up a phrase.

import type { ClauseTree } from "../uds/stance/clause-tree.js";
import { isParenthetical } from "../uds/stance/hedges.js";

export interface Participant {
  head: number;
  span: number[];
  /** Its relation to the predicate. */
  relation: string;
  /** The words that introduce it, which are outside `span`. */
  preposition: number[];
  /** Someone's own words, whose marks are outside `span`. */
  isQuotation?: boolean;
}

export function participant(tree: ClauseTree, head: number, predicate: number): Participant {
  const relation = tree.relation(head);
  const isClause = /^(ccomp|xcomp|csubj|advcl)/.test(relation) && !isAbove(tree, head, predicate);
  const preposition = isClause
    ? []
    : tree
        .under(head, /^case/)
        .filter((word) => !tree.is(word, /^'s?$/))
        .flatMap((word) => tree.subtree(word));
  const span = isClause
    ? tree.subtree(head, (word) => word > head && tree.relation(word) === "parataxis" && isParenthetical(tree, word))
    : wordsOf(tree, head, predicate);
  return {
    head,
    span: trim(
      tree,
      span.filter((word) => !preposition.includes(word)),
    ),
    relation,
    preposition,
  };
}

/** A phrase without its asides, and without the clause of `predicate`, which may hang from it. */
export function wordsOf(tree: ClauseTree, head: number, predicate: number): number[] {
  const isHost = isAbove(tree, head, predicate);
  const copula = isHost ? tree.find(head, /^cop/) : 0;
  const words = tree.subtree(head, (word) => {
    if (word === predicate || isAside(tree, word) || /^(parataxis|discourse)/.test(tree.relation(word))) return true;
    if (tree.head(word) !== head) return false;
    if (tree.relation(word) === "conj" && tree.verbs(word).length > 0 && !tree.isVerb(head)) return true;
    // The noun may be a predicate too: "Ann is a nurse who sings".
    return (
      isHost &&
      (isAbove(tree, word, predicate) ||
        word <= copula ||
        /^([nc]subj|advcl|mark|advmod|obl|aux)/.test(tree.relation(word)))
    );
  });
  return trim(tree, words);
}

function isAbove(tree: ClauseTree, upper: number, word: number): boolean {
  let at = word;
  while (at && at !== upper) at = tree.head(at);
  return at === upper;
}

/** A clause set off by a comma, which has a row of its own: "Ann, who sings, left". */
export function isAside(tree: ClauseTree, word: number): boolean {
  return /^(acl|advcl:relcl)/.test(tree.relation(word)) && tree.isSetOff(word);
}

const PAIRED = /^["'()[\]]$/;

/** Drops punctuation and conjunctions at the ends, unless a quotation mark or bracket has its partner inside. */
export function trim(tree: ClauseTree, span: number[]): number[] {
  const isLoose = (word: number) => tree.relation(word) === "punct" || tree.relation(word) === "cc";
  let [from, to] = [0, span.length];
  while (from < to && isLoose(span[from])) from++;
  while (from < to && isLoose(span[to - 1])) to--;
  const kept = span.slice(from, to);
  if (kept.filter((word) => tree.is(word, PAIRED) && tree.upos(word) === "PUNCT").length % 2 === 0) return kept;
  const [before, after] = [kept[0] - 1, kept[kept.length - 1] + 1];
  const closer = tree.is(after, /^["')\]]$/)
    ? [after]
    : tree.is(after, /^[.,!?]$/) && tree.word(after + 1) === '"'
      ? [after, after + 1]
      : [];
  return closer.length > 0 ? [...kept, ...closer] : tree.is(before, /^["'([]$/) ? [before, ...kept] : kept;
}
