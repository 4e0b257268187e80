// The frames that a clause's own words put around it.

import type { ClauseTree } from "./clause-tree.js";
import { isDenied } from "./denial.js";
import type { Frame } from "./frame.js";
import { REPORTING_VERB } from "./governors.js";
import { sourceOf, subjectOf } from "./subjects.js";

type Kind = Frame["kind"];

const byWord = (kinds: Partial<Record<Kind, string>>) =>
  new Map(Object.entries(kinds).flatMap(([kind, words]) => words.split(" ").map((word) => [word, kind as Kind])));

const MODALS = byWord({
  possible: "can could may might",
  expected: "will shall",
  conditional: "would 'd",
  requested: "should must ought need",
});
const ADVERBS = byWord({
  possible: "maybe perhaps probably possibly presumably likely seemingly potentially arguably conceivably",
  wished: "hopefully",
  conditional: "otherwise hypothetically theoretically ideally",
});
const HEARSAY = /^(allegedly|reportedly|supposedly|purportedly|apparently|reputedly|ostensibly)$/;
const CONDITION = /^(if|unless|provided|providing|assuming|supposing|in case|((as|so) )?long as|whether|lest)\b/;
/** With these, "would not" tells of a refusal: "would not comment", "would not start". */
const REFUSED =
  /^(say|comment|confirm|disclose|discuss|reveal|elaborate|answer|speak|listen|let|budge|move|start|stop|open|close|shut|turn|boot|charge|connect|load)$/;
export const WH_WORD = /^(who|whom|whose|what|which|when|where|why|how)$/;

/** Whose word the clause rests on. This covers the clauses joined to it too. */
export function attributionsOf(tree: ClauseTree, clause: number): Frame[] {
  const frames: Frame[] = [];
  for (const cue of tree.dependents(clause)) {
    if (isParenthetical(tree, cue)) {
      const lemma = tree.lemma(cue);
      if (/^(seem|appear|hope)$/.test(lemma)) frames.unshift({ kind: lemma === "hope" ? "wished" : "possible", cue });
      else frames.unshift({ kind: "reported", cue, source: sourceOf(tree, cue) });
    } else if (isAccordingTo(tree, cue)) frames.push({ kind: "reported", cue, source: ownerOfView(tree, cue) || cue });
    else if (tree.is(cue, HEARSAY)) frames.push({ kind: "reported", cue });
  }
  return frames;
}

export function isAccordingTo(tree: ClauseTree, phrase: number): boolean {
  return tree.find(phrase, /^(case|mark)/, /^according$/) > 0 || ownerOfView(tree, phrase) > 0;
}

/** The critic of "in the words of one critic" or "in the critic's view". "In my view" leaves the claim the writer's. */
function ownerOfView(tree: ClauseTree, phrase: number): number {
  if (!tree.is(phrase, /^(words|view|opinion|account|estimation|telling)$/)) return 0;
  if (!/^(in|by)$/.test(tree.opener(phrase)) || phrase > tree.head(phrase)) return 0;
  const owner = tree.find(phrase, /^nmod/);
  return tree.is(owner, /^(my|our)$/) ? 0 : owner;
}

/** The "he said" of "Prices rose, he said", where the tree makes it a dependent of what was said. */
export function isParenthetical(tree: ClauseTree, verb: number): boolean {
  if (!/^(parataxis|ccomp|advcl|conj|dep)$/.test(tree.relation(verb))) return false;
  if (!tree.isVerb(verb) || !tree.find(verb, /^nsubj/)) return false;
  if (tree.lemma(verb) === "put") return tree.opener(verb) === "as" && tree.word(verb + 1) === "it";
  if (!REPORTING_VERB.test(tree.lemma(verb))) return false;
  // "…, or so he says"
  const so = tree.find(verb, /^advmod/, /^so$/);
  if (so && tree.word(so - 1) === "or") return true;
  if (tree.find(verb, /^(xcomp|mark|cc$)/) || (tree.find(verb, /^obj/) && tree.lemma(verb) !== "tell")) return false;
  const start = tree.subtree(verb).find((word) => tree.upos(word) !== "PUNCT") ?? verb;
  // A complement of its own means that it reports that instead, unless a quotation goes on after it.
  if (tree.find(verb, /^ccomp/) && (tree.word(start - 1) !== '"' || verb < tree.head(verb))) return false;
  return tree.relation(verb) === "parataxis" || tree.upos(start - 1) === "PUNCT";
}

