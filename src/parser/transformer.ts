import { dropout } from "../nn/dropout.js";
import type { Graph, Value } from "../nn/graph.js";
import { Grid } from "../nn/grid.js";
import { embedding, layerNorm, linear, selfAttention } from "../nn/layers.js";
import { add, gatherRows, gelu, scale, shift } from "../nn/ops.js";
import { indices, type Tensors } from "../nn/tensor.js";
import type { EncoderConfig } from "./config.js";
import { type PieceSequence, SHAPE_COUNT } from "./word-pieces.js";

/** An encoder of the BERT and RoBERTa family. */
export class Transformer {
  /** [pieces, width] */
  readonly pieces: Value;
  /** [words, width], where each sentence's words follow a row for its root. */
  readonly words: Value;
  /** What each sublayer reads, and the linear layers that read it. */
  readonly sublayers: { name: string; input: Value; readers: string[] }[] = [];
  readonly #grid: Grid;

  constructor(
    g: Graph,
    private readonly config: EncoderConfig,
    dropoutRate = 0,
  ) {
    const { width, epsilon } = config;
    const lookUp = (name: string, count: number): Value =>
      embedding(g, `encoder.${name}`, g.input(name, "int32"), count, width);
    const embedded = [
      lookUp("pieces", config.vocabulary),
      lookUp("positions", config.window),
      lookUp("shapes", SHAPE_COUNT),
    ];
    this.#grid = new Grid(g, "pieces", config.heads);
    let x = dropout(g, layerNorm(g, "encoder.norm", add(g, ...embedded), epsilon), dropoutRate);
    const addToX = (name: string, change: Value): Value =>
      layerNorm(g, `${name}.norm`, add(g, x, dropout(g, change, dropoutRate)), epsilon);
    const readX = (name: string, ...readers: string[]): Value => {
      this.sublayers.push({ name, input: x, readers: readers.map((reader) => `${name}.${reader}`) });
      if (!config.balanced) return x;
      const [offset, gain] = ["offset", "gain"].map((part) => g.parameter({ name: `${name}.${part}`, shape: [width] }));
      return scale(g, shift(g, x, offset), gain);
    };
    // The paper takes the mean of all of a word's pieces. That of the two ends is the same for nearly every word.
    const wordsOfX = (): Value => {
      const ends = ["first", "last"].map((end) => gatherRows(g, x, g.input(end, "int32")));
      return scale(g, add(g, ...ends), g.scalar(0.5));
    };
    const mixed: Value[] = [];
    for (let layer = 0; layer < config.layers; layer++) {
      const [attention, feedForward] = [`encoder.${layer}.attention`, `encoder.${layer}.feedForward`];
      x = addToX(attention, selfAttention(g, attention, readX(attention, "query", "key", "value"), this.#grid));
      const hidden = gelu(g, linear(g, `${feedForward}.hidden`, readX(feedForward, "hidden"), config.feedForward));
      x = addToX(feedForward, linear(g, `${feedForward}.output`, hidden, width));
      // A gain that starts from 0 lets a trained model take on the mix unharmed.
      if (config.mixLayers?.includes(layer)) mixed.push(layerNorm(g, `mix.${layer}`, wordsOfX(), epsilon, 0));
    }
    this.pieces = x;
    this.words = mixed.length > 0 ? add(g, wordsOfX(), ...mixed) : wordsOfX();
  }

  /** Windows are padded to `size` pieces, or to the longest that there can be. */
  feed(feeds: Tensors, sentences: PieceSequence[], size: number): void {
    const inputs: Record<string, number[]> = { pieces: [], shapes: [], positions: [], first: [], last: [] };
    for (const { ids, shapes, windows, first, last } of sentences) {
      const offset = inputs.pieces.length;
      for (const piece of first) inputs.first.push(offset + piece);
      for (const piece of last) inputs.last.push(offset + piece);
      for (const length of windows)
        for (let position = 0; position < length; position++) inputs.positions.push(position);
      inputs.pieces.push(...ids);
      inputs.shapes.push(...shapes);
    }
    for (const [name, values] of Object.entries(inputs)) feeds.set(name, indices(values));
    this.#grid.feed(
      feeds,
      sentences.flatMap(({ windows }) => windows),
      Math.min(size, this.config.window),
    );
  }
}
