import type { Word } from "../syntax/word.js";
import { EDGE_ATTRIBUTES, NODE_ATTRIBUTES } from "../uds/attributes.js";
import type { Attributes, UdsEdge, UdsGraph, UdsNode } from "../uds/graph.js";
import { openCorpus } from "./corpus.js";
import type { Split } from "./layout.js";
import type { CorpusSentence } from "./sentence.js";

export interface GoldSentence {
  /** The UDS graph's id: `ewt-dev-1`. */
  id: string;
  split: Split;
  /** The sentence's id in the treebank, which is its `sent_id` in UD v2. */
  sentenceId: string;
  words: Word[];
  /** Attributes are those that a model predicts, and only where their confidence is above 0. */
  graph: UdsGraph;
  /** For every node and edge, the confidence of each of its attributes. */
  confidences: Map<UdsNode | UdsEdge, Attributes>;
}

const PREDICTED = new Set([...NODE_ATTRIBUTES, ...EDGE_ATTRIBUTES]);

/** Every sentence of these splits, for training and scoring. */
export async function loadGold(dataDir: string, splits: readonly Split[]): Promise<GoldSentence[]> {
  const gold: GoldSentence[] = [];
  for await (const sentence of (await openCorpus({ dataDir, splits })).sentences) gold.push(toGold(sentence));
  return gold;
}

function toGold({ graphId, split, id, tokens, uds }: CorpusSentence): GoldSentence {
  const confidences: GoldSentence["confidences"] = new Map();
  for (const item of [...uds.nodes, ...uds.edges]) {
    const sure = Object.entries(item.confidences ?? {}).filter(([name, value]) => value > 0 && PREDICTED.has(name));
    item.attributes = Object.fromEntries(sure.map(([name]) => [name, item.attributes[name]]));
    delete item.confidences;
    confidences.set(item, Object.fromEntries(sure));
  }
  const words = tokens.map(({ start, end, ...word }) => word);
  return { id: graphId, split: split as Split, sentenceId: id as string, words, graph: uds, confidences };
}
