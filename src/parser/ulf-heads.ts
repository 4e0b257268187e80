// The ULF layer: a label for each word, a score for each span's being a constituent, and a label for given spans.
// ulf/chart/labels.ts explains the labels. Spans are labelled only once the scores have ruled most of them out.

import type { Graph, Value } from "../nn/graph.js";
import { embedding, linear } from "../nn/layers.js";
import { add, concat, gatherRows, multiply, reshapeLike, shift } from "../nn/ops.js";
import { indices, type Tensors, zeros } from "../nn/tensor.js";
import type { Span } from "../ulf/chart/coding.js";
import { partsOf } from "../ulf/chart/labels.js";
import type { ModelConfig, UlfLabels } from "./config.js";
import type { Heads, Sequences } from "./heads.js";

/** The network is told whose style to follow, so that silver's habits do not override gold's. Parsing asks for gold. */
export const ULF_STYLES = ["gold", "silver"] as const;
export type UlfStyle = (typeof ULF_STYLES)[number];

/** Lengths of spans are told apart up to this. */
const LONGEST = 24;
const LENGTH_WIDTH = 32;
/** Few spans are constituents, and training starts from that. */
const BRACKET_PRIOR = -3;
/** A part gets weights of its own when this many labels have it. */
const SHARING_LABELS = 3;

export interface UlfOutputs {
  labels: UlfLabels;
  /** [words, labels] */
  words: Value;
  /** [words, word grid size]: the log odds that a constituent starts at the row's word and ends at the column's. */
  brackets: Value;
  /** What the spans' labels are computed from. Naming them lets a staged run keep them. */
  edges: Value[];
  /** [spans, labels] */
  spans: Value;
}

export function defineUlfHeads(
  g: Graph,
  heads: Heads,
  { rows, grid }: Sequences,
  { labels, widths, distances }: { labels: UlfLabels; widths: ModelConfig["heads"]; distances: Value },
): UlfOutputs {
  const input = (name: string): Value => g.input(`ulf.${name}`, "int32");
  const x = add(g, rows, embedding(g, "ulf.style", input("styles"), ULF_STYLES.length, rows.width));
  const edge = (name: string, outside: string): Value =>
    heads.hidden(`ulf.${name}`, concat(g, x, gatherRows(g, x, input(outside))));
  const [opening, closing] = [edge("opening", "previous"), edge("closing", "next")];
  const [queries, keys] = [linear(g, "ulf.queries", opening, widths.pair), linear(g, "ulf.keys", closing, widths.pair)];
  const matches = grid.unpad(grid.match(queries, keys));

  const [firsts, lasts] = [input("firsts"), input("lasts")];
  const span = concat(
    g,
    gatherRows(g, opening, firsts),
    gatherRows(g, closing, lasts),
    multiply(g, gatherRows(g, queries, firsts), gatherRows(g, keys, lasts)),
    embedding(g, "ulf.lengths", input("spanLengths"), LONGEST + 1, LENGTH_WIDTH),
  );
  return {
    labels,
    words: labelScores(g, "ulf.words", heads.hidden("ulf.words.hidden", x), labels.words),
    brackets: shift(g, add(g, matches, reshapeLike(g, distances, matches)), g.scalar(BRACKET_PRIOR)),
    edges: [opening, closing, queries, keys],
    spans: labelScores(g, "ulf.spans", heads.hidden("ulf.spans.hidden", span, widths.biaffine), labels.spans),
  };
}

/** A label's score is its own plus its parts', so that a rare label learns from the common ones that it resembles. */
function labelScores(g: Graph, name: string, x: Value, labels: string[]): Value {
  const labelsWith = new Map<string, number[]>();
  labels.forEach((label, id) => {
    for (const part of partsOf(label)) if (!labelsWith.get(part)?.push(id)) labelsWith.set(part, [id]);
  });
  const shared = [...labelsWith.values()].filter((ids) => ids.length >= SHARING_LABELS);
  const own = linear(g, `${name}.own`, x, labels.length);
  if (shared.length === 0) return own;
  const table = zeros(shared.length, labels.length);
  shared.forEach((ids, part) => {
    for (const id of ids) table.data[part * labels.length + id] = 1;
  });
  const [parts, membership] = [linear(g, `${name}.parts`, x, shared.length), g.constant(`${name}.membership`, table)];
  const summed = g.rule(g.op("Gemm", [parts, membership], {}, labels.length), [parts], (dy) => [
    g.op("Gemm", [dy, membership], { transB: 1 }),
  ]);
  return add(g, own, summed);
}

/** The inputs for sentences of these numbers of words. A sentence's root stands for what lies beyond both its ends. */
export function feedUlfWords(feeds: Tensors, sentences: { length: number; style: UlfStyle }[]): void {
  const [previous, next, styles]: number[][] = [[], [], []];
  for (const { length, style } of sentences) {
    const root = styles.length;
    for (let word = 0; word <= length; word++) {
      previous.push(root + Math.max(word - 1, 0));
      next.push(word === length ? root : root + word + 1);
      styles.push(ULF_STYLES.indexOf(style));
    }
  }
  feeds.set("ulf.previous", indices(previous)).set("ulf.next", indices(next)).set("ulf.styles", indices(styles));
}

/** The spans to label, and the row of the word that they count from. A spare last row keeps tensors from being empty. */
export function feedUlfSpans(feeds: Tensors, groups: { row: number; spans: Span[] }[]): void {
  const column = (cellOf: (span: Span, row: number) => number) =>
    indices([...groups.flatMap(({ row, spans }) => spans.map((span) => cellOf(span, row))), 0]);
  const firsts = column(({ first }, row) => row + first);
  const lasts = column(({ last }, row) => row + last);
  const lengths = column(({ first, last }) => Math.min(last - first, LONGEST));
  feeds.set("ulf.firsts", firsts).set("ulf.lasts", lasts).set("ulf.spanLengths", lengths);
}
