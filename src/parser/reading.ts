import type { Value } from "../nn/graph.js";
import type { StagedRunner } from "../nn/session.js";
import { type FloatTensor, rowOf } from "../nn/tensor.js";
import type { UdVersion, Word } from "../syntax/word.js";
import { attributesOf, EDGE_ATTRIBUTES, NODE_ATTRIBUTES } from "../uds/attributes.js";
import type { CascadeForm } from "../uds/cascade-form.js";
import { graphFromTree } from "../uds/from-tree.js";
import type { Attributes, UdsGraph } from "../uds/graph.js";
import { applyNegation, dropLentNegation } from "../uds/negation.js";
import type { SpelledWord } from "../ulf/chart/stems.js";
import type { Batch } from "./batch.js";
import { bestTree } from "./best-tree.js";
import type { CascadeScores, Rater } from "./confidence.js";
import { chooseEdges, chooseNodes, chooseOwners, withPhrases } from "./graph-decoder.js";
import type { LabelDecoder } from "./label-decoder.js";
import type { Network } from "./network.js";
import type { UlfOutputs } from "./ulf-heads.js";
import type { UlfLayer } from "./ulf-reading.js";

const readPredicate = attributeReader(attributesOf("predicate"), NODE_ATTRIBUTES);
const readArgument = attributeReader(attributesOf("argument"), NODE_ATTRIBUTES);
const readEdge = attributeReader(EDGE_ATTRIBUTES, EDGE_ATTRIBUTES);

/** What the network makes of one encoded batch. Each method runs only the heads that it needs, and answers by sentence. */
export class Reading {
  readonly #trees = new Map<UdVersion, Word[][]>();

  constructor(
    private readonly network: Network,
    private readonly runner: StagedRunner,
    private readonly labels: LabelDecoder,
    private readonly batch: Batch,
    private readonly sentences: string[][],
    readonly rater: Rater,
  ) {}

  async trees(ud: UdVersion): Promise<Word[][]> {
    const trees = this.#trees.get(ud) ?? (await this.#decodeTrees(ud));
    this.#trees.set(ud, trees);
    return trees;
  }

  /** PredPatt's rules on the predicted trees. */
  async ruledGraphs(): Promise<UdsGraph[]> {
    return (await this.trees(1)).map((words) => graphFromTree(words, 1));
  }

