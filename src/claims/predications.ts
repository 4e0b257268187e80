// Finds each predication of a tree, and sorts the words around it into verbs and arguments.

import type { ClauseTree } from "../uds/stance/clause-tree.js";
import { isOneWithGovernor, isPast } from "../uds/stance/complements.js";
import { negatorsOf } from "../uds/stance/denial.js";
import { isAccordingTo, isCondition, isParenthetical, WH_WORD } from "../uds/stance/hedges.js";
import { antecedentOf, RELATIVE_PRONOUN, subjectOf } from "../uds/stance/subjects.js";
import { isAside, type Participant, participant, trim, wordsOf } from "./phrases.js";
import { isTimeAdverb, isTimeClause, PLACE_ADVERB } from "./roles.js";

export interface Predication {
  head: number;
  /** The word that carries the tense: the head, or the "seems" of "seems to work". */
  top: number;
  /** Auxiliaries, negation, adverbs, particles and the head; for a copula, the whole of what is predicated. */
  words: number[];
  /** A "there" or "it" that only fills the subject's place. */
  expletive: number;
  subject?: Participant;
  /** The words that a "whose" in the subject stands for. */
  owner?: number[];
  others: Participant[];
}

const NEVER_A_CLAUSE = /^(aux|cop|amod|compound|case|mark|fixed|flat|goeswith|reparandum|discourse|outer$)/;
const ARGUMENT = /^(obj|iobj|obl|ccomp|xcomp|[nc]subj)/;
const LEFT_OUT =
  /^(punct|cc|conj|mark|parataxis|discourse|vocative|dep|list|advcl|outer|expl|dislocated|reparandum|remnant|orphan|appos)/;
const CONNECTIVE =
  /^(however|thus|therefore|also|meanwhile|moreover|furthermore|nevertheless|anyway|instead|plus|besides|though|please)$/;
const TOUGH = /^(easy|easier|hard|harder|difficult|simple|tough|impossible|intuitive|comfortable|fun|nice|good|safe)$/;
const OPENING_CONNECTIVE = /^(so|then|yet|well|still)$/;

export function predicationsOf(tree: ClauseTree): Predication[] {
  const found: Predication[] = [];
  for (let word = 1; word <= tree.length; word++) {
    const isFolded =
      (tree.word(word) === "let" && tree.word(word + 1) === "us") ||
      tree.under(word, /^xcomp/).some((clause) => isOneWithGovernor(tree, clause));
    if (tree.relation(word) === "outer:copula") found.push(outerPredication(tree, word));
    else if (!isFolded && isPredicate(tree, word)) found.push(predicationAt(tree, word));
  }
  return found.filter((predication) => saysSomething(tree, predication));
}

/** "easy to use" is one predication: no one is said to use anything. */
function saysSomething(tree: ClauseTree, { top, subject, expletive, others }: Predication): boolean {
  const governor = tree.head(top);
  const isInfinitive = tree.form(top) === "to";
  const hasObject = others.some(({ relation }) => /^(obj|[cx]comp)/.test(relation));
  if (isInfinitive && !hasObject && TOUGH.test(tree.lemma(governor))) return false;
  if (subject || expletive || hasObject || governor === 0) return true;
  return tree.form(top) === "finite" || (tree.form(top) === "bare" && !tree.relation(top).startsWith("acl"));
}

/** "The aim is to win": the copula stands for the predication, and the clause is its content. */
function outerPredication(tree: ClauseTree, copula: number): Predication {
  const clause = tree.head(copula);
  const subject = { ...participant(tree, tree.outerSubject(clause), copula), relation: "nsubj" };
  const words = tree
    .under(clause, /^outer(:copula)?$/)
    .filter((word) => tree.isVerb(word) || tree.is(word, /^(not|never)$/));
  const inner = tree
    .subtree(clause, (word) => isParenthetical(tree, word) && word > clause)
    .filter((word) => word > Math.max(...words));
  const content = { head: clause, span: trim(tree, inner), relation: "ccomp", preposition: [] };
  const others = content.span.length > 0 ? [content] : [];
  return { head: copula, top: copula, words, expletive: 0, others, ...(subject.span.length > 0 && { subject }) };
}

function isPredicate(tree: ClauseTree, word: number): boolean {
  const relation = tree.relation(word);
  if (NEVER_A_CLAUSE.test(relation) || tree.upos(word) === "PUNCT" || tree.word(word) === "'") return false;
  if (tree.find(word, /^cop/) || isOneWithGovernor(tree, word)) return true;
  // A tag ("…, isn't it?") adds no predication.
  if (tree.upos(word) === "AUX" && relation === "parataxis") return false;
  // Nor do "as it did" and "as requested".
  const isElided = tree.upos(word) === "AUX" || tree.lemma(word) === "do" || !tree.find(word, /^nsubj/);
  if (isElided && /^(as|than)$/.test(tree.opener(word)) && !tree.find(word, /^(ob[jl]|[cx]comp)/)) return false;
  const first = tree.head(word);
  if (tree.isVerb(word)) return relation !== "conj" || tree.relation(first) !== "amod";
  if (tree.find(word, /^nsubj/)) return true;
  return relation === "conj" && !tree.isVerb(first) && isPredicate(tree, first);
}

