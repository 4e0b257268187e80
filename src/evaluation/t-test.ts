import jStat from "jstat";

export interface Spread {
  mean: number;
  /** The sample's standard deviation. NaN for one value. */
  deviation: number;
}

export function spreadOf(values: number[]): Spread {
  return { mean: jStat.mean(values), deviation: jStat.stdev(values, true) };
}

/** Student's paired test: the mean difference, and its two-sided p. That is NaN for one pair, or if nothing differs. */
export function pairedTTest(values: number[], baseline: number[]): { difference: number; p: number } {
  const { mean, deviation } = spreadOf(values.map((value, index) => value - baseline[index]));
  const t = Math.abs(mean) / (deviation / Math.sqrt(values.length));
  // The same difference in every pair leaves no doubt.
  if (!Number.isFinite(t)) return { difference: mean, p: Number.isNaN(t) ? Number.NaN : 0 };
  const p = 2 * jStat.studentt.cdf(-t, values.length - 1);
  return { difference: mean, p };
}
