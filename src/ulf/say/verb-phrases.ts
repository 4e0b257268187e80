import { agreementOfClause, pronounForms } from "./agreement.js";
import { firstWord, headWord, isCore, isNot, isUnder, type Phrase, phraseOf, TENSES } from "./phrase.js";
import type { Slot, Speaker } from "./speaker.js";
import { conjugate, formAfter, hasOwnAuxiliary, inflect, isAuxiliary, isTensed } from "./verbs.js";
import { COMMA, negated } from "./words.js";

const MID_SENTENCE_ADVERB =
  /^(?:not|never|ever|also|always|often|still|already|just|probably|usually|really|sometimes)$/;
const PRECEDES_BE = /^(?:scarcely|hardly|only|probably|certainly|really|possibly)$/;
const PARTICLE = /^(?:up|down|out|off|away|back)$/;
const DESCRIBES_OBJECT = /^(?:be|make|keep|find|leave|get|feel|seem|become|stay|remain|hang|play|turn|consider)$/;
const PLACE = /^(?:down|there|here|on|upon|in|under|beside|near|across|beneath|against|asleep|awake|still|dead|\*h)$/;

export function sayVerb(speaker: Speaker, verb: Phrase, slot: Slot): void {
  const { form = "base", agreement = "singular", infix = [] } = slot;
  const isSplit = infix.some(isNot) || (!slot.isInverted && infix.some(isCore));
  const needsDo = form === "command" ? verb.stem !== "do" || verb.tag === "v" : isTensed(form) && !isAuxiliary(verb);
  if (isSplit && needsDo) {
    sayAuxiliary(speaker, [inflect("do", form, agreement)], infix);
    speaker.add(...conjugate(verb, "base", agreement));
  } else sayAuxiliary(speaker, conjugate(verb, form, agreement), infix);
}

function sayAuxiliary(speaker: Speaker, words: string[], infix: Phrase[]): void {
  // "Had better not", but "ought not to".
  const [first, ...rest] = words.at(-1) === "to" || infix.some(isCore) ? words : [words.filter(Boolean).join(" ")];
  const isContracted = infix.length > 1 && isNot(infix[0]) && isCore(infix[1]) && first !== "may";
  if (first) speaker.add(isContracted ? negated(first) : first);
  speaker.sayAll(infix.slice(isContracted ? 1 : 0), { pronoun: "subject" });
  speaker.add(...rest);
}

export function sayPassive(speaker: Speaker, [verb, ...rest]: Phrase[], slot: Slot): void {
  const { form = "modifier", agreement = "singular", infix = [] } = slot;
  const hasBe = form !== "modifier" && form !== "complement";
  if (form === "command" && infix.some(isNot)) speaker.add("do not be");
  else sayAuxiliary(speaker, hasBe ? [inflect("be", form, agreement)] : [], infix);
  if (verb.stem === "bear") speaker.add("born");
  else speaker.say(verb, { form: "participle" });
  speaker.sayAll(rest);
}

export function sayInfinitive(speaker: Speaker, [first, ...rest]: Phrase[]): void {
  const isNegated = first.parts.length > 1 && isNot(first.parts[0]);
  speaker.add(isNegated ? "not to" : "to");
  speaker.sayAll([isNegated ? phraseOf(first.parts.slice(1)) : first, ...rest], {
    form: "base",
    agreement: "plural",
    mayBeElided: !isNegated,
  });
}

