import { HEADLESS, isListKey, type Key, type Term } from "./term.js";

/** What a term's key tells of whether the term passes a test. */
export const [NO, YES, OPEN] = [1, 2, 3] as const;
export type Verdict = typeof NO | typeof YES | typeof OPEN;

const UNASKED = new Uint8Array(0);

/** Atoms, by id, one of which is in whatever a matcher passes. The higher its rank, the rarer it is likely to be. */
export interface Clue {
  ids: number[];
  rank: number;
}

/** An atom that does not start its list is a word, and any word is rarer than a label. */
const WORD_RANK = 100;

/** A test of one item. It looks into a term only when the term's key leaves the answer open. */
export class Matcher {
  clue: Clue | undefined = undefined;
  private verdicts = UNASKED;

  constructor(
    private readonly judge: (key: Key) => Verdict,
    private readonly inspect: (term: Term) => boolean = () => false,
    /** The elements of a list pattern. */
    readonly slots: Slot[] | undefined = undefined,
  ) {}

  withClue(clue: Clue | undefined): this {
    this.clue = clue;
    return this;
  }

  verdict(key: Key): Verdict {
    return ((key < this.verdicts.length && this.verdicts[key]) || this.remember(key)) as Verdict;
  }

  passes(term: Term): boolean {
    const verdict = this.verdict(term.key);
    if (verdict === NO) return false;
    // A list pattern is matched in any case, so that its slots are filled.
    if (this.slots) return matchFrom(this.slots, 0, term.items as Term[], 0);
    return verdict === YES || this.inspect(term);
  }

  private remember(key: Key): Verdict {
    if (key >= this.verdicts.length) {
      const known = this.verdicts;
      this.verdicts = new Uint8Array(2 * key + 2);
      this.verdicts.set(known);
    }
    const verdict = this.judge(key);
    this.verdicts[key] = verdict;
    return verdict;
  }
}

export const ANYTHING = new Matcher(() => YES);

/** An element of a list pattern. It takes from `min` to `max` items, each of which its matcher passes. */
export class Slot {
  /** How many items the elements after it take. */
  leastAfter = 0;
  mostAfter = 0;
  /** Where in its list it began and ended, in the latest match. */
  start = 0;
  end = 0;

  constructor(
    readonly matcher: Matcher,
    readonly min = 1,
    readonly max = 1,
  ) {}
}

/** Stands for "any number", and keeps the matcher's sums in small integers. */
export const MANY = 2 ** 29;

export function listMatcher(slots: Slot[]): Matcher {
  for (let at = slots.length - 2; at >= 0; at--) {
    const next = slots[at + 1];
    slots[at].leastAfter = next.leastAfter + next.min;
    slots[at].mostAfter = Math.min(next.mostAfter + next.max, MANY);
  }
  const [head, tail] = slots;
  const onlyHeadMatters = slots.length === 2 && tail.matcher === ANYTHING && tail.min === 0 && tail.max === MANY;
  const judge = (key: Key): Verdict => {
    if (!isListKey(key)) return NO;
    if (key === HEADLESS || head?.min !== 1 || head.max !== 1) return OPEN;
    const verdict = head.matcher.verdict(key - 1);
    return verdict === YES && !onlyHeadMatters ? OPEN : verdict;
  };
  const clues = slots.flatMap(({ matcher: { clue }, min }, at) =>
    clue && min > 0 ? { ids: clue.ids, rank: clue.rank + (at > 0 && clue.rank === 0 ? WORD_RANK : 1) } : [],
  );
  const [best] = clues.sort((a, b) => b.rank - a.rank || a.ids.length - b.ids.length);
  return new Matcher(judge, undefined, slots).withClue(best);
}

/** Lazy matching: each element takes as few items as lets the rest match. */
function matchFrom(slots: Slot[], first: number, items: Term[], from: number): boolean {
  let at = from;
  for (let index = first; index < slots.length; index++) {
    const slot = slots[index];
    const { matcher } = slot;
    const earliest = Math.max(at + slot.min, items.length - slot.mostAfter);
    const latest = Math.min(at + slot.max, items.length - slot.leastAfter);
    if (earliest > latest) return false;
    slot.start = at;
    if (matcher === ANYTHING) at = earliest;
    for (; at < earliest; at++) if (!matcher.passes(items[at])) return false;
    for (; at < latest; at++) {
      slot.end = at;
      if (matchFrom(slots, index + 1, items, at)) return true;
      if (!matcher.passes(items[at])) return false;
    }
    slot.end = at;
  }
  return at === items.length;
}

/** Calls `found` for each way in which a pattern's own elements can share out a term, with their slots filled. */
export function eachMatch(pattern: Matcher, term: Term, found: () => void): void {
  if (!pattern.passes(term)) return;
  const [slots, items] = [pattern.slots ?? [], term.items ?? []];
  const fill = (index: number, start: number): void => {
    const slot = slots[index];
    if (!slot) {
      found();
      return;
    }
    for (let end = start; end <= Math.min(start + slot.max, items.length - slot.leastAfter); end++) {
      if (end > start && !slot.matcher.passes(items[end - 1])) return;
      if (end < start + slot.min || end < items.length - slot.mostAfter) continue;
      [slot.start, slot.end] = [start, end];
      fill(index + 1, end);
    }
  };
  fill(0, 0);
}

export function oneOf(ids: number[]): Matcher {
  const members = new Set(ids);
  return new Matcher((key) => (members.has(key / 2) ? YES : NO)).withClue({ ids, rank: 0 });
}

export function anyOf(choices: Matcher[]): Matcher {
  const clues = choices.flatMap(({ clue }) => clue ?? []);
  const clue = { ids: clues.flatMap(({ ids }) => ids), rank: Math.min(...clues.map(({ rank }) => rank)) };
  return new Matcher(
    (key) => {
      const verdicts = choices.map((choice) => choice.verdict(key));
      return verdicts.includes(YES) ? YES : verdicts.includes(OPEN) ? OPEN : NO;
    },
    (term) => {
      for (const choice of choices) if (choice.passes(term)) return true;
      return false;
    },
  ).withClue(clues.length === choices.length ? clue : undefined);
}

export function negation(matcher: Matcher): Matcher {
  const opposite = { [NO]: YES, [YES]: NO, [OPEN]: OPEN } as const;
  return new Matcher(
    (key) => opposite[matcher.verdict(key)],
    (term) => !matcher.passes(term),
  );
}
