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
