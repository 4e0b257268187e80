// How likely each arc, node and edge is to be right: a logistic regression, fitted on dev, over a few log odds.

import type { Word } from "../syntax/word.js";
import { WORD_CLASSES } from "../uds/cascade-form.js";
import { kindOf, type UdsEdge, type UdsGraph, type UdsNode } from "../uds/graph.js";
import type { Calibration, Decision } from "./config.js";
import { KINDS_OF_CLASS } from "./graph-decoder.js";

type Rated = Word | UdsNode | UdsEdge;

/** Beyond this, log odds say no more. */
const SUREST = 12;

export function logistic(weights: readonly number[], evidence: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < weights.length; index++) sum += weights[index] * evidence[index];
  return 1 / (1 + Math.exp(-sum));
}

/** The scores that the cascade gave one sentence. */
export interface CascadeScores {
  /** For each word, a logit for each class. */
  classes: Float32Array[];
  /** The logit of a dependency between two nodes. */
  edge: (source: string, target: string) => number;
}

/** Sets the confidences of one batch, if the model is calibrated, and keeps the evidence for them. */
export class Rater {
  /** Each list begins with a 1, for the intercept. */
  readonly evidence = new Map<Rated, number[]>();

  constructor(private readonly calibration?: Calibration) {}

  /** `arcs` and `labels` are the word's scores, and `label` the place of its own among them. */
  rateArc(kind: "arc1" | "arc2", word: Word, arcs: Float32Array, labels: Float32Array, label: number): void {
    const [ofHead, ofLabel] = [shareOf(arcs, [word.head]), shareOf(labels, [label])];
    this.#rate(kind, word, [1, logOdds(ofHead * ofLabel), logOdds(ofHead)]);
  }

  /** `tree` is the v1 tree, already rated, and `ruled` the rules' graph of it. */
  rateGraph(graph: UdsGraph, ruled: UdsGraph, tree: Word[], scores: CascadeScores): void {
    const ruledNodes = new Set(ruled.nodes.map(({ id }) => id));
    const ruledEdges = new Set(ruled.edges.map(({ source, target }) => `${source} ${target}`));
    const ofNodes = new Map<string, number[]>();
    for (const node of graph.nodes) {
      const classes = WORD_CLASSES.flatMap((name, index) => (KINDS_OF_CLASS[name].includes(kindOf(node)) ? index : []));
      const arc = (this.evidence.get(tree[node.head - 1]) as number[])[1];
      const evidence = [logOdds(shareOf(scores.classes[node.head - 1], classes)), arc];
      ofNodes.set(node.id, evidence);
      this.#rate("node", node, [1, Number(ruledNodes.has(node.id)), ...evidence]);
    }
    for (const edge of graph.edges) {
      const { source, target, type } = edge;
      const [from, to] = [ofNodes.get(source), ofNodes.get(target)] as number[][];
      const score = type === "head" ? SUREST : Math.max(-SUREST, Math.min(SUREST, scores.edge(source, target)));
      const weakest = Math.min(score, from[0], to[0]);
      this.#rate("edge", edge, [1, Number(ruledEdges.has(`${source} ${target}`)), weakest, score, ...from, ...to]);
    }
  }

  #rate(kind: Decision, item: Rated, evidence: number[]): void {
    this.evidence.set(item, evidence);
    const weights = this.calibration?.[kind];
    if (weights) item.confidence = Math.round(1000 * logistic(weights, evidence)) / 1000;
  }
}

/** The probability that softmax gives these places together. */
function shareOf(scores: Float32Array, places: number[]): number {
  const pivot = scores[places[0]];
  let total = 0;
  for (let index = 0; index < scores.length; index++) {
    if (scores[index] > pivot - 2 * SUREST) total += Math.exp(scores[index] - pivot);
  }
  return places.reduce((sum, place) => sum + Math.exp(scores[place] - pivot), 0) / total || 0;
}

function logOdds(probability: number): number {
  return Math.max(-SUREST, Math.min(SUREST, Math.log(probability / Math.max(0, 1 - probability))));
}
