import { PurportError } from "../../errors.js";
import type { Expr } from "../../syntax/brackets.js";
import { FUNCTIONS } from "./functions.js";
import { eachMatch } from "./matcher.js";
import { BUILT_IN_PREDICATES, PatternCompiler, type Predicate } from "./pattern.js";
import { fail, type Place, type Rule, type RuleFile } from "./rule-file.js";
import { compileTemplate, type OutputFunction } from "./template.js";
import { hasRule, type Term } from "./term.js";
import { TermIndex } from "./term-index.js";
import { Vocabulary } from "./vocabulary.js";

export interface TransducerOptions {
  /** Predicates and output functions written in code, by name, without their `!`. */
  predicates?: Record<string, (item: Expr) => boolean>;
  functions?: Record<string, OutputFunction>;
  /** How often one rule may fire on one input. */
  stepLimit?: number;
}

/** One change that a rule made. */
export interface Step {
  rule: string;
  before: Expr;
  after: Expr;
}

/** What one rule makes of a node. */
export interface Derivation {
  rule: Rule;
  result: Expr;
}

export const DEFAULT_STEP_LIMIT = 10_000;
/** A rule that copies its input would fill the memory long before it reached the step limit. */
const MAX_GROWTH = 1_000_000;

/** Rule files, compiled. Their features and predicates are shared, and their rules run once each, in order. */
export class Transducer {
  readonly rules: Rule[];
  private readonly index = new TermIndex(new Vocabulary());
  private readonly passes: Pass[];

  constructor(files: RuleFile[], options: TransducerOptions = {}) {
    const { index } = this;
    const { vocabulary } = index;
    for (const { name, members } of files.flatMap((file) => file.features)) vocabulary.link(name, members);

    const predicates = new Map<string, Predicate>(Object.entries(options.predicates ?? {}));
    const declared = files.flatMap((file) => file.predicates);
    for (const predicate of declared) {
      if (BUILT_IN_PREDICATES.has(predicate.name))
        fail(predicate, `predicate ${predicate.name} is built in. Rename yours.`);
      if (predicates.has(predicate.name)) fail(predicate, `predicate ${predicate.name} is defined twice. Rename one.`);
      predicates.set(predicate.name, predicate.definition);
    }
    const patterns = new PatternCompiler(vocabulary, predicates);
    for (const predicate of declared) compileAt(predicate, () => patterns.predicate(predicate.name));

    const functions = new Map(Object.entries({ ...FUNCTIONS, ...options.functions }));
    this.rules = files.flatMap((file) => file.rules);
    this.passes = this.rules.map((rule, number) => {
      for (const source of rule.cases) {
        const pattern = compileAt(rule, () => patterns.compile(source.pattern));
        const fill = compileAt(rule, () => compileTemplate(source.template, { pattern, index, functions }));
        compileAt(rule, () => index.add({ rule: number, matcher: pattern, fill }));
      }
      return new Pass(rule, number, index, options.stepLimit ?? DEFAULT_STEP_LIMIT);
    });
  }

  /** Runs the rules over an expression, which is left as it is. `trace` hears of each change. */
  rewrite(input: Expr, trace?: (step: Step) => void): Expr {
    this.index.alarms.startTree();
    let term = this.index.toTerm(input);
    for (const pass of this.passes) term = pass.run(term, trace);
    return term.expr;
  }

  /**
   * Uses the rules as alternatives. The function that it returns tries each wanted rule once, at the node that a path
   * leads to, and gives a result for each way in which the rule's first matching case matches.
   */
  deriver(input: Expr): (path: readonly number[], isWanted: (rule: Rule) => boolean) => Derivation[] {
    const root = this.index.toTerm(input);
    return (path, isWanted) => {
      const term = path.reduce((list, at) => (list.items as Term[])[at], root);
      const found: Derivation[] = [];
      for (const { rule: number, matcher, fill } of term.candidates.cases) {
        const rule = this.rules[number];
        if (found.at(-1)?.rule === rule || !isWanted(rule)) continue;
        blaming(rule, () => eachMatch(matcher, term, () => found.push({ rule, result: fill(term).expr })));
      }
      return found;
    };
  }
}

function blaming<T>({ name, source, line }: Rule, run: () => T): T {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof PurportError || error instanceof RangeError)) throw error;
    const problem = error instanceof RangeError ? "it, or a predicate of it, recurses without end." : error.message;
    throw new PurportError(`rule ${name} (${source}:${line}) failed: ${problem}`);
  }
}

function compileAt<T>(declaration: Place & { name: string }, compile: () => T): T {
  try {
    return compile();
  } catch (error) {
    if (!(error instanceof PurportError)) throw error;
    return fail(declaration, `in ${declaration.name}, ${error.message}`);
  }
}

/** One rule's walk over a tree. */
class Pass {
  private steps = 0;
  private growth = 0;
  private trace: ((step: Step) => void) | undefined = undefined;

  constructor(
    private readonly rule: Rule,
    private readonly number: number,
    private readonly index: TermIndex,
    private readonly stepLimit: number,
  ) {}

  run(term: Term, trace?: (step: Step) => void): Term {
    if (!hasRule(term, this.number) || !this.index.alarms.isAwake(this.number)) return term;
    this.steps = 0;
    this.growth = 0;
    this.trace = trace;
    return blaming(this.rule, () => this.visit(term));
  }

  private visit(term: Term): Term {
    return this.rule.bottomUp ? this.settle(this.visitItems(term)) : this.visitItems(this.settle(term));
  }

  private visitItems(term: Term): Term {
    const { items } = term;
    if (!items) return term;
    let changed: Term[] | undefined;
    for (let at = 0; at < items.length; at++) {
      if (!hasRule(items[at], this.number)) continue;
      const item = this.visit(items[at]);
      if (item === items[at]) continue;
      changed ??= items.slice();
      changed[at] = item;
    }
    return changed ? this.index.changed(term, changed) : term;
  }

  /** Applies the rule at one node until the node stops changing. */
  private settle(start: Term): Term {
    for (let term = start; ; ) {
      const next = this.apply(term);
      if (next === term || next.equals(term)) return term;
      this.growth += next.size - term.size;
      if (++this.steps > this.stepLimit || this.growth > MAX_GROWTH) {
        throw new PurportError(
          `it loops, still firing after ${this.steps - 1} steps. Its output must not match it again.`,
        );
      }
      this.trace?.({ rule: this.rule.name, before: term.expr, after: next.expr });
      term = next;
    }
  }

  private apply(term: Term): Term {
    if (!hasRule(term.candidates, this.number)) return term;
    for (const candidate of term.candidates.cases) {
      if (candidate.rule === this.number && candidate.matcher.passes(term)) return candidate.fill(term);
    }
    return term;
  }
}
