// Clause form is ULF with its word order undone, so that one pattern covers the many ways of saying a thing.
//
//   ULF          ((if.ps (it.pro (pres rain.v))) (| Ann| ((pres will.aux-s) not often.adv-f come.v)))
//   clause form  (if.ps (pres it.pro (rain.v)) (pres | Ann| (not (will.aux-s (often.adv-f (come.v))))))
//
// A clause is (TENSE SUBJECT VP). A VP is a list: (VERB ARGUMENT...), (OPERATOR VP) or (CC VP...). Coordinators and
// subordinators of sentences come first. Noun phrases are as in ULF.
import { tagOf, type Ulf } from "../notation.js";

export type Clause = [tense: string, subject: Ulf, vp: Ulf[]];

export const QUOTE_MARK = '|"|';
export const SPEECH_ACTS = new Set<Ulf>(["?", "!", ".?"]);
export const SENTENCE_REIFIERS = new Set<Ulf>(["that", "tht", "whether", "if", "ans-to"]);
export const ADVERBIAL_SHIFTERS = new Set<Ulf>(["adv-a", "adv-e", "adv-s", "adv-f"]);
/** In a rule's template, `*tense` stands for that of the clause where the rule applies. */
const TENSES = new Set<Ulf>(["pres", "past", "cf", "*tense"]);

export function isList(form: Ulf | undefined): form is Ulf[] {
  return Array.isArray(form);
}

const tags = new Map<string, string>();
const MAX_REMEMBERED = 50_000;

/** The tag of an atom. A list has none. */
export function tag(form: Ulf | undefined): string {
  if (typeof form !== "string") return "";
  let found = tags.get(form);
  if (found === undefined) {
    found = tagOf(form);
    if (tags.size < MAX_REMEMBERED) tags.set(form, found);
  }
  return found;
}

/** An atom without its tag. */
export function stem(atom: string): string {
  const { length } = tag(atom);
  return length > 0 && atom[0] !== "|" ? atom.slice(0, -length - 1) : atom;
}

export function isName(form: Ulf): form is string {
  return typeof form === "string" && form.startsWith("| ") && !tag(form);
}

export function isHeaded(form: Ulf | undefined, head: string): form is Ulf[] {
  return isList(form) && form[0] === head;
}

export function isTense(form: Ulf): form is string {
  return TENSES.has(form);
}

export function isAdverb(form: Ulf): boolean {
  return form === "not" || tag(form).startsWith("adv-");
}

export function isAuxiliary(form: Ulf): boolean {
  return form === "perf" || form === "prog" || tag(form).startsWith("aux-");
}

export function isVerb(form: Ulf): boolean {
  return tag(form) === "v" || (isHeaded(form, "pasv") && form.length === 2);
}

export function isCoordinator(form: Ulf): boolean {
  return tag(form) === "cc";
}

/** An adverb, or a phrase that does an adverb's work. */
export function isModifier(form: Ulf): boolean {
  if (!isList(form)) return isAdverb(form);
  const [head] = form;
  if (ADVERBIAL_SHIFTERS.has(head) || tag(head) === "ps" || head === "voc" || head === "|(|") return true;
  if (form.length === 2) return (isAdverb(head) || tag(head) === "mod-a") && isModifier(form[1]);
  return form.some(isCoordinator) && form.every((item) => isCoordinator(item) || isModifier(item));
}

export function isClause(form: Ulf): form is Clause {
  return isList(form) && form.length === 3 && isTense(form[0]) && isList(form[2]);
}

/** A verb phrase under an auxiliary, an adverb or `not`. */
export function isOperated(form: Ulf): form is [operator: string, vp: Ulf[]] {
  return isList(form) && form.length === 2 && (isAuxiliary(form[0]) || isAdverb(form[0])) && isVp(form[1]);
}

export function isVp(form: Ulf): boolean {
  if (!isList(form) || form.length === 0) return false;
  return isVerb(form[0]) || isOperated(form) || (isCoordinator(form[0]) && form.slice(1).every(isVp));
}

/** The operators of a verb phrase from the outside in, and what lies under them. */
export function unwrapped(vp: Ulf[]): { operators: string[]; core: Ulf[] } {
  const operators: string[] = [];
  let core = vp;
  for (; isOperated(core); core = core[1]) operators.push(core[0]);
  return { operators, core };
}

export function wrapped(operators: Ulf[], core: Ulf[]): Ulf[] {
  return operators.reduceRight((vp: Ulf[], operator) => [operator, vp], core);
}

/** A verb phrase with more arguments or modifiers for its verb. */
export function extended(vp: Ulf[], extras: Ulf[]): Ulf[] {
  if (extras.length === 0) return vp;
  const { operators, core } = unwrapped(vp);
  const last = core.at(-1) as Ulf[];
  return wrapped(operators, isCoordinator(core[0]) ? core.with(-1, extended(last, extras)) : [...core, ...extras]);
}

export function listOf(elements: Ulf[]): Ulf {
  return elements.length === 1 ? elements[0] : elements;
}

/** Whether the test holds of the form or of any part of it. `enters` can keep the search out of some lists. */
export function contains(form: Ulf, test: (part: Ulf) => boolean, enters?: (list: Ulf[]) => boolean): boolean {
  if (test(form)) return true;
  return isList(form) && (!enters || enters(form)) && form.some((part) => contains(part, test, enters));
}

/** The body of a `sub` with its filler in place of `*h`. An inner `sub` keeps its own hole. */
export function filled(filler: Ulf, body: Ulf): Ulf {
  if (!isList(body)) return body === "*h" ? filler : body;
  if (body[0] === "sub" && body.length === 3) return body.with(1, filled(filler, body[1]));
  return body.map((part) => filled(filler, part));
}

/** Where a noun predicate has the noun that it is built round, if it is a list. */
export function headPlace(noun: Ulf[]): number {
  return noun[0] === "n+preds" || noun[0] === "n+post" || isHeaded(noun[0], "mod-n") || tag(noun[0]) === "mod-n"
    ? 1
    : 0;
}

export function isPlural(noun: Ulf): boolean {
  return isList(noun) && (noun[0] === "plur" || isPlural(noun[headPlace(noun)]));
}

export function singular(noun: Ulf): Ulf {
  if (!isList(noun)) return noun;
  return noun[0] === "plur" ? noun[1] : noun.with(headPlace(noun), singular(noun[headPlace(noun)]));
}

export function plural(noun: Ulf): Ulf {
  if (!isList(noun)) return tag(noun) === "n" ? ["plur", noun] : noun;
  return noun[0] === "plur" ? noun : noun.with(headPlace(noun), plural(noun[headPlace(noun)]));
}

export function headNoun(noun: Ulf): string {
  return isList(noun) ? headNoun(noun[noun[0] === "plur" ? 1 : headPlace(noun)]) : noun;
}
