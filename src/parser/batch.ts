import { indices, type Tensors } from "../nn/tensor.js";
import type { UdVersion } from "../syntax/word.js";
import type { NodeKind } from "../uds/graph.js";
import { kindOf, type UdsEdge, type UdsGraph } from "../uds/graph.js";
import { paddedSize, type SentenceInput } from "./inputs.js";
import { FARTHEST, type Network, NODE_KINDS } from "./network.js";

/** The network's inputs for some sentences, filled in stage by stage. */
export class Batch {
  readonly feeds: Tensors = new Map();
  /** The row of each sentence's root. Word i is i rows further. */
  readonly wordRows: number[];
  /** The same for nodes, once they are given. */
  nodeRows: number[] = [];

  constructor(
    private readonly network: Network,
    sentences: SentenceInput[],
  ) {
    const size = Math.max(...sentences.map(paddedSize));
    const lengths = sentences.map(({ words }) => words.length + 1);
    this.wordRows = startsOf(lengths);
    network.encoder.feed(this.feeds, sentences, size);
    network.wordGrid.feed(this.feeds, lengths, size);
    const distances = new Int32Array(lengths.reduce((sum, length) => sum + length * size, 0));
    let cell = 0;
    for (const length of lengths) {
      for (let word = 0; word < length; word++) {
        for (let head = 0; head < size; head++) distances[cell++] = distanceId(word, head);
      }
    }
    this.feeds.set("distances", { data: distances, shape: [distances.length] });
  }

  /** Each word's head, by sentence. */
  setHeads(ud: UdVersion, heads: number[][]): void {
    const [rows, distances]: number[][] = [[], []];
    heads.forEach((ofWords, sentence) => {
      [0, ...ofWords].forEach((head, word) => {
        rows.push(this.wordRows[sentence] + head);
        distances.push(distanceId(word, head));
      });
    });
    this.feeds.set(`heads${ud}`, indices(rows)).set(`headDistances${ud}`, indices(distances));
  }

  setNodes(nodes: { kind: NodeKind; head: number }[][]): void {
    const [words, kinds]: number[][] = [[], []];
    nodes.forEach((ofSentence, sentence) => {
      for (const { kind, head } of [{ kind: "root", head: 0 } as const, ...ofSentence]) {
        words.push(this.wordRows[sentence] + head);
        kinds.push(NODE_KINDS.indexOf(kind));
      }
    });
    const lengths = nodes.map((ofSentence) => ofSentence.length + 1);
    this.nodeRows = startsOf(lengths);
    // What was computed for earlier nodes must not be fed to later stages.
    this.feeds.delete(this.network.owners.name);
    this.feeds.set("nodeWords", indices(words)).set("nodeKinds", indices(kinds));
    this.network.nodeGrid.feed(this.feeds, lengths, Math.max(...lengths));
  }

  /** Gives the nodes and dependency edges of these graphs, and returns the edges in the order of their rows. */
  setGraphs(graphs: UdsGraph[]): UdsEdge[] {
    this.setNodes(graphs.map(({ nodes }) => nodes.map((node) => ({ kind: kindOf(node), head: node.head }))));
    const [sources, targets]: number[][] = [[], []];
    const edges = graphs.flatMap(({ nodes, edges }, sentence) => {
      const rows = new Map(nodes.map(({ id }, index) => [id, this.nodeRows[sentence] + 1 + index]));
      const dependencies = edges.filter(({ type }) => type === "dependency");
      for (const { source, target } of dependencies) {
        sources.push(rows.get(source) as number);
        targets.push(rows.get(target) as number);
      }
      return dependencies;
    });
    // A spare last row, so that a batch without edges has no empty tensors.
    this.feeds.set("edgeSources", indices([...sources, 0])).set("edgeTargets", indices([...targets, 0]));
    return edges;
  }
}

function distanceId(word: number, head: number): number {
  // The root is no place in the sentence, so it takes the one distance that no arc has.
  return FARTHEST + (head === 0 ? 0 : Math.max(-FARTHEST, Math.min(FARTHEST, head - word)));
}

function startsOf(lengths: number[]): number[] {
  let total = 0;
  return lengths.map((length) => {
    total += length;
    return total - length;
  });
}
