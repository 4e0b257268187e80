import { ratio } from "./f-score.js";

/** One attribute's values on the items that have a gold value, in parallel. */
export interface AttributeSample {
  predicted: number[];
  gold: number[];
}

export interface AttributeScores {
  /** Plain means over the attributes. */
  rho: number;
  f1: number;
  attributes: Record<string, { rho: number; f1: number; threshold: number; count: number }>;
}

/** Scores each attribute of `samples`, at the threshold that is best on `tuning` (0 where that lacks the attribute). */
export function scoreAttributes(
  samples: Map<string, AttributeSample>,
  tuning: Map<string, AttributeSample>,
): AttributeScores {
  const rows = [...samples].map(([name, sample]) => {
    const held = tuning.get(name);
    const threshold = held?.gold.length ? tuneThreshold(held) : 0;
    const row = { rho: pearson(sample), f1: attributeF1(sample, threshold), threshold, count: sample.gold.length };
    return [name, row] as const;
  });
  return {
    rho: mean(rows.map(([, row]) => row.rho)),
    f1: mean(rows.map(([, row]) => row.f1)),
    attributes: Object.fromEntries(rows),
  };
}

/** Pearson's correlation, or 0 where either side is constant. */
export function pearson({ predicted, gold }: AttributeSample): number {
  // Asked directly, because rounding leaves a constant list with a tiny variance.
  if ([predicted, gold].some((values) => values.every((value) => value === values[0]))) return 0;
  const [x, y] = [centred(predicted), centred(gold)];
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}

/** F1 of the positive class: gold values above 0, and predictions above the threshold. */
export function attributeF1({ predicted, gold }: AttributeSample, threshold: number): number {
  let both = 0;
  let positives = 0;
  for (let item = 0; item < gold.length; item++) {
    const votes = Number(gold[item] > 0) + Number(predicted[item] > threshold);
    positives += votes;
    both += votes >> 1;
  }
  return ratio(2 * both, positives);
}

/** The threshold with the best F1 on the grid of Deng et al. 2024. The largest wins a tie. */
export function tuneThreshold(sample: AttributeSample): number {
  const scores = THRESHOLDS.map((threshold) => attributeF1(sample, threshold));
  return THRESHOLDS[scores.lastIndexOf(Math.max(...scores))];
}

const THRESHOLDS = Array.from({ length: 600 }, (_, step) => step * (6 / 599) - 3);

function mean(values: number[]): number {
  const sum = values.reduce((total, value) => total + value, 0);
  return ratio(sum, values.length);
}

function centred(values: number[]): number[] {
  const centre = mean(values);
  return values.map((value) => value - centre);
}

function dot(first: number[], second: number[]): number {
  return first.reduce((sum, value, item) => sum + value * second[item], 0);
}
