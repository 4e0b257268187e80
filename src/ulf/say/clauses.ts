import { type Agreement, agreementOf, agreementOfClause, pronounForms } from "./agreement.js";
import { pronounFor } from "./gender.js";
import { firstWord, headWord, isCore, isNot, isUnder, type Phrase, phraseOf, TENSES, wordsOf } from "./phrase.js";
import type { Slot, Speaker } from "./speaker.js";
import { isTimeAsked, isUnspoken, spokenText } from "./unspoken.js";
import { complementSlot } from "./verb-phrases.js";
import { conjugate, hasOwnAuxiliary, inflect, isAuxiliary } from "./verbs.js";
import { COMMA, negated, QUESTION_MARK, type Word } from "./words.js";

const SEMICOLON: Word = { text: ";", role: "comma" };
const QUESTION_WORD = /^(?:who|whom|whose|what|which|where|when|why|how|at-loc|at-time)$/;

/** A subject, its verb phrase, and any modifiers beside them. */
export function sayClause(speaker: Speaker, clause: Phrase, slot: Slot): void {
  const { parts, subject, head: verbPhrase } = clause as Required<Phrase>;
  const [subjectAt, verbAt] = [parts.indexOf(subject), parts.indexOf(verbPhrase)];
  const isCommand = isImperative(subject, verbPhrase, slot);
  // "You left?" is English, but with an auxiliary at hand, a question is nearly always inverted.
  const isPlainQuestion =
    slot.mood === "question" &&
    hasOwnAuxiliary(verbPhrase) &&
    !isNegative(clause) &&
    !wordsOf(clause).some((word) => QUESTION_WORD.test(word));
  const isInverted = (slot.mood === "wh-question" || isPlainQuestion) && verbPhrase.tensed && !asksQuestion(subject);
  const lifted = verbPhrase.tensed ? parts.slice(0, verbAt).filter(isNot) : [];
  // "If kept in water".
  const isReduced = slot.governor?.tag === "ps" && isUnspoken(subject) && isUnder("pasv", verbPhrase);
  const finite = isReduced ? "modifier" : slot.isMandated && isUnder("pasv", verbPhrase) ? "base" : undefined;
  const verbSlot: Slot = {
    form: verbPhrase.tensed ? finite : (slot.form ?? "pres"),
    agreement: agreementOfClause(subject, phraseOf(parts.slice(verbAt)), speaker.bindings),
    infix: [...(isInverted ? [subject] : []), ...(slot.infix ?? []), ...lifted],
    isBareAction: endsInDo(subject),
  };
  for (const [at, part] of parts.entries()) {
    if (at === subjectAt) {
      if (!isCommand && !isInverted)
        speaker.say(part, { pronoun: verbPhrase.tensed || !slot.form ? "subject" : "object" });
    } else if (at === verbAt) {
      if (slot.form === "infinitive" && !verbPhrase.tensed) speaker.add("to");
      speaker.say(part, isCommand ? { ...verbSlot, form: "command", agreement: "plural" } : verbSlot);
    } else if (!lifted.includes(part)) {
      speaker.say(part, at > verbAt ? complementSlot(verbPhrase, part) : {});
      if (at === 0 && isLongOpening(part)) speaker.add(COMMA);
    }
  }
}

function isImperative(subject: Phrase, verbPhrase: Phrase, { mood }: Slot): boolean {
  if (subject.stem === "{you}" && !verbPhrase.tensed) return true;
  const verb = headWord(verbPhrase);
  const isDuty = verb.stem === "have" ? verbPhrase.parts[1]?.operator === "to" : verb.tag !== "v" && verb.stem !== "do";
  return mood === "command" && subject.tag === "pro" && /^\{?you\}?$/.test(subject.stem) && !isDuty;
}

function asksQuestion(phrase: Phrase): boolean {
  return QUESTION_WORD.test(firstWord(phrase).stem);
}

/** "All you have to do", "what he did". */
function endsInDo({ parts }: Phrase): boolean {
  const last = parts.at(-1);
  return last !== undefined && (last.stem === "*h" ? headWord(parts[0]).stem === "do" : endsInDo(last));
}

/** An adverbial that takes a comma at the start of a sentence. */
function isLongOpening(phrase: Phrase): boolean {
  // "Had I known".
  if (phrase.tensed && isUnder("cf", phrase)) return true;
  return (
    phrase.kind === "adverb" && phrase.parts.length > 0 && (firstWord(phrase).tag === "ps" || !asksQuestion(phrase))
  );
}

