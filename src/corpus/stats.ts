import { kindOf } from "../uds/graph.js";
import { type Annotated, type CorpusSentence, partsOf, type Source } from "./sentence.js";

/** By what is counted, and then by group. Every count has the group `all`. */
export type Counts = Record<string, Record<string, number>>;

export interface AttributeStats {
  /** The nodes or edges that have it. */
  count: number;
  /** For a normalized attribute: its mean, and the share of its values above 0. */
  mean?: number;
  positive?: number;
  /** For a raw one: the answers, and the people who gave them. */
  responses?: number;
  annotators?: number;
}

export interface CorpusStats {
  counts: Counts;
  attributes: Record<string, AttributeStats>;
}

interface Tally {
  count: number;
  sum: number;
  positive: number;
  responses: number;
  annotators: Set<string>;
}

export async function corpusStats({ sentences }: Source, groupBy: "split" | "genre" = "split"): Promise<CorpusStats> {
  const counts: Counts = {};
  const tallies = new Map<string, Tally>();
  let doc: string | undefined;
  for await (const sentence of sentences) {
    const groups = [sentence[groupBy], "all"].filter((group) => group !== undefined);
    const add = (name: string, count: number) => {
      counts[name] ??= {};
      for (const group of groups) counts[name][group] = (counts[name][group] ?? 0) + count;
    };
    add("documents", Number(sentence.doc !== doc));
    doc = sentence.doc;
    for (const [name, count] of Object.entries(sizes(sentence))) add(name, count);
    const { uds, relations = [] } = sentence;
    for (const [kind, items] of Object.entries({ ...uds, relations })) {
      for (const item of items) for (const subspace of tally(item, tallies)) add(`${kind} with ${subspace}`, 1);
    }
  }
  const attributes = [...tallies].map(([name, tally]): [string, AttributeStats] => [name, summarise(tally)]);
  return { counts, attributes: Object.fromEntries(attributes.sort(([a], [b]) => a.localeCompare(b, "en"))) };
}

function sizes({ tokens, uds: { nodes, edges }, relations = [] }: CorpusSentence): Record<string, number> {
  const count = (kind: string) => nodes.filter((node) => kindOf(node) === kind).length;
  const dependencies = edges.filter(({ type }) => type === "dependency").length;
  return {
    sentences: 1,
    "sentences without a predicate": Number(count("pred") === 0),
    words: tokens.length,
    predicates: count("pred"),
    arguments: count("arg"),
    predheads: count("predhead"),
    "dependency edges": dependencies,
    "head edges": edges.length - dependencies,
    relations: relations.length,
  };
}

/** Adds an item's attributes to the tallies, and returns their subspaces. */
function tally({ attributes, responses }: Annotated, tallies: Map<string, Tally>): Set<string> {
  const subspaces = new Set<string>();
  const tallyOf = (name: string) => {
    const found = tallies.get(name) ?? { count: 0, sum: 0, positive: 0, responses: 0, annotators: new Set() };
    if (found.count++ === 0) tallies.set(name, found);
    subspaces.add(partsOf(name).subspace);
    return found;
  };
  for (const name in attributes) {
    const found = tallyOf(name);
    found.sum += attributes[name];
    if (attributes[name] > 0) found.positive++;
  }
  for (const name in responses) {
    const found = tallyOf(name);
    for (const annotator in responses[name].value) {
      found.responses++;
      found.annotators.add(annotator);
    }
  }
  return subspaces;
}

function summarise({ count, sum, positive, responses, annotators }: Tally): AttributeStats {
  return responses > 0
    ? { count, responses, annotators: annotators.size }
    : { count, mean: sum / count, positive: positive / count };
}
