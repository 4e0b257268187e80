// Dropout masks are slices of one long array, drawn once, at an offset drawn for each place and step. That is far
// cheaper than drawing every mask, and a seed repeats it exactly.

import { type Random, seededRandom } from "../random.js";
import type { Graph, Value } from "./graph.js";
import { scale } from "./ops.js";
import { type FloatTensor, type Tensors, zeros } from "./tensor.js";

/** The most numbers that one mask can cover. */
const LONGEST_MASK = 2 ** 23;
const OFFSETS = 2 ** 21;

export function dropout(g: Graph, x: Value, rate: number): Value {
  if (!g.training || rate === 0) return x;
  const site = g.dropoutSites.push(rate) - 1;
  const start = g.op("Cast", [g.input(`dropout.offset.${site}`, "int32")], { to: 7 /* int64 */ });
  const end = g.op("Add", [start, g.op("Size", [x])]);
  const mask = g.op("Slice", [g.input(`dropout.noise.${rate}`, "float32"), start, end]);
  return scale(g, x, g.op("Reshape", [mask, g.op("Shape", [x])]));
}

/** Adds the inputs that choose this step's masks. */
export function feedDropout(g: Graph, feeds: Tensors, random: Random): void {
  g.dropoutSites.forEach((rate, site) => {
    const name = `dropout.noise.${rate}`;
    feeds.set(
      name,
      g.once(name, () => drawNoise(rate)),
    );
    feeds.set(`dropout.offset.${site}`, { data: Int32Array.of(random() * OFFSETS), shape: [1] });
  });
}

function drawNoise(rate: number): FloatTensor {
  const noise = zeros(LONGEST_MASK + OFFSETS);
  const random = seededRandom(0);
  for (let index = 0; index < noise.data.length; index++) noise.data[index] = random() < rate ? 0 : 1 / (1 - rate);
  return noise;
}
