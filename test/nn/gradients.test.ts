import { expect, test } from "vitest";
import { CausalAttention } from "../../src/nn/causal-attention.js";
import * as decoder from "../../src/nn/decoder-ops.js";
import { dropout, feedDropout } from "../../src/nn/dropout.js";
import { Graph } from "../../src/nn/graph.js";
import { Grid } from "../../src/nn/grid.js";
import { embedding, layerNorm, linear, selfAttention } from "../../src/nn/layers.js";
import { binaryCrossEntropy, crossEntropy, harmonicMean, squaredError, UNLABELLED } from "../../src/nn/losses.js";
import { biLstm } from "../../src/nn/lstm.js";
import * as ops from "../../src/nn/ops.js";
import { Session } from "../../src/nn/session.js";
import { indices } from "../../src/nn/tensor.js";
import { Heads } from "../../src/parser/heads.js";
import { defineUlfHeads, feedUlfWords } from "../../src/parser/ulf-heads.js";
import { seededRandom } from "../../src/random.js";
import { randomTensor } from "../support/tensors.js";

/** Each case builds a value from parameters. `rows` and `grid` describe two sequences, of 2 and 3 rows. */
const CASES = {
  add: ({ g, rows }) => ops.add(g, rows("a"), rows("b"), rows("a")),
  multiply: ({ g, rows }) => ops.multiply(g, rows("a"), rows("b")),
  scale: ({ g, rows, fixed }) => ops.scale(g, rows("a"), fixed(4)),
  shift: ({ g, rows, fixed }) => ops.shift(g, rows("a"), fixed(4)),
  relu: ({ g, rows }) => ops.relu(g, rows("a")),
  gelu: ({ g, rows }) => ops.gelu(g, rows("a")),
  softmax: ({ g, rows }) => ops.softmax(g, rows("a")),
  concat: ({ g, rows }) => ops.concat(g, rows("a"), rows("b", 2)),
  swapAxes: ({ g, learned }) => ops.swapAxes(g, learned("a", 2, 3, 4)),
  maxOfRows: ({ g, rows, ids }) => ops.maxOfRows(g, ops.gatherRows(g, rows("a"), ids(0, 1, 1, 2, 3, 4)), 3),
  toRows: ({ g, rows }) => ops.toRows(g, rows("a"), 2),
  reshapeLike: ({ g, rows, fixed }) => ops.reshapeLike(g, rows("a"), fixed(10, 2)),
  gatherRows: ({ g, rows, ids }) => ops.gatherRows(g, rows("a"), ids(4, 0, 4, 2)),
  batchProduct: ({ g, learned }) => ops.batchProduct(g, learned("a", 2, 3, 4), learned("b", 2, 4, 5), { factor: 0.5 }),
  "batchProduct, left transposed": ({ g, learned }) =>
    ops.batchProduct(g, learned("a", 2, 4, 3), learned("b", 2, 4, 5), { transpose: "left" }),
  "batchProduct, right transposed": ({ g, learned }) =>
    ops.batchProduct(g, learned("a", 2, 3, 4), learned("b", 2, 5, 4), { transpose: "right" }),
  dropout: ({ g, rows }) => dropout(g, rows("a"), 0.4),
  "pad, then unpad": ({ rows, grid }) => ((lines) => lines.unpad(lines.pad(rows("a"))))(grid()),
  padWithZeros: ({ rows, grid }) => grid().padWithZeros(rows("a")),
  unpad: ({ learned, grid }) => grid().unpad(learned("a", 2, 4, 3)),
  linear: ({ g, rows }) => linear(g, "layer", rows("a"), 3),
  embedding: ({ g, ids }) => embedding(g, "table", ids(1, 1, 3), 4, 2),
  layerNorm: ({ g, rows }) => layerNorm(g, "norm", rows("a"), 1e-5),
  selfAttention: ({ g, rows, grid }) => selfAttention(g, "attention", rows("a"), grid(2)),
  biLstm: ({ g, rows, grid }) => biLstm(g, "lstm", rows("a"), grid(), 2),
  split: ({ g, rows }) => ops.concat(g, ...decoder.split(g, rows("a"), [1, 2, 1]).reverse()),
  append: ({ g, rows }) => decoder.append(g, rows("a"), rows("b", 3)),
  silu: ({ g, rows }) => decoder.silu(g, rows("a")),
  tanhGelu: ({ g, rows }) => decoder.tanhGelu(g, ops.scale(g, rows("a"), g.scalar(2))),
  rmsNorm: ({ g, rows }) => decoder.rmsNorm(g, "norm", rows("a"), 1e-5),
  rotate: ({ g, rows, fixed }) => decoder.rotate(g, rows("a", 8), fixed(5, 2)),
  "causal attention": ({ g, rows, feeds }) => {
    const attention = new CausalAttention(g, 1, false);
    attention.feed(feeds, [2, 3]);
    return attention.attend(rows("queries"), rows("keys"), rows("values"));
  },
  crossEntropy: ({ g, rows, ids }) => crossEntropy(g, rows("a"), ids(0, 3, UNLABELLED, 1, 3)),
  binaryCrossEntropy: ({ g, rows, shares }) => binaryCrossEntropy(g, rows("a"), shares(), shares()),
  squaredError: ({ g, rows, fixed, shares }) => squaredError(g, rows("a"), fixed(5, 4), shares()),
  harmonicMean: ({ g, rows, fixed, shares }) =>
    harmonicMean(
      g,
      squaredError(g, rows("a"), fixed(5, 4), shares()),
      binaryCrossEntropy(g, rows("b"), shares(), shares()),
    ),
  "biaffine scores and the GCN": ({ g, rows, grid }) => {
    const heads = new Heads(g, { hidden: 4, biaffine: 4, pair: 4 }, 0);
    const words = { rows: rows("a"), grid: grid() };
    return heads.gcn("gcn", words, heads.biaffine("arcs", words, words), rows("labels"));
  },
  "span refinement": ({ g, rows, grid }) => {
    const heads = new Heads(g, { hidden: 4, biaffine: 4, pair: 4 }, 0);
    const words = { rows: rows("a"), grid: grid() };
    return heads.refine("spans", words, words, heads.biaffine("owners", words, words));
  },
  "the ULF heads": ({ g, rows, grid, feeds, fixed }) => {
    const widths = { hidden: 2, biaffine: 2, pair: 2 };
    const labels = { words: ["@.n~1", "(k @.n~1)", "(plur @.n~1)"], spans: ["(@1)", "(k (@1))"] };
    feedUlfWords(
      feeds,
      [1, 2].map((length) => ({ length, style: "gold" })),
    );
    const words = { rows: rows("a", 2), grid: grid() };
    return defineUlfHeads(g, new Heads(g, widths, 0), words, { labels, widths, distances: fixed(20, 1) }).words;
  },
};

