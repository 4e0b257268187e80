import type { Ulf } from "../notation.js";
import { keyOf } from "./key.js";
import { type Kind, type Move, type RuleBook, STRENGTHS, type Strength } from "./rule-book.js";
import { type MarkedSite, markedSites } from "./sites.js";

/** A sentence in clause form, with the way that it was reached. */
export interface Derived {
  form: Ulf;
  /** Absent for a premise. */
  step?: { move: Move; from: Derived };
  /** That of the weakest step on the way. */
  strength: Strength;
  depth: number;
}

export function given(form: Ulf): Derived {
  return { form, strength: "entailed", depth: 0 };
}

export function after(from: Derived, move: Move): Derived {
  const strength = STRENGTHS[Math.max(STRENGTHS.indexOf(from.strength), STRENGTHS.indexOf(move.strength))];
  return { form: move.form, step: { move, from }, strength, depth: from.depth + 1 };
}

/** The most that one sentence gives, parts included. */
export const MAX_CONSEQUENCES = 200;

/** These give near copies of a sentence, so that their results would only give the same inferences again. */
const LAST_STEPS = new Set<Kind>(["natural-logic", "paraphrase"]);

/**
 * What follows from a premise, the nearest first. A sentence that has parts is reasoned from through them, which keeps
 * the results short. `replace` adds natural logic's replacements in the premise's own words.
 */
export function consequences(
  premise: Ulf,
  rules: RuleBook,
  isWanted: (kind: Kind) => boolean,
  replace: (sentence: Ulf, sites: MarkedSite[]) => Move[] = () => [],
): Derived[] {
  const found = [given(premise)];
  const seen = new Set([keyOf(premise)]);
  for (const from of found) {
    if (from.strength === "suggested" || (from.step && LAST_STEPS.has(from.step.move.kind))) continue;
    const sites = markedSites(from.form, rules.tables);
    const isOwn = isPartOfPremise(from);
    const moves = rules.forward(from.form, sites, (kind) => !LAST_STEPS.has(kind) || (isOwn && isWanted(kind)));
    const hasParts = moves.some(({ kind }) => kind === "part");
    if (!hasParts && isOwn) moves.push(...replace(from.form, sites));
    for (const move of moves) {
      if (hasParts && (move.kind === "implicative" || LAST_STEPS.has(move.kind))) continue;
      const key = keyOf(move.form);
      if (seen.has(key)) continue;
      if (found.length > MAX_CONSEQUENCES) return found.slice(1);
      seen.add(key);
      found.push(after(from, move));
    }
  }
  return found.slice(1);
}

export function isPartOfPremise({ step }: Derived): boolean {
  return !step || (step.move.kind === "part" && isPartOfPremise(step.from));
}
