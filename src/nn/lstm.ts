// An LSTM as one loop forwards and, for its gradient, one loop backwards. All that does not depend on the step before,
// which is the product with the input and the gradients of the weights, is done outside the loops.

import type { Graph, Value } from "./graph.js";
import type { Grid } from "./grid.js";
import { linear } from "./layers.js";
import { concat } from "./ops.js";

/** Reads each sequence of the grid in both directions, and gives rows of twice `units`. */
export function biLstm(g: Graph, name: string, x: Value, grid: Grid, units: number): Value {
  const directions = [false, true].map((reverse) => {
    const prefix = `${name}.${reverse ? "leftward" : "rightward"}`;
    // Padding of zeros leaves a state of zeros as it is, so the loop needs no mask.
    const inputs = grid.padWithZeros(linear(g, `${prefix}.input`, x, 4 * units));
    const weight = g.parameter({ name: `${prefix}.recurrent`, shape: [units, 4 * units], deviation: units ** -0.5 });
    return grid.unpad(recur(g, inputs, weight, reverse));
  });
  return concat(g, ...directions);
}

/** [lines, size, 4·units] to [lines, size, units]. */
function recur(g: Graph, inputs: Value, weight: Value, reverse: boolean): Value {
  const units = inputs.width / 4;
  const lines = g.op("Shape", [inputs], { end: 1 });
  const blank = g.op("ConstantOfShape", [g.op("Concat", [lines, g.ints(units)], { axis: 0 })], {}, units);
  const [outputs, sums, earlierOutputs, earlierCells] = g.scan([blank, blank], [inputs], reverse, ([h, c], [input]) => {
    const sum = g.op("Gemm", [h, weight, input], {}, input.width);
    const { outputGate, squashed, cell } = step(g, sum, c);
    const output = g.op("Mul", [outputGate, squashed]);
    return { states: [output, cell], results: g.training ? [output, sum, h, c] : [output] };
  });
  return g.rule(outputs, [inputs, weight], (dy) => {
    const [dSums] = g.scan([blank, blank], [dy, sums, earlierCells], !reverse, ([dh, dc], [dOutput, sum, c]) => {
      const { dSum, dEarlierCell } = stepBack(g, sum, c, g.op("Add", [dh, dOutput]), dc);
      return { states: [g.op("Gemm", [dSum, weight], { transB: 1 }), dEarlierCell], results: [dSum] };
    });
    const rows = [earlierOutputs, dSums].map((value) => g.op("Flatten", [value], { axis: 2 }));
    return [dSums, g.op("Gemm", rows, { transA: 1 })];
  });
}

type Step = Record<"inputGate" | "outputGate" | "forgetGate" | "candidate" | "cell" | "squashed", Value>;

function step(g: Graph, sum: Value, earlierCell: Value): Step {
  const widths = new Array<number>(4).fill(earlierCell.width);
  const parts = g.multiOp("Split", [sum, g.ints(...widths)], { axis: 1 }, widths);
  const [inputGate, outputGate, forgetGate] = parts.slice(0, 3).map((part) => g.op("Sigmoid", [part]));
  const candidate = g.op("Tanh", [parts[3]]);
  const cell = g.op("Add", [g.op("Mul", [forgetGate, earlierCell]), g.op("Mul", [inputGate, candidate])]);
  return { inputGate, outputGate, forgetGate, candidate, cell, squashed: g.op("Tanh", [cell]) };
}

function stepBack(
  g: Graph,
  sum: Value,
  earlierCell: Value,
  dOutput: Value,
  dLaterCell: Value,
): { dSum: Value; dEarlierCell: Value } {
  const { inputGate, outputGate, forgetGate, candidate, squashed } = step(g, sum, earlierCell);
  const times = (...factors: Value[]): Value => factors.reduce((left, right) => g.op("Mul", [left, right]));
  const sigmoidSlope = (y: Value): Value => times(y, g.op("Sub", [g.scalar(1), y]));
  const tanhSlope = (y: Value): Value => g.op("Sub", [g.scalar(1), times(y, y)]);
  const dCell = g.op("Add", [dLaterCell, times(dOutput, outputGate, tanhSlope(squashed))]);
  const dParts = [
    times(dCell, candidate, sigmoidSlope(inputGate)),
    times(dOutput, squashed, sigmoidSlope(outputGate)),
    times(dCell, earlierCell, sigmoidSlope(forgetGate)),
    times(dCell, inputGate, tanhSlope(candidate)),
  ];
  return { dSum: g.op("Concat", dParts, { axis: 1 }, sum.width), dEarlierCell: times(dCell, forgetGate) };
}