function predicationAt(tree: ClauseTree, head: number): Predication {
  // From the head up through the verbs that are one predication with it. A conjunct stands in for the first.
  const chain = [head];
  for (let at = head; ; ) {
    const slot = tree.relation(at) === "conj" && tree.form(at) !== "finite" ? tree.head(at) : at;
    if (!isOneWithGovernor(tree, slot)) break;
    at = tree.head(slot);
    chain.push(at);
  }
  const top = chain[chain.length - 1];
  const subject = subjectOf(tree, top);
  const ownSubject = tree.find(top, /^[nc]subj/);
  // The "it" of "finds it hard to say" stays where it is.
  const filler = tree.find(top, /^expl/);
  const expletive = ownSubject && ownSubject < filler ? 0 : filler;
  const words = [...chain, ...borrowedWords(tree, top), ...(filler === expletive ? [] : [filler])];
  const others: Participant[] = [];
  for (const clause of chain) {
    if (clause !== top)
      words.push(
        ...tree.under(tree.relation(clause) === "conj" && !tree.opener(clause) ? tree.head(clause) : clause, /^mark/),
      );
    for (const word of tree.dependents(clause)) {
      if (word === ownSubject || chain.includes(word) || (clause !== head && tree.relation(word) === "xcomp")) continue;
      if (isArgument(tree, word)) others.push(participant(tree, word, head));
      else if (belongsToPredicate(tree, word)) words.push(...wordsOf(tree, word, head));
    }
  }
  const predication: Predication = { head, top, words: withInnerPunctuation(tree, words), expletive, others };
  const spoken = subject && (ownSubject || !expletive) ? participant(tree, subject, head) : undefined;
  if (spoken?.span.length) predication.subject = { ...spoken, relation: "nsubj", preposition: [] };
  fillGap(tree, predication);
  shareWithConjunct(tree, predication);
  if (isParenthetical(tree, head) && !tree.find(head, /^ccomp/)) others.push(surroundingClause(tree, head));
  predication.others = predication.others.filter((other) => other.head !== subject && other.span.length > 0);
  return predication;
}

/** "is a cheap, light tent" keeps its comma. */
function withInnerPunctuation(tree: ClauseTree, words: number[]): number[] {
  const marks = words.filter(
    (word) => tree.relation(word + 1) === "punct" && !tree.isVerb(word) && words.includes(word + 2),
  );
  return [...new Set([...words, ...marks.map((word) => word + 1)])].sort((a, b) => a - b);
}

/** What is said in "Prices, he said, rose". */
function surroundingClause(tree: ClauseTree, verb: number): Participant {
  const head = tree.head(verb);
  const inserted = tree.subtree(verb).filter((word) => tree.relation(word) !== "punct");
  const isComma = (word: number) =>
    tree.word(word) === "," && (word + 1 === inserted[0] || word - 1 === inserted.at(-1));
  const span = tree.subtree(head, (word) => word === verb || isComma(word));
  return { head, span: trim(tree, span), relation: "ccomp", preposition: [] };
}

function isArgument(tree: ClauseTree, word: number): boolean {
  const [relation, clause] = [tree.relation(word), tree.head(word)];
  if (isAccordingTo(tree, word) || isParenthetical(tree, word)) return false;
  if (relation === "advcl") return isNeeded(tree, word);
  if (relation === "advmod") {
    const isFrontedPhrase = word < tree.find(clause, /^nsubj/) && tree.find(word, /^(obl|advcl)/) > 0;
    return isFrontedPhrase || isTimeAdverb(tree, word) || tree.is(word, PLACE_ADVERB);
  }
  // "In May she was a nurse": v1 makes this a modifier of the noun.
  if (relation.startsWith("nmod")) return relation === "nmod:tmod" || word < tree.find(clause, /^cop/);
  return ARGUMENT.test(relation);
}

/** Without these, the clause would say something else: "if it rains", "when it rains", "kept him from going". */
function isNeeded(tree: ClauseTree, clause: number): boolean {
  if (isCondition(tree, clause)) return true;
  // "While it is cheap, it is slow" concedes.
  const concedes = tree.opener(clause) === "while" && tree.form(clause) === "finite" && !isPast(tree, clause);
  if (isTimeClause(tree, clause)) return !concedes;
  const [opener, head] = [tree.opener(clause), tree.head(clause)];
  if (/^(from|of|for|into|with|about|on|in|at|than|as if|as though|like|without)$/.test(opener)) return clause > head;
  if (clause < head || tree.isSetOff(clause)) return false;
  // "did not come to complain" does not deny the coming.
  if (negatorsOf(tree, head).length > 0) return true;
  if (!tree.isVerb(head)) return /^(to|for to|as|that)$/.test(opener);
  return tree.form(clause) !== "finite" && !tree.find(head, /^(obj|[cx]comp)/);
}

