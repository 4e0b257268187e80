/** Readies a query written for decomp, whose IRIs are bare names, for a strict SPARQL engine. */
import sparqljs, { type Pattern, type SparqlQuery, type Triple } from "sparqljs";
import { splitId } from "../corpus/decomp-ids.js";
import { encodeName, type RdfSelection } from "../corpus/rdf.js";
import { partsOf } from "../corpus/sentence.js";
import { PurportError } from "../errors.js";
import { namesFor } from "./attribute-names.js";
import { FEATURES } from "./glossary/syntax.js";
import { unknownName } from "./suggest.js";

/** Goes before every bare name inside the engine, and is taken off the results. */
export const BASE = "uds:/";

export interface SparqlPlan {
  query: string;
  form: "SELECT" | "ASK" | "CONSTRUCT" | "DESCRIBE";
  /** The triples that the query can reach, unless that may be any. Loading triples is most of the work. */
  only?: RdfSelection;
}

/** rdflib knows these without a PREFIX line. */
const PREFIXES = {
  rdf: "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
  rdfs: "http://www.w3.org/2000/01/rdf-schema#",
  xsd: "http://www.w3.org/2001/XMLSchema#",
};

const SCHEMA = ["subspace", "confidence"];
const LABELS = "domain type position form lemma upos xpos deprel frompredpatt".split(" ");
const VALUES = "syntax semantics interface root token predicate argument dependency head nonhead".split(" ");

// biome-ignore lint/suspicious/noExplicitAny: the walk below treats every kind of node in the syntax tree alike.
type SyntaxNode = Record<string, any>;

/** `attributes` are those that the input has. */
export function planSparql(text: string, attributes: readonly string[]): SparqlPlan {
  const tree = parse(text);
  if (tree.type !== "query")
    throw new PurportError("This SPARQL asks nothing, and the graphs cannot be changed. Use SELECT.");
  if (tree.from) throw new PurportError("There are no named graphs to choose from. Leave out FROM.");
  const features = FEATURES.map(({ name }) => name);
  const names = [...SCHEMA, ...LABELS, ...VALUES, ...features, ...attributes.flatMap((a) => Object.values(partsOf(a)))];
  const known = new Set(names);

  const properties = new Set<string>();
  let needsAll = tree.queryType === "DESCRIBE";
  let edges = false;
  walk(tree, (node) => {
    if (node.type === "service" || node.type === "graph") {
      throw new PurportError(`Only the input's own triples can be searched. Leave out ${node.type.toUpperCase()}.`);
    }
    if (node.termType === "NamedNode" && node.value.startsWith(BASE)) {
      const name = node.value.slice(BASE.length);
      if (!known.has(name) && !splitId(name) && !isInTemplate(tree, node)) {
        // An attribute's full name, or the end of it, is close in meaning and not in spelling.
        const meant = attributes.filter((attribute) => namesFor(attribute).includes(name));
        throw unknownName("name", name, meant.length > 0 ? meant.map((a) => partsOf(a).property) : known);
      }
      properties.add(name);
      node.value = BASE + encodeName(name);
    }
    // These paths can step along any triple, or stay on any term.
    if (node.type === "path" && "!*?".includes(node.pathType)) needsAll = true;
    for (const group of groupsIn(node)) {
      for (const { predicate } of group.flatMap((pattern) => (pattern.type === "bgp" ? pattern.triples : []))) {
        if (!("termType" in predicate) || predicate.termType !== "Variable") continue;
        if (group.some((pattern) => showsToBeEdge(pattern, predicate.value))) edges = true;
        else needsAll = true;
      }
    }
    if (node.operator === "str") Object.assign(node, bareString(node.args[0]));
    // rdflib joins any terms, and the standard only strings.
    if (node.aggregation === "group_concat") node.expression = bareString(node.expression);
  });
  edges ||= [...properties].some((name) => name.includes("%%"));
  tree.prefixes = {};
  delete tree.base;
  const query = new sparqljs.Generator().stringify(tree);
  return { query, form: tree.queryType, only: needsAll ? undefined : { edges, properties } };
}

function parse(text: string): SparqlQuery {
  try {
    return new sparqljs.Parser({ baseIRI: BASE, prefixes: PREFIXES }).parse(text);
  } catch (error) {
    const { message, hash } = error as Error & { hash?: { line: number; text: string } };
    const found = hash?.text ? `"${hash.text}"` : "its end";
    const problem = hash ? `line ${hash.line + 1} does not make sense at ${found}` : message;
    throw new PurportError(`The query is not valid SPARQL: ${problem}. Correct it.`);
  }
}

/** Visits each object once, and children first. */
function walk(node: unknown, visit: (node: SyntaxNode) => void, seen = new Set<object>()): void {
  if (typeof node !== "object" || node === null || seen.has(node)) return;
  seen.add(node);
  for (const child of Object.values(node)) walk(child, visit, seen);
  visit(node);
}

/** CONSTRUCT may coin names of its own. */
function isInTemplate(tree: SyntaxNode, term: object): boolean {
  return tree.template?.some((triple: Triple) => Object.values(triple).includes(term)) ?? false;
}

/** The lists of patterns, directly in this node, that are joined with one another. */
function groupsIn(node: SyntaxNode): Pattern[][] {
  if (node.type === "union") return node.patterns.map((pattern: Pattern) => [pattern]);
  if (node.operator === "exists" || node.operator === "notexists") return [node.args];
  return [node.where ?? node.patterns ?? []];
}

/** Whether every solution of the pattern has the variable as the subject of a node's or an edge's property. */
function showsToBeEdge(pattern: Pattern, variable: string): boolean {
  const shows = (inner: Pattern) => showsToBeEdge(inner, variable);
  if (pattern.type === "group") return pattern.patterns.some(shows);
  if (pattern.type === "union") return pattern.patterns.every(shows);
  if (pattern.type !== "bgp") return false;
  return pattern.triples.some(({ subject, predicate }) => {
    const isProperty = "termType" in predicate && predicate.termType === "NamedNode";
    const describesItem = isProperty && !SCHEMA.includes(predicate.value.slice(BASE.length));
    return describesItem && subject.termType === "Variable" && subject.value === variable;
  });
}

/** In decomp, STR of an IRI is the bare name. */
function bareString(expression: object): object {
  const call = (operator: string, first: object, ...texts: string[]) => {
    return { type: "operation", operator, args: [first, ...texts.map((value) => ({ termType: "Literal", value }))] };
  };
  return call("replace", call("replace", call("str", expression), `^${BASE}`, ""), "%25%25", "%%");
}
