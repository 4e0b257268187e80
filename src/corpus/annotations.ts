/** Annotation files in decomp's format, as UDS publishes them and as users write their own. */
import { readFile } from "node:fs/promises";
import { PurportError } from "../errors.js";
import { isObject, parseJson, readJson } from "../io/json.js";
import { createNode } from "../uds/graph.js";
import { idOf, PERFORMATIVE_NODES, sentenceGraph } from "./decomp-graph.js";
import { EDGE_SEPARATOR, splitId } from "./decomp-ids.js";
import { type Annotated, attributeName, type CorpusSentence, type Metadata, type Responses } from "./sentence.js";

/** What a file says of one node or edge: by subspace and property, a value and a confidence. */
export type Entry = Record<string, unknown>;

export interface AnnotationFile {
  path: string;
  /** Whether it annotates sentence graphs, or edges of document graphs. */
  level: "sentence" | "document";
  metadata: Metadata;
  /** By the id of the sentence that they belong to or lead from, and then by node or edge id. */
  entries: Map<string, Record<string, Entry>>;
}

/** Reads a JSON file, or the one in a zip file. */
export async function readAnnotationFile(path: string): Promise<AnnotationFile> {
  const remedy = "Correct the file, or fetch it again.";
  const content = path.endsWith(".zip") ? parseJson(await unzip(path), path, remedy) : await readJson(path, remedy);
  const { metadata, data } = checkEnvelope<Record<string, Entry>>(content, path);
  const graphs = new Map(Object.entries(data));
  const ids = Object.keys([...graphs.values()].find((entries) => Object.keys(entries).some(splitId)) ?? {});
  if (!ids.some((id) => splitId(id)?.domain === "document")) {
    return { path, level: "sentence", metadata, entries: graphs };
  }
  const entries: AnnotationFile["entries"] = new Map();
  for (const [id, entry] of [...graphs.values()].flatMap((document) => Object.entries(document))) {
    const graph = splitId(id.split(EDGE_SEPARATOR)[0])?.graph ?? id;
    if (!entries.has(graph)) entries.set(graph, {});
    (entries.get(graph) as Record<string, Entry>)[id] = entry;
  }
  return { path, level: "document", metadata, entries };
}

/** A hyphen ends the subspace in an attribute's name, and a node or edge has some keys already. */
const SUBSPACE_NAME = /^(?!(id|domain|type|frompredpatt|position|form|lemma|upos|xpos|deprel)$)[a-z]\w*$/i;

/** Annotation files and decomp's graph files both are `{metadata, data}`, with an object for each graph. */
export function checkEnvelope<T>(content: unknown, path: string): { metadata: Metadata; data: Record<string, T> } {
  const holdsObjects = (value: unknown) => isObject(value) && Object.values(value).every(isObject);
  if (!isObject(content) || !holdsObjects(content.metadata) || !holdsObjects(content.data)) {
    throw new PurportError(`${path}: expected decomp's format, {"metadata": {SUBSPACE: {…}}, "data": {GRAPH: {…}}}.`);
  }
  const { metadata, data } = content as { metadata: Metadata; data: Record<string, T> };
  const unfit = Object.keys(metadata).find((subspace) => !SUBSPACE_NAME.test(subspace));
  if (unfit)
    throw new PurportError(`${path}: "${unfit}" cannot name a subspace. Choose another, of letters, digits and _.`);
  return { metadata, data };
}

async function unzip(path: string): Promise<string> {
  const [{ unzipSync }, bytes] = await Promise.all([import("fflate"), readFile(path)]);
  try {
    const [json] = Object.values(unzipSync(bytes, { filter: ({ name }) => /^(?!__MACOSX).*\.json$/.test(name) }));
    return new TextDecoder().decode(json);
  } catch {
    throw new PurportError(`${path}: the zip file is cut short or damaged. Delete it and run purport corpus fetch.`);
  }
}

/**
 * Lays a file's entries over a sentence, and returns the ids of those that name no node or edge.
 * `sentenceById` finds the far ends of document edges.
 */
