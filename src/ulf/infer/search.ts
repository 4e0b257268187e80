// The search for a proof. It goes forward from the premises, nearest to the goal first, and meets a search that has
// gone backward from the goal. Only the backward half can add a modifier under a negation, by dropping it from the goal.
import { atomsOf, type Ulf } from "../notation.js";
import { after, consequences, type Derived, given } from "./consequences.js";
import { keyOf } from "./key.js";
import type { Lexicon } from "./lexicon.js";
import { contraries } from "./negation.js";
import { Facts, wantedWords } from "./replacement.js";
import type { Move, RuleBook } from "./rule-book.js";
import { isName, tag } from "./shapes.js";
import { markedSites } from "./sites.js";

export interface Limits {
  /** The most steps in a chain. */
  depth: number;
  /** The most sentences that are reasoned from. */
  sentences: number;
  milliseconds: number;
}

export const DEFAULT_LIMITS: Limits = { depth: 8, sentences: 2000, milliseconds: 5000 };

export interface Outcome {
  /** The last sentences of the chains to the hypothesis, and to a contrary of it. */
  yes?: Derived;
  no?: Derived;
  /** The limit that cut the search short, if one did. */
  limit?: keyof Limits;
}

/** Having found one answer, it looks this much further for the other, in case the premises give both. */
const SECOND_LOOK = 150;
const MAX_BACKWARD = 300;

export class Search {
  private readonly facts: Facts;
  private readonly words: string[];

  constructor(
    private readonly premises: Ulf[],
    private readonly rules: RuleBook,
    private readonly lexicon: Lexicon,
    private readonly limits: Limits,
    private readonly deadline = performance.now() + limits.milliseconds,
  ) {
    this.facts = new Facts(rules.tables);
    for (const premise of premises) {
      if (performance.now() > deadline) break;
      this.facts.add(premise, premise);
      for (const { form, strength } of consequences(premise, rules, (kind) => kind === "natural-logic")) {
        if (strength !== "suggested") this.facts.add(form, premise);
      }
    }
    this.words = this.facts.forms.flatMap(contentWords);
  }

  decide(hypothesis: Ulf): Outcome {
    const { rules, limits } = this;
    const opposites = contraries(hypothesis, rules.tables).map((form) => rules.tidy(form));
    const goals = { yes: this.backward([hypothesis]), no: this.backward(opposites) };
    const wanted = new Set([hypothesis, ...opposites].flatMap(contentWords));
    const words = [...new Set([...wanted, ...this.words])];
    const outcome: Outcome = {};
    const depths = new Map<string, number>();
    // By distance from the goal, which is a small whole number.
    const queues: Derived[][] = [];

    const reach = (derived: Derived) => {
      const key = keyOf(derived.form);
      if ((depths.get(key) ?? Number.POSITIVE_INFINITY) <= derived.depth) return;
      depths.set(key, derived.depth);
      for (const answer of ["yes", "no"] as const) {
        const goal = goals[answer].get(key);
        if (!goal) continue;
        const depth = derived.depth + goal.depth;
        if (depth > limits.depth) outcome.limit = "depth";
        else if (depth < (outcome[answer]?.depth ?? depth + 1)) outcome[answer] = joined(derived, goal);
      }
      const own = new Set(contentWords(derived.form));
      const shared = [...own].filter((word) => wanted.has(word)).length;
      const distance = 3 * (wanted.size - shared) + 2 * (own.size - shared) + derived.depth;
      queues[distance] ??= [];
      queues[distance].push(derived);
    };

    for (const premise of this.premises) reach(given(premise));
    let budget = limits.sentences;
    for (let from = nearest(queues); from && !(outcome.yes && outcome.no); from = nearest(queues)) {
      if (outcome.yes || outcome.no) budget = Math.min(budget, SECOND_LOOK);
      if (budget-- <= 0) return { ...outcome, limit: "sentences" };
      if (performance.now() > this.deadline) return { ...outcome, limit: "milliseconds" };
      const moves = this.forward(from.form, words);
      if (from.depth < limits.depth) for (const move of moves) reach(after(from, move));
      else if (moves.some(({ form }) => !depths.has(keyOf(form)))) outcome.limit = "depth";
    }
    return outcome;
  }

  private forward(sentence: Ulf, words: string[]): Move[] {
    const { rules } = this;
    const sites = markedSites(sentence, rules.tables);
    return [
      ...rules.forward(sentence, sites, (_, strength) => strength !== "suggested"),
      ...wantedWords(sentence, sites, words, this.lexicon, rules.tables),
      ...this.facts.moves(sentence, sites),
    ];
  }

  /** The sentences that the goals follow from, by their keys. Here a step leads from a goal to its ground. */
  private backward(goals: Ulf[]): Map<string, Derived> {
    const found = new Map(goals.map((goal) => [keyOf(goal), given(goal)]));
    for (const from of found.values()) {
      if (found.size > MAX_BACKWARD || from.depth >= this.limits.depth || performance.now() > this.deadline) break;
      for (const move of this.rules.backward(from.form, markedSites(from.form, this.rules.tables))) {
        const key = keyOf(move.form);
        if (!found.has(key)) found.set(key, after(from, move));
      }
    }
    return found;
  }
}

function nearest(queues: Derived[][]): Derived | undefined {
  return queues.find((queue) => queue?.length > 0)?.shift();
}

/** A forward chain, carried on along a backward one in reverse. */
function joined(derived: Derived, { step }: Derived): Derived {
  return step ? joined(after(derived, { ...step.move, form: step.from.form }), step.from) : derived;
}

function contentWords(form: Ulf): string[] {
  return atomsOf(form).filter((atom) => isName(atom) || ["n", "v", "a", "adv-f"].includes(tag(atom)));
}
