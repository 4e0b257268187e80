// The paper's two encoders that are trained from nothing: a BiLSTM or a Transformer over each word's vector, a CNN over
// its characters, and what a frozen BERT makes of it.

import { dropout } from "../nn/dropout.js";
import type { Graph, Value } from "../nn/graph.js";
import { Grid } from "../nn/grid.js";
import { embedding, layerNorm, linear, selfAttention } from "../nn/layers.js";
import { biLstm } from "../nn/lstm.js";
import { add, concat, maxOfRows, relu } from "../nn/ops.js";
import { indices, type Tensors } from "../nn/tensor.js";
import { normalizeWord } from "../text/normalize.js";
import { ATTENTION_HEAD_WIDTH, type WordEncoderConfig } from "./config.js";
import { bothEnds } from "./word-pieces.js";

/** The table of vectors begins with rows for an unknown word and for the root. */
export const RESERVED_WORDS = 2;
const [UNKNOWN, ROOT] = [0, 1];
export const WORD_VECTORS = "wordEncoder.vectors";

/** A longer word is read by its two ends. */
const WORD_BYTES = 16;
const CHARACTER_WIDTH = 16;
const FILTERS = 100;
/** What each filter sees, counted from its place. */
const FILTER_OFFSETS = [-1, 0, 1];
/** Later words share the last position. */
const POSITIONS = 128;

const EPSILON = 1e-5;

export class WordEncoder {
  /** [words, width], where each sentence's words follow a row for its root. */
  readonly words: Value;
  readonly #grid: Grid;
  readonly #ids: Map<string, number>;

  constructor(
    private readonly g: Graph,
    private readonly config: WordEncoderConfig,
    features: Value | undefined,
    private readonly dropoutRate = 0,
  ) {
    const { kind, width, vocabulary, vectorWidth, characters } = config;
    this.#ids = new Map(vocabulary.map((word, index) => [word, RESERVED_WORDS + index]));
    this.#grid = new Grid(g, "wordEncoder", kind === "transformer" ? width / ATTENTION_HEAD_WIDTH : 1);
    const parts = [embedding(g, WORD_VECTORS, this.#input("ids"), RESERVED_WORDS + vocabulary.length, vectorWidth, 1)];
    if (characters) parts.push(this.#characterCnn());
    // No gradient passes a bare operator, which is what keeps the pretrained encoder frozen.
    if (features) parts.push(g.op("Identity", [features]));
    const x = this.#dropout(concat(g, ...parts));
    const top = kind === "transformer" ? this.#transformer(x) : this.#biLstm(x);
    this.words = layerNorm(g, "wordEncoder.norm", top, EPSILON);
  }

  feed(feeds: Tensors, sentences: string[][], size: number): void {
    const texts = sentences.flatMap((words) => [undefined, ...words.map(normalizeWord)]);
    const set = (name: string, values: number[]) => feeds.set(`wordEncoder.input.${name}`, indices(values));
    const idOf = (text: string): number => this.#ids.get(text) ?? this.#ids.get(text.toLowerCase()) ?? UNKNOWN;
    set(
      "ids",
      texts.map((text) => (text === undefined ? ROOT : idOf(text))),
    );
    const spellings = texts.map((text = "") => bothEnds([...Buffer.from(text)], WORD_BYTES));
    for (const offset of FILTER_OFFSETS) {
      const seen = (bytes: number[]) => Array.from({ length: WORD_BYTES }, (_, place) => bytes[place + offset] ?? 0);
      set(`bytes${offset}`, spellings.flatMap(seen));
    }
    const lengths = sentences.map((words) => words.length + 1);
    set(
      "positions",
      lengths.flatMap((length) => Array.from({ length }, (_, place) => Math.min(place, POSITIONS - 1))),
    );
    this.#grid.feed(feeds, lengths, size);
  }

  #characterCnn(): Value {
    const { g } = this;
    const seen = FILTER_OFFSETS.map((offset) =>
      embedding(g, "wordEncoder.characters", this.#input(`bytes${offset}`), 256, CHARACTER_WIDTH, 1),
    );
    return relu(g, maxOfRows(g, linear(g, "wordEncoder.filters", concat(g, ...seen), FILTERS), WORD_BYTES));
  }

  #biLstm(inputs: Value): Value {
    const { layers, width } = this.config;
    let x = inputs;
    for (let layer = 0; layer < layers; layer++)
      x = biLstm(this.g, `wordEncoder.${layer}`, layer === 0 ? x : this.#dropout(x), this.#grid, width / 2);
    return x;
  }

  /** Each sublayer normalises what it reads, which trains more steadily from nothing than BERT's order. */
  #transformer(inputs: Value): Value {
    const { g } = this;
    const { layers, width } = this.config;
    const positions = embedding(g, "wordEncoder.positions", this.#input("positions"), POSITIONS, width, 1);
    let x = add(g, linear(g, "wordEncoder.projection", inputs, width), positions);
    const addToX = (name: string, change: (name: string, normal: Value) => Value): void => {
      x = add(g, x, this.#dropout(change(name, layerNorm(g, `${name}.norm`, x, EPSILON))));
    };
    for (let layer = 0; layer < layers; layer++) {
      addToX(`wordEncoder.${layer}.attention`, (name, normal) => selfAttention(g, name, normal, this.#grid));
      addToX(`wordEncoder.${layer}.feedForward`, (name, normal) =>
        linear(g, `${name}.output`, relu(g, linear(g, `${name}.hidden`, normal, 4 * width)), width),
      );
    }
    return x;
  }

  #input(name: string): Value {
    return this.g.input(`wordEncoder.input.${name}`, "int32");
  }

  #dropout(x: Value): Value {
    return dropout(this.g, x, this.dropoutRate);
  }
}
