/** How many items the gold data and the prediction each have, and how many they share. */
export interface MatchCounts {
  matched: number;
  gold: number;
  predicted: number;
}

export interface FScore {
  precision: number;
  recall: number;
  f1: number;
}

/** Sums the counts, then divides (a micro average). */
export function fScore(counts: MatchCounts[]): FScore {
  const total = (key: keyof MatchCounts) => counts.reduce((sum, count) => sum + count[key], 0);
  const [matched, gold, predicted] = [total("matched"), total("gold"), total("predicted")];
  return {
    precision: ratio(matched, predicted),
    recall: ratio(matched, gold),
    f1: ratio(2 * matched, gold + predicted),
  };
}

/** A share of nothing is 0, so that no score is ever NaN. */
export function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

/** The size of the intersection of two multisets. */
export function overlap(first: string[], second: string[]): number {
  const unused = new Map<string, number>();
  for (const item of first) unused.set(item, (unused.get(item) ?? 0) + 1);
  return second.filter((item) => {
    const count = unused.get(item) ?? 0;
    unused.set(item, count - 1);
    return count > 0;
  }).length;
}