  /** The rules' graphs, corrected where the cascade is sure of something else. */
  async combinedGraphs(): Promise<UdsGraph[]> {
    const ruled = await this.ruledGraphs();
    const trees = await this.trees(1);
    return (await this.#decodeCascade(ruled)).map(({ form, scores }, sentence) => {
      const graph = withPhrases(form, ruled[sentence]);
      this.rater.rateGraph(graph, ruled[sentence], trees[sentence], scores);
      dropLentNegation(graph, trees[sentence]);
      return graph;
    });
  }

  /** The cascade's own graphs, where a node's phrase is the words that it owns. */
  async cascadeGraphs(): Promise<UdsGraph[]> {
    return (await this.cascade()).map((form) => withPhrases(form, { nodes: [], edges: [] }));
  }

  /** The paper's way to a graph: word classes give the nodes, and two more heads their spans and edges. */
  async cascade(): Promise<CascadeForm[]> {
    return (await this.#decodeCascade([])).map(({ form }) => form);
  }

  /** Sets the attributes of these graphs' nodes and dependency edges, wherever the graphs and their trees came from. */
  async addAttributes(graphs: UdsGraph[], trees: Word[][]): Promise<void> {
    await this.#readSemanticWords();
    const edges = this.batch.setGraphs(graphs);
    const { nodeAttributes, edgeAttributes } = this.network;
    const [ofNodes, ofEdges] = await this.#compute(nodeAttributes.values, edgeAttributes.values);
    graphs.forEach(({ nodes }, sentence) => {
      nodes.forEach((node, index) => {
        const read = node.type === "predicate" ? readPredicate : readArgument;
        node.attributes = read(rowOf(ofNodes, this.batch.nodeRows[sentence] + 1 + index));
      });
      applyNegation(graphs[sentence], trees[sentence]);
    });
    edges.forEach((edge, row) => {
      edge.attributes = readEdge(rowOf(ofEdges, row));
    });
  }

  /** The words' tags help to spell their stems. The model must have the layer. */
  async ulfs(sentences: SpelledWord[][]): Promise<UlfLayer[]> {
    const { readUlfs } = await import("./ulf-reading.js");
    return readUlfs(this.network.ulf as UlfOutputs, this.batch, (...outputs) => this.#compute(...outputs), sentences);
  }

  async #decodeCascade(ruled: UdsGraph[]): Promise<{ form: CascadeForm; scores: CascadeScores }[]> {
    await this.#readSemanticWords();
    const classes = this.#wordRows((await this.#compute(this.network.classes))[0]);
    const allNodes = classes.map((rows, sentence) => chooseNodes(rows, ruled[sentence]));
    this.batch.setNodes(allNodes);
    const [owners, edges] = await this.#compute(this.network.owners, this.network.edges);
    return this.#wordRows(owners).map((ownerRows, sentence) => {
      const nodes = allNodes[sentence];
      const edgeRows = nodes.map((_, index) => rowOf(edges, this.batch.nodeRows[sentence] + 1 + index));
      const places = Object.fromEntries(nodes.map(({ kind, head }, index) => [`${kind}-${head}`, index]));
      return {
        form: { nodes, edges: chooseEdges(nodes, edgeRows, ruled[sentence]), owners: chooseOwners(nodes, ownerRows) },
        scores: { classes: classes[sentence], edge: (source, target) => edgeRows[places[source]][places[target] + 1] },
      };
    });
  }

  async #decodeTrees(ud: UdVersion): Promise<Word[][]> {
    const { tags, trees } = this.network;
    const { labels } = this;
    const [arcs, upos, feats, xpos, lemma] = await this.#compute(
      trees[ud].arcs,
      tags[`upos${ud}`],
      tags[`feats${ud}`],
      tags.xpos,
      tags.lemma,
    );
    const heads = this.#wordRows(arcs).map(bestTree);
    this.batch.setHeads(ud, heads);
    const [deprels] = await this.#compute(trees[ud].labels);
    return this.#mapWords((row, text, sentence, position) => {
      const head = heads[sentence][position - 1];
      const [penn, features] = [labels.tag("xpos", rowOf(xpos, row)), labels.tag(`feats${ud}`, rowOf(feats, row))];
      const { deprel, place } = labels.deprel(ud, head, rowOf(deprels, row));
      const word = {
        text,
        lemma: labels.lemma(text, penn, features, rowOf(lemma, row)),
        upos: labels.tag(`upos${ud}`, rowOf(upos, row)),
        xpos: penn,
        feats: features,
        head,
        deprel,
      };
      this.rater.rateArc(`arc${ud}`, word, rowOf(arcs, row), rowOf(deprels, row), place);
      return word;
    });
  }

  async #readSemanticWords(): Promise<void> {
    await this.trees(1);
    await this.#compute(this.network.semanticWords);
  }

  #compute(...outputs: Value[]): Promise<FloatTensor[]> {
    return this.runner.compute(outputs, this.batch.feeds);
  }

  #wordRows(matrix: FloatTensor): Float32Array[][] {
    return this.#mapWords((row) => rowOf(matrix, row));
  }

  #mapWords<T>(read: (row: number, text: string, sentence: number, position: number) => T): T[][] {
    return this.sentences.map((words, sentence) =>
      words.map((text, index) => read(this.batch.wordRows[sentence] + 1 + index, text, sentence, index + 1)),
    );
  }
}

/** Picks `names` from a vector of `all`, to three decimals, which is well inside the model's error. */
function attributeReader(names: readonly string[], all: readonly string[]): (vector: Float32Array) => Attributes {
  const columns = names.map((name) => all.indexOf(name));
  // Copies of one object share its shape, which keeps them quick to fill and to write as JSON.
  const template = Object.fromEntries(names.map((name) => [name, 0.5]));
  return (vector) => {
    const attributes = { ...template };
    for (let index = 0; index < names.length; index++) {
      attributes[names[index]] = Math.round(vector[columns[index]] * 1000) / 1000 + 0;
    }
    return attributes;
  };
}
