// Brings a tree into the shape that the rules read, and mends the slips that parsers often make around reported speech.
// The user's own tree is left as it is.

import type { Word } from "../../syntax/word.js";
import { ClauseTree } from "./clause-tree.js";
import { OF_STATEMENTS, REPORTING_VERB } from "./governors.js";
import { isParenthetical, WH_WORD } from "./hedges.js";

export function clauseTreeOf(words: readonly Word[]): ClauseTree {
  const tree = new ClauseTree(words);
  for (let word = 1; word <= tree.length; word++) {
    const relation = tree.relation(word);
    if (relation === "cop") markOuterClause(tree, word);
    else if (relation === "advcl") liftAsLongAs(tree, word);
    else if (relation.startsWith("acl")) findNounComplement(tree, word);
    if (tree.is(word, /^(provided|providing|assuming|supposing)$/)) liftProviso(tree, word);
    else if (tree.is(word, /^(if|unless|whether)$/)) findConditionalClause(tree, word);
    if (tree.upos(word) !== "VERB" || !REPORTING_VERB.test(tree.lemma(word))) continue;
    findInvertedSpeaker(tree, word);
    liftSecondRemark(tree, word);
    liftParenthetical(tree, word);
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

/** "as long as it rains" becomes a plain adverbial clause, opened by those words. */
function liftAsLongAs(tree: ClauseTree, condition: number): void {
  const long = tree.head(condition);
  const clause = tree.head(long);
  if (tree.relation(long) !== "advmod" || tree.word(long) !== "long" || tree.word(long + 1) !== "as") return;
  if (!tree.is(long - 1, /^(as|so)$/) || /^(last|take|live)$/.test(tree.lemma(clause))) return;
  tree.attach(condition, clause, "advcl");
  tree.attach(long, condition, "mark");
}

/** So does "provided that it rains". */
function liftProviso(tree: ClauseTree, opener: number): void {
  const head = tree.head(opener);
  const beside = tree.word(opener + 1) === "that" && tree.head(tree.head(opener + 1)) === head;
  const condition = tree.find(opener, /^ccomp/) || (beside ? tree.head(opener + 1) : 0);
  if (
    !head ||
    !condition ||
    condition === opener ||
    tree.relation(opener) === "conj" ||
    tree.find(opener, /^(nsubj|aux)/)
  )
    return;
  tree.attach(condition, head, "advcl");
  tree.attach(opener, condition, "mark");
}

/** "the claim that it rained" and "no idea who left" have no relative clause. */
function findNounComplement(tree: ClauseTree, clause: number): void {
  const noun = tree.head(clause);
  if (tree.is(noun, /^(idea|clue)$/) && tree.is(noun - 1, /^(no|any)$/) && tree.is(noun + 1, WH_WORD)) {
    tree.attach(clause, noun, "ccomp");
  } else if (tree.opener(clause) === "that" && OF_STATEMENTS.has(tree.lemma(noun))) {
    if (!/^(thing|way|reason|problem|point)$/.test(tree.lemma(noun))) tree.attach(clause, noun, "acl");
  }
}

/** An "if" that hangs from no clause opens the next one, short of a comma. */
function findConditionalClause(tree: ClauseTree, opener: number): void {
  if (!tree.head(opener) || tree.verbs(tree.head(opener)).length > 0 || tree.dependents(opener).length > 0) return;
  let word = opener + 1;
  while (word <= tree.length && tree.upos(word) !== "PUNCT" && tree.find(word, /^nsubj/) <= opener) word++;
  if (tree.find(word, /^nsubj/) > opener) tree.attach(opener, word, "mark");
}

/** "The roof, it seems, leaks": between commas and with nothing to report, the verb is about the clause around it. */
function liftParenthetical(tree: ClauseTree, verb: number): void {
  const subject = tree.find(verb, /^(nsubj|expl)/);
  if (!/^(acl|appos)/.test(tree.relation(verb)) || !subject || tree.is(subject, WH_WORD)) return;
  if (tree.find(verb, /^([cx]comp|obj|mark)/) || !tree.isSetOff(verb) || tree.word(verb + 1) !== ",") return;
  let clause = tree.head(verb);
  while (tree.head(clause) && tree.verbs(clause).length === 0) clause = tree.head(clause);
  tree.attach(verb, clause, "parataxis");
  tree.attach(subject, verb, "nsubj");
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
  if (said < verb || tree.is(tree.firstWord(said) - 1, /^["']$/)) return;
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
  const said = isParenthetical(tree, verb) ? tree.head(verb) : tree.find(verb, /^ccomp/);
  if (said > verb) return;
  for (const phrase of tree.under(said, /^obl/)) {
    if (phrase > verb && !tree.subtree(phrase).includes(verb) && tree.upos(tree.firstWord(phrase) - 1) !== "PUNCT")
      tree.attach(phrase, verb, "obl");
  }
}
