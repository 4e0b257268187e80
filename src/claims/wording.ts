// A claim as a short sentence. Whatever keeps it from being a plain fact is either among its words or put before them.

import type { ClauseTree } from "../uds/stance/clause-tree.js";
import { whWordOf } from "../uds/stance/complements.js";
import { isDenied, namesNothing, negatorsOf } from "../uds/stance/denial.js";
import { type Frame, isReport, type Stance } from "../uds/stance/frame.js";
import { type Participant, trim } from "./phrases.js";
import type { Predication } from "./predications.js";
import type { SourceText } from "./source-text.js";
import { CLOSE_QUOTE, OPEN_QUOTE, type Piece, POSSESSIVE, spell } from "./spelling.js";
import { finiteWords } from "./verb-group.js";

/** A frame, and the words that name its source. */
export type NamedFrame = Frame & { speaker?: Piece[] };

const LEADS: Record<Frame["kind"], string> = {
  reported: "reportedly,",
  conditional: "hypothetically,",
  questioned: "the question is whether",
  wished: "the wish is that",
  intended: "the aim is that",
  requested: "the request is that",
  expected: "it is expected that",
  possible: "it is possible that",
  open: "it is left open whether",
};

/** "According to her" would make a statement of a dream or a fear. */
const PRIVATE_VERB = /^(dream|imagine|fancy|fear|worry|suspect|assume)$/;

const pairs = (list: string) => new Map(list.split(", ").map((pair) => pair.split(" ") as [string, string]));
const AS_SUBJECT = pairs("me I, my I, him he, his he, her she, us we, our we, them they, their they, your you, its it");
const AS_OBJECT = pairs("he him, his him, she her, they them, their them, your you");
const SOME = pairs("no some, none some, neither either, nobody someone, nothing something");
const UNKNOWN = pairs("who someone, whom someone, what something, whatever something, whoever someone");

export function readableText(source: SourceText, tree: ClauseTree, predication: Predication, stance: Stance): string {
  const { subject, expletive, others, top } = predication;
  const frames: readonly NamedFrame[] = stance.frames;
  const spoken = new Set([
    ...predication.words,
    ...(subject ? [subject, ...others] : others).flatMap(({ span }) => span),
  ]);
  const unspoken = frames.filter(({ cue }) => !spoken.has(cue));
  const innermost = unspoken.at(-1);

  // A question with a question word is clearest as it was put.
  const wh = innermost?.kind === "questioned" ? whWordOf(tree, top) : 0;
  if (wh && !tree.relation(top).startsWith("acl")) {
    const leads = leadsOf(tree, unspoken.filter(isReport));
    const asked = tree.subtree(top, (word) => tree.head(word) === top && /^(conj|parataxis)/.test(tree.relation(word)));
    const isDirect = innermost?.cue === 0;
    const words = trim(tree, asked);
    return spell(source, tree, isDirect ? [...leads, ...words, "?"] : [...leads, "the question is", ...words]);
  }

  const differs = stance.negated !== soundsDenied(tree, predication, spoken);
  const isOpen = innermost?.kind === "open" || innermost?.kind === "questioned";
  const stopped =
    tree.form(top) === "ing" && /^(stop|quit|cease)$/.test(tree.lemma(tree.head(top))) && !tree.opener(top);
  const denial = differs && stance.negated ? (stopped ? "no longer" : "not") : undefined;
  const leads = leadsOf(tree, unspoken);
  // "No one who came signed": the coming is someone's.
  const isSome = differs && !stance.negated && subject !== undefined && namesNothing(tree, subject.head);
  if (differs && !stance.negated && !isOpen && !isSome) leads.push("it is not so that");

  const isAddressed = innermost?.kind === "requested" && innermost.cue === 0;
  // "Works well" needs no subject made up for it.
  const standIn = isAddressed ? ["you"] : leads.length === 0 && tree.form(top) === "finite" ? [] : ["someone"];
  const named = (subject ? phrase(tree, subject, AS_SUBJECT) : standIn).flatMap((piece): Piece[] => {
    const word = typeof piece === "number" ? tree.word(piece) : "";
    if (word === "whose" && predication.owner) return [...predication.owner, POSSESSIVE];
    return [(isSome && SOME.get(word)) || piece];
  });
  const front = expletive ? [expletive] : named;
  const rest = expletive && subject ? [subject, ...others] : others;
  const verbs = finiteWords(tree, predication, innermost, denial);
  return spell(source, tree, [...leads, ...front, ...interleave(tree, predication, verbs, rest)]);
}

