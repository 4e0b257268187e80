// A ULF has its words in order, so saying it is one walk from left to right. This file picks the way to say each phrase.
import { sayClause, sayFronted, sayQuestionTag, saySentences, withLateSubject } from "./clauses.js";
import { sayModified, sayOwner, sayPostmodified, sayPrepositional, sayWord } from "./nominals.js";
import { isCore, type Phrase, TENSES } from "./phrase.js";
import { type Slot, Speaker } from "./speaker.js";
import { isUnspoken, spokenText } from "./unspoken.js";
import { sayInfinitive, sayPassive, sayVerb, sayVerbPhrase } from "./verb-phrases.js";
import { hasOwnAuxiliary, type VerbForm } from "./verbs.js";
import { COMMA, QUESTION_MARK, START, type Word } from "./words.js";

export function realise(sentence: Phrase): Word[] {
  const speaker = new Speaker(sayPhrase);
  speaker.sentence(sentence);
  return speaker.words;
}

function sayPhrase(speaker: Speaker, phrase: Phrase, slot: Slot): void {
  const { kind, head, subject } = phrase;
  if (!head) {
    if (kind === "verb" && !phrase.verbatim && !isUnspoken(phrase)) sayVerb(speaker, phrase, slot);
    else sayWord(speaker, phrase, slot);
  } else if (phrase.operator) sayOperation(speaker, phrase, head, slot);
  else if (phrase.coordinated) sayCoordination(speaker, phrase, slot);
  else if (subject) sayClause(speaker, phrase, slot);
  else if (kind === "verb") sayVerbPhrase(speaker, phrase, slot);
  else if (kind === "sentence") saySentences(speaker, phrase, slot);
  else if (head.kind === "preposition") sayPrepositional(speaker, phrase, slot);
  else sayModified(speaker, phrase, slot);
}

const TAKES_BARE_INFINITIVE = /^(?:let|make|help|but)$/;
const TAKES_IF = /^(?:ask|know|tell|see|wonder|find|find_out|determine|check|doubt|remember)$/;

/** What the operators that only inflect ask of their operands. */
function operandSlot({ operator }: Phrase, slot: Slot): Slot {
  const governor = slot.governor?.stem ?? "";
  if (TENSES.has(operator)) {
    const tense = operator === "fin" ? "pres" : (operator as VerbForm);
    return { ...slot, form: slot.form ?? tense };
  }
  switch (operator) {
    case "plur":
      return { plural: true };
    case "k":
    case "ka":
    case "gd": {
      const isBare = slot.isBareAction || TAKES_BARE_INFINITIVE.test(governor);
      return { form: isBare ? "base" : "gerund", agreement: "singular", plural: slot.plural };
    }
    case "ke":
      if (slot.governor?.kind === "verb") return { form: takesInfinitive(governor) ? "infinitive" : "complement" };
      if (/^(?:before|after|until|since)$/.test(governor)) return {};
      return { form: governor === "for" ? "infinitive" : "modifier" };
    case "that":
    case "tht":
      return { isMandated: /^(?:suggest|demand|propose|recommend|request|require|ask|order)$/.test(governor) };
    case "=":
      return { form: "modifier", isBareAction: slot.isBareAction, isProportion: slot.isProportion };
    case "fquan":
      return { isProportion: true };
    case "mod-n":
    case "nnp":
    case "mod-a":
      return { form: "modifier", agreement: "singular", isDegree: operator === "mod-a" };
    case "adv-a":
    case "adv-e":
    case "adv-s":
    case "adv-f":
      return { form: "modifier", agreement: "singular", adverbial: slot.adverbial ?? true, governor: slot.governor };
    case "rep":
      return slot;
    default:
      return {};
  }
}

function takesInfinitive(verb: string): boolean {
  return /^(?:be|want|like|love|hate|prefer|need|wish|expect|cause|allow|force|get)$/.test(verb);
}