/** Questions, commands, conditions, modals and hedging adverbs. */
export function hedgesOf(tree: ClauseTree, clause: number): Frame[] {
  const frames: Frame[] = [];
  if (isQuestion(tree, clause)) frames.push({ kind: "questioned", cue: 0 });
  else if (isImperative(tree, clause)) frames.push({ kind: "requested", cue: 0 });
  else if (isMain(tree, clause) && /^(if|as if)$/.test(tree.opener(clause))) {
    const isWish = tree.word(tree.find(clause, /^mark/) + 1) === "only";
    frames.push({ kind: isWish ? "wished" : "conditional", cue: 0 });
  }
  for (const cue of tree.dependents(clause)) {
    const relation = tree.relation(cue);
    const kind =
      relation === "aux"
        ? modalKind(tree, cue)
        : relation === "advmod"
          ? ADVERBS.get(tree.word(cue))
          : relation === "advcl" && limitsItsHead(tree, cue) && "conditional";
    if (kind) frames[kind === "conditional" && relation === "advcl" ? "unshift" : "push"]({ kind, cue });
  }
  // "I do, but she won't": the modal stands for its clause.
  const elided = tree.tag(clause) === "MD" && MODALS.get(tree.word(clause));
  return elided ? [...frames, { kind: elided, cue: clause }] : frames;
}

