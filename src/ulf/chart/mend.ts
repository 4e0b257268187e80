// For the few sentences that have no well-typed parse: the least that must hold of any ULF that we give.

import { type Ulf, withWords } from "../notation.js";

const BINDERS = new Map([
  ["sub", { hole: "*h", length: 3, body: 2 }],
  ["rep", { hole: "*p", length: 3, body: 1 }],
  ["qt-attr", { hole: "*qt", length: 2, body: 1 }],
]);
const HOLES = new Set([...BINDERS.values()].map(({ hole }) => hole));
const CLOSING_MARKS = new Map([
  ['|"|', '|"|'],
  ["|(|", "|)|"],
]);
const MARKS = new Set([...CLOSING_MARKS].flat());

const spelling = (form: Ulf | undefined): string => (typeof form === "string" ? withWords(form, []) : "");

/**
 * Gives each binder its hole, and drops holes without a binder, binders of the wrong length and marks without a partner.
 * Gives nothing if nothing is left.
 */
export function mend(ulf: Ulf): Ulf | undefined {
  return visit(ulf, new Map());
}

/** `uses` counts, for each hole that is bound here, how often it has been met. */
function visit(form: Ulf, uses: Map<string, { count: number }>): Ulf | undefined {
  if (typeof form === "string") {
    const atom = spelling(form);
    const use = uses.get(atom);
    if (use) use.count++;
    return use || !(HOLES.has(atom) || MARKS.has(atom) || BINDERS.has(atom)) ? form : undefined;
  }
  const binder = BINDERS.get(spelling(form[0]));
  if (binder?.length === form.length) {
    const use = { count: 0 };
    const inner = new Map(uses).set(binder.hole, use);
    const parts = form.map((part, at) => (at === 0 ? part : visit(part, at === binder.body ? inner : uses)));
    if (!parts.every((part) => part !== undefined)) return visit(form.slice(1), uses);
    return use.count > 0 ? parts : parts.with(binder.body, withHole(parts[binder.body], binder.hole));
  }
  const [opening, closing] = [form[0], form[form.length - 1]];
  const elements = form.map((element) => visit(element, uses)).filter((element) => element !== undefined);
  if (elements.length > 0 && form.length > 2 && CLOSING_MARKS.get(spelling(opening)) === spelling(closing))
    return [opening, ...elements, closing];
  return elements.length > 1 ? elements : elements[0];
}

/** Most holes end their clause's verb phrase, which is its last element. */
function withHole(clause: Ulf, hole: string): Ulf {
  const takesMore = (form: Ulf | undefined): form is Ulf[] =>
    Array.isArray(form) && !BINDERS.has(spelling(form[0])) && !MARKS.has(spelling(form[0]));
  if (!takesMore(clause)) return [clause, hole];
  const last = clause[clause.length - 1];
  return clause.with(
    -1,
    takesMore(last) && !/^(pres|past|cf)$/.test(spelling(last[0])) ? [...last, hole] : [last, hole],
  );
}
