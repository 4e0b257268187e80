import { OUTPUT_VERSION, type Sentence } from "../document.js";
import { type ConlluSentence, commentValue, surfaceText } from "../syntax/conllu.js";
import type { UdVersion } from "../syntax/word.js";
import { EDGE_ATTRIBUTES, NODE_ATTRIBUTES } from "../uds/attributes.js";
import type { Attributes, UdsEdge, UdsGraph, UdsNode } from "../uds/graph.js";
import type { Split } from "./layout.js";

/** Each annotator's answer to one question, and how sure they were, by annotator id. */
export interface Responses {
  value: Record<string, number | string>;
  confidence: Record<string, number | string>;
}

/** What is known of a node or an edge, by attribute name. */
export interface Annotated {
  attributes: Attributes;
  /** From 0 to 1. A model's predictions have none. */
  confidences?: Attributes;
  /** From raw annotations. */
  responses?: Record<string, Responses>;
}

export type CorpusNode = UdsNode & Annotated;
export type CorpusEdge = UdsEdge & Annotated;

/** An edge of the document graph, from a node of this sentence to a node of `targetSentence`. */
export interface Relation extends Annotated {
  source: string;
  targetSentence: string;
  target: string;
}

/** A sentence of the corpus or of parsed text: a line of `parse --format json`, and what only a corpus has. */
export interface CorpusSentence extends Sentence {
  /** `ewt-dev-1` in the corpus, and `sentence-1` for the first sentence of other input. */
  graphId: string;
  split?: Split;
  genre?: string;
  uds: { nodes: CorpusNode[]; edges: CorpusEdge[] };
  relations?: Relation[];
  /** Annotations on words, syntax edges and performative nodes, by decomp's id. */
  otherAnnotations?: Record<string, Annotated>;
}

/** By subspace and property: the type of its values and confidences, and its annotators if it is raw. */
export type Metadata = Record<string, Record<string, PropertyMetadata>>;

export interface PropertyMetadata {
  value: { datatype: string; categories?: (number | string)[]; ordered?: boolean };
  confidence: PropertyMetadata["value"];
  annotators?: string[];
}

/** Sentences to go through once, and the attributes that they are declared to have. */
export interface Source {
  sentences: AsyncIterable<CorpusSentence> | Iterable<CorpusSentence>;
  metadata: Metadata;
  documentMetadata: Metadata;
}

/** A model's prediction counts as sure. */
export function confidenceOf({ confidences }: Annotated, name: string): number {
  return confidences?.[name] ?? 1;
}

/** The words of a node's span, with spaces between them. */
export function phraseOf({ tokens }: CorpusSentence, { span }: UdsNode): string {
  return span.map((position) => tokens[position - 1].text).join(" ");
}

/** The graph id of a sentence that comes with none. Numbers count from 1. */
export function numberedId(number: number): string {
  return `sentence-${number}`;
}

const knownNames = new Map<string, Map<string, string>>();

/** Gives the very same string each time, which as a key is several times faster than a new one. */
export function attributeName(subspace: string, property: string): string {
  const known = knownNames.get(subspace)?.get(property);
  if (known) return known;
  const name = `${subspace}-${property}`;
  knownNames.set(subspace, (knownNames.get(subspace) ?? new Map()).set(property, name));
  return name;
}

const knownParts = new Map<string, { subspace: string; property: string; confidence: string }>();

/** `time-dur-days` is the property `dur-days` of the subspace `time`. In RDF its confidence is a property too. */
export function partsOf(name: string) {
  let parts = knownParts.get(name);
  if (!parts) {
    const hyphen = name.indexOf("-");
    const property = name.slice(hyphen + 1);
    parts = { subspace: name.slice(0, hyphen), property, confidence: `${property}-confidence` };
    knownParts.set(name, parts);
  }
  return parts;
}

/** The attributes that have one value for a node or edge, and so not the raw ones. */
export function attributeNames(metadata: Metadata): string[] {
  return Object.entries(metadata).flatMap(([subspace, properties]) =>
    Object.keys(properties)
      .filter((property) => !properties[property]?.annotators)
      .map((property) => attributeName(subspace, property)),
  );
}

/** Declares attributes whose values and confidences are plain numbers. */
export function numericMetadata(names: Iterable<string>): Metadata {
  const types = { value: { datatype: "float" }, confidence: { datatype: "float" } };
  return mergeMetadata(
    [...names].map(partsOf).map(({ subspace, property }) => ({ [subspace]: { [property]: types } })),
  );
}

/** The attributes of parsed text. */
export const PREDICTED_METADATA = numericMetadata([...NODE_ATTRIBUTES, ...EDGE_ATTRIBUTES]);

/** Where two describe the same property, the later one counts. */
export function mergeMetadata(parts: Metadata[]): Metadata {
  const merged: Metadata = {};
  for (const [subspace, properties] of parts.flatMap((part) => Object.entries(part))) {
    merged[subspace] = { ...merged[subspace], ...properties };
  }
  return merged;
}

/** Lays trees end to end in their documents, a sentence a line, since a treebank has no offsets of its own. */
export class DocumentLayout {
  private doc = "";
  private length = 0;

  place(graphId: string, doc: string, tree: ConlluSentence, ud: UdVersion, uds: UdsGraph): CorpusSentence {
    const start = doc === this.doc ? this.length : 0;
    const { text, offsets } = surfaceText(tree);
    this.doc = doc;
    this.length = start + text.length + 1;
    const tokens = tree.words.map(({ text, lemma, upos, xpos, feats, head, deprel }, index) => {
      const [from, to] = offsets[index];
      return { text, start: start + from, end: start + to, lemma, upos, xpos, feats, head, deprel };
    });
    const id = commentValue(tree, "sent_id");
    return { version: OUTPUT_VERSION, graphId, doc, id, text, start, end: start + text.length, ud, tokens, uds };
  }
}

/** Sentences that a parser gave, to search or export. */
export function fromSentences(parsed: Iterable<Sentence> | AsyncIterable<Sentence>): Source {
  async function* sentences(): AsyncGenerator<CorpusSentence> {
    let number = 0;
    for await (const sentence of parsed) {
      yield { ...sentence, graphId: numberedId(++number), uds: sentence.uds ?? { nodes: [], edges: [] } };
    }
  }
  return { sentences: sentences(), metadata: PREDICTED_METADATA, documentMetadata: {} };
}
