/** A UDS graph as the cascade parser of Deng et al. (2024) learns it and is scored on it. */
import type { Word } from "../syntax/word.js";
import { kindOf, type NodeKind, type UdsGraph } from "./graph.js";
import { spanOwners } from "./span-owners.js";

/** What a word heads: no node, one, or two. */
export const WORD_CLASSES = ["none", "arg", "pred", "argpred", "predpredhead"] as const;

export interface CascadeForm {
  /** Node k is `nodes[k - 1]`. Node 0 is a virtual root. */
  nodes: { kind: NodeKind; head: number }[];
  /** Between node numbers. The virtual root's edges are left out. */
  edges: [from: number, to: number, type: "dependency" | "head"][];
  /** For each word, the node whose span holds it, or 0. */
  owners: number[];
}

/** Nodes and edges keep the order that they have in the graph. */
export function toCascadeForm(graph: UdsGraph, words: readonly Word[]): CascadeForm {
  const numbers = Object.fromEntries(graph.nodes.map(({ id }, index) => [id, index + 1]));
  return {
    nodes: graph.nodes.map((node) => ({ kind: kindOf(node), head: node.head })),
    edges: graph.edges.map(({ source, target, type }) => [numbers[source], numbers[target], type]),
    owners: spanOwners(graph, words).map((owner) => (owner ? numbers[owner.id] : 0)),
  };
}

/** For each word, an index into `WORD_CLASSES`. */
export function wordClasses({ nodes, owners }: CascadeForm): number[] {
  const kinds = owners.map(() => "");
  for (const { kind, head } of nodes) kinds[head - 1] += kind;
  // Three nodes on a word, which the corpus never has, count as the first two.
  return kinds.map((joined) => WORD_CLASSES.findLastIndex((name) => (joined || "none").startsWith(name)));
}

/** The labelled graph that the S-score compares. Nodes are indexed from 0, with the virtual root first. */
export function toScoredGraph(
  form: CascadeForm,
  wordTexts: readonly string[],
  withSpans: boolean,
): { nodes: string[]; edges: [number, number, string][] } {
  const nodes = ["root", ...form.nodes.map(({ head }) => wordTexts[head - 1])];
  const edges = form.edges.map((edge): [number, number, string] => [...edge]);
  if (withSpans) {
    for (const [index, owner] of form.owners.entries()) {
      if (owner) edges.push([owner, nodes.push(wordTexts[index]) - 1, "nonhead"]);
    }
  }
  const sources = new Set(edges.map(([from]) => from));
  const targets = new Set(edges.map(([, to]) => to));
  for (let node = 1; node <= form.nodes.length; node++) {
    if (sources.has(node) && !targets.has(node)) edges.push([0, node, "dependency"]);
  }
  return { nodes, edges };
}
