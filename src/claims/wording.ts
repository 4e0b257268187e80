// A claim as a short sentence. Whatever keeps it from being a plain fact is either among its words or put before them.

import type { ClauseTree } from "../uds/stance/clause-tree.js";
import { isDenied, namesNothing, negatorsOf } from "../uds/stance/denial.js";
import type { Frame, Stance } from "../uds/stance/frame.js";
import { type Participant, type Predication, trim } from "./predications.js";
import type { SourceText } from "./source-text.js";
import { finiteWords, type Piece } from "./verb-group.js";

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

const [OPEN_QUOTE, CLOSE_QUOTE, POSSESSIVE] = ["“", "”", "'s"];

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
function soundsDenied(tree: ClauseTree, { head, top, subject, others }: Predication, spoken: Set<number>): boolean {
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
  // Every source is named. Of the rest, what is left open needs no other hedge, and otherwise two are enough.
  const hedges = frames.filter(({ kind }) => kind !== "reported");
  const last = hedges.at(-1);
  const isWeakest =
    last?.kind === "open" || last?.kind === "questioned" || /^(expected|open|requested)$/.test(hedges[0]?.kind);
  const kept = frames.filter(
    (frame) => frame.kind === "reported" || frame === last || (frame === hedges[0] && !isWeakest),
  );
  return kept.flatMap(({ kind, speaker }, index) => {
    const before = kept[index - 1];
    if (!speaker) return before?.kind === kind && !before.speaker ? [] : [LEADS[kind]];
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

function phrase(
  tree: ClauseTree,
  { head, span, preposition, relation }: Participant,
  forms?: Map<string, string>,
): Piece[] {
  const word = tree.word(head);
  const isPronoun = span.length === 1 && tree.upos(head) !== "PROPN";
  const replaced = isPronoun ? (forms?.get(word) ?? UNKNOWN.get(word)) : undefined;
  if (replaced) return [...preposition, replaced];
  const [first, last] = [span[0], span[span.length - 1]];
  if (relation === "ccomp" && tree.word(first - 1) === '"' && !span.some((each) => tree.word(each) === '"')) {
    return [OPEN_QUOTE, ...span, CLOSE_QUOTE];
  }
  // An apposition that a comma or dash opens is closed by one.
  const apposition = span.find((each) => tree.relation(each) === "appos" && tree.subtree(each).includes(last));
  const [opening] = apposition ? trim(tree, tree.subtree(apposition)) : [];
  const closing = opening && tree.is(opening - 1, /^(,|-+)$/) ? [tree.word(opening - 1) === "," ? "," : "–"] : [];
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

function spell(source: SourceText, tree: ClauseTree, pieces: Piece[]): string {
  let text = "";
  let previous: Piece = "";
  for (const piece of pieces) {
    const word = typeof piece === "string" ? piece : spelling(source, tree, piece);
    const isAsWritten = typeof piece === "number" && typeof previous === "number" && !isClitic(source, tree, piece);
    const isJoined = word === "," || piece === CLOSE_QUOTE || piece === POSSESSIVE || previous === OPEN_QUOTE;
    const gap = isAsWritten ? source.gap(previous as number, piece as number) && " " : isJoined ? "" : " ";
    text += gap + word;
    previous = piece;
  }
  const sentence = text
    .trim()
    .replace(/\bcan not\b/g, "cannot")
    .replace(/\bsome one\b/, "someone")
    .replace(/,,/g, ",")
    .replace(/(,| –)(["”]?)$/, "$2");
  const capital = sentence.replace(/^\p{Ll}(?=\p{Ll}*(?![\p{L}.]))/u, (letter) => letter.toUpperCase());
  return /[.!?]["”’]?$/.test(capital) ? capital : `${capital}.`;
}

function isClitic(source: SourceText, tree: ClauseTree, word: number): boolean {
  const { text } = source.sentence.tokens[word - 1];
  return tree.isVerb(word) ? /^(['’]|(m|re|ve|ll)$)/.test(text) : tree.word(word) === "not";
}

/** Clitics are spelled out, and a word loses the capital that it had for coming first. */
function spelling(source: SourceText, tree: ClauseTree, word: number): string {
  const { text } = source.sentence.tokens[word - 1];
  const plain = tree.word(word);
  if (tree.isVerb(word) && plain === "'s") return tree.lemma(word) === "have" ? "has" : "is";
  if (tree.isVerb(word) && plain === "'d") return tree.tag(word) === "MD" ? "would" : "had";
  if (isClitic(source, tree, word) || (/^(ca|wo|sha)$/i.test(text) && tree.isVerb(word))) return plain;
  if (text === "i") return "I";
  const wasFirst = word === 1 || tree.is(word - 1, /^["'(:]$/);
  const isName =
    tree.upos(word) === "PROPN" ||
    (tree.upos(word) === "ADJ" && tree.upos(word + 1) === "PROPN") ||
    /^\p{Lu}/u.test(source.sentence.tokens[word - 1].lemma);
  return wasFirst && !isName && /^\p{Lu}\p{Ll}*$/u.test(text) && text !== "I" ? text.toLowerCase() : text;
}
