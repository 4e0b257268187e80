// Looks up what a governor says of its complement.

import type { ClauseTree } from "./clause-tree.js";
import { negatorsOf } from "./denial.js";
import { GIVEN, OF_ACTIONS, OF_STATEMENTS, OPEN, REPORTING_VERB, type Signature } from "./governors.js";
import { isImperative, WH_WORD } from "./hedges.js";
import { subjectOf } from "./subjects.js";

const REPORTED: Signature = ["reported", "open"];

const QUESTIONED: Signature = ["questioned", "questioned"];

const ASKING =
  /^(ask|wonder|inquire|enquire|question|investigate|examine|debate|unclear|unsure|uncertain|unknown|curious|guess|imagine|decide|check|demand|idea|clue)$/;

/** These only add tense or modality to the verb after them: "is going to rain", "used to sing". */
const LIGHT_VERB = /^(going|used|ha(ve|s|d|ving)|got|ought|needs?|needed|supposed|about|set|due|bound|tends?|tended)$/;
const RAISING = /^(seem|appear|happen|likely|be|turn|prove)$/;
const LINKING = /^(become|get|grow|go|turn|remain|stay|keep|look|sound|feel|smell|taste|seem|appear|prove|fall|come)$/;

/** Whether a clause and its governor are one predication: "seems to work", "became angry", "keeps crashing". */
export function isOneWithGovernor(tree: ClauseTree, clause: number): boolean {
  const governor = tree.head(clause);
  if (tree.relation(clause) !== "xcomp" || tree.find(governor, /^obj/)) return false;
  const [form, lemma] = [tree.form(clause), tree.lemma(governor)];
  if (form === "ing") return lemma === "keep";
  if (form === "bare") return LINKING.test(lemma) && tree.tag(clause) !== "VB";
  if (tree.word(governor) === "used" && tree.isPassive(governor)) return false;
  if (tree.word(governor + 1) === "yet") return false;
  if (tree.is(governor, /^(got|set)$/)) return tree.find(governor, /^aux/) > 0;
  return tree.is(governor, LIGHT_VERB) || RAISING.test(lemma);
}

/** The signature for a clause with a tense of its own: "that it rained", "whether it rained", "why it rained". */
export function ofStatement(tree: ClauseTree, governor: number, clause: number): Signature {
  if (/^(if|whether)/.test(tree.opener(clause))) return QUESTIONED;
  const wh = whWordOf(tree, clause);
  if (wh) {
    // "asked why it broke" and "knows who broke it" take the breaking for granted.
    const isTold = REPORTING_VERB.test(tree.lemma(governor)) && !ASKING.test(tree.lemma(governor));
    if (tree.word(wh) === "why") return isTold ? REPORTED : GIVEN;
    // Without its question word, "how he feels" would say nothing.
    const standsAlone = isPast(tree, clause) && (tree.word(wh) !== "how" || tree.find(clause, /^(obj|nsubj:pass)/) > 0);
    return standsAlone && !ASKING.test(tree.lemma(governor)) ? [isTold ? "reported" : "yes", "questioned"] : QUESTIONED;
  }
  if (tree.find(governor, /^advmod/, /^(falsely|wrongly|mistakenly|incorrectly|erroneously)$/)) return ["no", "open"];
  const lemma = tree.lemma(governor);
  const [negator] = negatorsOf(tree, governor);
  const isMine = tree.is(subjectOf(tree, governor), /^(i|we)$/);
  if (lemma === "sure" && tree.lemma(tree.head(governor)) === "make") return ["intended", "open"];
  // "I can't believe it rained" and "no doubt that it rained" say that it did. "I don't know that it did" does not.
  if (negator && lemma === "believe" && tree.find(governor, /^aux/, /^(can|could)$/)) return ["open", "given"];
  if (lemma === "doubt" && negator && !tree.isVerb(governor)) return ["open", "yes"];
  if (negator && isMine && /^(know|remember|recall|aware)$/.test(lemma) && !isPast(tree, governor)) return OPEN;
  // Writers vouch for their own findings and admissions.
  if (isMine && /^(find|admit|confess|confirm|show)$/.test(lemma)) return ["yes", "open"];
  if (tree.tag(tree.verbs(clause)[0] ?? 0) === "VB" && /^(suggest|insist)$/.test(lemma)) return ["requested", "open"];
  const senses = isImperative(tree, governor) ? ["imperative"] : [tree.opener(clause) || "that"];
  const signature = lookUp(OF_STATEMENTS, tree, governor, senses) ?? REPORTED;
  // "doesn't think so" is thinking not; "never thought so" and "nobody thinks so" are not.
  const raises = !signature[1].startsWith("not ") || tree.word(negator ?? 0) === "not";
  return raises ? signature : [signature[0], "open"];
}