function belongsToPredicate(tree: ClauseTree, word: number): boolean {
  const relation = tree.relation(word);
  if (LEFT_OUT.test(relation) || isAccordingTo(tree, word) || isParenthetical(tree, word) || isAside(tree, word))
    return false;
  if (relation !== "advmod") return true;
  const clause = tree.head(word);
  // "even though", "just because"
  if (tree.is(word, /^(even|just)$/) && tree.relation(word + 1) === "mark") return false;
  if (tree.is(word, WH_WORD) || tree.word(word) === "neither" || (tree.is(word, /^(whenever|once)$/) && word < clause))
    return false;
  // "not only signed" is signing.
  if (
    tree.word(word) === "not"
      ? tree.word(word + 1) === "only"
      : tree.word(word) === "only" && tree.is(word - 1, /^(not|if)$/)
  )
    return false;
  const opens = word < (tree.find(clause, /^(nsubj|expl)/) || tree.verbs(clause)[0] || clause);
  return !tree.is(word, CONNECTIVE) && !(opens && tree.is(word, OPENING_CONNECTIVE));
}

/** A conjunct shares the auxiliaries of the first: "has signed and paid", "is cheap and light", "never signs or pays". */
function borrowedWords(tree: ClauseTree, clause: number): number[] {
  if (tree.relation(clause) !== "conj" || tree.find(clause, /^[nc]subj/)) return [];
  const first = tree.head(clause);
  const negators = negatorsOf(tree, clause).filter(
    (word) => tree.head(word) === first && tree.relation(word) === "advmod" && tree.word(word) !== "neither",
  );
  if (tree.form(clause) === "finite") return negators;
  const own = tree.verbs(clause)[0];
  const auxiliaries = [
    ...borrowedWords(tree, first).filter((word) => tree.isVerb(word)),
    ...tree.verbs(first).filter((verb) => verb !== first),
  ];
  // Only those up to the one that takes this form: "will be paid and leave" shares "will" alone.
  const twin = own ? tree.verbs(first).findLast((verb) => tree.tag(verb) === tree.tag(own)) : undefined;
  return [...auxiliaries.filter((verb) => !twin || verb < twin || twin === first), ...negators];
}

/** "the lease that Ann signed", "the town where she lives": the noun takes the place of the pronoun, or of none. */
function fillGap(tree: ClauseTree, predication: Predication): void {
  const { head, top, subject, others } = predication;
  let clause = top;
  while (tree.relation(clause) === "xcomp") clause = tree.head(clause);
  const noun = antecedentOf(tree, clause);
  if (!noun || noun === subject?.head) return;
  const whose = subject && tree.find(subject.head, /^(nmod:poss|det)/, /^whose$/);
  if (whose) {
    predication.owner = participant(tree, noun, head).span;
    return;
  }
  const filler = { ...participant(tree, noun, head), preposition: [] };
  const index = others.findIndex((other) => tree.is(other.head, RELATIVE_PRONOUN) && other.head < top);
  const stranded = others.findIndex((other) => tree.upos(other.head) === "ADP" && other.span.length === 1);
  if (stranded >= 0) {
    others[stranded] = { ...filler, relation: "obl", preposition: others[stranded].span };
    if (index >= 0) others.splice(index, 1);
  } else if (index >= 0)
    others[index] = { ...filler, relation: others[index].relation, preposition: others[index].preposition };
  else if (tree.find(top, /^advmod/, /^(where|when)$/)) {
    others.push({ ...filler, relation: tree.find(top, /^advmod/, /^when$/) ? "obl:tmod" : "obl:place" });
  } else if (
    tree.isVerb(head) &&
    !tree.isPassive(head) &&
    !others.some(({ relation }) => /^(obj|[cx]comp)/.test(relation))
  ) {
    const isCircumstance = /^(way|time|day|year|reason|moment|place)$/.test(tree.lemma(noun));
    const hasPronoun = clause !== top && tree.is(tree.find(clause, /^nsubj/), RELATIVE_PRONOUN);
    if (!isCircumstance && !hasPronoun && subjectOf(tree, clause) !== noun) others.push({ ...filler, relation: "obj" });
  }
}

/** "In May she read and signed the lease": trees give the time and the object to the first verb alone. */
function shareWithConjunct(tree: ClauseTree, { head, top, others }: Predication): void {
  if (tree.relation(top) !== "conj" || tree.find(top, /^[nc]subj/)) return;
  const first = tree.head(top);
  const subject = tree.find(first, /^nsubj/);
  const hasOwn = (relation: string) => others.some((other) => other.relation.startsWith(relation));
  for (const word of tree.under(first, /^(obj|ccomp|obl)/)) {
    const isShared = !tree.relation(word).startsWith("obl")
      ? word > head && !hasOwn("obj") && !hasOwn("ccomp")
      : word < subject && tree.coordinator(top) === "and";
    if (isShared && isArgument(tree, word)) others.push(participant(tree, word, head));
  }
}
