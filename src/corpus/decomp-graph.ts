/** Graphs as the decomp toolkit has them: syntax, semantics and the edges between them, all in one. */

import { kindOf } from "../uds/graph.js";
import { documentNodeId, EDGE_SEPARATOR, semanticsId, syntaxId } from "./decomp-ids.js";
import type { Annotated, CorpusSentence } from "./sentence.js";

/** `domain`, `type`, and the other plain attributes of a node or an edge. */
export type Labels = Record<string, string | number | boolean | Record<string, string>>;

export interface DecompNode {
  id: string;
  labels: Labels;
  annotated?: Annotated;
}

export interface DecompEdge {
  source: string;
  target: string;
  labels: Labels;
  annotated?: Annotated;
}

export interface DecompGraph {
  nodes: DecompNode[];
  edges: DecompEdge[];
}

/** The speech act that every sentence is taken to be: its author tells its addressee something, `arg-0`. */
export const PERFORMATIVE_NODES = ["pred-root", "arg-0", "arg-author", "arg-addressee"];

const typeOf = (node: string) => (node.startsWith("pred-") ? "predicate" : "argument");

export function sentenceGraph(sentence: CorpusSentence): DecompGraph {
  const graph: DecompGraph = { nodes: [], edges: [] };
  addSyntax(graph, sentence);
  addSemantics(graph, sentence);
  addPerformative(graph, sentence);
  const { otherAnnotations } = sentence;
  if (otherAnnotations) {
    for (const item of [...graph.nodes, ...graph.edges]) item.annotated ??= otherAnnotations[idOf(item)];
  }
  return graph;
}

/** A node for each predicate and argument of a document's sentences, and the relations between them. */
export function documentGraph(sentences: CorpusSentence[]): DecompGraph {
  const graph: DecompGraph = { nodes: [], edges: [] };
  for (const { graphId, uds, relations = [] } of sentences) {
    const nodes = uds.nodes.filter((node) => kindOf(node) !== "predhead").map((node) => node.id);
    for (const node of [...nodes, ...PERFORMATIVE_NODES]) {
      const semantics = { graph: graphId, node: semanticsId(graphId, node) };
      const labels = { domain: "document", type: typeOf(node), frompredpatt: false, semantics };
      graph.nodes.push({ id: documentNodeId(graphId, node), labels });
    }
    for (const relation of relations) {
      graph.edges.push({
        source: documentNodeId(graphId, relation.source),
        target: documentNodeId(relation.targetSentence, relation.target),
        labels: { domain: "document", type: "relation", frompredpatt: false },
        annotated: relation,
      });
    }
  }
  return graph;
}

export function idOf(item: DecompNode | DecompEdge): string {
  return "id" in item ? item.id : item.source + EDGE_SEPARATOR + item.target;
}

function addSyntax({ nodes, edges }: DecompGraph, { graphId, tokens }: CorpusSentence): void {
  for (const [index, { text, lemma, upos, xpos, feats, head, deprel }] of tokens.entries()) {
    const position = index + 1;
    const labels: Labels = { domain: "syntax", type: "token", position, form: text, lemma, upos, xpos };
    for (const feature of feats.split("|")) {
      const [name, value] = feature.split("=");
      if (value !== undefined) labels[name] ??= value;
    }
    const target = syntaxId(graphId, position);
    nodes.push({ id: target, labels });
    edges.push({ source: syntaxId(graphId, head), target, labels: { domain: "syntax", type: "dependency", deprel } });
  }
  nodes.push({ id: syntaxId(graphId, 0), labels: { domain: "root", type: "root", position: 0 } });
}

function addSemantics({ nodes, edges }: DecompGraph, { graphId, uds }: CorpusSentence): void {
  for (const node of uds.nodes) {
    const source = semanticsId(graphId, node.id);
    const labels = { domain: "semantics", type: node.type, frompredpatt: kindOf(node) !== "predhead" };
    nodes.push({ id: source, labels, annotated: node });
    edges.push({ source, target: syntaxId(graphId, node.head), labels: { domain: "interface", type: "head" } });
    for (const word of node.span) {
      if (word === node.head) continue;
      edges.push({ source, target: syntaxId(graphId, word), labels: { domain: "interface", type: "nonhead" } });
    }
  }
  for (const edge of uds.edges) {
    const labels: Labels = { domain: "semantics", type: edge.type };
    if (!edge.target.startsWith("predhead")) labels.frompredpatt = true;
    edges.push({
      source: semanticsId(graphId, edge.source),
      target: semanticsId(graphId, edge.target),
      labels,
      annotated: edge,
    });
  }
}

function addPerformative({ nodes, edges }: DecompGraph, { graphId, uds }: CorpusSentence): void {
  const link = (source: string, target: string, domain: string, type: string) =>
    edges.push({ source: semanticsId(graphId, source), target, labels: { domain, type, frompredpatt: false } });
  for (const node of PERFORMATIVE_NODES) {
    nodes.push({
      id: semanticsId(graphId, node),
      labels: { domain: "semantics", type: typeOf(node), frompredpatt: false },
    });
    if (node !== "pred-root") link("pred-root", semanticsId(graphId, node), "semantics", "dependency");
  }
  const embedded = new Set(uds.edges.map(({ target }) => target));
  for (const node of uds.nodes) {
    if (node.type === "predicate" && !embedded.has(node.id))
      link("arg-0", semanticsId(graphId, node.id), "semantics", "head");
  }
  link("arg-0", syntaxId(graphId, 0), "interface", "dependency");
}
