// Attention in which a row sees itself and the earlier rows of its sequence. For decoding, the rows of earlier runs
// are in a key-value cache. The runtime reads inputs in place but copies outputs, so the cache stays outside the graph,
// which gives only the new keys and values.

import { cutColumns } from "./decoder-ops.js";
import type { Graph, Value } from "./graph.js";
import { Grid } from "./grid.js";
import { batchProduct, shift, softmax } from "./ops.js";
import { type FloatTensor, rowOf, type Tensors, zeros } from "./tensor.js";

/** Added to a score, it gives a probability of 0. GPT-2's attention scores reach the tens of thousands. */
export const EXCLUDED = -1e9;

/** The cache's room for each sequence grows by this many rows. Empty room costs as much time as full. */
const CACHE_STEP = 8;

export class CausalAttention {
  /** The keys and the values of each layer in turn: [rows·heads, head width]. */
  readonly fresh: Value[] = [];
  readonly #grid: Grid;

  constructor(
    private readonly g: Graph,
    readonly heads: number,
    private readonly cached: boolean,
  ) {
    this.#grid = new Grid(g, "attention", heads);
  }

  /** One layer's attention. All of these, and the result, are [rows·heads, head width]. */
  attend(queries: Value, keys: Value, values: Value): Value {
    const { g } = this;
    const grid = this.#grid;
    // Padding comes after a sequence's rows, so it is hidden as their future is.
    const scores = shift(g, this.#match(queries, grid.pad(keys)), g.input("attention.future", "float32"));
    if (!this.cached) return grid.unpad(batchProduct(g, softmax(g, scores), grid.pad(values)));

    const [pastKeys, pastValues] = [keys, values].map((rows) =>
      g.input(`cache.${this.fresh.push(rows) - 1}`, "float32", rows.width),
    );
    const pastScores = g.op("Add", [this.#match(queries, pastKeys), g.input("cache.empty", "float32")]);
    const shares = softmax(g, g.op("Concat", [pastScores, scores], { axis: -1 }));
    const [past, present] = cutColumns(g, shares, g.op("Shape", [pastKeys], { start: 1, end: 2 }));
    return grid.unpad(g.op("Add", [batchProduct(g, past, pastValues), batchProduct(g, present, grid.pad(values))]));
  }

  /** Describes this run's rows: so many for each sequence. */
  feed(feeds: Tensors, lengths: number[]): void {
    const size = Math.max(...lengths);
    const future = zeros(size, size);
    for (let row = 0; row < size; row++) rowOf(future, row).fill(EXCLUDED, row + 1);
    feeds.set("attention.future", future);
    this.#grid.feed(feeds, lengths, size);
  }

  #match(queries: Value, keyLines: Value): Value {
    const padded = this.g.once(`padded ${queries.name}`, () => this.#grid.pad(queries));
    return batchProduct(this.g, padded, keyLines, { transpose: "right", factor: queries.width ** -0.5 });
  }
}

/** The keys and values that a batch of sequences has had so far. */
export class KeyValueCache {
  /** How many rows each sequence has. */
  readonly lengths: number[];
  /** For each of the attention's `fresh` values: [sequences·heads, room, head width]. */
  #stores: Float32Array[];
  #room = 1;
  readonly #heads: number;
  readonly #width: number;

  constructor({ heads, fresh }: CausalAttention, sequences: number) {
    this.lengths = new Array(sequences).fill(0);
    this.#heads = heads;
    this.#width = fresh[0].width;
    this.#stores = fresh.map(() => new Float32Array(sequences * this.#block));
  }

  feed(feeds: Tensors): void {
    const [lines, room] = [this.lengths.length * this.#heads, this.#room];
    this.#stores.forEach((store, index) => {
      const data = store.subarray(0, this.lengths.length * this.#block);
      feeds.set(`cache.${index}`, { data, shape: [lines, room, this.#width] });
    });
    const empty = zeros(lines, 1, room);
    for (let line = 0; line < lines; line++) {
      empty.data.fill(EXCLUDED, line * room + this.lengths[Math.floor(line / this.#heads)], (line + 1) * room);
    }
    feeds.set("cache.empty", empty);
  }

  /** Takes in what a run gave for `fresh`, where each sequence had so many rows. */
  add(fresh: FloatTensor[], counts: number[]): void {
    const { lengths } = this;
    this.#makeRoom(Math.max(...counts.map((count, sequence) => lengths[sequence] + count)));
    const slots: number[] = [];
    counts.forEach((count, sequence) => {
      for (let row = 0; row < count; row++, lengths[sequence]++) {
        for (let head = 0; head < this.#heads; head++)
          slots.push((sequence * this.#heads + head) * this.#room + lengths[sequence]);
      }
    });
    this.#stores.forEach((store, index) => {
      for (let row = 0; row < slots.length; row++) store.set(rowOf(fresh[index], row), slots[row] * this.#width);
    });
  }

  /** Forgets a sequence. The last one takes its place. */
  remove(sequence: number): void {
    const [last, block] = [this.lengths.length - 1, this.#block];
    for (const store of this.#stores) store.copyWithin(sequence * block, last * block, (last + 1) * block);
    this.lengths[sequence] = this.lengths[last];
    this.lengths.pop();
  }

  /** How many numbers of a store belong to one sequence. */
  get #block(): number {
    return this.#heads * this.#room * this.#width;
  }

  #makeRoom(rows: number): void {
    if (rows <= this.#room) return;
    const lines = this.lengths.length * this.#heads;
    const before = this.#room * this.#width;
    this.#room = Math.ceil(rows / CACHE_STEP) * CACHE_STEP;
    const after = this.#room * this.#width;
    this.#stores = this.#stores.map((store) => {
      const wider = new Float32Array(lines * after);
      for (let line = 0; line < lines; line++)
        wider.set(store.subarray(line * before, (line + 1) * before), line * after);
      return wider;
    });
  }
}