function sayOperation(speaker: Speaker, phrase: Phrase, head: Phrase, slot: Slot): void {
  const { operator, parts } = phrase;
  const operands = parts.filter(({ kind }) => kind !== "operator");
  switch (operator) {
    case "pasv":
      sayPassive(speaker, operands, slot);
      break;
    case "to":
      sayInfinitive(speaker, operands);
      break;
    case "whether":
      speaker.add(slot.governor?.kind === "verb" && TAKES_IF.test(slot.governor.stem) ? "if" : operator);
      speaker.sayAll(operands);
      break;
    case "n+preds":
    case "n+pred":
    case "n+post":
    case "np+preds":
    case "np+pred":
      sayPostmodified(speaker, operands, slot, phrase.kind === "term");
      break;
    case "set-of":
      sayList(speaker, operands, "and", slot);
      break;
    case "sub":
      sayFronted(speaker, operands, slot);
      break;
    case "'s":
    case "poss-by":
      sayOwner(speaker, operands, operator === "'s" ? "determiner" : "predicate");
      break;
    case "ds":
      speaker.sayAll(operands.slice(operands.length > 1 ? 1 : 0));
      break;
    case "voc":
    case "voc-o":
      speaker.betweenCommas(() => speaker.sayAll(head.parts[0]?.stem === "the" ? head.parts.slice(1) : operands));
      break;
    case "qt-attr":
      sayAttribution(speaker, operands);
      break;
    case "multi-sent":
      for (const operand of operands) speaker.sentence(operand);
      break;
    case '"':
      sayQuotation(speaker, operands, slot);
      break;
    case "(":
      speaker.add({ text: "(", role: "open" });
      speaker.sayAll(operands);
      speaker.add({ text: ")", role: "close" });
      break;
    case "!":
      speaker.say(head, { mood: "command" });
      break;
    case "?":
      speaker.say(head, { mood: "question" });
      speaker.add(QUESTION_MARK);
      break;
    case ".?":
      speaker.say(head);
      sayQuestionTag(speaker, head);
      break;
    default:
      if (operator === "ke" && slot.governor?.stem === "be") speaker.add("for");
      for (const part of parts) speaker.say(part, part === head ? operandSlot(phrase, slot) : {});
  }
}

function quotationMark(depth: number, role: "open" | "close"): Word {
  return { text: depth % 2 ? '"' : "'", role };
}

function sayQuotation(speaker: Speaker, operands: Phrase[], slot: Slot): void {
  const isSpeech = operands[0].kind === "sentence";
  if (isSpeech && slot.governor?.kind === "verb" && slot.governor.stem !== "be") speaker.add(COMMA);
  speaker.add(quotationMark(++speaker.openQuotations, "open"), ...(isSpeech ? [START] : []));
  speaker.sayAll(operands, slot);
  speaker.add(quotationMark(speaker.openQuotations--, "close"));
}

/** "He said", in the middle of what he said. */
function sayAttribution(speaker: Speaker, operands: Phrase[]): void {
  const depth = speaker.openQuotations;
  if (depth > 0) speaker.add(quotationMark(depth, "close"));
  speaker.betweenCommas(() => speaker.sayAll(operands.map((clause) => (depth > 0 ? withLateSubject(clause) : clause))));
  if (depth > 0) speaker.add(quotationMark(depth, "open"));
}

function sayList(speaker: Speaker, items: Phrase[], coordinator: string, slot: Slot): void {
  for (const [at, item] of items.entries()) {
    if (at > 0 && items.length > 2) speaker.add(COMMA);
    if (at > 0 && at === items.length - 1) speaker.add(coordinator);
    speaker.say(item, slot);
  }
}

/** `(A B and.cc C)` and `(A and.cc B C)` are both "A, B, and C". */
function sayCoordination(speaker: Speaker, { kind, parts }: Phrase, slot: Slot): void {
  const coordinators = parts.filter((part) => part.kind === "coordinator");
  const items = parts.filter((part) => part.kind !== "coordinator");
  const shared = { ...slot, infix: undefined };
  if (slot.infix?.length) {
    // One auxiliary serves them all: "did not sing or dance".
    const [first, ...rest] = parts;
    speaker.say(first, slot);
    speaker.sayAll(rest, first.tensed && !hasOwnAuxiliary(first) ? { ...shared, form: "base" } : shared);
  } else if (coordinators.length === 1 && items.length > 2 && items.every((item) => item.kind === kind)) {
    sayList(speaker, items, spokenText(coordinators[0]), shared);
  } else {
    for (const part of parts) {
      if (part.kind === "coordinator" && kind === "sentence") speaker.add(COMMA);
      speaker.say(part, isCore(part) || kind === "adverb" ? shared : {});
    }
  }
}
