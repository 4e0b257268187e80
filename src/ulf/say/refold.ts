// Expanding macros loses the order of the words. This puts the macros back, and with them the order.
import { atomsOf, LAMBDA, mapAtoms, tagOf, type Ulf } from "../notation.js";
import { analyse, type Phrase } from "./phrase.js";
import { SMALL_NUMBERS } from "./words.js";

const PERSONAL = /^(?:(?:me|you|him|her|it|us|them|i|he|she|we|they|who)\.pro|(?:who|that)\.rel)$/;
const QUESTION_WORD = /^(?:who|whom|whose|what|which|where|when|why|how)\.(?:pro|d|pq|mod-a|a|adv-.)$/;
/** Operators whose question words and relative pronouns are their own. */
const BARRIERS = new Set<Ulf>(["sub", "ans-to", '|"|']);

export function refold(form: Ulf): Ulf {
  if (typeof form === "string") return form;
  if (form[0] === LAMBDA && form.length === 3 && typeof form[1] === "string") return fromLambda(form[1], form[2]);
  const parts = form.map(refold);
  const [first, second] = parts;
  if (parts.length !== 2) return parts;
  if (first === "the.d") return fromDescription(second) ?? parts;
  if (first === "nquan" && second[0] === "=" && typeof second[1] === "string" && Array.isArray(second))
    return `${SMALL_NUMBERS[Number(second[1])] ?? second[1]}.d`;
  if (first === "ans-to") return [first, fronted(second, isQuestionWord)];
  // "You saw what?" is English as it stands, but "did you see what?" is not.
  return second === "?" && isInverted(first) ? [fronted(first, isQuestionWord), second] : parts;
}

function isQuestionWord(atom: string): boolean {
  return QUESTION_WORD.test(atom);
}

function isInverted(clause: Ulf): boolean {
  return analyse(clause).tensed;
}

function fromLambda(variable: string, body: Ulf): Ulf {
  const conjuncts = body[1] === "and.cc" ? (body as Ulf[]).filter((part) => part !== "and.cc") : [body];
  const predicates = conjuncts.map((conjunct) =>
    conjunct.length === 2 && conjunct[0] === variable && !analyse(conjunct[1]).tensed ? conjunct[1] : undefined,
  );
  if (predicates.every((predicate) => predicate !== undefined))
    return predicates.length === 1 ? refold(predicates[0]) : ["n+preds", ...predicates.map(refold)];
  const isPerson = conjuncts.length === 2 && predicates[0] === "person.n";
  const pronoun = isPerson ? "who.rel" : "that.rel";
  const clause = mapAtoms(isPerson ? conjuncts[1] : body, (atom) => (atom === variable ? pronoun : atom));
  return fronted(refold(clause), (atom) => tagOf(atom) === "rel");
}

/** Appositions and possessives both expand to `(the.d NOUN)`. */
function fromDescription(noun: Ulf): Ulf | undefined {
  if (typeof noun === "string") return undefined;
  if (noun[0] === "n+preds" && noun.length > 2) {
    const [, head, ...predicates] = noun;
    if (head[0] === "=" && Array.isArray(head) && head.length === 2)
      return ["np+preds", head[1], ...predicates.map(nonRestrictive)];
    const last = predicates[predicates.length - 1];
    if (last[0] === "poss-by" && last.length === 2)
      return [[last[1], "'s"], predicates.length > 1 ? noun.slice(0, -1) : head];
  }
  const owned = withoutOwner(noun);
  return owned && [[owned.owner, "'s"], owned.noun];
}

function nonRestrictive(predicate: Ulf): Ulf {
  return typeof predicate === "string"
    ? predicate
    : predicate.map((part) => (part === "that.rel" ? "which.rel" : part));
}

/** "The life of you" is "your life". */
function withoutOwner(noun: Ulf): { owner: Ulf; noun: Ulf } | undefined {
  if (typeof noun === "string" || noun.length < 2) return undefined;
  const [first, second] = noun;
  if (typeof first === "string" && first.endsWith("-of.n"))
    return typeof second === "string" && PERSONAL.test(second) ? { owner: second, noun: [first, "*s"] } : undefined;
  const inner = withoutOwner(second);
  const isHead = first === "plur" || first === "n+preds" || first[0] === "mod-n";
  return inner && isHead ? { owner: inner.owner, noun: [first, inner.noun, ...noun.slice(2)] } : undefined;
}

/** Moves the phrase of the first such word to the front of its clause, unless it is in the subject. */
function fronted(clause: Ulf, isTarget: (atom: string) => boolean): Ulf {
  if (typeof clause === "string" || clause[0] === "sub") return clause;
  const { parts, head, subject, operator } = analyse(clause);
  const verbAt = operator ? 0 : parts.indexOf(head as Phrase);
  if (atomsOf(clause.slice(0, verbAt)).some(isTarget)) return clause;
  // "And what did he say?"
  if (!subject && verbAt === 1 && clause.length === 2) return [clause[0], fronted(clause[1], isTarget)];
  let moved: Ulf | undefined;
  const startsWithTarget = (form: Ulf): boolean => (typeof form === "string" ? isTarget(form) : isPiedPiped(form));
  const isPiedPiped = ([first, second]: Ulf[]): boolean =>
    /^(?:nquan|fquan|adv-.|at-loc\.p|at-time\.p)$/.test(typeof first === "string" ? first : "")
      ? second !== undefined && startsWithTarget(second)
      : first !== undefined && startsWithTarget(first) && (second === "'s" || isSpecifier(first));
  const withHole = (form: Ulf): Ulf => {
    if (moved) return form;
    if (startsWithTarget(form)) {
      moved = form;
      return "*h";
    }
    if (typeof form === "string" || BARRIERS.has(form[0])) return form;
    // A relative clause further in has a pronoun of its own.
    const isRelative = (part: Ulf) => /^np?\+preds$/.test(form[0] as string) && analyse(part).kind === "sentence";
    return form.map((part) => (typeof form[0] === "string" && isRelative(part) ? part : withHole(part)));
  };
  const rest = withHole(clause);
  return moved ? ["sub", moved, rest] : clause;
}

function isSpecifier(form: Ulf): boolean {
  const { kind } = analyse(form);
  return kind === "determiner" || kind === "modifier";
}
