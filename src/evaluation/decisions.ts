import type { Decision } from "../parser/config.js";
import type { Predictor } from "../parser/predictor.js";
import type { Reading } from "../parser/reading.js";
import { textsOf, type Word } from "../syntax/word.js";
import type { UdsEdge, UdsNode } from "../uds/graph.js";
import type { SentenceGraph } from "./graph-scores.js";

/** An arc, node or edge that a model predicted. */
export interface Verdict {
  evidence: number[];
  confidence?: number;
  right: boolean;
}

/** An arc is right in head and whole relation, a node in kind and head word, and an edge in both its nodes. */
export async function judgeDecisions(
  predictor: Predictor,
  graphs: SentenceGraph[],
  secondTrees: Word[][],
): Promise<Record<Decision, Verdict[]>> {
  const verdict = ({ rater }: Reading, item: Word | UdsNode | UdsEdge, right: boolean): Verdict => ({
    evidence: rater.evidence.get(item) as number[],
    confidence: item.confidence,
    right,
  });
  const arcs = (reading: Reading, words: Word[], gold: Word[]): Verdict[] =>
    words.map((word, at) => verdict(reading, word, word.head === gold[at].head && word.deprel === gold[at].deprel));
  const first = await predictor.map(
    graphs,
    ({ words }) => textsOf(words),
    async (reading, members) => {
      const trees = await reading.trees(1);
      return (await reading.combinedGraphs()).map(({ nodes, edges }, index) => {
        const { words, graph } = members[index];
        const hasEdge = ({ source, target }: UdsEdge): boolean =>
          graph.edges.some((gold) => gold.source === source && gold.target === target);
        const hasNode = ({ id }: UdsNode): boolean => graph.nodes.some((gold) => gold.id === id);
        return {
          arc1: arcs(reading, trees[index], words),
          node: nodes.map((node) => verdict(reading, node, hasNode(node))),
          edge: edges.map((edge) => verdict(reading, edge, hasEdge(edge))),
        };
      });
    },
  );
  const second = await predictor.map(secondTrees, textsOf, async (reading, members) =>
    (await reading.trees(2)).map((words, index) => arcs(reading, words, members[index])),
  );
  const all = (kind: keyof (typeof first)[number]): Verdict[] => first.flatMap((sentence) => sentence[kind]);
  return { arc1: all("arc1"), arc2: second.flat(), node: all("node"), edge: all("edge") };
}

export interface ConfidenceScores {
  accuracy: number;
  /** Expected calibration error: the mean gap between confidence and accuracy, over ten bins of equal width. */
  error: number;
  /** The share of decisions with a confidence of 0.9 or more, and their accuracy. */
  sureShare: number;
  sureAccuracy: number;
}

const BINS = 10;

export function scoreConfidence(verdicts: Pick<Verdict, "confidence" | "right">[]): ConfidenceScores {
  const accuracyOf = (some: typeof verdicts): number => some.filter(({ right }) => right).length / some.length;
  const gaps = new Array<number>(BINS).fill(0);
  for (const { confidence = 0, right } of verdicts) {
    gaps[Math.min(BINS - 1, Math.floor(confidence * BINS))] += confidence - Number(right);
  }
  const sure = verdicts.filter(({ confidence = 0 }) => confidence >= 0.9);
  return {
    accuracy: accuracyOf(verdicts),
    error: gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / verdicts.length,
    sureShare: sure.length / verdicts.length,
    sureAccuracy: accuracyOf(sure),
  };
}