export function annotate(
  sentence: CorpusSentence,
  { path, level, metadata, entries }: AnnotationFile,
  sentenceById: ReadonlyMap<string, CorpusSentence>,
): string[] {
  const unmatched: string[] = [];
  for (const [id, entry] of Object.entries(entries.get(sentence.graphId) ?? {})) {
    const item = level === "document" ? findRelation(sentence, id, sentenceById) : findItem(sentence, id, entry);
    if (item) addEntry(item, entry, metadata, `${path}: ${id}`);
    else unmatched.push(id);
  }
  return unmatched;
}

/** Copies an entry's subspaces to a node or an edge. `place` begins the message about a fault. */
function addEntry(item: Annotated, entry: Entry, metadata: Metadata, place: string): void {
  if (!isObject(entry)) throw new PurportError(`${place}: expected {SUBSPACE: {PROPERTY: {value, confidence}}}.`);
  for (const subspace in entry) {
    const properties = entry[subspace];
    if (!isObject(properties)) continue;
    for (const property in properties) {
      const judgement = properties[property];
      const name = attributeName(subspace, property);
      if (!metadata[subspace]?.[property]) {
        throw new PurportError(`${place}: ${name} is not in the file's metadata. Declare it there.`);
      }
      const { value, confidence } = isObject(judgement) ? judgement : ({} as Entry);
      if (typeof value === "number" && typeof confidence === "number") {
        item.attributes[name] = value;
        item.confidences ??= {};
        item.confidences[name] = confidence;
      } else if (isObject(value) && isObject(confidence)) {
        item.responses ??= {};
        item.responses[name] = judgement as Responses;
      } else {
        throw new PurportError(
          `${place}: ${name} needs a value and a confidence. Give two numbers, or two maps from annotator to answer.`,
        );
      }
    }
  }
}

function findItem(sentence: CorpusSentence, id: string, entry: Entry): Annotated | undefined {
  const { nodes, edges } = sentence.uds;
  const prefix = `${sentence.graphId}-semantics-`;
  const [source, target] = id
    .split(EDGE_SEPARATOR)
    .map((end) => (end.startsWith(prefix) ? end.slice(prefix.length) : ""));
  const found =
    target === undefined
      ? (nodes.find((node) => node.id === source) ?? addPredhead(sentence, source, entry))
      : edges.find((edge) => edge.source === source && edge.target === target);
  if (found) return found;

  const graph = sentenceGraph(sentence);
  if (![...graph.nodes, ...graph.edges].some((item) => idOf(item) === id)) return undefined;
  sentence.otherAnnotations ??= {};
  sentence.otherAnnotations[id] ??= { attributes: {} };
  return sentence.otherAnnotations[id];
}

/** The noun of "is a doctor" is a node only because an annotation says so, with `headof`. */
function addPredhead({ uds }: CorpusSentence, id: string, entry: Entry): Annotated | undefined {
  const index = uds.nodes.findIndex((node) => node.type === "predicate" && id === `predhead-${node.head}`);
  if (index < 0 || !entry?.headof) return undefined;
  const predicate = uds.nodes[index];
  const node = createNode("predhead", predicate.head, [predicate.head]);
  uds.nodes.splice(index + 1, 0, node);
  const lastEdge = uds.edges.findLastIndex(({ source }) => Number(source.split("-")[1]) <= predicate.head);
  uds.edges.splice(lastEdge + 1, 0, { source: predicate.id, target: id, type: "head", attributes: {} });
  return node;
}

/** The document edge with this id, made if need be. One that would leave the document is not. */
function findRelation(
  sentence: CorpusSentence,
  id: string,
  sentenceById: ReadonlyMap<string, CorpusSentence>,
): Annotated | undefined {
  const [from, to] = id.split(EDGE_SEPARATOR).map(splitId);
  const other = to && sentenceById.get(to.graph);
  if (!from || !to || other?.doc !== sentence.doc) return undefined;
  const has = ({ uds }: CorpusSentence, node: string) =>
    PERFORMATIVE_NODES.includes(node) || uds.nodes.some(({ id }) => id === node && !id.startsWith("predhead"));
  if (!has(sentence, from.node) || !has(other, to.node)) return undefined;
  sentence.relations ??= [];
  let relation = sentence.relations.find(
    ({ source, targetSentence, target }) => source === from.node && targetSentence === to.graph && target === to.node,
  );
  if (!relation) {
    relation = { source: from.node, targetSentence: to.graph, target: to.node, attributes: {} };
    sentence.relations.push(relation);
  }
  return relation;
}
