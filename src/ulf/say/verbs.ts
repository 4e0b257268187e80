import { gerundOf, participleOf, pastOf, thirdPersonOf } from "../../text/inflection.js";
import type { Agreement } from "./agreement.js";
import { headWord, isUnder, type Phrase } from "./phrase.js";

/**
 * The form that its place asks of a verb. Two of them say no "be": `modifier`, as in "a flying bird" and "a bird
 * shot down", and `complement`, as in "saw it fly" and "saw it shot down".
 */
export type VerbForm =
  "pres" | "past" | "cf" | "command" | "base" | "infinitive" | "gerund" | "participle" | "modifier" | "complement";

const PAST_MODALS = new Map(Object.entries({ will: "would", can: "could", may: "might", shall: "should" }));
const MODALS = /^(?:will|would|can|could|may|might|shall|should|must|ought|had|'d|'ll|dost|used|wo|ca)$/;
/** What stands in for a modal where no finite verb can: "to be able to go". */
const PERIPHRASES = new Map(Object.entries({ can: "be_able_to", could: "be_able_to", must: "have_to" }));

const RECLINING: Partial<Record<VerbForm, string>> = { past: "lay", cf: "lay", participle: "lain" };

export function isTensed(form: VerbForm): boolean {
  return form === "pres" || form === "past" || form === "cf";
}

/** Whether "not" and a subject can follow it, with no "do". */
export function isAuxiliary({ stem, tag }: Phrase): boolean {
  return tag !== "v" || stem === "be" || stem === "were";
}

/** Whether a verb phrase starts with a word that "not" or a subject can follow. */
export function hasOwnAuxiliary(phrase: Phrase): boolean {
  return isAuxiliary(headWord(phrase)) || isUnder("pasv", phrase);
}

/** The words of a verb or auxiliary. Only the first is inflected: "gave up", "were to". */
export function conjugate({ stem, tag }: Phrase, form: VerbForm, agreement: Agreement): string[] {
  if (stem === "prog" && (form === "modifier" || form === "complement" || form === "gerund")) return [];
  if (/^lie_(?:down)?$/.test(stem))
    return [RECLINING[form] ?? inflect("lie", form, agreement), stem.slice(4)].filter(Boolean);
  const isModal = tag.startsWith("aux");
  const lemma = !tag
    ? stem === "perf"
      ? "have"
      : "be"
    : (isModal && !isTensed(form) && PERIPHRASES.get(stem)) || stem;
  const [first, ...rest] = lemma.split(lemma === "be-to" ? "-" : "_");
  if (!isModal || !(MODALS.test(first) || ((first === "need" || first === "dare") && form === "pres")))
    return [inflect(first, form, agreement), ...rest];
  return [((form === "past" || form === "cf") && PAST_MODALS.get(first)) || first, ...rest];
}

export function inflect(verb: string, form: VerbForm, agreement: Agreement): string {
  if (verb === "were") return isTensed(form) ? verb : inflect("be", form, agreement);
  // An inflected word is sometimes given in place of its lemma.
  if (/[aeiouy].*(?:[^e]ed|ing)$/.test(verb) && verb !== "embed") return verb;
  switch (form) {
    case "pres":
      if (agreement === "singular") return thirdPersonOf(verb);
      return verb !== "be" ? verb : agreement === "first" ? "am" : "are";
    case "past":
    case "cf":
      return verb === "be" && (agreement === "plural" || form === "cf") ? "were" : pastOf(verb);
    case "gerund":
    case "modifier":
      return gerundOf(verb);
    case "participle":
      return participleOf(verb);
    default:
      return verb;
  }
}

const TAKES_BASE_FORM = /^(?:let|make|have|help|see|hear|watch|feel|notice|bid|dare|need|do|know|\w+_to)$/;

/** The form of a verb that follows this one in its phrase. */
export function formAfter(governor: Phrase): VerbForm {
  const { stem, tag } = headWord(governor);
  if (!tag) return stem === "perf" ? "participle" : "gerund";
  if (tag !== "v") return stem === "be" ? "modifier" : stem === "have" ? "participle" : "base";
  return TAKES_BASE_FORM.test(stem) && !isUnder("pasv", governor) ? "complement" : "modifier";
}
