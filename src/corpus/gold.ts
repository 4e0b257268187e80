import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { readText } from "../io/read.js";
import { parseConllu } from "../syntax/conllu.js";
import type { Word } from "../syntax/word.js";
import { EDGE_ATTRIBUTES, NODE_ATTRIBUTES } from "../uds/attributes.js";
import { graphFromEvents } from "../uds/from-tree.js";
import type { Attributes, UdsEdge, UdsGraph, UdsNode } from "../uds/graph.js";
import { extract } from "../uds/predpatt/extract.js";
import { UDS_OPTIONS } from "../uds/predpatt/types.js";
import { annotationFolder, ewtPath, idsPath, type Split } from "./layout.js";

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

type Layer = Record<string, Record<string, Record<string, Record<string, { value: number; confidence: number }>>>>;

const SUBSPACES = ["factuality", "genericity", "time", "wordsense", "protoroles"];
const PREDICTED = new Set([...NODE_ATTRIBUTES, ...EDGE_ATTRIBUTES]);

/** Every sentence of these splits, for training and scoring. */
export async function loadGold(dataDir: string, splits: readonly Split[]): Promise<GoldSentence[]> {
  const ids = JSON.parse(await readText(idsPath(dataDir)));
  const folder = annotationFolder(dataDir, { version: "2.0", format: "normalized" }, "sentence");
  const layers: Layer[] = [];
  for (const subspace of SUBSPACES) {
    const json = unzipSync(await readFile(join(folder, `${subspace}.zip`)))[`${subspace}.json`];
    layers.push(JSON.parse(new TextDecoder().decode(json)).data);
  }
  const sentences: GoldSentence[] = [];
  for (const split of splits) {
    const path = ewtPath(dataDir, 1, split);
    for (const [index, { words }] of parseConllu(await readText(path), path).entries()) {
      const id = `ewt-${split}-${index + 1}`;
      const hasPredhead = (position: number) =>
        layers.some((layer) => layer[id]?.[`${id}-semantics-predhead-${position}`]);
      const graph = graphFromEvents(extract(words, UDS_OPTIONS).events, words, hasPredhead);
      const confidences: GoldSentence["confidences"] = new Map();
      for (const item of [...graph.nodes, ...graph.edges]) {
        const key = ("id" in item ? [item.id] : [item.source, item.target])
          .map((node) => `${id}-semantics-${node}`)
          .join("%%");
        const sure: Attributes = {};
        for (const [layer, subspace] of SUBSPACES.entries()) {
          for (const [property, { value, confidence }] of Object.entries(layers[layer][id]?.[key]?.[subspace] ?? {})) {
            const name = `${subspace}-${property}`;
            if (confidence <= 0 || !PREDICTED.has(name)) continue;
            item.attributes[name] = value;
            sure[name] = confidence;
          }
        }
        confidences.set(item, sure);
      }
      sentences.push({ id, split, sentenceId: ids[id].sentence_id, words, graph, confidences });
    }
  }
  return sentences;
}
