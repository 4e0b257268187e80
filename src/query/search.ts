/** Runs a filter over sentences, one at a time. */
import { attributeNames, type CorpusSentence, type Source } from "../corpus/sentence.js";
import { PurportError } from "../errors.js";
import { type Column, findColumn, type Value } from "./fields.js";
import { type Condition, compileFilter } from "./filter.js";
import { edgesTo, type Item, kindOfItem } from "./links.js";

/** A predicate or an argument that meets the filter. */
export interface Match extends Item {
  node: NonNullable<Item["node"]>;
  /** For each field that was asked for, and each attribute in the filter. A link can lead to several, or none. */
  values: Record<string, Value[]>;
}

export interface Search {
  /** The keys of each match's `values`. */
  fields: string[];
  matches: AsyncGenerator<Match>;
}

/** `show` names fields to read off each match. A faulty filter throws here, before any sentence is read. */
export function search(source: Source, filter: string, show: readonly string[] = []): Search {
  const attributes = attributeNames(source.metadata);
  const condition = compileFilter(filter, attributes);
  const columns = [...new Set([...condition.graded, ...show])].map((name) => findColumn(name, attributes));
  const onEdge = columns.some((column) => column.onEdge) || condition.onEdge;
  async function* matches() {
    for await (const sentence of source.sentences) {
      for (const item of find(sentence, { ...condition, onEdge })) {
        yield { ...item, values: Object.fromEntries(columns.map(({ name, values }) => [name, values(item)])) } as Match;
      }
    }
  }
  return { fields: columns.map(({ name }) => name), matches: matches() };
}

/**
 * A word that heads both a predicate and an argument is found once, as the predicate if both match. Where edges
 * matter, an argument is found once for each of its predicates.
 */
function find(sentence: CorpusSentence, { test, kinds, onEdge }: Condition): Item[] {
  const found: Item[] = [];
  for (const node of sentence.uds.nodes) {
    const item = { sentence, position: node.head, node };
    if (!(kindOfItem(item) & kinds)) continue;
    const edges = onEdge ? edgesTo(item) : [];
    if (edges.length === 0 && test(item)) found.push(item);
    for (const edge of edges) if (test({ ...item, edge })) found.push({ ...item, edge });
  }
  const isPredicate = ({ node }: Item) => node?.type === "predicate";
  return found.filter(
    (item) => isPredicate(item) || !found.some((other) => other.position === item.position && isPredicate(other)),
  );
}

export interface CountOptions {
  /** Fields to group by. With none, there is one group. */
  by?: readonly string[];
  /** Attributes to average in each group, over the matches that have them. */
  mean?: readonly string[];
  /** The width of the ranges into which an attribute is grouped. */
  step?: number;
}

export interface Group {
  /** A value for each field of `by`. A range is written `[0, 1)`, and a missing value is `undefined`. */
  key: (Value | undefined)[];
  count: number;
  means: (number | undefined)[];
}

/** The largest groups come first, but ranges are in their own order. */
export async function count(source: Source, filter: string, options: CountOptions = {}): Promise<Group[]> {
  const attributes = attributeNames(source.metadata);
  const [by, mean] = [options.by, options.mean].map((names = []) => names.map((name) => findColumn(name, attributes)));
  const { step = 1 } = options;
  const condition = restrict(compileFilter(filter, attributes), by, mean);

  const tallies = new Map<string, Omit<Group, "means"> & { sums: number[]; sizes: number[] }>();
  const tallyOf = (key: Group["key"]) => {
    const name = JSON.stringify(key);
    const tally = tallies.get(name) ?? { key, count: 0, sums: mean.map(() => 0), sizes: mean.map(() => 0) };
    tallies.set(name, tally);
    return tally;
  };
  if (by.length === 0) tallyOf([]);
  for await (const sentence of source.sentences) {
    for (const item of find(sentence, condition)) {
      for (const tally of keysOf(item, by, step).map(tallyOf)) {
        tally.count++;
        for (const [index, column] of mean.entries()) {
          for (const value of column.values(item)) {
            tally.sums[index] += Number(value);
            tally.sizes[index]++;
          }
        }
      }
    }
  }
  const inOrder = [...tallies.values()].sort((first, second) => compareGroups(first, second, by));
  return inOrder.map(({ key, count, sums, sizes }) => ({
    key: key.map((value, index) => (by[index].isGraded && value !== undefined ? range(value as number, step) : value)),
    count,
    means: sums.map((sum, index) => (sizes[index] ? sum / sizes[index] : undefined)),
  }));
}

/** To count by `factual` is to count predicates. */
function restrict(condition: Condition, by: Column[], mean: Column[]): Condition {
  const text = mean.find(({ type }) => type === "text");
  if (text) throw new PurportError(`${text.name} is text, and has no mean. Name an attribute.`);
  let { kinds, onEdge } = condition;
  for (const column of [...by, ...mean]) {
    kinds &= column.kinds;
    onEdge ||= column.onEdge;
    if (kinds) continue;
    throw new PurportError(
      `What the filter finds has no ${column.name}. Reach it by a link, as in subject.volition or pred.factual.`,
    );
  }
  return { ...condition, kinds, onEdge };
}

/** An attribute's key is the number of its range. Each value that a link leads to makes a key of its own. */
function keysOf(item: Item, by: Column[], step: number): Group["key"][] {
  let keys: Group["key"][] = [[]];
  for (const { values, isGraded } of by) {
    const found = values(item).map((value) => (isGraded ? Math.floor(tidy((value as number) / step)) : value));
    const choices = found.length > 0 ? [...new Set(found)] : [undefined];
    keys = keys.flatMap((key) => choices.map((choice) => [...key, choice]));
  }
  return keys;
}

function compareGroups(first: Omit<Group, "means">, second: Omit<Group, "means">, by: Column[]): number {
  const hasRanges = by.some(({ isGraded }) => isGraded);
  if (!hasRanges && first.count !== second.count) return second.count - first.count;
  for (const [index, value] of first.key.entries()) {
    const other = second.key[index];
    if (value !== other) return value === undefined ? 1 : other === undefined || value < other ? -1 : 1;
  }
  return 0;
}

function range(number: number, step: number): string {
  return `[${tidy(number * step)}, ${tidy((number + 1) * step)})`;
}

/** Without the error of binary fractions, by which 0.3 / 0.1 is just under 3. */
function tidy(number: number): number {
  return Number(number.toPrecision(12));
}
