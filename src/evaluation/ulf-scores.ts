import { PurportError } from "../errors.js";
import { formatUlf, type Ulf, withoutIndices } from "../ulf/notation.js";
import { graphOf } from "../ulf/penman.js";
import { type BootstrapOptions, bootstrapInterval, type Interval } from "./bootstrap.js";
import { countTriples } from "./el-smatch.js";
import { fScore, ratio } from "./f-score.js";
import { countPaths, type PathCounts, semBleuOfCounts } from "./sembleu.js";

export type UlfMetric = "semBleu" | "elSmatch" | "exactMatch";

/** Each metric is a fraction of 1, over the whole corpus. */
export interface UlfScores extends Record<UlfMetric, number> {
  sentences: number;
  /** Pairs so large and so unlike that EL-Smatch counts the best mapping found, with no proof that it is the best. */
  unproven: number;
  /** 95% intervals, from resampling the sentences. */
  intervals: Record<UlfMetric, Interval>;
}

/** Matching takes memory for each pair of nodes. The largest gold ULF has about 200. */
const MAX_NODES = 3000;

interface Comparison {
  paths: PathCounts;
  triples: ReturnType<typeof countTriples>;
  exact: boolean;
}

/** Scores each prediction against the gold ULF at its place. `undefined` is an empty prediction; `~n` is ignored. */
export function scoreUlfs(gold: Ulf[], predicted: (Ulf | undefined)[], options: BootstrapOptions = {}): UlfScores {
  if (gold.length !== predicted.length) {
    throw new PurportError(`Gold has ${gold.length} ULFs and the prediction ${predicted.length}. Give one for each.`);
  }
  const comparisons = gold.map((ulf, at) => {
    if (isTooLong(ulf) || isTooLong(predicted[at])) {
      throw new PurportError(
        `ULF ${at + 1} has over ${MAX_NODES} nodes, too many to match. Split it, or leave it blank.`,
      );
    }
    return compare(ulf, predicted[at]);
  });
  const interval = (metric: typeof semBleu) => bootstrapInterval(comparisons, metric, options);
  return {
    sentences: gold.length,
    semBleu: semBleu(comparisons),
    elSmatch: elSmatch(comparisons),
    exactMatch: exactMatch(comparisons),
    unproven: comparisons.filter(({ triples }) => !triples.proven).length,
    intervals: { semBleu: interval(semBleu), elSmatch: interval(elSmatch), exactMatch: interval(exactMatch) },
  };
}

function isTooLong(ulf: Ulf | undefined): boolean {
  return ulf !== undefined && graphOf(ulf).length > MAX_NODES;
}

function compare(gold: Ulf, predicted: Ulf | undefined): Comparison {
  return {
    paths: countPaths(gold, predicted),
    triples: countTriples(gold, predicted),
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
