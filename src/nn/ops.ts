// Differentiable operations that have no parameters. In a rule, `dy` is the gradient of the result.

import type { Graph, Value } from "./graph.js";

/** The sum of values of one shape. */
export function add(g: Graph, ...terms: Value[]): Value {
  const sum = terms.reduce((left, right) => g.op("Add", [left, right]));
  return g.rule(sum, terms, (dy) => terms.map(() => dy));
}

/** The elementwise product of two values of one shape. */
export function multiply(g: Graph, a: Value, b: Value): Value {
  return g.rule(g.op("Mul", [a, b]), [a, b], (dy) => [g.op("Mul", [dy, b]), g.op("Mul", [dy, a])]);
}

/** Multiplies by a factor that is not learned, and that may be broadcast. */
export function scale(g: Graph, x: Value, factor: Value): Value {
  return g.rule(g.op("Mul", [x, factor]), [x], (dy) => [g.op("Mul", [dy, factor])]);
}

/** Adds an offset that is not learned, and that may be broadcast. */
export function shift(g: Graph, x: Value, offset: Value): Value {
  return g.rule(g.op("Add", [x, offset]), [x], (dy) => [dy]);
}

export function relu(g: Graph, x: Value): Value {
  const y = g.op("Relu", [x]);
  return g.rule(y, [x], (dy) => [g.op("Mul", [dy, g.op("Sign", [y])])]);
}

/** x·Φ(x), whose slope is Φ(x) + x·φ(x). Training spells it out so as to keep Φ. */
export function gelu(g: Graph, x: Value): Value {
  if (!g.training) return g.op("Gelu", [x]);
  const erf = g.op("Erf", [g.op("Mul", [x, g.scalar(Math.SQRT1_2)])]);
  const cumulative = g.op("Add", [g.op("Mul", [erf, g.scalar(0.5)]), g.scalar(0.5)]);
  return g.rule(g.op("Mul", [x, cumulative]), [x], (dy) => {
    // Far from 0 the bell would underflow into denormal numbers, which are slow.
    const exponent = g.op("Max", [g.op("Mul", [g.op("Mul", [x, x]), g.scalar(-0.5)]), g.scalar(-30)]);
    const density = g.op("Mul", [g.op("Exp", [exponent]), g.scalar(1 / Math.sqrt(2 * Math.PI))]);
    return [g.op("Mul", [dy, g.op("Add", [cumulative, g.op("Mul", [x, density])])])];
  });
}

/** Softmax along the last axis. */
export function softmax(g: Graph, x: Value): Value {
  const p = g.op("Softmax", [x], { axis: -1 });
  return g.rule(p, [x], (dy) => {
    const expected = g.op("ReduceSum", [g.op("Mul", [dy, p]), g.ints(-1)]);
    return [g.op("Mul", [p, g.op("Sub", [dy, expected])])];
  });
}

/** Joins matrices side by side. */
export function concat(g: Graph, ...parts: Value[]): Value {
  const widths = parts.map((part) => part.width);
  const width = widths.reduce((sum, each) => sum + each);
  return g.rule(g.op("Concat", parts, { axis: -1 }, width), parts, (dy) =>
    g.multiOp("Split", [dy, g.ints(...widths)], { axis: -1 }, widths),
  );
}

/** Exchanges the last two of three axes. */
export function swapAxes(g: Graph, x: Value): Value {
  const swap = (value: Value): Value => g.op("Einsum", [value], { equation: "bij->bji" }, 0);
  return g.rule(swap(x), [x], (dy) => [swap(dy)]);
}

/** Each column's highest value in each run of `count` rows. Equal ones share the gradient. */
export function maxOfRows(g: Graph, x: Value, count: number): Value {
  const runs = g.op("Reshape", [x, g.ints(-1, count, x.width)]);
  const highest = g.op("ReduceMax", [runs, g.ints(1)]);
  return g.rule(g.op("Squeeze", [highest, g.ints(1)]), [x], (dy) => {
    const chosen = g.op("Cast", [g.op("Equal", [runs, highest])], { to: 1 /* float */ });
    const share = g.op("Div", [g.op("Unsqueeze", [dy, g.ints(1)]), g.op("ReduceSum", [chosen, g.ints(1)])]);
    return [g.op("Flatten", [g.op("Mul", [chosen, share])], { axis: 2 })];
  });
}

/** The same numbers as rows of another width. */
export function toRows(g: Graph, x: Value, width: number): Value {
  return reshape(g, x, g.ints(-1, width), width);
}

export function reshapeLike(g: Graph, x: Value, model: Value): Value {
  return reshape(g, x, g.op("Shape", [model]), model.width);
}

function reshape(g: Graph, x: Value, shape: Value, width: number): Value {
  return g.rule(g.op("Reshape", [x, shape], {}, width), [x], (dy) => [g.op("Reshape", [dy, g.op("Shape", [x])])]);
}

/** The rows of a matrix that `rows` lists, repeats allowed. */
export function gatherRows(g: Graph, x: Value, rows: Value): Value {
  return g.rule(g.op("Gather", [x, rows]), [x], (dy) => {
    // ScatterElements adds in one thread, so repeated rows sum in the same order on every run.
    const targets = g.op("Expand", [g.op("Unsqueeze", [rows, g.ints(1)]), g.op("Shape", [dy])]);
    const blank = g.op("ConstantOfShape", [g.op("Shape", [x])]);
    return [g.op("ScatterElements", [blank, targets, dy], { axis: 0, reduction: "add" })];
  });
}

export interface ProductOptions {
  /** Which operand, if either, has its last two axes exchanged. */
  transpose?: "left" | "right";
  factor?: number;
}

/** Matrix products, one for each entry of the first axis. */
export function batchProduct(g: Graph, a: Value, b: Value, { transpose, factor = 1 }: ProductOptions = {}): Value {
  const product = (left: Value, transA: number, right: Value, transB: number): Value =>
    g.op(
      "com.microsoft.FusedMatMul",
      [left, right],
      { transA, transB, alpha: { float: factor } },
      transB ? 0 : right.width,
    );
  switch (transpose) {
    case "left":
      return g.rule(product(a, 1, b, 0), [a, b], (dy) => [product(b, 0, dy, 1), product(a, 0, dy, 0)]);
    case "right":
      return g.rule(product(a, 0, b, 1), [a, b], (dy) => [product(dy, 0, b, 0), product(dy, 1, a, 0)]);
    default:
      return g.rule(product(a, 0, b, 0), [a, b], (dy) => [product(dy, 0, b, 1), product(a, 1, dy, 0)]);
  }
}
