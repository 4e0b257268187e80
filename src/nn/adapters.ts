// LoRA (Hu et al. 2022): a frozen matrix W acts as W + down·up, and only the two thin factors are learned.

import { Graph, type Parameter } from "./graph.js";
import { Session } from "./session.js";
import type { Tensor, Tensors } from "./tensor.js";

/** `up` starts from zeros, so that fresh adapters change nothing. */
export function adaptersOf({ name, shape: [inputs, outputs] }: Parameter, rank: number): Parameter[] {
  return [
    { name: `${name}.down`, shape: [inputs, rank], deviation: inputs ** -0.5, scaleAxis: 1 },
    { name: `${name}.up`, shape: [rank, outputs], scaleAxis: 1 },
  ];
}

/** The same fp32 weights, with each pair of adapters added into its matrix. */
export async function mergeAdapters(weights: Tensors): Promise<Tensors> {
  const g = new Graph();
  const suffixes = [".down", ".up", ""];
  const session = await Session.compile(
    g,
    [
      g.op(
        "Gemm",
        suffixes.map((suffix) => g.input(`W${suffix}`, "float32")),
      ),
    ],
    1,
  );
  const merged = new Map(weights);
  for (const name of weights.keys()) {
    if (!weights.has(`${name}.down`)) continue;
    const [sum] = await session.run(
      new Map(suffixes.map((suffix) => [`W${suffix}`, weights.get(name + suffix) as Tensor])),
    );
    for (const suffix of suffixes) merged.delete(name + suffix);
    merged.set(name, sum);
  }
  await session.release();
  return merged;
}