/** Whether the claim's words, read alone, deny it. */
function soundsDenied(
  tree: ClauseTree,
  { head, top, words, subject, others }: Predication,
  spoken: Set<number>,
): boolean {
  if (tree.relation(head) === "outer:copula") return words.some((word) => !tree.isVerb(word));
  // The "not" of "did not sign until May" denies nothing.
  const isHeard = (word: number) => spoken.has(word) && !/^(nsubj|obj)/.test(tree.relation(word));
  const clauses = head === top ? [head] : [head, top];
  const adverbs = clauses.filter(
    (clause) => isDenied(tree, clause) !== false && negatorsOf(tree, clause).some(isHeard),
  );
  const nouns = [subject, ...others.filter(({ relation }) => relation === "obj")].filter(
    (noun) => noun && namesNothing(tree, noun.head) && noun.span.some((word) => tree.is(word, /^(no|neither$)/)),
  );
  return adverbs.length + nouns.length > 0;
}

function leadsOf(tree: ClauseTree, frames: NamedFrame[]): Piece[] {
  // Every source is named. Of the hedges, the innermost strong one is enough, with any condition around it.
  const hedges = frames.filter((frame) => !isReport(frame));
  const last = hedges.findLast(({ kind }) => kind !== "expected" && kind !== "possible") ?? hedges[0];
  const isWeakest = last?.kind === "open" || last?.kind === "questioned";
  const condition = isWeakest ? undefined : hedges.find(({ kind }) => kind === "conditional" || kind === "questioned");
  const kept = frames.filter((frame) => isReport(frame) || frame === last || frame === condition);
  return kept.flatMap(({ kind, cue, speaker }, index): Piece[] => {
    const before = kept[index - 1];
    if (!speaker) return before?.kind === kind ? [] : [LEADS[kind]];
    if (PRIVATE_VERB.test(tree.lemma(cue)) && /^VB[DPZ]$/.test(tree.tag(cue))) return [...speaker, cue, "that"];
    const pronoun =
      speaker.length === 1 ? (typeof speaker[0] === "number" ? tree.word(speaker[0]) : speaker[0].toLowerCase()) : "";
    // Within a report, "I" is the one who reports.
    if (/^(i|my|we|our)$/.test(pronoun))
      return before?.kind === "reported" ? [] : [`in ${/^(i|my)$/.test(pronoun) ? "my" : "our"} view,`];
    const name = AS_OBJECT.has(pronoun) ? [AS_OBJECT.get(pronoun) as string] : withoutPossessive(tree, speaker);
    return [before?.speaker ? "citing" : "according to", ...name, ","];
  });
}

/** "Ann's refusal to sign": Ann did not sign. */
function withoutPossessive(tree: ClauseTree, pieces: Piece[]): Piece[] {
  const last = pieces.at(-1);
  return typeof last === "number" && tree.relation(last) === "case" ? pieces.slice(0, -1) : pieces;
}

function phrase(tree: ClauseTree, participant: Participant, forms?: Map<string, string>): Piece[] {
  const { head, span, preposition, isQuotation } = participant;
  const word = tree.word(head);
  const isPronoun = span.length === 1 && tree.upos(head) !== "PROPN";
  const replaced = isPronoun ? (forms?.get(word) ?? UNKNOWN.get(word)) : undefined;
  if (replaced) return [...preposition, replaced];
  const [first, last] = [span[0], span[span.length - 1]];
  if (isQuotation) return [OPEN_QUOTE, ...span, ...(tree.is(last + 1, /^[?!]$/) ? [last + 1] : []), CLOSE_QUOTE];
  // An aside that a comma or dash opens is closed by one.
  const mark = tree.word(last + 1);
  const isList = span.some((each) => tree.relation(each) === "conj");
  const marks = span.filter((each) => tree.word(each) === mark).length;
  const isOpen = /^(,|-+)$/.test(mark) && (isList ? marks % 2 === 1 : marks > 0);
  const closing = isOpen ? [mark === "," ? "," : "–"] : [];
  // "just before noon": a word of the phrase may precede its preposition.
  const isInside = preposition[0] > first && preposition[0] < head;
  const words = isInside ? [...preposition, ...span].sort((a, b) => a - b) : [...preposition, ...span];
  return [...withoutPossessive(tree, words), ...closing];
}

/** Puts arguments among the predicate's words as the source has them, but those that came before it go last. */
function interleave(tree: ClauseTree, { words, top }: Predication, verbs: Piece[], rest: Participant[]): Piece[] {
  const start = tree.isVerb(top) ? top : tree.find(top, /^cop/) || top;
  const isCore = ({ relation }: Participant) => /^(obj|nsubj)/.test(relation);
  const rank = (each: Participant) =>
    each.head > start
      ? each.head
      : isCore(each)
        ? Math.max(start, ...words.filter((word) => /^(compound:prt|xcomp)/.test(tree.relation(word)))) + 0.5
        : tree.length + each.head;
  const queue = rest.toSorted((a, b) => rank(a) - rank(b));
  const pieces: Piece[] = [];
  const add = (each: Participant) =>
    pieces.push(...(each.relation === "obl:place" ? ["in"] : []), ...phrase(tree, each));
  for (const piece of verbs) {
    while (typeof piece === "number" && queue.length > 0 && rank(queue[0]) < piece) add(queue.shift() as Participant);
    pieces.push(piece);
  }
  for (const each of queue) add(each);
  return pieces;
}
