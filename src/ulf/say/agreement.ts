import { IRREGULAR_NOUNS } from "../../text/irregular-forms.js";
import { headWord, isCore, isUnder, type Phrase } from "./phrase.js";

/** All that a verb asks of its subject: "am", "is" or "are". */
export type Agreement = "first" | "singular" | "plural";

/** What holes and relative pronouns stand for. */
export interface Bindings {
  filler?: Agreement;
  antecedent?: Agreement;
  /** Whether the antecedent is a point in time. */
  isTime?: boolean;
  /** Whether the filler asks for a time, as "what year" does. */
  isTimeFiller?: boolean;
}

const PLURAL_PRONOUN = /^(?:you|ye|we|us|they|them|these|those|both|many|few|several|others|some|\w+selves)$/;
const PLURAL_DETERMINER = /^(?:these|those|both|many|few|a_few|several)$/;
const SINGULAR_DETERMINER = /^(?:one|1|each|every|either|neither|none|an?|another|much|which)$/;
const ALWAYS_PLURAL = /^(?:people|police|cattle|clothes|men|women)$/;

const PRONOUNS = ["i me my mine", "you you your yours", "he him his his", "she her her hers", "it it its its"]
  .concat("we us our ours", "they them their theirs", "who who whose whose")
  .map((row) => row.split(" "))
  .map(([subject, object, determiner, predicate]) => ({ subject, object, determiner, predicate }));

/** The forms of a personal pronoun, given in either case. */
export function pronounForms(stem: string): (typeof PRONOUNS)[number] | undefined {
  return PRONOUNS.find(({ subject, object }) => stem === subject || stem === object);
}

export function agreementOf(phrase: Phrase, bindings: Bindings): Agreement {
  const { operator, parts, head } = phrase;
  if (!head) return agreementOfWord(phrase, bindings);
  if (operator === "set-of" || operator === "plur") return "plural";
  if (phrase.coordinated) {
    const isSum = phrase.kind === "term" && parts.some(({ stem }) => stem === "and");
    return isSum ? "plural" : agreementOf(parts[parts.length - 1], bindings);
  }
  if (phrase.kind === "verb" || phrase.kind === "sentence" || operator === "'s") return "singular";
  const first = parts.find(isCore);
  // "More of those".
  if (first?.stem === "more" && parts[1]?.head?.stem === "of") return agreementOf(parts[1].parts[1], bindings);
  if (first?.kind === "determiner" && first !== head) {
    const determiner = first.operator === "'s" ? "" : headWord(first).stem;
    if (PLURAL_DETERMINER.test(determiner)) return "plural";
    if (head.kind === "predicate") {
      const whole = head.parts[head.parts.length - 1];
      return SINGULAR_DETERMINER.test(determiner) || !whole ? "singular" : agreementOf(whole, bindings);
    }
    // "A lot of them are".
    if (determiner === "a" && /^(?:lot|number|couple|majority)(?:-of)?$/.test(headWord(head).stem) && head.head) {
      const last = head.parts[head.parts.length - 1];
      return agreementOf(last.kind === "predicate" ? (last.parts.at(-1) ?? last) : last, bindings);
    }
    // "The poor are", but "the best is".
    if (head.kind === "adjective" && determiner === "the" && !/st$/.test(headWord(head).stem)) return "plural";
  }
  return agreementOf(head, bindings);
}

function agreementOfWord({ stem, tag, verbatim }: Phrase, { filler, antecedent }: Bindings): Agreement {
  if (verbatim) return "singular";
  if (stem === "*h") return filler ?? "singular";
  if (tag === "rel") return antecedent ?? "singular";
  const word = stem.replace(/[{}]/g, "");
  if (tag !== "pro") return ALWAYS_PLURAL.test(word) || IRREGULAR_NOUNS.has(word) ? "plural" : "singular";
  if (word === "i" || word === "me") return "first";
  return PLURAL_PRONOUN.test(word) ? "plural" : "singular";
}

/** "There are cats", "who are they": some subjects take their number from what follows "be". */
export function agreementOfClause(subject: Phrase, verbPhrase: Phrase, bindings: Bindings): Agreement {
  const borrows = subject.tag === "pro" && /^(?:there|here|who|what|which)$/.test(subject.stem);
  const complement = borrows && complementOf(verbPhrase, subject);
  if (!complement) return agreementOf(subject, bindings);
  const nearest = complement.head?.coordinated && subject.stem === "there" ? complement.head.head : complement;
  return agreementOf(nearest ?? complement, bindings);
}

function complementOf(phrase: Phrase, subject: Phrase): Phrase | undefined {
  const { stem } = headWord(phrase);
  const isLinked = (subject.stem === "there" || stem === "be") && !isUnder("pasv", phrase);
  for (const part of phrase.parts) {
    const isNominal =
      part.operator === "=" ||
      part.stem === "*h" ||
      part.kind === "noun" ||
      (part.parts[0]?.stem === "more" && subject.stem === "there") ||
      (part.kind === "term" && part.operator !== "to");
    if (isLinked && isNominal && part !== subject) return part;
    const found = (part.kind === "verb" || part.operator === "to") && complementOf(part, subject);
    if (found) return found;
  }
  return undefined;
}
