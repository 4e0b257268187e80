// The cascade's scores to nodes and edges. To combine it with PredPatt's rules, the graph that they made from the
// predicted tree is given a vote: a bonus on the logit of each choice that it made.

import type { CascadeForm } from "../uds/cascade-form.js";
import { WORD_CLASSES, wordClasses } from "../uds/cascade-form.js";
import { createNode, kindOf, type NodeKind, type UdsGraph } from "../uds/graph.js";
import { argmax } from "./label-decoder.js";

/** Chosen on dev. */
const VOTE = 6;

export const KINDS_OF_CLASS: Record<(typeof WORD_CLASSES)[number], NodeKind[]> = {
  none: [],
  arg: ["arg"],
  pred: ["pred"],
  argpred: ["arg", "pred"],
  predpredhead: ["pred", "predhead"],
};

type Nodes = CascadeForm["nodes"];

/** `scores` has a row of class logits for each word. */
export function chooseNodes(scores: Float32Array[], ruled?: UdsGraph): Nodes {
  const nodes = ruled?.nodes.map((node) => ({ kind: kindOf(node), head: node.head }));
  const voted = nodes && wordClasses({ nodes, edges: [], owners: scores.map(() => 0) });
  return scores.flatMap((row, word) => {
    const best = argmax(voted ? row.map((score, index) => score + (index === voted[word] ? VOTE : 0)) : row);
    return KINDS_OF_CLASS[WORD_CLASSES[best]].map((kind) => ({ kind, head: word + 1 }));
  });
}

/** `scores` has a row for each word: a logit for having no owner, then one for each node. */
export function chooseOwners(nodes: Nodes, scores: Float32Array[]): number[] {
  const heads = new Set(nodes.map(({ head }) => head));
  return scores.map((row, word) => (heads.has(word + 1) ? 0 : argmax(row.subarray(0, nodes.length + 1))));
}

/** `scores[k - 1][j]` is the logit of a dependency from node k to node j. Two nodes on one word have a head edge. */
export function chooseEdges(nodes: Nodes, scores: Float32Array[], ruled?: UdsGraph): CascadeForm["edges"] {
  const known = new Set(ruled?.nodes.map(({ id }) => id));
  const linked = new Set(ruled?.edges.map(({ source, target }) => `${source} ${target}`));
  const ids = nodes.map(({ kind, head }) => `${kind}-${head}`);
  const vote = (source: string, target: string): number => {
    if (!known.has(source) || !known.has(target)) return 0;
    return linked.has(`${source} ${target}`) ? VOTE : -VOTE;
  };
  const edges: CascadeForm["edges"] = [];
  nodes.forEach((source, from) => {
    if (nodes[from + 1]?.head === source.head) edges.push([from + 1, from + 2, "head"]);
    if (source.kind !== "pred") return;
    nodes.forEach((target, to) => {
      if (target.kind === "arg" && scores[from][to + 1] + vote(ids[from], ids[to]) > 0)
        edges.push([from + 1, to + 1, "dependency"]);
    });
  });
  return edges;
}

/**
 * A node keeps the phrase that the rules gave it, and one that they did not find has the words that it owns.
 * An argument of no predicate is dropped.
 */
export function withPhrases({ nodes, edges, owners }: CascadeForm, ruled: UdsGraph): UdsGraph {
  const phrases = new Map(ruled.nodes.map(({ id, span }) => [id, span]));
  const made = nodes.map(({ kind, head }, index) => {
    const owned = (): number[] =>
      owners.flatMap((owner, word) => (owner === index + 1 || word + 1 === head ? [word + 1] : []));
    return createNode(kind, head, phrases.get(`${kind}-${head}`) ?? owned());
  });
  const targets = new Set(edges.map(([, to]) => to));
  const isKept = (number: number): boolean => nodes[number - 1].kind !== "arg" || targets.has(number);
  return {
    nodes: made.filter((_, index) => isKept(index + 1)),
    edges: edges
      .filter(([from]) => isKept(from))
      .map(([from, to, type]) => ({ source: made[from - 1].id, target: made[to - 1].id, type, attributes: {} })),
  };
}
