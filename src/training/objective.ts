// The loss (equations 6 to 8 of Deng et al. 2024), and the gold answers that it is fed.

import type { Graph, Value } from "../nn/graph.js";
import { binaryCrossEntropy, crossEntropy, harmonicMean, squaredError, UNLABELLED } from "../nn/losses.js";
import { add, scale } from "../nn/ops.js";
import { indices, rowOf, type Tensors, zeros } from "../nn/tensor.js";
import { Batch } from "../parser/batch.js";
import type { Labels } from "../parser/config.js";
import type { SentenceInput } from "../parser/inputs.js";
import { type AttributeOutputs, type Network, TAG_SETS } from "../parser/network.js";
import { EDGE_ATTRIBUTES, NODE_ATTRIBUTES } from "../uds/attributes.js";
import { wordClasses } from "../uds/cascade-form.js";
import type { Attributes, UdsEdge, UdsNode } from "../uds/graph.js";
import type { Example } from "./examples.js";
import { labelsOfWords } from "./labels.js";
import type { Recipe } from "./recipe.js";
import { feedUlfGold, ulfLosses } from "./ulf-objective.js";

export function defineLoss(g: Graph, network: Network, { losses, valueLoss }: Recipe): Value {
  const choice = (name: string, logits: Value): Value => crossEntropy(g, logits, g.input(`gold.${name}`, "int32"));
  const gold = (name: string): Value => g.input(`gold.${name}`, "float32");
  const values = (name: string, outputs: AttributeOutputs): Value => {
    const [targets, counted] = [gold(`${name}.values`), gold(`${name}.counted`)];
    const signs = g.op("Relu", [g.op("Sign", [targets])]);
    const distance = squaredError(g, outputs.values, targets, counted);
    if (valueLoss === "squared") return distance;
    return harmonicMean(g, distance, binaryCrossEntropy(g, outputs.values, signs, counted));
  };
  const masks = (name: string, outputs: AttributeOutputs): Value =>
    binaryCrossEntropy(g, outputs.masks, gold(`${name}.annotated`), gold(`${name}.real`));
  const parts: Record<keyof Recipe["losses"], Value[]> = {
    tags: TAG_SETS.map((set) => choice(set, network.tags[set])),
    tree1: [choice("heads1", network.trees[1].arcs), choice("deprel1", network.trees[1].labels)],
    tree2: [choice("heads2", network.trees[2].arcs), choice("deprel2", network.trees[2].labels)],
    classes: [choice("classes", network.classes)],
    spans: [choice("owners", network.owners)],
    edges: [binaryCrossEntropy(g, network.edges, gold("edges"), gold("edges.possible"))],
    nodeValues: [values("nodes", network.nodeAttributes)],
    edgeValues: [values("edges", network.edgeAttributes)],
    masks: [masks("nodes", network.nodeAttributes), masks("edges", network.edgeAttributes)],
    ulf: network.ulf ? ulfLosses(g, network.ulf) : [],
  };
  const weighted = Object.entries(losses)
    .filter(([name, weight]) => weight > 0 && parts[name as keyof typeof parts].length > 0)
    .map(([name, weight]) => scale(g, add(g, ...parts[name as keyof typeof parts]), g.scalar(weight)));
  return add(g, ...weighted);
}

/** Makes the inputs of a training step: the network's own, with gold heads and nodes, and the loss's. */
export class GoldFeeder {
  readonly #labelIds: [keyof Labels, Map<string | undefined, number>][];

