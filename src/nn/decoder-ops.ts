// Differentiable operations that causal language models need. In a rule, `dy` is the gradient of the result.

import type { Graph, Value } from "./graph.js";

/** Beyond the end of any axis. */
const TO_THE_END = 2 ** 31;

/** Cuts a matrix into blocks of columns. Every block must reach the loss. */
export function split(g: Graph, x: Value, widths: number[]): Value[] {
  const parts = g.multiOp("Split", [x, g.ints(...widths)], { axis: -1 }, widths);
  // Rules run last to first. The later blocks keep their gradients for the first, which joins them all at once.
  const gradients: Value[] = [];
  return parts.map((part, index) =>
    g.rule(part, [x], (dy) => {
      gradients[index] = dy;
      return index === 0 ? [g.op("Concat", gradients, { axis: -1 }, x.width)] : [];
    }),
  );
}

/** Joins two matrices side by side, where the width of the second differs from run to run. */
export function append(g: Graph, fixed: Value, varying: Value): Value {
  return g.rule(g.op("Concat", [fixed, varying], { axis: -1 }, 0), [fixed, varying], (dy) =>
    cutColumns(g, dy, g.ints(fixed.width)),
  );
}

/** The columns before a place, and those from it on. No gradient passes. */
export function cutColumns(g: Graph, x: Value, place: Value): Value[] {
  return [g.op("Slice", [x, g.ints(0), place, g.ints(-1)]), g.op("Slice", [x, place, g.ints(TO_THE_END), g.ints(-1)])];
}

/** x·σ(x), whose slope is σ + y·(1 - σ). */
export function silu(g: Graph, x: Value): Value {
  const gate = g.op("Sigmoid", [x]);
  const y = g.op("Mul", [x, gate]);
  return g.rule(y, [x], (dy) => [
    g.op("Mul", [dy, g.op("Add", [gate, g.op("Mul", [y, g.op("Sub", [g.scalar(1), gate])])])]),
  ]);
}

/** GELU in its tanh form, which equals x·σ(z) for z = x·(a + b·x²). Its slope is σ + y·(1 - σ)·z′. */
export function tanhGelu(g: Graph, x: Value): Value {
  const a = 2 * Math.sqrt(2 / Math.PI);
  const b = 0.044715 * a;
  const y = g.op("com.microsoft.FastGelu", [x]);
  return g.rule(y, [x], (dy) => {
    const square = g.op("Mul", [x, x]);
    const quadratic = (factor: number): Value => g.op("Add", [g.op("Mul", [square, g.scalar(factor)]), g.scalar(a)]);
    const gate = g.op("Sigmoid", [g.op("Mul", [quadratic(b), x])]);
    const throughGate = g.op("Mul", [g.op("Mul", [g.op("Sub", [g.scalar(1), gate]), y]), quadratic(3 * b)]);
    return [g.op("Mul", [g.op("Add", [throughGate, gate]), dy])];
  });
}

/** Divides each row by its root mean square, and applies a learned gain (Zhang and Sennrich 2019). */
export function rmsNorm(g: Graph, name: string, x: Value, epsilon: number): Value {
  const gain = g.parameter({ name: `${name}.weight`, shape: [x.width], mean: 1 });
  const meanOfProducts = (a: Value, b: Value): Value => g.op("ReduceMean", [g.op("Mul", [a, b]), g.ints(1)]);
  const size = g.op("Sqrt", [g.op("Add", [meanOfProducts(x, x), g.scalar(epsilon)])]);
  const normalized = g.op("Div", [x, size]);
  return g.rule(g.op("Mul", [normalized, gain]), [x, gain], (dy) => {
    const dNormalized = g.op("Mul", [dy, gain]);
    const alongNormalized = g.op("Mul", [normalized, meanOfProducts(dNormalized, normalized)]);
    return [
      g.op("Div", [g.op("Sub", [dNormalized, alongNormalized]), size]),
      g.op("ReduceSum", [g.op("Mul", [dy, normalized]), g.ints(0)], { keepdims: 0 }),
    ];
  });
}

/**
 * Rotary positions (Su et al. 2021), for rows [rows, heads·2n] and angles [rows, n]. In each head, numbers i and i + n
 * turn together by angle i. The gradient turns back.
 */
export function rotate(g: Graph, x: Value, angles: Value): Value {
  const half = angles.width;
  const [cosines, sines] = g.once(`turns of ${angles.name}`, () =>
    ["Cos", "Sin"].map((type) => g.op("Unsqueeze", [g.op(type, [angles]), g.ints(1, 2)])),
  );
  const turn = (rows: Value, signs: number[]): Value => {
    const halves = g.op("Reshape", [rows, g.ints(0, -1, 2, half)]);
    const swapped = g.op("Gather", [halves, g.ints(1, 0)], { axis: 2 });
    const signed = g.op("Mul", [
      sines,
      g.constant(`signs:${signs}`, { data: Float32Array.from(signs), shape: [2, 1] }),
    ]);
    const turned = g.op("Add", [g.op("Mul", [halves, cosines]), g.op("Mul", [swapped, signed])]);
    return g.op("Reshape", [turned, g.ints(0, -1)], {}, x.width);
  };
  return g.rule(turn(x, [-1, 1]), [x], (dy) => [turn(dy, [1, -1])]);
}