test.each(Object.keys(CASES))("the gradient of %s agrees with central differences", async (name) => {
  const g = new Graph();
  const random = seededRandom(7);
  const feeds = new Map();
  const fed = (tensor, type = "float32") => {
    feeds.set(`fed${feeds.size}`, tensor);
    return g.input(`fed${feeds.size - 1}`, type, tensor.shape.at(-1));
  };
  const learned = (name, ...shape) => g.parameter({ name, shape });
  const output = CASES[name]({
    g,
    feeds,
    learned,
    rows: (name, width = 4) => learned(name, 5, width),
    fixed: (...shape) => fed(randomTensor(shape, random)),
    shares: () => fed({ data: Float32Array.from({ length: 20 }, random), shape: [5, 4] }),
    ids: (...values) => fed(indices(values), "int32"),
    grid: (lanes) => {
      const grid = new Grid(g, "grid", lanes);
      grid.feed(feeds, [2, 3], 4);
      return grid;
    },
  });
  for (const { name, shape } of g.parameters.values()) feeds.set(name, randomTensor(shape, random, 0.7));
  feedDropout(g, feeds, random);

  // The loss is a random mix of the output's cells, so that an error in any of them shows.
  const forward = await Session.compile(g, [output], 1);
  const mix = randomTensor((await forward.run(feeds))[0].shape, random);
  const mixValue = fed(mix);
  const gradients = g.gradients(
    g.rule(g.op("ReduceSum", [g.op("Mul", [output, mixValue])]), [output], () => [mixValue]),
  );
  const loss = async () =>
    (await forward.run(feeds))[0].data.reduce((sum, value, cell) => sum + value * mix.data[cell], 0);

  const step = 1e-3;
  for (const parameter of [...g.parameters.keys()].filter((name) => gradients.has(name) || !name.startsWith("ulf."))) {
    const [gradient] = await (await Session.compile(g, [gradients.get(parameter)], 1)).run(feeds);
    const { data, shape } = feeds.get(parameter);
    expect(gradient.shape).toEqual(shape);
    for (const [cell, value] of [...data.entries()]) {
      data[cell] = value + step;
      const above = await loss();
      data[cell] = value - step;
      const numerical = (above - (await loss())) / (2 * step);
      data[cell] = value;
      expect(Math.abs(gradient.data[cell] - numerical), `${parameter}[${cell}]`).toBeLessThan(
        0.01 * (1 + Math.abs(numerical)),
      );
    }
  }
});
