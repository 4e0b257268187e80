// Brings a tree into the shape that the rules read, and mends the slips that parsers often make around reported speech.
// The user's own tree is left as it is.

import type { Word } from "../../syntax/word.js";
import { ClauseTree } from "./clause-tree.js";
import { REPORTING_VERB } from "./governors.js";

export function clauseTreeOf(words: readonly Word[]): ClauseTree {
  const tree = new ClauseTree(words);
  for (let word = 1; word <= tree.length; word++) {
    if (tree.relation(word) === "cop") markOuterClause(tree, word);
    else if (tree.relation(word) === "advcl") liftCondition(tree, word);
    if (tree.upos(word) !== "VERB" || !REPORTING_VERB.test(tree.lemma(word))) continue;
    findInvertedSpeaker(tree, word);
    liftSecondRemark(tree, word);
    keepCircumstances(tree, word);
  }
  return tree;
}

/** In "the aim is to win", "the aim is" hangs from "win" but is no part of its clause. Its relations become `outer`. */
function markOuterClause(tree: ClauseTree, copula: number): void {
  const clause = tree.head(copula);
  const inner = tree.under(clause, /^(mark|[nc]subj)/).find((word) => word > copula && word < clause);
  const subject = tree.find(clause, /^[nc]subj/);
  if (!inner || !subject || subject > copula) return;
  for (const word of tree.dependents(clause).filter((each) => each < inner)) {
    if (word === subject) tree.attach(word, clause, "outer:subject");
    else if (word === copula) tree.attach(word, clause, "outer:copula");
    else if (/^(punct|cc|mark)$/.test(tree.relation(word))) continue;
    else if (word < copula || tree.word(word) === "not") tree.attach(word, clause, "outer");
  }
}

/** "as long as it rains" and "provided that it rains" become plain adverbial clauses, opened by those words. */
function liftCondition(tree: ClauseTree, word: number): void {
  const head = tree.head(word);
  const complement = tree.is(word, /^(provided|providing|assuming|supposing)$/) && tree.find(word, /^ccomp/);
  if (complement) {
    tree.attach(complement, head, "advcl");
    tree.attach(word, complement, "mark");
  } else if (tree.word(head) === "long" && tree.relation(head) === "advmod" && tree.is(head - 1, /^(as|so)$/)) {
    const clause = tree.head(head);
    if (tree.word(head + 1) !== "as" || /^(last|take|live)$/.test(tree.lemma(clause))) return;
    tree.attach(word, clause, "advcl");
    tree.attach(head, word, "mark");
  }
}

/** "Prices rose, said the bank": the speaker is no object. */
function findInvertedSpeaker(tree: ClauseTree, verb: number): void {
  const speaker = tree.find(verb, /^obj/);
  if (speaker < verb || !tree.is(verb - 1, /^[,"']$/) || !/^VB[DZ]$/.test(tree.tag(verb))) return;
  const subject = tree.find(verb, /^nsubj/);
  const followsQuotation = tree.word(verb - 1) !== "," && tree.is(verb - 2, /^[,?!]$/);
  if (!followsQuotation && (subject || tree.find(verb, /^cc$/) || tree.relation(verb) === "conj")) return;
  if (subject > verb) return;
  if (subject) tree.attach(subject, verb, "dep");
  tree.attach(speaker, verb, "nsubj");
}

/** "She said that two were hurt, and added that one fled": it is she who added. */
function liftSecondRemark(tree: ClauseTree, verb: number): void {
  const said = tree.find(verb, /^ccomp/);
  if (said < verb || tree.is(tree.subtree(said)[0] - 1, /^["']$/)) return;
  for (const later of tree.under(said, /^conj/)) {
    if (tree.find(later, /^nsubj/) || tree.tag(tree.verbs(later)[0] ?? 0) !== tree.tag(verb)) continue;
    const isRemark = /^(add|say|insist|warn|stress|note)$/.test(tree.lemma(later)) && tree.find(later, /^ccomp/);
    const withholds = [later, tree.find(later, /^(xcomp|obj)/)].some((word) =>
      /^(elaborate|comment|detail|specify)$/.test(tree.lemma(word)),
    );
    if (isRemark || withholds) tree.attach(later, verb, "conj");
  }
}

/** "Sales fell, the firm said in a statement": the statement goes with the saying. */
function keepCircumstances(tree: ClauseTree, verb: number): void {
  const said = tree.head(verb);
  if (tree.relation(verb) !== "parataxis" || said > verb) return;
  for (const phrase of tree.under(said, /^obl/)) {
    if (phrase > verb && tree.upos(tree.subtree(phrase)[0] - 1) !== "PUNCT") tree.attach(phrase, verb, "obl");
  }
}
