// Negation within one clause.

import type { ClauseTree } from "./clause-tree.js";
import { subjectOf } from "./subjects.js";

const NEGATIVE = /^(not|never|no|neither|nor|nowhere)$/;
const NEGATIVE_PRONOUN = /^(nobody|noone|no-one|nothing|none|neither)$/;
const NEGATIVE_DETERMINER = /^(no|neither)$/;
/** "no longer signs" and "not even signed" deny the predicate; "not surprisingly, signed" does not. */
const PASSES_NEGATION_ON = /^(longer|more|ever|even|yet|once|really|quite|very|so|too|that|all|always|exactly)$/;
/** "at no time" denies, while "in no time" and "for no reason" do not. */
const DENYING_OBLIQUE =
  /^(at (time|point|stage)|in (way|case|sense)|under circumstance|by means?|on (account|occasion))$/;

/** The words that deny a clause: at most an adverb, its subject and its object. */
export function negatorsOf(tree: ClauseTree, clause: number): number[] {
  const adverb = tree.dependents(clause).find((word) => negatesItsHead(tree, word));
  const participants = tree.under(clause, /^(nsubj|obj)/).filter((noun) => namesNothing(tree, noun));
  const negators = adverb ? [adverb, ...participants] : participants;
  if (tree.find(clause, /^cop/) && tree.is(clause, NEGATIVE_PRONOUN) && namesNothing(tree, clause))
    negators.push(clause);
  return negators.length > 0 ? negators : sharedNegators(tree, clause);
}

/** Whether a clause's own words deny it. Undefined where two negatives may cancel: "nobody did not sign". */
export function isDenied(tree: ClauseTree, clause: number): boolean | undefined {
  const negators = negatorsOf(tree, clause);
  if (negators.length === 0) return false;
  // "did not sign until May" says that it happened.
  if (tree.under(clause, /^(advcl|obl|nmod)/).some((word) => /^(until|till)\b/.test(tree.opener(word)))) return false;
  // "didn't see nothing" is one denial.
  return negators.length > 1 && negators.includes(subjectOf(tree, clause)) ? undefined : true;
}

function negatesItsHead(tree: ClauseTree, word: number): boolean {
  const [relation, clause] = [tree.relation(word), tree.head(word)];
  if (relation.startsWith("obl")) {
    if (!namesNothing(tree, word)) return false;
    return tree.is(word, /^(nobody|one|no-one)$/) || DENYING_OBLIQUE.test(`${tree.opener(word)} ${tree.lemma(word)}`);
  }
  if (relation === "cc") return word < clause && tree.is(word, /^(nor|neither)$/);
  if (!/^(advmod|det|cc:preconj)/.test(relation)) return false;
  if (tree.word(word) === "no" && /^(say|vote|answer)$/.test(tree.lemma(clause))) return false;
  // "not only signed" says that it happened, and so does "not just signed but paid".
  if (tree.is(word, NEGATIVE)) return !tree.is(word + 1, /^(only|merely)$/) && !isNotJust(tree, word);
  if (tree.is(word, /^(almost|nearly)$/)) return word + 1 === clause && tree.tag(clause) === "VBD";
  return tree.is(word, PASSES_NEGATION_ON) && tree.find(word, /^(advmod|det)/, NEGATIVE) > 0;
}

function isNotJust(tree: ClauseTree, not: number): boolean {
  return tree.is(not + 1, /^(just|simply)$/) && tree.find(tree.head(not), /^(conj|parataxis)/) > 0;
}

export function namesNothing(tree: ClauseTree, noun: number): boolean {
  // "ate nothing but rice" is eating.
  if (tree.is(noun + 1, /^(but|except)$/)) return false;
  if (tree.is(noun, NEGATIVE_PRONOUN) || tree.find(noun, /^(det|cc:preconj)/, NEGATIVE_DETERMINER)) return true;
  // "not one", "not a single", "not a soul"; but "not everyone" and "not many" leave some.
  const not = tree.find(noun, /^advmod/, /^not$/) || (tree.word(noun - 2) === "not" ? noun - 2 : 0);
  return not > 0 && tree.head(not) !== tree.head(noun) && tree.is(not + 1, /^(a|an|one)$/);
}

/** "did not sign or read" denies both, and so does "nobody came and signed"; "did not sign but left" only the first. */
function sharedNegators(tree: ClauseTree, clause: number): number[] {
  if (tree.relation(clause) !== "conj") return [];
  const first = tree.head(clause);
  const coordinator = tree.coordinator(clause);
  const nor = coordinator === "nor" && tree.find(first, /^cc$/, /^nor$/);
  if (nor) return [nor];
  if (tree.find(clause, /^[nc]subj/)) return [];
  if (coordinator === "but") return [];
  const negators = negatorsOf(tree, first);
  if (coordinator === "or" && !tree.find(clause, /^aux/)) return negators;
  return negators.filter((word) => tree.relation(word).startsWith("nsubj"));
}
