import type { Predictor } from "../parser/predictor.js";
import type { Reading } from "../parser/reading.js";
import { textsOf } from "../syntax/word.js";
import { type CascadeForm, toCascadeForm } from "../uds/cascade-form.js";
import type { UdsGraph } from "../uds/graph.js";
import { type AttributeSample, type AttributeScores, scoreAttributes } from "./attribute-scores.js";
import {
  type SentenceForm,
  type SentenceGraph,
  type StructureScores,
  scoreForms,
  sharedAttributes,
  toSentenceForm,
} from "./graph-scores.js";
import { scoreTrees, type TreeScores } from "./tree-scores.js";

/** The ways to a graph: the cascade's own heads, PredPatt's rules on the predicted tree, or both together. */
export const GRAPH_METHODS = ["cascade", "rules", "combined"] as const;
export type GraphMethod = (typeof GRAPH_METHODS)[number];

/** The one that parsing uses. */
export const DEFAULT_METHOD: GraphMethod = "combined";

export interface UdsScores extends StructureScores, Pick<TreeScores, "uas" | "las" | "upos"> {
  attrRho: number;
  attrF1: number;
  attributes: AttributeScores["attributes"];
}

/**
 * The scores of Deng et al. 2024, given the words, over the sentences that have a predicate. Attributes are predicted
 * for the gold nodes and edges, and the thresholds of their F1 are tuned on `tuning`.
 */
export async function evaluateUds(
  predictor: Predictor,
  sentences: SentenceGraph[],
  tuning: SentenceGraph[],
  method = DEFAULT_METHOD,
): Promise<UdsScores> {
  const results = await predict(predictor, sentences, method);
  const samplesOf = (all: Result[]): Map<string, AttributeSample> =>
    sharedAttributes(all.map(({ gold, attributed }) => [gold, { words: gold.words, graph: attributed }]));
  const tuned = tuning === sentences ? results : await predict(predictor, tuning, method);
  const { rho, f1, attributes } = scoreAttributes(samplesOf(results), samplesOf(tuned));
  const { uas, las, upos } = scoreTrees(
    results.map(({ gold }) => gold.words),
    results.map(({ predicted }) => predicted.words),
  );
  const structure = scoreForms(results.map(({ gold, predicted }) => [toSentenceForm(gold), predicted]));
  return { ...structure, attrRho: rho, attrF1: f1, uas, las, upos, attributes };
}

interface Result {
  gold: SentenceGraph;
  predicted: SentenceForm;
  /** The gold graph with predicted attributes. */
  attributed: UdsGraph;
}

function predict(predictor: Predictor, sentences: SentenceGraph[], method: GraphMethod): Promise<Result[]> {
  const scored = sentences.filter(({ graph }) => graph.nodes.length > 0);
  return predictor.map(
    scored,
    ({ words }) => textsOf(words),
    async (reading, members) => {
      const trees = await reading.trees(1);
      const forms = await formsOf(reading, method);
      const graphs = members.map(({ graph }) => structuredClone(graph));
      await reading.addAttributes(graphs, trees);
      return members.map((gold, index) => ({
        gold,
        predicted: { words: trees[index], form: forms[index] },
        attributed: graphs[index],
      }));
    },
  );
}

async function formsOf(reading: Reading, method: GraphMethod): Promise<CascadeForm[]> {
  if (method === "cascade") return reading.cascade();
  const trees = await reading.trees(1);
  const graphs = await (method === "rules" ? reading.ruledGraphs() : reading.combinedGraphs());
  return graphs.map((graph, index) => toCascadeForm(graph, trees[index]));
}
