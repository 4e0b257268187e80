// SemBleu (Song & Gildea 2019) is BLEU over the downward paths of a graph, here the graph form of a ULF.
import { type Ulf, withoutIndices } from "../ulf/notation.js";
import { graphOf } from "../ulf/penman.js";
import { overlap } from "./f-score.js";

/** The counts of one sentence. The arrays hold paths of 1, 2 and 3 nodes, and a length is nodes plus edges. */
export interface PathCounts {
  matched: number[];
  predicted: number[];
  goldLength: number;
  predictedLength: number;
}

/** They add up to 1.01, as in the scorer behind the published figures. */
const WEIGHTS = [0.34, 0.33, 0.34];

/** The score of a corpus, which is not the mean over its sentences. A missing prediction counts as empty. */
export function semBleu(gold: Ulf[], predicted: (Ulf | undefined)[]): number {
  return semBleuOfCounts(gold.map((ulf, at) => countPaths(ulf, predicted[at])));
}

export function countPaths(gold: Ulf, predicted: Ulf | undefined): PathCounts {
  const [goldPaths, predictedPaths] = [pathsOf(gold), pathsOf(predicted)];
  const length = ([nodes, edges]: string[][]) => nodes.length + edges.length;
  return {
    matched: goldPaths.map((paths, order) => overlap(paths, predictedPaths[order])),
    predicted: predictedPaths.map((paths) => paths.length),
    goldLength: length(goldPaths),
    predictedLength: length(predictedPaths),
  };
}

export function semBleuOfCounts(sentences: PathCounts[]): number {
  const total = (count: (sentence: PathCounts) => number) => sentences.reduce((sum, each) => sum + count(each), 0);
  const orders = WEIGHTS.map((_, order) => ({
    matched: total((each) => each.matched[order]),
    predicted: total((each) => each.predicted[order]),
  })).filter(({ predicted }) => predicted > 0);
  if (!orders[0]?.matched) return 0;

  let smoothing = 1;
  let logPrecision = 0;
  for (const [order, { matched, predicted }] of orders.entries()) {
    if (matched === 0) smoothing /= 2;
    const weight = orders.length === WEIGHTS.length ? WEIGHTS[order] : 1 / orders.length;
    logPrecision += weight * Math.log((matched || smoothing) / predicted);
  }
  const logBrevity = Math.min(0, 1 - total((each) => each.goldLength) / total((each) => each.predictedLength));
  return Math.exp(logBrevity + logPrecision);
}

/** The downward paths of 1, 2 and 3 nodes, each as text. */
function pathsOf(ulf: Ulf | undefined): string[][] {
  const nodes = ulf === undefined ? [] : graphOf(withoutIndices(ulf));
  const labels = nodes.map(({ label }) => comparable(label));
  const paths: (string | undefined)[][] = [labels];
  for (let order = 1; order < WEIGHTS.length; order++) {
    const shorter = paths[order - 1];
    paths.push(nodes.map(({ parent, role }, at) => shorter[parent] && `${shorter[parent]} ${role} ${labels[at]}`));
  }
  return paths.map((endingAt) => endingAt.filter((path) => path !== undefined));
}

/** Case and spaces do not count, but a name or a string stays apart from the symbol of the same letters. */
function comparable(label: string): string {
  return (/^[|"]/.test(label) ? label.replace(/[\s():/]/g, "") : label).toLowerCase();
}