/** The signature for an infinitive or a gerund, if its governor is a known one. */
export function ofAction(tree: ClauseTree, governor: number, clause: number): Signature | undefined {
  if (whWordOf(tree, clause) || tree.opener(clause).startsWith("whether")) return QUESTIONED;
  const form = tree.form(clause);
  if (form === "to" && tree.find(governor, /^advmod/, /^too$/)) return ["no", "open"];
  if (form === "to" && tree.word(tree.find(clause, /^mark/) - 1) === "yet") return ["no", "open"];
  if (tree.upos(governor) === "ADV") return undefined;
  // "looks nice" is a claim about looks.
  const isLinked = form === "bare" && isOneWithGovernor(tree, clause);
  if (isLinked && !/^(seem|appear)$/.test(tree.lemma(governor))) return ["yes", "no"];
  if (form === "ing" && tree.lemma(governor) === "help") return ["open", "yes"];
  // "is used to cut" names a use, and no habit.
  if (tree.lemma(governor) === "use" && !isOneWithGovernor(tree, clause)) return ["intended", "open"];
  // "tried in vain to open it"
  if (tree.under(governor, /^(obl|advmod)/).some((word) => tree.is(word, /^(vain|vainly|unsuccessfully)$/)))
    return ["no", "open"];
  const opener = form === "to" ? "to" : tree.opener(clause);
  const senses = [
    isOneWithGovernor(tree, clause) ? "light" : "",
    opener || form,
    isPast(tree, governor) ? "past" : "",
    tree.upos(governor) === "NOUN" ? "noun" : "",
  ];
  return lookUp(OF_ACTIONS, tree, governor, senses, opener !== "" && opener !== "to");
}

/** With a preposition ("begin by signing"), a governor's plain entry holds only if it commits to nothing or prevents. */
function lookUp(
  table: ReadonlyMap<string, Signature>,
  tree: ClauseTree,
  governor: number,
  senses: string[],
  hasPreposition = false,
): Signature | undefined {
  const lemma = tree.lemma(governor);
  const particle = tree.find(governor, /^compound:prt/);
  const keys = [`${lemma}_${tree.word(particle)}`, ...senses.map((sense) => `${lemma}:${sense}`)];
  const particular = keys.find((key) => table.has(key));
  if (particular) return table.get(particular);
  // Trees differ on whether "surprised" is a verb or an adjective.
  const plain = table.get(tree.isPassive(governor) && table.has(tree.word(governor)) ? tree.word(governor) : lemma);
  return hasPreposition && !senses.includes("from") && /^(yes|no|given|requested)$/.test(plain?.[0] ?? "")
    ? undefined
    : plain;
}

/** The question word that opens a clause. */
export function whWordOf(tree: ClauseTree, clause: number): number {
  const first = tree.subtree(clause).find((word) => !/^(PUNCT|ADP|C?CONJ)$/.test(tree.upos(word))) ?? 0;
  // In "a man who they say is rich", the word belongs to the clause above.
  const isRaised = first < tree.head(clause) && tree.head(clause) < clause;
  if (!tree.is(first, WH_WORD) || isRaised) return 0;
  // In "when it rains, it leaks" and "what she did was wrong", it belongs to one below.
  const isLower = (word: number) => /^(advcl|csubj)/.test(tree.relation(word)) || tree.find(word, /^acl:relcl/) > 0;
  return tree.dependents(clause).some((word) => word < clause && isLower(word) && tree.subtree(word).includes(first))
    ? 0
    : first;
}

/** Whether a clause is about the past, by its own verbs or those that it takes its tense from. */
export function isPast(tree: ClauseTree, clause: number): boolean {
  const verbs = tree.verbs(clause);
  if (tree.form(clause) !== "finite") return tree.head(clause) > 0 && isPast(tree, tree.head(clause));
  const isPerfect = verbs.length > 1 && tree.lemma(verbs[0]) === "have";
  return tree.tag(verbs[0]) === "VBD" || isPerfect || tree.word(verbs[0]) === "could";
}
