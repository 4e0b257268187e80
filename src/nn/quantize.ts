import type { Graph, Parameter, Value } from "./graph.js";
import { type FloatTensor, type Tensor, type Tensors, transpose, zeros } from "./tensor.js";

/**
 * x64 processors without VNNI add pairs of 8-bit products in 16 bits, which can saturate. Weights within ±63 cannot
 * overflow them, so every processor computes the same sums.
 */
const LARGEST_FACTOR = 63;
const LARGEST_INT8 = 127;

const scalesName = (name: string): string => `${name}.scales`;

/** Stores as int8 each parameter that has a scale axis: tables by row, and the factors of products by column. */
export function quantize(weights: Tensors, parameters: Iterable<Parameter>): Tensors {
  const result = new Map(weights);
  for (const { name, scaleAxis } of parameters) {
    if (scaleAxis === undefined) continue;
    const { data, shape } = weights.get(name) as FloatTensor;
    const largest = scaleAxis === 0 ? LARGEST_INT8 : LARGEST_FACTOR;
    const scales = zeros(shape[scaleAxis]);
    const integers = new Int8Array(data.length);
    forEachCell(shape, scaleAxis, (cell, line) => {
      scales.data[line] = Math.max(scales.data[line], Math.abs(data[cell]) / largest);
    });
    forEachCell(shape, scaleAxis, (cell, line) => {
      integers[cell] = Math.round(data[cell] / (scales.data[line] || 1));
    });
    result.set(name, { data: integers, shape }).set(scalesName(name), scales);
  }
  return result;
}

/** The fp32 weights that int8 ones stand for. */
export function dequantize(weights: Tensors, parameters: Iterable<Parameter>): Tensors {
  const result = new Map(weights);
  for (const { name, scaleAxis } of parameters) {
    const [integers, scales] = [weights.get(name), weights.get(scalesName(name))] as FloatTensor[];
    if (scaleAxis === undefined || !scales) continue;
    const floats = zeros(...integers.shape);
    forEachCell(integers.shape, scaleAxis, (cell, line) => {
      floats.data[cell] = integers.data[cell] * scales.data[line];
    });
    result.set(name, floats).delete(scalesName(name));
  }
  return result;
}

function forEachCell(
  [rows, columns]: readonly number[],
  axis: 0 | 1,
  visit: (cell: number, line: number) => void,
): void {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) visit(row * columns + column, axis === 0 ? row : column);
  }
}

export function isQuantized(g: Graph, parameter: Value): boolean {
  return g.constants.get(parameter.name)?.data instanceof Int8Array;
}

/** x·W for frozen int8 weights. The gradient of x is an int8 product too. */
export function quantizedProduct(g: Graph, x: Value, weight: Value): Value {
  const columnScales = g.stored(scalesName(weight.name));
  return g.rule(integerProduct(g, x, weight, columnScales), [x], (dy) => {
    const transposed = g.constant(`${weight.name}.transposed`, transpose(g.constants.get(weight.name) as Tensor));
    return [integerProduct(g, g.op("Mul", [dy, columnScales]), transposed, g.scalar(1))];
  });
}

/** Each row of x gets its own scale: one for the batch would make a row depend on the others. */
function integerProduct(g: Graph, x: Value, weight: Value, columnScales: Value): Value {
  const zeroPoint = g.constant("zeroPoint", { data: Uint8Array.of(128), shape: [] });
  const { integers, rowScales } = g.once(`quantized ${x.name}`, () => {
    const largest = g.op("ReduceMax", [g.op("Abs", [x]), g.ints(1)]);
    const rowScales = g.op("Add", [g.op("Mul", [largest, g.scalar(1 / LARGEST_INT8)]), g.scalar(1e-20)]);
    const flat = g.op("Reshape", [rowScales, g.ints(-1)]);
    const zeroPoints = g.op("Expand", [zeroPoint, g.op("Shape", [flat])]);
    return { integers: g.op("QuantizeLinear", [x, flat, zeroPoints], { axis: 0 }), rowScales };
  });
  const operands = [integers, weight, g.scalar(1), columnScales, zeroPoint];
  return g.op("Mul", [g.op("com.microsoft.MatMulIntegerToFloat", operands, {}, weight.width), rowScales]);
}

/** Rows of an int8 table, as fp32. */
export function quantizedRows(g: Graph, table: Value, rows: Value): Value {
  const scales = g.op("Gather", [g.stored(scalesName(table.name)), rows]);
  const floats = g.op("Cast", [g.op("Gather", [table, rows])], { to: 1 /* float */ });
  return g.op("Mul", [floats, g.op("Unsqueeze", [scales, g.ints(1)])]);
}

export function hasInt8(weights: Tensors): boolean {
  return [...weights.values()].some(({ data }) => data instanceof Int8Array);
}
