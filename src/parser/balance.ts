// A few of a base-sized encoder's dimensions are always far from 0, and would use up the range of an int8 row. So
// each sublayer reads x' = (x + offset)·gain, and its linear layers make up for that: W' = W / gain, b' = b - offset·W.
// The function stays the same. The gain splits a wide dimension's range evenly between x and W, as in SmoothQuant
// (Xiao et al. 2023).

import { Graph } from "../nn/graph.js";
import { Session } from "../nn/session.js";
import { type FloatTensor, rowOf, type Tensors, transpose } from "../nn/tensor.js";
import type { EncoderConfig } from "./config.js";
import type { PretrainedEncoder } from "./pretrained.js";
import { Transformer } from "./transformer.js";
import { WordPieces } from "./word-pieces.js";

/** The offsets, gains and changed biases that balance an encoder on these sentences. */
export async function measureBalance(
  { config, tokenizer, weights }: PretrainedEncoder,
  sentences: string[][],
): Promise<Tensors> {
  const graph = new Graph(weights);
  const encoder = new Transformer(graph, config);
  const wordPieces = new WordPieces(tokenizer, config);
  const encoded = sentences.map((words) => wordPieces.encode(words));
  const feeds: Tensors = new Map();
  encoder.feed(feeds, encoded, Math.max(...encoded.flatMap(({ windows }) => windows)));
  const session = await Session.compile(
    graph,
    encoder.sublayers.map(({ input }) => input),
    1,
  );
  const inputs = await session.run(feeds);
  await session.release();

  const balance: Tensors = new Map();
  const set = (name: string, values: number[]) =>
    balance.set(name, { data: Float32Array.from(values), shape: [values.length] });
  encoder.sublayers.forEach(({ name, readers }, index) => {
    const dimensions = columnsOf(inputs[index]);
    const means = dimensions.map(meanOf);
    const spreads = dimensions.map((values, at) => Math.sqrt(meanOf(values.map((value) => (value - means[at]) ** 2))));
    const usual = spreads.toSorted((a, b) => a - b)[spreads.length >> 1];
    set(
      `${name}.offset`,
      means.map((mean) => -mean),
    );
    set(
      `${name}.gain`,
      spreads.map((spread) => Math.sqrt(Math.min(1, usual / spread))),
    );
    for (const reader of readers) {
      const [matrix, bias] = [weights.get(`${reader}.weight`), weights.get(`${reader}.bias`)] as FloatTensor[];
      set(
        `${reader}.bias`,
        columnsOf(matrix).map((column, at) =>
          column.reduce((sum, weight, row) => sum + weight * means[row], bias.data[at]),
        ),
      );
    }
  });
  return balance;
}

/** Changes a pretrained encoder's matrices, in place, to suit the gains in `balance`. */
export function balanceMatrices(config: EncoderConfig, pretrained: Tensors, balance: Tensors): void {
  for (const { name, readers } of new Transformer(new Graph(), config).sublayers) {
    const gains = (balance.get(`${name}.gain`) as FloatTensor).data;
    for (const reader of readers) {
      const { data, shape } = pretrained.get(`${reader}.weight`) as FloatTensor;
      for (let cell = 0; cell < data.length; cell++) data[cell] /= gains[Math.floor(cell / shape[1])];
    }
  }
}

function columnsOf(matrix: FloatTensor): Float32Array[] {
  const transposed = transpose(matrix) as FloatTensor;
  return Array.from({ length: matrix.shape[1] }, (_, column) => rowOf(transposed, column));
}

function meanOf(values: Float32Array): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}