/** Sentences side by side, or one sentence with its modifiers. */
export function saySentences(speaker: Speaker, { parts, head }: Phrase, slot: Slot): void {
  if (head && parts.length === 2 && isNot(parts[0])) {
    sayDenial(speaker, parts[0], head, slot);
    return;
  }
  for (const [at, part] of parts.entries()) {
    const before = parts[at - 1];
    if (before?.kind === "sentence" && part.kind === "sentence")
      speaker.add(before.subject && part.subject ? SEMICOLON : COMMA);
    speaker.say(part, isCore(part) ? slot : {});
    if (at === 0 && isLongOpening(part)) speaker.add(COMMA);
  }
}

/** `(not SENTENCE)`. The word can move to the verb only where it crosses no quantifier and meets no other negation. */
function sayDenial(speaker: Speaker, not: Phrase, sentence: Phrase, slot: Slot): void {
  const word = sentence.subject && firstWord(sentence.subject);
  const first = word && !word.verbatim ? word.stem : "";
  const isDefinite =
    word && (word.tag === "d" ? DEFINITE.test(first) : !/^(?:some|any|no)/.test(first) || word.tag === "n");
  if (sentence.operator === "pu" || /^(?:every|all$|many$|much$)/.test(first)) speaker.add("not");
  else if (!isDefinite || isNegative(sentence) || sentence.subject?.parts[0]?.operator === "nquan")
    speaker.add("it is not the case that");
  else {
    speaker.say(sentence, { ...slot, infix: [not] });
    return;
  }
  speaker.say(sentence, slot);
}

const DEFINITE = /^(?:the|this|that|these|those|my|your|his|her|its|our|their)$/;

function isNegative({ parts, head }: Phrase): boolean {
  return parts.some((part) => isNot(part) || part.stem === "never") || (head !== undefined && isNegative(head));
}

/** `(sub FILLER CLAUSE)`. */
export function sayFronted(speaker: Speaker, [filler, ...rest]: Phrase[], slot: Slot): void {
  const [verb, reason] = rest[0]?.head?.parts ?? [];
  if (filler.stem === "how" && reason?.operator === "tht" && headWord(verb).stem === "come") {
    speaker.add("how come");
    speaker.say(reason);
    return;
  }
  // "A point to make".
  if (filler.tag !== "rel" || rest[0]?.operator !== "to")
    speaker.say(filler, { form: filler.kind === "verb" && !filler.tensed ? "modifier" : undefined });
  if (filler.kind === "sentence" || filler.operator === '"') speaker.add(COMMA);
  const mood = slot.mood === "question" && asksQuestion(filler) ? "wh-question" : slot.mood;
  speaker.within({ filler: agreementOf(filler, speaker.bindings), isTimeFiller: isTimeAsked(filler) }, () => {
    for (const clause of rest) {
      const isPresented = /^(?:here|there)$/.test(filler.stem) && /^(?:be|come|go)$/.test(headWord(clause).stem);
      const isGapped = clause.subject?.stem === "*h";
      speaker.say(isPresented || filler.operator === '"' ? withLateSubject(clause) : clause, {
        ...slot,
        mood: isGapped ? undefined : mood,
      });
    }
  });
}

/** "Here comes the bride", "said the bishop": gold puts these subjects back before their verbs. */
export function withLateSubject(clause: Phrase): Phrase {
  const { subject, head, parts } = clause;
  if (!subject || subject.tag === "pro" || parts.length > 2 || !head) return clause;
  const [verb, hole] = head.parts;
  const isSimple = TENSES.has(verb?.operator) && verb.head?.tag === "v" && hole?.stem.startsWith("*");
  return isSimple ? phraseOf([verb, subject, ...head.parts.slice(1)]) : clause;
}

/** "Isn't it?" A subject that does not show which pronoun it takes gets "right?". */
export function sayQuestionTag(speaker: Speaker, sentence: Phrase): void {
  let clause: Phrase | undefined = sentence;
  while (clause && !clause.subject) clause = clause.head;
  speaker.add(COMMA, ...((clause && tagWords(clause)) ?? ["right"]), QUESTION_MARK);
}

function tagWords(clause: Phrase): string[] | undefined {
  const { subject, head } = clause as Required<Phrase>;
  const agreement = agreementOfClause(subject, head, {});
  const pronoun = tagPronoun(subject, agreement);
  if (!pronoun || !head.tensed) return undefined;
  const verb = headWord(head);
  const form = (["past", "cf"] as const).find((tense) => isUnder(tense, head)) ?? "pres";
  const support = isUnder("pasv", head) ? "be" : "do";
  const [auxiliary] = isAuxiliary(verb) ? conjugate(verb, form, agreement) : [inflect(support, form, agreement)];
  return auxiliary ? [isNegative(clause) ? auxiliary : negated(auxiliary), pronoun] : undefined;
}

function tagPronoun(subject: Phrase, agreement: Agreement): string | undefined {
  const word = spokenText(subject);
  if (word === "there") return word;
  if (word === "this" || word === "that") return "it";
  return pronounForms(word)?.subject ?? (agreement === "plural" ? "they" : pronounFor(subject));
}
