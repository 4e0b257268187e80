import type { Ulf } from "../notation.js";
import { SUBJECT_FORMS } from "./from-clause-form.js";
import { ADVERBIAL_SHIFTERS, isClause, isHeaded, isList, isModifier, isVerb, singular, stem, tag } from "./shapes.js";

const SPELLINGS = new Map([
  ...SUBJECT_FORMS,
  ...Object.entries({
    "an.d": "a.d",
    tht: "that",
    "somebody.pro": "someone.pro",
    "anybody.pro": "anyone.pro",
    "everybody.pro": "everyone.pro",
    "no_one.pro": "nobody.pro",
  }),
]);

/** After these, "dog" and "dogs" say the same. */
const NUMBER_NEUTRAL = new Set<Ulf>(["no.d", "any.d", "every.d"]);

/**
 * Sentences with one key say the same. It leaves out what two parses of the same words may differ in: the subtypes of
 * adverbs, auxiliaries and prepositions, and the order of a verb's modifiers.
 */
export function keyOf(form: Ulf, isExistential = false): string {
  if (!isList(form)) {
    const kind = tag(form);
    if (kind === "rel") return kind;
    if (kind === "p-arg") return `${stem(form)}.p`;
    return /^a(?:dv|ux)-/.test(kind) ? `${stem(form)}.${kind.slice(0, 3)}` : (SPELLINGS.get(form) ?? form);
  }
  const keys = (parts: Ulf[]) => parts.map((part) => keyOf(part, isExistential));
  const [head, ...rest] = form;
  if (isClause(form)) return `(${head} ${keyOf(form[1])} ${keyOf(form[2], form[1] === "there.pro")})`;
  if (ADVERBIAL_SHIFTERS.has(head) && isPrepositional(rest[0])) return keyOf(rest[0]);
  if (NUMBER_NEUTRAL.has(head) && rest.length === 1) return `(${head} ${keyOf(singular(rest[0]))})`;
  if (!isVerb(head)) return `(${keys(form).join(" ")})`;
  const floats = (part: Ulf) => isModifier(part) || isPrepositional(part);
  const fixed = rest.filter((part) => !floats(part));
  const noun = head === "be.v" && !isExistential && fixed.length === 1 && predicateNoun(fixed[0]);
  return `(${[keyOf(head), ...keys(noun ? [["isa", noun]] : fixed), ...keys(rest.filter(floats)).sort()].join(" ")})`;
}

/** The singular noun of "a dog" or "dogs" after *be*. */
export function predicateNoun(predicate: Ulf): Ulf | undefined {
  if (isHeaded(predicate, "plur")) return singular(predicate);
  if (!isHeaded(predicate, "=") || !isList(predicate[1])) return undefined;
  const [determiner, noun] = predicate[1];
  return determiner === "a.d" || determiner === "an.d" || determiner === "k" ? singular(noun) : undefined;
}

function isPrepositional(form: Ulf): boolean {
  return isList(form) && (tag(form[0]) === "p" || tag(form[0]) === "p-arg");
}
