import type { Expr } from "../../syntax/brackets.js";
import type { Matcher } from "./matcher.js";

/** What an item is at a glance: twice the id of an atom, or one more for a list that starts with that atom. */
export type Key = number;

/** The key of a list that is empty or starts with a list. */
export const HEADLESS: Key = 3;

export function isListKey(key: Key): boolean {
  return (key & 1) === 1;
}

/** One pattern and template of a rule. */
export interface Case {
  /** The rule's place in the order. */
  rule: number;
  matcher: Matcher;
  fill: (input: Term) => Term;
}

/** A set of rules, as 128 bits. Beyond that many, rules share bits, which only costs some needless walking. */
interface RuleSet {
  bits0: number;
  bits1: number;
  bits2: number;
  bits3: number;
}

export function hasRule(set: RuleSet, rule: number): boolean {
  const bits = rule & 64 ? (rule & 32 ? set.bits3 : set.bits2) : rule & 32 ? set.bits1 : set.bits0;
  return (bits & (1 << rule)) !== 0;
}

/** The cases that could match a term, in order, and the set of their rules. */
export interface Candidates extends RuleSet {
  cases: Case[];
}

export function toCandidates(cases: Case[]): Candidates {
  const bits = [0, 0, 0, 0];
  for (const { rule } of cases) bits[(rule >> 5) & 3] |= 1 << rule;
  return { cases, bits0: bits[0], bits1: bits[1], bits2: bits[2], bits3: bits[3] };
}

/**
 * An expression as the rewriter holds it. Terms never change, so a rewrite shares all that it leaves alone.
 * Each is also the set of rules that could match in it or below it, so that a rule walks only towards its candidates.
 */
export class Term implements RuleSet {
  declare readonly bits0: number;
  declare readonly bits1: number;
  declare readonly bits2: number;
  declare readonly bits3: number;
  /** How many atoms and lists it is made of. */
  declare readonly size: number;

  constructor(
    /** Undefined for an atom. */
    readonly items: Term[] | undefined,
    readonly key: Key,
    readonly candidates: Candidates,
    private plain: Expr | undefined,
  ) {
    let { bits0, bits1, bits2, bits3 } = candidates;
    let size = 1;
    for (let at = 0; items && at < items.length; at++) {
      const item = items[at];
      bits0 |= item.bits0;
      bits1 |= item.bits1;
      bits2 |= item.bits2;
      bits3 |= item.bits3;
      size += item.size;
    }
    this.bits0 = bits0;
    this.bits1 = bits1;
    this.bits2 = bits2;
    this.bits3 = bits3;
    this.size = size;
  }

  get expr(): Expr {
    this.plain ??= (this.items as Term[]).map((item) => item.expr);
    return this.plain;
  }

  equals(other: Term): boolean {
    if (this === other) return true;
    const { items } = other;
    if (this.size !== other.size || this.items?.length !== items?.length) return false;
    return this.items && items ? this.items.every((item, at) => item.equals(items[at])) : this.plain === other.plain;
  }
}
