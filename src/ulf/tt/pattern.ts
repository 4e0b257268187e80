import { PurportError } from "../../errors.js";
import type { Expr } from "../../syntax/brackets.js";
import type { Term, Vocabulary } from "./term.js";

/** A predicate is a function of one item, a regular expression over atoms, or patterns of which one has to match. */
export type Predicate = ((item: Expr) => boolean) | RegExp | Expr[];

type Test = (term: Term) => boolean;

/** A compiled pattern element. It takes from `min` to `max` items, each of which passes `test`. */
export class Pattern {
  min = 1;
  max = 1;
  /** The elements of a list pattern. */
  elements: Pattern[] | undefined = undefined;
  /** Where in its list this element began and ended, in the latest match. */
  start = 0;
  end = 0;

  constructor(
    public test: Test,
    /** Sets of atoms. Whatever passes the test holds an atom of each. */
    readonly needs: Term[][] = [],
  ) {}

  times(min: number, max: number): Pattern {
    return Object.assign(new Pattern(this.test, min > 0 ? this.needs : []), { min, max });
  }
}

const ANYTHING: Test = () => true;
const BUILT_IN = new Map<string, Test>([
  ["expr", ANYTHING],
  ["atom", (term) => term.items === undefined],
  ["list", (term) => term.items !== undefined],
]);
const COUNTS: Record<string, [min: number, max: number]> = {
  "!": [1, 1],
  "?": [0, 1],
  "*": [0, Infinity],
  "+": [1, Infinity],
};

export class PatternCompiler {
  private readonly compiled = new Map<string, Pattern>();

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly predicates: Map<string, Predicate>,
  ) {}

  /** A pattern for exactly one item. */
  compile(source: Expr): Pattern {
    const pattern = this.element(source);
    if (pattern.min === 1 && pattern.max === 1) return pattern;
    throw new PurportError(`"${source}" stands for a sequence, so it belongs inside a list.`);
  }

  private element(source: Expr): Pattern {
    if (typeof source !== "string") return listPattern(source.map((element) => this.element(element)));
    if (/^\d+$/.test(source)) return new Pattern(ANYTHING).times(0, Number(source) || Infinity);
    const [sign, name] = [source[0], source.slice(1)];
    if (name && sign in COUNTS) return this.predicate(name).times(...COUNTS[sign]);
    if (name && sign === ".") return oneOf(this.vocabulary.isFeature(name) ? this.vocabulary.family([name]) : []);
    if (/^\{[^{}]+\}$/.test(source)) return oneOf(this.vocabulary.family(source.slice(1, -1).split(",")));
    const atom = this.vocabulary.intern(name && sign === "\\" ? name : source);
    return new Pattern((term) => term === atom, [[atom]]);
  }

  predicate(name: string): Pattern {
    const known = this.compiled.get(name);
    if (known) return known;
    // A predicate may use itself, and is then called through this stand-in.
    this.compiled.set(name, new Pattern((term) => pattern.test(term)));
    const pattern: Pattern = this.define(name);
    this.compiled.set(name, pattern);
    return pattern;
  }

  private define(name: string): Pattern {
    const definition = this.predicates.get(name);
    if (typeof definition === "function") return new Pattern((term) => definition(term.expr));
    if (definition instanceof RegExp) return new Pattern((term) => !term.items && definition.test(term.expr as string));
    if (definition) return anyOf(definition.map((source) => this.compile(source)));
    const builtIn = BUILT_IN.get(name);
    if (builtIn) return new Pattern(builtIn);
    if (/^\[.+\]$/.test(name)) return this.element([`{${name.slice(1, -1)}}`, "0"]);
    if (!name.startsWith("not-")) {
      throw new PurportError(
        `no predicate is named "${name}". Define it, or put \\ before the atom to match it as is.`,
      );
    }
    const { test } = this.predicate(name.slice("not-".length));
    return new Pattern((term) => !test(term));
  }
}

function oneOf(atoms: Term[]): Pattern {
  const isMember = new Uint8Array(atoms.reduce((size, atom) => Math.max(size, atom.id + 1), 0));
  for (const atom of atoms) isMember[atom.id] = 1;
  return new Pattern((term) => term.id < isMember.length && isMember[term.id] === 1, [atoms]);
}

function anyOf(choices: Pattern[]): Pattern {
  if (choices.length === 1) return choices[0];
  const tests = choices.map((choice) => choice.test);
  // The last need of a pattern tends to be its most telling: a word rather than a label.
  const telling = choices.map((choice) => choice.needs.at(-1));
  const needs = telling.every((atoms) => atoms !== undefined) ? [[...new Set(telling.flat())]] : [];
  return new Pattern((term) => {
    for (const test of tests) if (test(term)) return true;
    return false;
  }, needs);
}

/** Matches the rest of a list, from a position on. */
type Rest = (items: Term[], at: number) => boolean;

function listPattern(elements: Pattern[]): Pattern {
  let rest: Rest = (items, at) => at === items.length;
  let [least, most] = [0, 0];
  for (const element of elements.toReversed()) {
    rest = prepend(element, rest, least, most);
    least += element.min;
    most += element.max;
  }
  const matchAll = rest;
  const test: Test = ({ items }) =>
    items !== undefined && items.length >= least && items.length <= most && matchAll(items, 0);
  const needs = elements.flatMap((element) => element.needs);
  return Object.assign(new Pattern(test, needs), { elements });
}

/** Lazy matching: the element takes as few items as lets `rest`, which takes `least` to `most` items, match. */
function prepend(element: Pattern, rest: Rest, least: number, most: number): Rest {
  const { test, min, max } = element;
  const record = (start: number, end: number) => {
    element.start = start;
    element.end = end;
    return true;
  };
  if (min === 1 && max === 1) return (items, at) => test(items[at]) && rest(items, at + 1) && record(at, at + 1);
  return (items, at) => {
    const first = Math.max(at + min, items.length - most);
    const last = Math.min(at + max, items.length - least);
    for (let end = test === ANYTHING ? first : at; end <= last; end++) {
      if (end >= first && rest(items, end)) return record(at, end);
      if (end < last && test !== ANYTHING && !test(items[end])) break;
    }
    return false;
  };
}
