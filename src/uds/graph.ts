/** Graded values by attribute name, mostly from -3 (surely not) to 3 (surely so). */
export type Attributes = Record<string, number>;

/** A `predhead` is the noun of a nominal predicate ("is a *doctor*"), taken as an argument. */
export type NodeKind = "arg" | "pred" | "predhead";

export interface UdsNode {
  /** The kind and the head word's position: `pred-2`, `arg-1`, `predhead-4`. */
  id: string;
  type: "predicate" | "argument";
  /** Position of the head word, from 1. */
  head: number;
  /** Positions of the node's whole phrase, ascending. */
  span: number[];
  attributes: Attributes;
  /** How likely this word is to head such a node, where a model chose it. */
  confidence?: number;
}

export interface UdsEdge {
  source: string;
  target: string;
  /** `dependency` leads from a predicate to an argument; `head` joins two nodes on one word. */
  type: "dependency" | "head";
  attributes: Attributes;
  /** How likely the edge and both its nodes are to be right, where a model chose them. */
  confidence?: number;
}

/** A sentence's predicates and arguments. Nodes are ordered by head word, and on one word as arg, pred, predhead. */
export interface UdsGraph {
  nodes: UdsNode[];
  edges: UdsEdge[];
}

export function createNode(kind: NodeKind, head: number, span: number[]): UdsNode {
  return { id: `${kind}-${head}`, type: kind === "pred" ? "predicate" : "argument", head, span, attributes: {} };
}

export function kindOf(node: UdsNode): NodeKind {
  return node.id.slice(0, node.id.indexOf("-")) as NodeKind;
}