/** A verb or auxiliary with its complements and modifiers, and in an inverted clause its subject. */
export function sayVerbPhrase(speaker: Speaker, phrase: Phrase, slot: Slot): void {
  const head = phrase.head as Phrase;
  const hasOwnVerb = !phrase.parts.some((part) => part !== head && (part.kind === "verb" || part.operator === "to"));
  if (hasOwnVerb && speaker.repeats(phrase) && slot.mayBeElided) return;
  const at = phrase.parts.indexOf(head);
  const isMain = phrase.tensed && (!slot.form || slot.form === "command");
  const isPassive = isUnder("pasv", head);
  const followsAuxiliary = (part: Phrase) =>
    (isMain && isNot(part)) ||
    (isPassive && part.kind === "adverb" && part.stem.endsWith("ly") && (isMain || !PRECEDES_BE.test(part.stem))) ||
    (isMain &&
      slot.agreement &&
      hasOwnAuxiliary(head) &&
      headWord(head).stem !== "do" &&
      MID_SENTENCE_ADVERB.test(part.stem));
  const before = phrase.parts.slice(0, at);
  const after = phrase.parts.slice(at + 1);
  const inner = { ...slot, infix: [...(slot.infix ?? []), ...before.filter(followsAuxiliary)] };
  if (TENSES.has(head.operator)) {
    const subjectAt = slot.agreement ? -1 : after.findIndex(isCore);
    if (subjectAt >= 0) {
      inner.agreement = agreementOfClause(after[subjectAt], phrase, speaker.bindings);
      inner.isInverted = true;
    }
    const isInfix = (part: Phrase) => isNot(part) || (isPassive && MID_SENTENCE_ADVERB.test(part.stem));
    // In "agreed not to go", the word belongs to the infinitive.
    const leads =
      !hasOwnAuxiliary(head) &&
      after[1]?.operator === "to" &&
      /^(?:agree|decide|try|promise|choose)$/.test(headWord(head).stem);
    const end = subjectAt >= 0 ? subjectAt + 1 : leads ? 0 : after.findIndex((part) => !isInfix(part));
    inner.infix.push(...after.splice(0, end < 0 ? after.length : end));
  }
  for (const part of before) if (!followsAuxiliary(part)) speaker.say(part);
  if (before.at(-1)?.head?.tag === "ps") speaker.add(COMMA);
  const [verb, ...complements] = withPronounFirst(withSenseOfLie(head, after), after);
  speaker.say(verb, inner);
  for (const part of complements) {
    const own = complementSlot(head, part);
    speaker.say(
      part,
      slot.isBareAction && headWord(head).stem === "be"
        ? { ...own, isBareAction: true, form: own.form && "base" }
        : own,
    );
  }
}

/** What a verb asks of a phrase that follows it. */
export function complementSlot(verb: Phrase, part: Phrase): Slot {
  const governor = headWord(verb);
  if (part.kind === "verb") {
    const keepsTense = part.tensed && governor.tag === "v";
    return { form: keepsTense ? undefined : formAfter(verb), agreement: "singular", mayBeElided: governor.tag !== "v" };
  }
  if (part.operator === "adv-a" && DESCRIBES_OBJECT.test(governor.stem)) return { governor, adverbial: false };
  // "It would be better for you to stay".
  if (part.operator === "ke" && governor.tag !== "v") return { governor: { ...governor, stem: "be" } };
  return { governor, pronoun: governor.stem === "be" ? undefined : "object" };
}

/** The same verb, with or without its tense, on another stem. */
function withStem(verb: Phrase, stem: string): Phrase {
  return verb.head ? phraseOf([verb.parts[0], withStem(verb.head, stem)]) : { ...verb, stem };
}

function bareVerb(verb: Phrase): Phrase {
  return TENSES.has(verb.operator) && verb.head ? verb.head : verb;
}

/** "Lay on the bed", but "lied to me". */
function withSenseOfLie(verb: Phrase, [next]: Phrase[]): Phrase {
  const reclines = bareVerb(verb).stem === "lie" && next && PLACE.test(firstWord(next).stem);
  return reclines ? withStem(verb, "lie_") : verb;
}

/** "Give it up": a pronoun comes before the particle. */
function withPronounFirst(verb: Phrase, complements: Phrase[]): Phrase[] {
  const isPronoun = (part?: Phrase) =>
    part?.tag === "pro" && (pronounForms(part.stem) !== undefined || /^th(?:is|at)$/.test(part.stem));
  const [first, second, ...rest] = complements;
  if (isPronoun(second) && first.tag === "adv-a" && PARTICLE.test(first.stem)) return [verb, second, first, ...rest];
  const word = bareVerb(verb);
  const [stem, particle, more] = word.stem.split("_");
  if (!isPronoun(first) || !particle || more || !PARTICLE.test(particle)) return [verb, ...complements];
  return [
    withStem(verb, stem),
    first,
    { ...word, kind: "adverb", tag: "adv-a", stem: particle },
    ...complements.slice(1),
  ];
}
