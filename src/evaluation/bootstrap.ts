import { seededRandom } from "../random.js";

/** The ends of a 95% confidence interval. */
export type Interval = [low: number, high: number];

export interface BootstrapOptions {
  /** How many corpora to draw. The default is 1,000. */
  resamples?: number;
  seed?: number;
}

/** The percentile bootstrap: scores many corpora drawn from the items with replacement. One seed, one result. */
export function bootstrapInterval<Item>(
  items: Item[],
  score: (sample: Item[]) => number,
  { resamples = 1000, seed = 0 }: BootstrapOptions = {},
): Interval {
  const random = seededRandom(seed);
  const draw = () => items.map(() => items[Math.floor(random() * items.length)]);
  const scores = Float64Array.from({ length: resamples }, () => score(draw())).sort();
  const outside = Math.floor(resamples * 0.025);
  return [scores[outside], scores[resamples - 1 - outside]];
}
