/** A sentence graph as the triples that decomp makes of it, but with legal IRIs. */
import { PurportError } from "../errors.js";
import { type DecompEdge, type DecompNode, sentenceGraph } from "./decomp-graph.js";
import { type CorpusSentence, confidenceOf, partsOf } from "./sentence.js";

/** The part of a graph that is needed. */
export interface RdfSelection {
  /** Whether to have the triples (source, edge, target). */
  edges: boolean;
  properties: ReadonlySet<string>;
}

export interface RdfStyle {
  /** Goes before each name. Without one, IRIs are relative. */
  base: string;
  /** Ends each triple: a full stop, after a graph's name for N-Quads. */
  ending: string;
  only?: RdfSelection;
}

const XSD = "http://www.w3.org/2001/XMLSchema#";

/** decomp's names are not all legal in an IRI: an edge's has `%%`. */
export function encodeName(name: string): string {
  return /^[\w.-]*$/.test(name) ? name : encodeURIComponent(name);
}

/** Lines that are valid N-Triples, N-Quads or Turtle, as the style has it. */
export function toTriples(sentence: CorpusSentence, { base, ending, only }: RdfStyle): string {
  const iri = (name: string) => `<${base}${encodeName(name)}>`;
  const edgeIri = ({ source, target }: DecompEdge) => `<${base}${encodeName(source)}%25%25${encodeName(target)}>`;
  const wanted = (property: string) => !only || only.properties.has(property);
  const used = new Set<string>();
  let text = "";

  const describe = (item: DecompNode | DecompEdge) => {
    const { labels, annotated } = item;
    let subject: string | undefined;
    const add = (property: string, object: string) => {
      subject ??= "id" in item ? iri(item.id) : edgeIri(item);
      text += `${subject} ${iri(property)} ${object}${ending}`;
    };
    for (const name in labels) {
      if (wanted(name))
        add(name, name === "domain" || name === "type" ? iri(`${labels[name]}`) : literal(labels[name]));
    }
    if (annotated?.responses) throw new PurportError("Raw annotations have no RDF form. Use the normalized ones.");
    for (const name in annotated?.attributes) {
      const { property, confidence } = partsOf(name);
      if (wanted(property)) add(property, double(annotated.attributes[name]));
      if (wanted(confidence)) add(confidence, double(confidenceOf(annotated, name)));
      if (wantsSchema) used.add(name);
    }
  };

  const wantsSchema = wanted("subspace") || wanted("confidence");
  const { nodes, edges } = sentenceGraph(sentence);
  for (const node of nodes) describe(node);
  for (const edge of edges) {
    if (!only || only.edges) text += `${iri(edge.source)} ${edgeIri(edge)} ${iri(edge.target)}${ending}`;
    describe(edge);
  }
  for (const name of used) {
    const { subspace, property, confidence } = partsOf(name);
    text += `${iri(property)} ${iri("subspace")} ${iri(subspace)}${ending}`;
    text += `${iri(confidence)} ${iri("subspace")} ${iri(subspace)}${ending}`;
    text += `${iri(property)} ${iri("confidence")} ${iri(confidence)}${ending}`;
  }
  return text;
}

/** JSON's escapes in a string are all N-Triples' too. */
function literal(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.replace(/\p{Surrogate}/gu, "\uFFFD"));
  return `"${value}"^^<${XSD}${typeof value === "number" ? "integer" : "boolean"}>`;
}

function double(value: number): string {
  return `"${Number(value)}"^^<${XSD}double>`;
}
