// Each loss is a scalar: a mean over the items that have a label, or 0 where none has.

import type { Graph, Value } from "./graph.js";

/** The label of a row that a cross-entropy loss passes over. */
export const UNLABELLED = -1;

/** For logits [rows, classes] and int32 labels [rows]. */
export function crossEntropy(g: Graph, logits: Value, labels: Value): Value {
  // ONNX reads UNLABELLED as the last column, which a share of 0 then cancels.
  const column = g.op("Unsqueeze", [labels, g.ints(1)]);
  const plusOne = g.op("Add", [g.op("Cast", [column], { to: 1 /* float */ }), g.scalar(1)]);
  const shares = sharesOf(g, g.op("Sign", [plusOne]));
  const picked = g.op("GatherElements", [g.op("LogSoftmax", [logits], { axis: 1 }), column], { axis: 1 });
  return g.rule(g.op("Neg", [weightedSum(g, picked, shares)]), [logits], (dy) => {
    const factors = g.op("Mul", [shares, dy]);
    const predicted = g.op("Mul", [g.op("Softmax", [logits], { axis: 1 }), factors]);
    return [g.op("ScatterElements", [predicted, column, g.op("Neg", [factors])], { axis: 1, reduction: "add" })];
  });
}

/** For logits, targets from 0 to 1, and weights, all of one shape. */
export function binaryCrossEntropy(g: Graph, logits: Value, targets: Value, weights: Value): Value {
  const shares = sharesOf(g, weights);
  const losses = g.op("Sub", [g.op("Softplus", [logits]), g.op("Mul", [logits, targets])]);
  return g.rule(weightedSum(g, losses, shares), [logits], (dy) => [
    g.op("Mul", [g.op("Sub", [g.op("Sigmoid", [logits]), targets]), g.op("Mul", [shares, dy])]),
  ]);
}

export function squaredError(g: Graph, values: Value, targets: Value, weights: Value): Value {
  const shares = sharesOf(g, weights);
  const errors = g.op("Sub", [values, targets]);
  return g.rule(weightedSum(g, g.op("Mul", [errors, errors]), shares), [values], (dy) => [
    g.op("Mul", [errors, g.op("Mul", [shares, g.op("Add", [dy, dy])])]),
  ]);
}

/** 2ab / (a + b), for two losses. */
export function harmonicMean(g: Graph, a: Value, b: Value): Value {
  const total = nonZero(g, g.op("Add", [a, b]));
  const twice = (x: Value, y: Value): Value => g.op("Mul", [g.op("Add", [x, x]), y]);
  const [shareOfA, shareOfB] = [g.op("Div", [a, total]), g.op("Div", [b, total])];
  return g.rule(twice(shareOfA, b), [a, b], (dy) => [
    g.op("Mul", [dy, twice(shareOfB, shareOfB)]),
    g.op("Mul", [dy, twice(shareOfA, shareOfA)]),
  ]);
}

function sharesOf(g: Graph, weights: Value): Value {
  return g.op("Div", [weights, nonZero(g, g.op("ReduceSum", [weights], { keepdims: 0 }))]);
}

function weightedSum(g: Graph, values: Value, shares: Value): Value {
  return g.op("ReduceSum", [g.op("Mul", [values, shares])], { keepdims: 0 });
}

function nonZero(g: Graph, x: Value): Value {
  return g.op("Max", [x, g.scalar(1e-9)]);
}
