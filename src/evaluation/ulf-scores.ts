import { PurportError } from "../errors.js";
import { formatUlf, type Ulf, withoutIndices } from "../ulf/notation.js";
import { type BootstrapOptions, bootstrapInterval, type Interval } from "./bootstrap.js";
import { countTriples } from "./el-smatch.js";
import { fScore, type MatchCounts, ratio } from "./f-score.js";
import { countPaths, type PathCounts, semBleuOfCounts } from "./sembleu.js";

export type UlfMetric = "semBleu" | "elSmatch" | "exactMatch";

/** Each metric is a fraction of 1, over the whole corpus. */
export interface UlfScores extends Record<UlfMetric, number> {
  sentences: number;
  /** 95% intervals, from resampling the sentences. */
  intervals: Record<UlfMetric, Interval>;
}

interface Comparison {
  paths: PathCounts;
  triples: MatchCounts;
  exact: boolean;
}

/** Scores each prediction against the gold ULF at its place. `undefined` is an empty prediction; `~n` is ignored. */
export async function scoreUlfs(
  gold: Ulf[],
  predicted: (Ulf | undefined)[],
  options: BootstrapOptions = {},
): Promise<UlfScores> {
  if (gold.length !== predicted.length) {
    throw new PurportError(`Gold has ${gold.length} ULFs and the prediction ${predicted.length}. Give one for each.`);
  }
  const comparisons: Comparison[] = [];
  for (const [at, ulf] of gold.entries()) comparisons.push(await compare(ulf, predicted[at]));
  const interval = (metric: typeof semBleu) => bootstrapInterval(comparisons, metric, options);
  return {
    sentences: gold.length,
    semBleu: semBleu(comparisons),
    elSmatch: elSmatch(comparisons),
    exactMatch: exactMatch(comparisons),
    intervals: { semBleu: interval(semBleu), elSmatch: interval(elSmatch), exactMatch: interval(exactMatch) },
  };
}

async function compare(gold: Ulf, predicted: Ulf | undefined): Promise<Comparison> {
  return {
    paths: countPaths(gold, predicted),
    triples: await countTriples(gold, predicted),
    exact: predicted !== undefined && formatUlf(withoutIndices(gold)) === formatUlf(withoutIndices(predicted)),
  };
}

function semBleu(sample: Comparison[]): number {
  return semBleuOfCounts(sample.map(({ paths }) => paths));
}

function elSmatch(sample: Comparison[]): number {
  return fScore(sample.map(({ triples }) => triples)).f1;
}

function exactMatch(sample: Comparison[]): number {
  return ratio(sample.filter(({ exact }) => exact).length, sample.length);
}
