// Gives a predication's verbs a tense, an agreement and a polarity, so that it can stand as a sentence.

import { participleOf, pastOf, thirdPersonOf } from "../text/inflection.js";
import type { ClauseTree } from "../uds/stance/clause-tree.js";
import { isPast } from "../uds/stance/complements.js";
import type { Frame } from "../uds/stance/frame.js";
import type { Predication } from "./predications.js";
import type { Piece } from "./spelling.js";

type Tense = "past" | "present" | "future" | "base";
type Person = "I" | "singular" | "plural";

/** The predicate's words with a finite verb first. `denial` is a "not" or "no longer" to add. */
export function finiteWords(tree: ClauseTree, predication: Predication, frame?: Frame, denial?: string): Piece[] {
  const { top, words, subject } = predication;
  if (tree.relation(top) === "outer:copula" && !denial) return [...words];
  const isOwn = (word: number) =>
    word === top ||
    (/^(aux|cop)/.test(tree.relation(word)) &&
      tree.word(word) !== "to" &&
      (tree.head(word) === top || (word < top && !isInside(tree, word, top))));
  const verbs = words.filter((word) => isOwn(word) && (word !== top || tree.isVerb(top)));
  // A fronted word goes behind the auxiliary: "Never had it rained", "How big is it".
  const auxiliary = verbs.find((word) => word !== top);
  const isFronted = auxiliary !== undefined && subject !== undefined && words[0] < auxiliary && words[0] < subject.head;
  const pieces: Piece[] = isFronted ? [auxiliary, ...words.filter((word) => word !== auxiliary)] : [...words];
  const first = auxiliary ?? verbs[0] ?? 0;
  const tag = tree.tag(first);
  const person = personOf(tree, predication);
  const isTensed = /^(VB[DPZ]|MD)/.test(tag);
  const wasSplit =
    subject !== undefined && (tree.relation(subject.head) === "conj" || tree.find(subject.head, /^conj/) > 0);
  // "Did it rain" becomes "it rained".
  const onlyInverts = tree.lemma(first) === "do" && first !== top && first < (subject?.head ?? 0) && tree.isVerb(top);
  if (onlyInverts && !denial && !words.some((word) => tree.is(word, /^(not|nor)$/))) {
    const verb = inflect(tree.lemma(top), tag === "VBD" ? "past" : "present", person);
    return pieces.flatMap((piece) => (piece === first ? [] : [piece === top ? verb : piece]));
  }
  // "has yet to sign": has not signed.
  if (denial && tree.word(tree.find(top, /^mark/) - 1) === "yet" && first === top) {
    const have = inflect("have", tree.word(tree.head(top)) === "had" ? "past" : "present", person);
    return pieces.flatMap((piece) => (piece === top ? [have, "not yet", participleOf(tree.lemma(top))] : [piece]));
  }
  if (isTensed && !denial && !(wasSplit && tag !== "MD")) return pieces;

  const tense = isTensed ? (tag === "VBD" ? "past" : "present") : inheritedTense(tree, top, frame);
  const needsBe =
    !first ||
    (tag === "VBN" && first === top) ||
    (tag === "VBG" && first === top && tree.relation(top) === "acl" && !tree.opener(top));
  const lemma = needsBe ? "be" : tree.lemma(first);
  const isOperator = lemma === "be" || first !== top;
  let group: Piece[];
  if (tag === "MD") group = [first, denial ?? ""];
  else if (tense === "future") group = ["will", denial ?? "", lemma];
  else if (tense === "base") group = tree.word(first) === "do" && first !== top ? [first] : [denial ?? "", lemma];
  else if (isOperator || !denial) group = [inflect(lemma, tense, person), denial ?? ""];
  else if (denial === "not") group = [inflect("do", tense, person), denial, lemma];
  else group = [denial, inflect(lemma, tense, person)];
  if (needsBe) pieces.unshift(...group);
  else pieces.splice(pieces.indexOf(first), 1, ...group);
  return pieces.filter((piece) => piece !== "");
}

function isInside(tree: ClauseTree, word: number, top: number): boolean {
  return tree.subtree(top).includes(word);
}

function inheritedTense(tree: ClauseTree, clause: number, frame?: Frame): Tense {
  const kind = frame?.kind;
  if (tree.relation(clause) === "acl" && tree.isPassive(clause) && !tree.opener(clause)) return "past";
  if (kind === "wished" || kind === "intended" || kind === "requested") return "base";
  if (kind === "expected") return "future";
  const looksBack =
    tree.form(clause) === "ing" && (kind === "reported" || /^(regret|remember)$/.test(tree.lemma(tree.head(clause))));
  const isEarlier = looksBack || tree.opener(clause) === "after";
  return isEarlier || isPast(tree, clause) ? "past" : "present";
}

function personOf(tree: ClauseTree, { subject }: Predication): Person {
  if (!subject) return "singular";
  const { head, span } = subject;
  const isList = tree.under(head, /^conj/).some((word) => span.includes(word));
  if (
    isList ||
    /^NNP?S$/.test(tree.tag(head)) ||
    tree.is(head, /^(we|us|our|you|your|they|them|their|these|those|both|many|all|some|few)$/)
  )
    return "plural";
  return tree.is(head, /^(i|me|my)$/) ? "I" : "singular";
}

function inflect(lemma: string, tense: Tense, person: Person): string {
  if (lemma === "be" && tense === "past") return person === "plural" ? "were" : "was";
  if (tense === "past") return pastOf(lemma);
  if (person === "singular") return thirdPersonOf(lemma);
  return lemma === "be" ? (person === "I" ? "am" : "are") : lemma;
}
