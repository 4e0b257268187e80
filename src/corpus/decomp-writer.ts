/** Writes decomp's own JSON: `{metadata, data}`, with each graph in the adjacency format of NetworkX. */
import { PurportError } from "../errors.js";
import type { Entry } from "./annotations.js";
import { collect } from "./corpus.js";
import { type DecompEdge, type DecompGraph, type DecompNode, documentGraph, sentenceGraph } from "./decomp-graph.js";
import {
  confidenceOf,
  type Metadata,
  mergeMetadata,
  numericMetadata,
  type PropertyMetadata,
  partsOf,
  type Source,
} from "./sentence.js";

export async function* writeDecompSentences({ sentences, metadata }: Source): AsyncGenerator<string> {
  async function* graphs(): AsyncGenerator<NamedGraph> {
    for await (const sentence of sentences) yield [sentence.graphId, sentenceGraph(sentence)];
  }
  yield* writeGraphs(graphs(), metadata, true);
}

export async function* writeDecompDocuments(source: Source): AsyncGenerator<string> {
  const { documents, documentMetadata } = await collect(source);
  const graphs = documents.map(({ id, sentences }): NamedGraph => [id, documentGraph(sentences)]);
  yield* writeGraphs(graphs, documentMetadata, false);
}

type NamedGraph = [name: string, graph: DecompGraph];

/** The metadata comes last, so that it can declare whatever attributes turned up. */
async function* writeGraphs(
  graphs: AsyncIterable<NamedGraph> | NamedGraph[],
  metadata: Metadata,
  areNamed: boolean,
): AsyncGenerator<string> {
  const written = new Set<string>();
  const attributes = new Set<string>();
  yield '{"data":{';
  for await (const [name, { nodes, edges }] of graphs) {
    if (written.has(name)) throw new PurportError(`The input has the graph ${name} twice. Give each file once.`);
    const edgesFrom = new Map(nodes.map(({ id }): [string, Entry[]] => [id, []]));
    for (const edge of edges) edgesFrom.get(edge.source)?.push(toItem(edge, edge.target, attributes));
    const graph = {
      directed: true,
      multigraph: false,
      graph: areNamed ? [["name", name]] : [],
      nodes: nodes.map((node) => toItem(node, node.id, attributes)),
      adjacency: [...edgesFrom.values()],
    };
    yield `${written.size > 0 ? "," : ""}\n${JSON.stringify(name)}:${JSON.stringify(graph)}`;
    written.add(name);
  }
  yield `\n},"metadata":${JSON.stringify(mergeMetadata([numericMetadata(attributes), metadata]), withBounds)}}\n`;
}

/** decomp writes out the ends of an ordered scale, which annotation files leave unsaid. */
function withBounds(_: string, type: PropertyMetadata["value"]): object {
  const scale = type?.ordered && type.datatype === "int" ? (type.categories as number[]) : undefined;
  return scale ? { ...type, lower_bound: Math.min(...scale), upper_bound: Math.max(...scale) } : type;
}

/** `seen` gathers the attributes' names. */
function toItem({ labels, annotated }: DecompNode | DecompEdge, id: string, seen: Set<string>): Entry {
  const item: Entry = labels;
  const add = (name: string, judgement: unknown) => {
    seen.add(name);
    const { subspace, property } = partsOf(name);
    if (!Object.hasOwn(item, subspace)) item[subspace] = {};
    (item[subspace] as Entry)[property] = judgement;
  };
  if (annotated) {
    const { attributes, responses } = annotated;
    for (const name in attributes) add(name, { value: attributes[name], confidence: confidenceOf(annotated, name) });
    for (const name in responses) add(name, responses[name]);
  }
  item.id = id;
  return item;
}
