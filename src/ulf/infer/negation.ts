import { mapAtoms, type Ulf } from "../notation.js";
import {
  contains,
  isAdverb,
  isClause,
  isCoordinator,
  isList,
  isOperated,
  isVp,
  singular,
  unwrapped,
} from "./shapes.js";
import { isDetermined, isPhrase, type Tables } from "./tables.js";

const PAIRS = ["some.d any.d", "someone.pro anyone.pro", "somebody.pro anybody.pro", "something.pro anything.pro"];
const NEGATIVE_FORMS = new Map(
  [...PAIRS, "somewhere.adv-e anywhere.adv-e"].map((pair) => pair.split(" ") as [string, string]),
);
const POSITIVE_FORMS = new Map([...NEGATIVE_FORMS].map(([positive, negative]) => [negative, positive]));
const NO_FORMS = new Map(
  Object.entries({ "someone.pro": "nobody.pro", "somebody.pro": "nobody.pro", "something.pro": "nothing.pro" }),
);
const SOME_FORMS = new Map(
  Object.entries({
    "no.d": "some.d",
    "nobody.pro": "somebody.pro",
    "no_one.pro": "someone.pro",
    "nothing.pro": "something.pro",
  }),
);

/** The sentence that is true just where a clause is false, if English has a plain one. */
export function negated(sentence: Ulf, tables: Tables): Ulf | undefined {
  if (isList(sentence) && sentence[0] === "not" && !isVp(sentence)) return sentence[1];
  if (!isClause(sentence)) return undefined;
  const [tense, subject, vp] = sentence;
  if (tables.isReferential(subject) || subject === "there.pro" || subject === "it-extra.pro") {
    const opposite = negatedVp(vp, tables);
    return opposite && [tense, subject, opposite];
  }
  if (contains(vp, (part) => tables.has("NOT-UPWARD", part), isPhrase) && !tables.has("EXISTENTIAL", headOf(subject))) {
    return undefined;
  }
  const determiner = headOf(subject) as string;
  if (SOME_FORMS.has(determiner))
    return [tense, withHead(subject, SOME_FORMS.get(determiner) as string), positive(vp, tables)];
  if (tables.has("UNIVERSAL", determiner)) return ["not", sentence];
  if (!tables.has("EXISTENTIAL", determiner)) return undefined;
  const none = isList(subject) ? subject.with(0, "no.d") : NO_FORMS.get(POSITIVE_FORMS.get(subject) ?? subject);
  return none && [tense, none, negative(vp)];
}

function negatedVp(vp: Ulf[], tables: Tables): Ulf | undefined {
  const { operators, core } = unwrapped(vp);
  // Where a quantifier could take either scope, "two left" and "two did not leave" can both be true.
  const isAmbiguous = (part: Ulf) =>
    (isDetermined(part) && !tables.isReferential(part) && !tables.has("NARROW-SCOPE", part[0])) ||
    tables.has("FOCUS", part);
  if (contains(vp, isAmbiguous, isPhrase) || isCoordinator(core[0])) return undefined;
  const negations = operators.filter((operator) => tables.has("NEGATION", operator));
  const negatives = core.filter((part) => tables.effectOf(part) < 0);
  if (core.slice(1).some((part) => tables.effectOf(part) === 0) || negations.length + negatives.length > 1)
    return undefined;
  if (!operators.every((operator) => tables.has("NEGATABLE", operator))) return undefined;
  if (negatives.length > 0)
    return operators.some(isAdverb) ? undefined : mapAtoms(vp, (atom) => SOME_FORMS.get(atom) ?? atom);
  if (negations.length === 0)
    return operators[0] === "sometimes.adv-f" ? ["never.adv-f", negative(vp[1])] : ["not", negative(vp)];

  const at = operators.indexOf(negations[0]);
  const isSpecific = (part: Ulf) => tables.has("SPECIFIC", part);
  if (operators.slice(0, at).some(isAdverb) || contains(vp, isSpecific, isPhrase)) return undefined;
  const without = (inner: Ulf[]): Ulf =>
    inner[0] === negations[0] ? inner[1] : inner.with(1, without(inner[1] as Ulf[]));
  return positive(without(vp), tables);
}

/** Sentences that cannot be true along with this one. */
export function contraries(sentence: Ulf, tables: Tables): Ulf[] {
  const found = [negated(sentence, tables), negated(withOneEnough(sentence), tables)];
  if (isClause(sentence)) {
    const [tense, subject, vp] = sentence;
    const some = isDetermined(subject) && (tables.has("NOT-NONE", subject[0]) || tables.isNumeral(subject[0]));
    if (some && vp[0] !== "not") found.push(negated([tense, subject.with(0, "some.d"), vp], tables));
    if (vp[0] === "not" && isDetermined(subject) && (some || tables.has("EXISTENTIAL", subject[0])))
      found.push([tense, ["every.d", singular(subject[1])], positive(vp[1], tables)]);
    if (tables.isReferential(subject) && isOperated(vp)) {
      const [operator, inner] = vp;
      if (tables.has("OFTEN", operator)) found.push(negated([tense, subject, ["sometimes.adv-f", inner]], tables));
      const opposite = tables.has("OBLIGATION", operator) && negatedVp(inner, tables);
      if (opposite) found.push([tense, subject, [operator, opposite]]);
    }
  }
  return found.filter((form) => form !== undefined);
}

/** One dog is enough to refute "no dogs" and "not any dogs". */
function withOneEnough(form: Ulf): Ulf {
  if (!isList(form)) return form;
  return form[0] === "no.d" || form[0] === "any.d" ? form.map(singular) : form.map(withOneEnough);
}

/** A phrase as it is said under a negation: *some* becomes *any*. */
export function negative(form: Ulf): Ulf {
  if (!isList(form)) return NEGATIVE_FORMS.get(form) ?? form;
  return isClause(form) ? form : form.map(negative);
}

/** A phrase as it is said outside a negation or question: *any* becomes *some*, and *ever* and *yet* go. */
export function positive(form: Ulf, tables: Tables): Ulf {
  if (!isList(form)) return POSITIVE_FORMS.get(form) ?? form;
  if (isOperated(form) && tables.has("NEEDS-NEGATION", form[0])) return positive(form[1], tables);
  if (isClause(form) || tables.has("NEGATION", form[0])) return form;
  const isAtAll = (part: Ulf) => /^adv-.,at\.p,all\.pro$/.test(String(part));
  const kept = isVp(form) ? form.filter((part) => !tables.has("NEEDS-NEGATION", part) && !isAtAll(part)) : form;
  return kept.map((part) => positive(part, tables));
}

function headOf(term: Ulf): Ulf {
  return isDetermined(term) ? term[0] : term;
}

function withHead(term: Ulf, head: string): Ulf {
  return isList(term) ? term.with(0, head) : head;
}