function modalKind(tree: ClauseTree, modal: number): Kind | undefined {
  const [word, clause] = [tree.word(modal), tree.head(modal)];
  const isPerfect = tree.find(clause, /^aux/, /^have$/) > 0;
  // What cannot be done is not done.
  if (/^(can|could)$/.test(word) && !isPerfect && isDenied(tree, clause)) return undefined;
  if (word === "'d" && tree.tag(modal) !== "MD") return undefined;
  if (word === "would" && !isPerfect && isRefusal(tree, clause)) return undefined;
  // "could hear the rain" is hearing it, but "prices could see a rise" is a guess.
  const perceives =
    tree.is(clause, /^(see|hear|smell|feel)$/) && tree.is(subjectOf(tree, clause), /^(i|we|s?he|they)$/);
  if (word === "could" && !isPerfect && perceives) return undefined;
  const prefers = /^(like|love|prefer)$/.test(tree.lemma(clause)) || tree.word(modal + 1) === "rather";
  if (/^(would|'d)$/.test(word) && prefers) return "wished";
  if (word === "must" && isPerfect) return "possible";
  return MODALS.get(word);
}

function isRefusal(tree: ClauseTree, clause: number): boolean {
  const isPersonal = tree.is(subjectOf(tree, clause), /^(i|we|you)$/);
  return !isPersonal && tree.is(clause, REFUSED) && isDenied(tree, clause) === true;
}

/** Whether an adverbial clause states a condition: "if it rains", "had it rained". */
export function isCondition(tree: ClauseTree, clause: number): boolean {
  const opener = tree.opener(clause);
  if (CONDITION.test(opener)) return true;
  if (opener === "as" && tree.word(tree.find(clause, /^mark/) - 1) === "long") return true;
  const [first] = tree.verbs(clause);
  return !opener && tree.is(first, /^(had|were|should)$/) && isInverted(tree, clause);
}

/** "Even if it rains, we go" and "whether or not it rains" leave the going unconditional. */
function limitsItsHead(tree: ClauseTree, clause: number): boolean {
  if (!isCondition(tree, clause) || /^(whether|in case|lest)/.test(tree.opener(clause))) return false;
  return !tree.find(clause, /^advmod/, /^even$/) && !asksWhether(tree, clause);
}

/** "I wonder if it rained", which trees often take for a condition. */
export function asksWhether(tree: ClauseTree, clause: number): boolean {
  const head = tree.head(clause);
  if (clause < head || !/^(if|whether)/.test(tree.opener(clause)) || tree.find(head, /^(obj|ccomp|xcomp)/))
    return false;
  return /^(wonder|ask|know|see|check|sure|unsure|doubt|unclear|clear|tell|say|decide|determine|find)$/.test(
    tree.lemma(head),
  );
}

function isInverted(tree: ClauseTree, clause: number): boolean {
  const [first = 0] = tree.verbs(clause);
  const subject = tree.find(clause, /^(nsubj|expl)/);
  return first > 0 && first < subject && (first !== clause || /^(be|have|do)$/.test(tree.lemma(first)));
}

/** A clause that could be a sentence: the root, one set beside it, or a quotation. */
function isMain(tree: ClauseTree, clause: number): boolean {
  const [relation, head] = [tree.relation(clause), tree.head(clause)];
  if (relation === "conj") return isMain(tree, head);
  if (relation !== "ccomp") return head === 0 || relation === "parataxis";
  return clause < head || tree.subtree(head).some((word) => word > head && word < clause && tree.is(word, /^[":]$/));
}

function isQuestion(tree: ClauseTree, clause: number): boolean {
  if (!isMain(tree, clause) || isParenthetical(tree, clause)) return false;
  let end = clause;
  while (end <= tree.length && !tree.is(end, /^([.!?]+|[;:])$/)) end++;
  const wh = tree.dependents(clause).find((word) => tree.is(word, WH_WORD) && word < clause);
  if (!tree.word(end).includes("?")) {
    // People leave the mark out, but "Never had it rained" and "So did I" ask nothing.
    const opens = (word: number) => word === 1 || tree.upos(word - 1) === "PUNCT";
    return isInverted(tree, clause) && opens(wh ?? tree.verbs(clause)[0]) && tree.word(end) !== "!";
  }
  if (isInverted(tree, clause) || wh) return true;
  // The mark may belong to a later clause: "I tried it, but is it safe?", "She asked, 'Why?'"
  return !tree.under(clause, /^(conj|parataxis|ccomp)/).some((later) => {
    const isTag = tree.upos(later) === "AUX" || tree.lemma(later) === "do";
    return later > clause && later < end && !isTag && isQuestion(tree, later) && asksByItself(tree, later);
  });
}

function asksByItself(tree: ClauseTree, clause: number): boolean {
  if (isInverted(tree, clause) || tree.relation(clause) === "ccomp") return true;
  return tree.dependents(clause).some((word) => tree.is(word, WH_WORD));
}

export function isImperative(tree: ClauseTree, clause: number): boolean {
  if (!isMain(tree, clause) || tree.find(clause, /^([nc]subj|expl|mark)/)) return false;
  const [first = 0] = tree.verbs(clause);
  const mayBeMistagged =
    tree.tag(first) === "VBP" && (tree.word(first) === "do" || (first === clause && tree.head(clause) === 0));
  if (tree.tag(first) !== "VB" && !mayBeMistagged) return false;
  // "Hope it helps" and "Thank you" have lost an "I".
  if (first === clause && /^(hope|thank|wish|love|like|hate|guess|am|have|want|need)$/.test(tree.word(clause)))
    return false;
  if (tree.relation(clause) !== "conj") return true;
  return (
    isImperative(tree, tree.head(clause)) ||
    !subjectOf(tree, clause) ||
    tree.find(clause, /^(discourse|advmod)/, /^(please|so)$/) > 0
  );
}
