// Layers that have parameters. Each takes a name, under which its parameters are stored, and rows: [rows, width].

import { adaptersOf } from "./adapters.js";
import type { Graph, Parameter, Value } from "./graph.js";
import type { Grid } from "./grid.js";
import { add, batchProduct, gatherRows, softmax, toRows } from "./ops.js";
import { isQuantized, quantizedProduct, quantizedRows } from "./quantize.js";

export function linear(g: Graph, name: string, x: Value, width: number): Value {
  const matrix: Parameter = {
    name: `${name}.weight`,
    shape: [x.width, width],
    deviation: x.width ** -0.5,
    scaleAxis: 1,
  };
  const weight = g.parameter(matrix);
  const bias = g.parameter({ name: `${name}.bias`, shape: [width] });
  if (!isQuantized(g, weight)) return product(g, x, weight, bias);
  const frozen = quantizedProduct(g, x, weight);
  if (!g.training) return g.op("Add", [frozen, bias]);
  const [down, up] = adaptersOf(matrix, g.adapterRank).map((adapter) => g.parameter(adapter));
  return add(g, frozen, product(g, product(g, x, down), up, bias));
}

function product(g: Graph, x: Value, weight: Value, ...bias: Value[]): Value {
  const operands = [x, weight, ...bias];
  return g.rule(g.op("Gemm", operands, {}, weight.width), operands, (dy) => [
    g.op("Gemm", [dy, weight], { transB: 1 }),
    g.op("Gemm", [x, dy], { transA: 1 }),
    ...bias.map(() => sumOfRows(g, dy)),
  ]);
}

/** Rows of a learned table, which starts from zeros unless given a `deviation`. */
export function embedding(g: Graph, name: string, ids: Value, count: number, width: number, deviation = 0): Value {
  const table = g.parameter({ name, shape: [count, width], deviation, scaleAxis: 0 });
  return isQuantized(g, table) ? quantizedRows(g, table, ids) : gatherRows(g, table, ids);
}

export function layerNorm(g: Graph, name: string, x: Value, epsilon: number, firstGain = 1): Value {
  const gain = g.parameter({ name: `${name}.weight`, shape: [x.width], mean: firstGain });
  const bias = g.parameter({ name: `${name}.bias`, shape: [x.width] });
  const attributes = { axis: -1, epsilon: { float: epsilon } };
  const [y, mean, inverseDeviation] = g.multiOp("LayerNormalization", [x, gain, bias], attributes, [x.width, 1, 1]);
  return g.rule(y, [x, gain, bias], (dy) => {
    const rowMean = (value: Value): Value => g.op("ReduceMean", [value, g.ints(1)]);
    const normalized = g.op("Mul", [g.op("Sub", [x, mean]), inverseDeviation]);
    const dNormalized = g.op("Mul", [dy, gain]);
    const alongNormalized = g.op("Mul", [normalized, rowMean(g.op("Mul", [dNormalized, normalized]))]);
    const centred = g.op("Sub", [g.op("Sub", [dNormalized, rowMean(dNormalized)]), alongNormalized]);
    return [g.op("Mul", [centred, inverseDeviation]), sumOfRows(g, g.op("Mul", [dy, normalized])), sumOfRows(g, dy)];
  });
}

/** Multi-head self-attention within each sequence of a grid that has a lane for each head. */
export function selfAttention(g: Graph, name: string, x: Value, grid: Grid): Value {
  const project = (role: string): Value => toRows(g, linear(g, `${name}.${role}`, x, x.width), x.width / grid.lanes);
  const attention = softmax(g, grid.match(project("query"), project("key")));
  const mixed = grid.unpad(batchProduct(g, attention, grid.pad(project("value"))));
  return linear(g, `${name}.output`, toRows(g, mixed, x.width), x.width);
}

function sumOfRows(g: Graph, x: Value): Value {
  return g.op("ReduceSum", [x, g.ints(0)], { keepdims: 0 });
}
