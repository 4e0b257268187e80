// The cascade of Deng et al. 2024, section 4.1, with a second tree for UD v2:
//
//   words ─┬─ tags, lemmas, features
//          ├─ ULF (ulf-heads.ts)
//          ├─ v2 arcs, labels
//          └─ v1 arcs, labels ─ GCN ─┬─ word classes
//                                    └─ nodes ─ spans, edges, node attributes, edge attributes
//
// Labels are scored for given heads, and all that follows "nodes" for given nodes: gold ones in training, and what
// the earlier stages chose when parsing.

import { dropout } from "../nn/dropout.js";
import type { Graph, Value } from "../nn/graph.js";
import { Grid } from "../nn/grid.js";
import { embedding, linear } from "../nn/layers.js";
import { add, concat, gatherRows, reshapeLike } from "../nn/ops.js";
import type { UdVersion } from "../syntax/word.js";
import { EDGE_ATTRIBUTES, NODE_ATTRIBUTES } from "../uds/attributes.js";
import { WORD_CLASSES } from "../uds/cascade-form.js";
import type { ModelConfig } from "./config.js";
import { defineEncoder, type Encoder } from "./encoder.js";
import { Heads, type Sequences } from "./heads.js";
import { defineUlfHeads, type UlfOutputs } from "./ulf-heads.js";

export const TAG_SETS = ["upos1", "upos2", "feats1", "feats2", "xpos", "lemma"] as const;
export type TagSet = (typeof TAG_SETS)[number];

/** Each sentence's nodes begin with a `root`, which stands for "no owner" when a word picks its span. */
export const NODE_KINDS = ["root", "arg", "pred", "predhead"] as const;

/** Distances from a word to its head are told apart up to this, on each side. */
export const FARTHEST = 16;
const DISTANCE_WIDTH = 32;

export interface DropoutRates {
  encoder: number;
  heads: number;
}

export interface AttributeOutputs {
  values: Value;
  /** Logits of whether each attribute would have been annotated. */
  masks: Value;
}

export interface Network {
  encoder: Encoder;
  wordGrid: Grid;
  nodeGrid: Grid;
  /** [words, labels] */
  tags: Record<TagSet, Value>;
  /** arcs [words, word grid size]; labels [words, relations] */
  trees: Record<UdVersion, { arcs: Value; labels: Value }>;
  /** [words, width], after the GCN */
  semanticWords: Value;
  /** [words, classes] */
  classes: Value;
  /** [words, node grid size] */
  owners: Value;
  /** [nodes, node grid size]: logits of a dependency edge. Head edges follow from the word classes. */
  edges: Value;
  /** [nodes, attributes] */
  nodeAttributes: AttributeOutputs;
  /** [edges, attributes] */
  edgeAttributes: AttributeOutputs;
  ulf?: UlfOutputs;
}

export function defineNetwork(g: Graph, config: ModelConfig, rates: DropoutRates = { encoder: 0, heads: 0 }): Network {
  const { labels } = config;
  const heads = new Heads(g, config.heads, rates.heads);
  const input = (name: string): Value => g.input(name, "int32");

  const encoder = defineEncoder(g, config, rates.encoder);
  const words: Sequences = { rows: dropout(g, encoder.words, rates.heads), grid: new Grid(g, "words") };
  const { syntax = "gcn", refineSpans } = config.heads;
  // With `none` the syntax heads still learn, so that the model can parse, but no gradient of theirs reaches the encoder.
  const syntactic: Sequences = syntax === "none" ? { ...words, rows: g.op("Identity", [words.rows]) } : words;
  const tagHidden = heads.hidden("tags.hidden", syntactic.rows);
  const tags = TAG_SETS.map((set) => [set, linear(g, `tags.${set}`, tagHidden, labels[set].length)]);

  const defineTree = (ud: UdVersion): Network["trees"][UdVersion] => {
    const name = `tree${ud}`;
    const distances = (table: string, ids: string, width: number): Value =>
      embedding(g, `${name}.${table}.distances`, input(ids), 2 * FARTHEST + 1, width);
    const matches = heads.biaffine(`${name}.arcs`, syntactic, syntactic);
    const arcs = add(g, matches, reshapeLike(g, distances("arcs", "distances", 1), matches));
    const chosen = heads.pairs(`${name}.labels`, syntactic.rows, input(`heads${ud}`));
    const features = concat(g, chosen, distances("labels", `headDistances${ud}`, DISTANCE_WIDTH));
    return { arcs, labels: heads.mlp(`${name}.labels`, features, labels[`deprel${ud}`].length, config.heads.biaffine) };
  };
  const trees = { 1: defineTree(1), 2: defineTree(2) };

  const informed = (): Value => {
    if (syntax === "gcn") return heads.gcn("gcn", words, trees[1].arcs, trees[1].labels);
    return syntax === "attention" ? heads.attention("attention", words, trees[1].arcs, "tree1") : words.rows;
  };
  const semantic: Sequences = { rows: informed(), grid: words.grid };
  // The paper joins a word's vector with a type's and projects them; adding the two is the same once projected.
  const kinds = embedding(g, "nodes.kinds", input("nodeKinds"), NODE_KINDS.length, semantic.rows.width);
  const centres: Sequences = {
    rows: add(g, gatherRows(g, semantic.rows, input("nodeWords")), kinds),
    grid: new Grid(g, "nodes"),
  };
  const owners = heads.biaffine("owners", semantic, centres);
  const nodes = refineSpans ? { ...centres, rows: heads.refine("spans", centres, semantic, owners) } : centres;
  const defineAttributes = (name: string, x: Value, count: number): AttributeOutputs => ({
    values: heads.mlp(`${name}.values`, x, count),
    masks: heads.mlp(`${name}.masks`, x, count, config.heads.pair),
  });
  const edgePairs = heads.pairs("edgeAttributes", nodes.rows, input("edgeTargets"), input("edgeSources"));

  return {
    encoder,
    wordGrid: words.grid,
    nodeGrid: nodes.grid,
    tags: Object.fromEntries(tags),
    trees,
    semanticWords: semantic.rows,
    classes: heads.mlp("classes", semantic.rows, WORD_CLASSES.length, config.heads.biaffine),
    owners,
    edges: heads.biaffine("edges", nodes, nodes),
    nodeAttributes: defineAttributes("nodeAttributes", nodes.rows, NODE_ATTRIBUTES.length),
    edgeAttributes: defineAttributes("edgeAttributes", edgePairs, EDGE_ATTRIBUTES.length),
    ulf:
      config.ulf &&
      defineUlfHeads(g, heads, words, {
        labels: config.ulf,
        widths: config.heads,
        distances: embedding(g, "ulf.distances", input("distances"), 2 * FARTHEST + 1, 1),
      }),
  };
}
