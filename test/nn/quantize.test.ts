import { expect, test } from "vitest";
import { mergeAdapters } from "../../src/nn/adapters.js";
import { Graph } from "../../src/nn/graph.js";
import { embedding, linear } from "../../src/nn/layers.js";
import { dequantize, quantize } from "../../src/nn/quantize.js";
import { Session } from "../../src/nn/session.js";
import { indices } from "../../src/nn/tensor.js";
import { seededRandom } from "../../src/random.js";
import { largestDifference, randomTensor } from "../support/tensors.js";

const random = seededRandom(5);
const define = (g) => linear(g, "layer", embedding(g, "table", g.input("ids", "int32"), 6, 64), 8);
const trained = new Graph();
define(trained);
const parameters = [...trained.parameters.values()];
const weights = new Map(parameters.map(({ name, shape }) => [name, randomTensor(shape, random, 0.3)]));
const int8 = quantize(weights, parameters);

async function run(tensors, ids) {
  const g = new Graph(tensors);
  return (await (await Session.compile(g, [define(g)], 1)).run(new Map([["ids", indices(ids)]])))[0].data;
}

test("one definition gives nearly the same results in int8 as in fp32", async () => {
  const difference = largestDifference(await run(int8, [0, 3, 5]), await run(weights, [0, 3, 5]));
  expect(difference).toBeGreaterThan(0);
  expect(difference).toBeLessThan(0.04);
});

test("an int8 row does not depend on the other rows", async () => {
  expect((await run(int8, [2, 0, 4])).slice(0, 8)).toEqual(await run(int8, [2]));
});

test("factors stay within ±63, which no processor's 16-bit sums can overflow", () => {
  expect(Math.max(...int8.get("layer.weight").data.map(Math.abs))).toBe(63);
});

test("dequantized weights quantize to the same integers", () => {
  const floats = dequantize(int8, parameters);
  expect([...floats.keys()]).toEqual([...weights.keys()]);
  expect(quantize(floats, parameters).get("layer.weight")).toEqual(int8.get("layer.weight"));
});

// Rounding makes an int8 product a staircase, so its gradient is held against the numerically checked fp32 rule.
test("a frozen int8 layer with adapters has the value and input gradient of the merged fp32 layer", async () => {
  const frozen = new Map([...int8].filter(([name]) => name.startsWith("layer.weight")));
  const own = new Map([
    ["x", randomTensor([5, 64], random)],
    ["dy", randomTensor([5, 8], random)],
    ["layer.bias", weights.get("layer.bias")],
    ["layer.weight.down", randomTensor([64, 2], random, 0.3)],
    ["layer.weight.up", randomTensor([2, 8], random, 0.3)],
  ]);
  const valueAndGradient = async (g, feeds) => {
    const y = linear(g, "layer", g.input("x", "float32", 64), 8);
    const gradients = g.gradients(g.rule(g.op("ReduceSum", [y]), [y], () => [g.input("dy", "float32", 8)]));
    return (await Session.compile(g, [y, gradients.get("x")], 1)).run(feeds);
  };
  const adapted = await valueAndGradient(new Graph(frozen, 2), own);
  const merged = await valueAndGradient(
    new Graph(),
    await mergeAdapters(new Map([...dequantize(frozen, parameters), ...own])),
  );
  expect(largestDifference(adapted[0].data, merged[0].data)).toBeLessThan(0.05);
  expect(largestDifference(adapted[1].data, merged[1].data)).toBeLessThan(0.02);
});
