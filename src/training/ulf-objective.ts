// The ULF layer's loss: each word's label, each span's being a constituent or not, and each constituent's label.

import type { Graph, Value } from "../nn/graph.js";
import { binaryCrossEntropy, crossEntropy, UNLABELLED } from "../nn/losses.js";
import { scale } from "../nn/ops.js";
import { type FloatTensor, indices, rowOf, zeros } from "../nn/tensor.js";
import type { Batch } from "../parser/batch.js";
import { feedUlfSpans, feedUlfWords, type UlfOutputs } from "../parser/ulf-heads.js";
import type { Example } from "./examples.js";

export function ulfLosses(g: Graph, { words, brackets, spans }: UlfOutputs): Value[] {
  const labels = (name: string): Value => g.input(`gold.ulf.${name}`, "int32");
  const cells = (name: string): Value => g.input(`gold.ulf.${name}`, "float32");
  const perCell = binaryCrossEntropy(g, brackets, cells("brackets"), cells("possible"));
  return [
    crossEntropy(g, words, labels("words")),
    // A mean over words and not over spans, which would fade as sentences grow.
    scale(g, perCell, cells("spansPerWord")),
    crossEntropy(g, spans, labels("spans")),
  ];
}

/** A label that is too rare to be in the model's sets is passed over. Its span is still a constituent. */
export function feedUlfGold({ labels }: UlfOutputs, { feeds, wordRows }: Batch, examples: Example[]): void {
  const idIn = (set: string[], label: string): number => (set.includes(label) ? set.indexOf(label) : UNLABELLED);
  const sentences = examples.map(({ texts, ulf }, sentence) => ({
    length: texts.length,
    style: ulf?.style ?? "gold",
    row: wordRows[sentence] + 1,
    words: ulf?.words.map((label) => idIn(labels.words, label)) ?? texts.map(() => UNLABELLED),
    spans: ulf?.spans ?? [],
  }));
  feedUlfWords(feeds, sentences);
  feedUlfSpans(feeds, sentences);
  const words = sentences.flatMap(({ words }) => [UNLABELLED, ...words]);
  const spans = sentences.flatMap(({ spans }) => spans.map(({ label }) => idIn(labels.spans, label)));
  feeds.set("gold.ulf.words", indices(words)).set("gold.ulf.spans", indices([...spans, UNLABELLED]));

  const gridSize = (feeds.get("words.real") as FloatTensor).shape[1];
  const [brackets, possible] = [zeros(words.length, gridSize), zeros(words.length, gridSize)];
  let [wordCount, spanCount] = [0, 0];
  sentences.forEach(({ length, row, spans }, sentence) => {
    if (!examples[sentence].ulf) return;
    for (let first = 0; first < length; first++) rowOf(possible, row + first).fill(1, first + 2, length + 1);
    for (const { first, last } of spans) rowOf(brackets, row + first)[last + 1] = 1;
    wordCount += length;
    spanCount += (length * (length - 1)) / 2;
  });
  feeds.set("gold.ulf.brackets", brackets).set("gold.ulf.possible", possible);
  feeds.set("gold.ulf.spansPerWord", { data: Float32Array.of(spanCount / (wordCount || 1)), shape: [] });
}
