import type { ClauseTree } from "./clause-tree.js";

export const RELATIVE_PRONOUN = /^(who|whom|which|that)$/;
/** "Ann promised Bo to go": Ann goes. After other verbs with an object, the object does. */
const KEEPS_CONTROL = /^(promise|spend|use|take|have|strike|owe|waste)$/;
/** "kept Bo from going", "accused Bo of lying", "thanked Bo for coming". */
const PASSES_CONTROL = /^(from|of|for|into|with)$/;

/** In "had trouble opening it", the trouble opens nothing. */
const EFFORT = /^(problem|trouble|difficulty|luck|time|issue|success|fun|point|use)$/;

/** The head of a clause's subject, even where it is spoken with another clause. */
export function subjectOf(tree: ClauseTree, clause: number): number {
  const own = tree.find(clause, /^[nc]subj/);
  if (own) return tree.is(own, RELATIVE_PRONOUN) ? antecedentOf(tree, clause) || own : own;
  const [relation, head] = [tree.relation(clause), tree.head(clause)];
  const object = tree.find(head, /^obj/) || tree.find(head, /^iobj/);
  const controller = tree.is(object, RELATIVE_PRONOUN) ? antecedentOf(tree, head) || object : object;
  if (relation === "xcomp") {
    const keeps = KEEPS_CONTROL.test(tree.lemma(head)) && tree.form(clause) !== "bare";
    return (!keeps && controller) || subjectOf(tree, head);
  }
  if (relation === "advcl") return (PASSES_CONTROL.test(tree.opener(clause)) && controller) || subjectOf(tree, head);
  if (relation === "conj" || (relation === "parataxis" && tree.form(clause) === "ing")) {
    // A clause joined to a noun by mistake belongs with that noun's clause.
    let host = head;
    while (/^(conj|obj|obl|nmod)/.test(tree.relation(host)) && tree.verbs(host).length === 0) host = tree.head(host);
    return subjectOf(tree, host);
  }
  if (isRanked(tree, clause)) return tree.find(head, /^nsubj/) || head;
  if (relation === "acl" && tree.opener(clause) === "to" && tree.isPassive(clause)) return head;
  if (relation === "acl" && tree.opener(clause)) return tree.find(head, /^nmod:poss/);
  return antecedentOf(tree, clause);
}

/** "the first woman to win" won. */
export function isRanked(tree: ClauseTree, clause: number): boolean {
  const rank = /^(first|second|third|last|only|youngest|oldest|latest)$/;
  return (
    tree.relation(clause) === "acl" &&
    tree.opener(clause) === "to" &&
    !/^(way|thing|place|time|step|chance|reason)$/.test(tree.lemma(tree.head(clause))) &&
    tree.find(tree.head(clause), /^amod/, rank) > 0
  );
}

/** The noun that a relative or participial clause is about. */
export function antecedentOf(tree: ClauseTree, clause: number): number {
  const relation = tree.relation(clause);
  if (relation === "conj") return antecedentOf(tree, tree.head(clause));
  const isOwnEffort = tree.form(clause) === "ing" && EFFORT.test(tree.lemma(tree.head(clause)));
  const isAbout = relation === "acl:relcl" || (relation === "acl" && !tree.opener(clause) && !isOwnEffort);
  return isAbout ? tree.head(clause) : 0;
}

/** Who says or thinks what a verb, adjective or noun introduces, if the sentence tells. */
export function sourceOf(tree: ClauseTree, governor: number): number {
  if (tree.isPassive(governor)) return agentOf(tree, governor);
  // Whoever hears or reads a thing is not its source.
  if (/^(hear|overhear|read|gather|understand)$/.test(tree.lemma(governor))) return 0;
  if (tree.upos(governor) === "NOUN") return tree.find(governor, /^nmod:poss/);
  const subject = subjectOf(tree, governor);
  return tree.relation(subject).startsWith("csubj") ? 0 : subject;
}

/** The "by" phrase of a passive. */
export function agentOf(tree: ClauseTree, clause: number): number {
  return tree.under(clause, /^obl/).find((noun) => tree.opener(noun) === "by") ?? 0;
}
