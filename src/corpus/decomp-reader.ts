/** Reads the JSON that decomp writes, for sentence graphs and for document graphs. */
import { PurportError } from "../errors.js";
import { isObject } from "../io/json.js";
import { toConlluSentence } from "../syntax/conllu.js";
import { detectUdVersion } from "../syntax/ud-version.js";
import type { Word } from "../syntax/word.js";
import { createNode, type NodeKind } from "../uds/graph.js";
import { annotate, checkEnvelope, type Entry } from "./annotations.js";
import { EDGE_SEPARATOR, splitId, syntaxId } from "./decomp-ids.js";
import { type CorpusSentence, DocumentLayout, type Metadata, type Source } from "./sentence.js";

type Item = Entry & { id: string };

interface AdjacencyGraph {
  nodes: Item[];
  /** For each node, the edges out of it. An edge's `id` is its target. */
  adjacency: Item[][];
}

/** The sentences of a file of sentence graphs. Each is its own document, since the file does not say. */
export function readDecompSentences(content: unknown, path: string): Source & { sentences: CorpusSentence[] } {
  const { metadata, data } = checkEnvelope<AdjacencyGraph>(content, path);
  const sentences = Object.entries(data).map(([graphId, graph]) => {
    const { nodes, adjacency } = graph;
    const areItems = (items: unknown) => Array.isArray(items) && items.every((item) => typeof item?.id === "string");
    const isGraph = areItems(nodes) && Array.isArray(adjacency) && adjacency.length === nodes.length;
    if (!isGraph || !adjacency.every(areItems) || !nodes.some(({ id }) => id === syntaxId(graphId, 0))) {
      const hint = "Give annotations with --annotations, and a file of document graphs with --documents.";
      throw new PurportError(`${path}: ${graphId} is not one of decomp's sentence graphs. ${hint}`);
    }
    return readSentence(graphId, graph, metadata, path);
  });
  return { sentences, metadata, documentMetadata: {} };
}

function readSentence(graphId: string, graph: AdjacencyGraph, metadata: Metadata, path: string): CorpusSentence {
  const words = readWords(graph);
  const { nodes, edges }: CorpusSentence["uds"] = { nodes: [], edges: [] };
  const entries: Record<string, Entry> = {};
  for (const [index, item] of graph.nodes.entries()) {
    const out = graph.adjacency[index];
    if (isAnnotated(item)) entries[item.id] = item;
    for (const edge of out) if (isAnnotated(edge)) entries[item.id + EDGE_SEPARATOR + edge.id] = edge;

    const [, kind, head] = SEMANTIC_NODE.exec(item.id) ?? [];
    if (!kind) continue;
    const span = out.filter(({ domain }) => domain === "interface").map(({ id }) => lastNumber(id));
    const node = createNode(
      kind as NodeKind,
      Number(head),
      span.sort((first, second) => first - second),
    );
    nodes.push(node);
    for (const { id, domain, type } of out) {
      if (domain !== "semantics" || !SEMANTIC_NODE.test(id)) continue;
      const target = splitId(id)?.node as string;
      edges.push({ source: node.id, target, type: type === "head" ? "head" : "dependency", attributes: {} });
    }
  }
  nodes.sort((first, second) => first.head - second.head || (first.id < second.id ? -1 : 1));
  const order = new Map(nodes.map(({ id }, index) => [id, index]));
  const rank = (id: string) => (id.startsWith("predhead") ? nodes.length : (order.get(id) as number));
  edges.sort((first, second) => rank(first.source) - rank(second.source) || rank(first.target) - rank(second.target));

  const tree = toConlluSentence(words);
  const sentence = new DocumentLayout().place(graphId, graphId, tree, detectUdVersion(words, 1), { nodes, edges });
  annotate(sentence, { path, level: "sentence", metadata, entries: new Map([[graphId, entries]]) }, new Map());
  return sentence;
}

const SEMANTIC_NODE = /-semantics-(arg|pred|predhead)-([1-9]\d*)$/;

const lastNumber = (id: string) => Number(id.slice(id.lastIndexOf("-") + 1));

const isAnnotated = (item: Item) => Object.values(item).some(isObject);

function readWords({ nodes, adjacency }: AdjacencyGraph): Word[] {
  const words = nodes
    .filter(({ type }) => type === "token")
    .sort((first, second) => lastNumber(first.id) - lastNumber(second.id))
    .map((token): Word => {
      const features = Object.keys(token).filter((name) => /^[A-Z]/.test(name) && !isObject(token[name]));
      const feats = features.map((name) => `${name}=${token[name]}`).join("|") || "_";
      const [text, lemma, upos, xpos] = [token.form, token.lemma, token.upos, token.xpos].map((v) => `${v ?? "_"}`);
      return { text, lemma, upos, xpos, feats, head: 0, deprel: "root" };
    });
  for (const [index, out] of adjacency.entries()) {
    for (const { id, deprel } of out) {
      const word = typeof deprel === "string" && words[lastNumber(id) - 1];
      if (word) Object.assign(word, { head: lastNumber(nodes[index].id), deprel });
    }
  }
  return words;
}

/** Puts sentences in the documents that a file of document graphs lists, with their relations. Gives its metadata. */
export function readDecompDocuments(content: unknown, path: string, sentences: CorpusSentence[]): Metadata {
  const { metadata, data } = checkEnvelope<AdjacencyGraph>(content, path);
  const sentenceById = new Map(sentences.map((sentence) => [sentence.graphId, sentence]));
  for (const [doc, { nodes, adjacency }] of Object.entries(data)) {
    const parts =
      Array.isArray(nodes) && Array.isArray(adjacency) ? nodes.map((node) => splitId(node?.id)) : [undefined];
    const members = parts.map((part) => (part?.domain === "document" ? sentenceById.get(part.graph) : undefined));
    if (!members.every((member) => member !== undefined)) {
      throw new PurportError(`${path}: ${doc} is not a document graph of these sentences. Give the matching file.`);
    }
    let start = 0;
    for (const sentence of new Set(members)) {
      const shift = start - sentence.start;
      for (const stretch of [sentence, ...sentence.tokens]) {
        stretch.start += shift;
        stretch.end += shift;
      }
      Object.assign(sentence, { doc, genre: doc.split("-")[0] });
      start = sentence.end + 1;
    }
    for (const [index, sentence] of members.entries()) {
      const out = (adjacency[index] ?? []).map((edge) => [nodes[index].id + EDGE_SEPARATOR + edge.id, edge]);
      const entries = new Map([[sentence.graphId, Object.fromEntries(out)]]);
      annotate(sentence, { path, level: "document", metadata, entries }, sentenceById);
    }
  }
  return metadata;
}
