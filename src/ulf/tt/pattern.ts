import { PurportError } from "../../errors.js";
import type { Expr } from "../../syntax/brackets.js";
import { ANYTHING, anyOf, listMatcher, MANY, Matcher, NO, negation, OPEN, oneOf, Slot, YES } from "./matcher.js";
import { isListKey } from "./term.js";
import type { Vocabulary } from "./vocabulary.js";

/** A predicate is a function of one item, a regular expression over atoms, or patterns of which one has to match. */
export type Predicate = ((item: Expr) => boolean) | RegExp | Expr[];

const COUNTS: Record<string, [min: number, max: number]> = { "!": [1, 1], "?": [0, 1], "*": [0, MANY], "+": [1, MANY] };

export const BUILT_IN_PREDICATES = new Map([
  ["expr", ANYTHING],
  ["atom", new Matcher((key) => (isListKey(key) ? NO : YES))],
  ["list", new Matcher((key) => (isListKey(key) ? YES : NO))],
]);

/** Turns the text of patterns into matchers. */
export class PatternCompiler {
  private readonly named = new Map(BUILT_IN_PREDICATES);
  private readonly atomSets = new Map<string, Matcher>();

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly predicates: Map<string, Predicate>,
  ) {}

  /** A pattern for exactly one item. */
  compile(source: Expr): Matcher {
    const { matcher, min, max } = this.element(source);
    if (min === 1 && max === 1) return matcher;
    throw new PurportError(`"${source}" stands for a sequence, so it belongs inside a list.`);
  }

  predicate(name: string): Matcher {
    const known = this.named.get(name);
    if (known) return known;
    // A predicate may use itself, and is then called through this stand-in.
    const standIn = new Matcher(
      () => OPEN,
      (term) => matcher.passes(term),
    );
    this.named.set(name, standIn);
    const matcher: Matcher = this.define(name);
    this.named.set(name, matcher);
    return matcher;
  }

  private element(source: Expr): Slot {
    if (typeof source !== "string") return new Slot(listMatcher(source.map((element) => this.element(element))));
    if (/^\d+$/.test(source)) return new Slot(ANYTHING, 0, Math.min(Number(source) || MANY, MANY));
    if (source.length > 1 && source[0] in COUNTS)
      return new Slot(this.predicate(source.slice(1)), ...COUNTS[source[0]]);
    const matcher = this.atomSets.get(source) ?? oneOf(this.atomsOf(source));
    this.atomSets.set(source, matcher);
    return new Slot(matcher);
  }

  private atomsOf(source: string): number[] {
    const { vocabulary } = this;
    const [sign, name] = [source[0], source.slice(1)];
    if (name && sign === ".") return vocabulary.isFeature(name) ? vocabulary.family([name]) : [];
    if (/^\{[^{}]+\}$/.test(source)) return vocabulary.family(source.slice(1, -1).split(","));
    return [vocabulary.add(name && sign === "\\" ? name : source)];
  }

  private define(name: string): Matcher {
    const definition = this.predicates.get(name);
    if (Array.isArray(definition)) return anyOf(definition.map((source) => this.compile(source)));
    if (definition) {
      const isRegExp = definition instanceof RegExp;
      return new Matcher(
        (key) => (isRegExp && isListKey(key) ? NO : OPEN),
        ({ expr }) => (isRegExp ? definition.test(expr as string) : definition(expr)),
      );
    }
    if (/^\[.+\]$/.test(name)) return anyOf([this.compile([`{${name.slice(1, -1)}}`, "0"])]);
    if (name.startsWith("not-")) return negation(this.predicate(name.slice("not-".length)));
    throw new PurportError(`no predicate is named "${name}". Define it, or put \\ before the atom to match it as is.`);
  }
}