  constructor(
    private readonly network: Network,
    labels: Labels,
    private readonly recipe: Recipe,
    private readonly attributeWeights: Record<string, number>,
  ) {
    this.#labelIds = Object.entries(labels).map(([set, names]) => [
      set as keyof Labels,
      new Map(names.map((name, id) => [name, id])),
    ]);
  }

  feeds(examples: Example[], inputs: SentenceInput[]): Tensors {
    const batch = new Batch(this.network, inputs);
    const { feeds } = batch;
    const setForWords = (name: string, labelsOf: (example: Example) => number[] | undefined): void => {
      const rows = examples.flatMap((example) => [
        UNLABELLED,
        ...(labelsOf(example) ?? example.texts.map(() => UNLABELLED)),
      ]);
      feeds.set(`gold.${name}`, indices(rows));
    };
    for (const [set, ids] of this.#labelIds) {
      setForWords(set, (example) => labelsOfWords(example, set)?.map((label) => ids.get(label) ?? UNLABELLED));
    }
    for (const ud of [1, 2] as const) {
      const headsOf = (example: Example): number[] | undefined => example.trees[ud]?.map(({ head }) => head);
      setForWords(`heads${ud}`, headsOf);
      batch.setHeads(
        ud,
        examples.map((example) => headsOf(example) ?? example.texts.map(() => 0)),
      );
    }
    setForWords("classes", ({ uds }) => uds && wordClasses(uds.form));
    // A word that heads a node is never given an owner, so what the corpus's procedure gave it is not learned.
    setForWords(
      "owners",
      ({ uds }) => uds && wordClasses(uds.form).map((kind, word) => (kind ? UNLABELLED : uds.form.owners[word])),
    );

    const edges = batch.setGraphs(examples.map(({ uds }) => uds?.graph ?? { nodes: [], edges: [] }));
    this.#feedEdges(batch, examples);
    const nodes = examples.flatMap(({ uds }) => [undefined, ...(uds?.graph.nodes ?? [])]);
    const confidences = new Map(examples.flatMap(({ uds }) => [...(uds?.confidences ?? [])]));
    this.#feedAttributes(feeds, "nodes", NODE_ATTRIBUTES, nodes, confidences);
    this.#feedAttributes(feeds, "edges", EDGE_ATTRIBUTES, [...edges, undefined], confidences);
    if (this.network.ulf) feedUlfGold(this.network.ulf, batch, examples);
    return feeds;
  }

  #feedEdges({ feeds, nodeRows }: Batch, examples: Example[]): void {
    const counts = examples.map(({ uds }) => 1 + (uds?.form.nodes.length ?? 0));
    const shape = [counts.reduce((sum, count) => sum + count), Math.max(...counts)];
    const [present, possible] = [zeros(...shape), zeros(...shape)];
    examples.forEach(({ uds }, sentence) => {
      if (!uds) return;
      const { nodes, edges } = uds.form;
      const argumentColumns = [0, ...nodes.map(({ kind }) => Number(kind === "arg"))];
      nodes.forEach(({ kind }, index) => {
        if (kind === "pred") rowOf(possible, nodeRows[sentence] + 1 + index).set(argumentColumns);
      });
      for (const [from, to] of edges) rowOf(present, nodeRows[sentence] + from)[to] = 1;
    });
    feeds.set("gold.edges", present).set("gold.edges.possible", possible);
  }

  /** `rows` has a gap for each row that stands for no node or edge. An item without confidences is a teacher's. */
  #feedAttributes(
    feeds: Tensors,
    name: string,
    names: readonly string[],
    rows: (UdsNode | UdsEdge | undefined)[],
    confidences: Map<UdsNode | UdsEdge, Attributes>,
  ): void {
    const { confidencePower, teacherWeight } = this.recipe;
    const weights = names.map((name) => this.attributeWeights[name]);
    const [values, counted, annotated, real] = ["values", "counted", "annotated", "real"].map((part) => {
      const cells = zeros(rows.length, names.length);
      feeds.set(`gold.${name}.${part}`, cells);
      return cells.data;
    });
    rows.forEach((item, row) => {
      if (!item) return;
      const sureness = confidences.get(item);
      names.forEach((attribute, column) => {
        const cell = row * names.length + column;
        real[cell] = Number(sureness !== undefined);
        if (item.attributes[attribute] === undefined) return;
        values[cell] = item.attributes[attribute];
        counted[cell] = weights[column] * (sureness ? sureness[attribute] ** confidencePower : teacherWeight);
        annotated[cell] = 1;
      });
    });
  }
}
