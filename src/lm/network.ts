// A causal language model of the GPT-2, Llama or Gemma family, with tokens of its own for ULF's marks.

import { CausalAttention, EXCLUDED } from "../nn/causal-attention.js";
import { append, rmsNorm, rotate, silu, split, tanhGelu } from "../nn/decoder-ops.js";
import { dropout } from "../nn/dropout.js";
import { Graph, type Parameter, type Value } from "../nn/graph.js";
import { embedding, layerNorm, linear } from "../nn/layers.js";
import { add, batchProduct, concat, gatherRows, multiply, scale, shift, toRows } from "../nn/ops.js";
import { quantize } from "../nn/quantize.js";
import { indices, rowOf, type Tensors, zeros } from "../nn/tensor.js";
import type { Architecture } from "./architecture.js";

export interface NetworkOptions {
  /** How many marks there are. They are tokens 0 to `marks` - 1, and the base's piece n is token `marks` + n. */
  marks: number;
  /** Whether every piece is scored, and not just a sequence's `choices`. */
  allPieces: boolean;
  /** Whether earlier tokens come from a key-value cache. */
  cached?: boolean;
  dropout?: number;
}

export interface Sequence {
  tokens: number[];
  /** How many tokens came before these, and are in the cache. */
  position?: number;
  /** The next token is scored after each of the last so many. */
  scored: number;
  /** The tokens, besides marks, that may come next. */
  choices?: number[];
}

export class Network {
  /** [scored tokens, columns]. `feed` tells which token each column is for. */
  readonly logits: Value;
  readonly attention: CausalAttention;

  constructor(
    private readonly g: Graph,
    private readonly architecture: Architecture,
    private readonly options: NetworkOptions,
  ) {
    this.attention = new CausalAttention(g, architecture.heads, options.cached ?? false);
    const drop = (x: Value): Value => dropout(g, x, options.dropout ?? 0);
    let x = this.#embed();
    for (let layer = 0; layer < architecture.layers; layer++) {
      x = add(g, x, drop(this.#attend(`${layer}.attention`, x)));
      x = add(g, x, drop(this.#feedForward(`${layer}.feedForward`, x)));
    }
    this.logits = this.#score(this.#norm("norm", gatherRows(g, x, g.input("scored", "int32"))));
  }

  /** Adds the inputs for these sequences, and gives the column of the logits that scores each token. */
  feed(feeds: Tensors, sequences: Sequence[]): (token: number) => number {
    const { marks, allPieces } = this.options;
    const tokens = sequences.flatMap((sequence) => sequence.tokens);
    const column = (values: number[]) => ({ data: Float32Array.from(values), shape: [values.length, 1] });
    feeds.set("mark.ids", indices(tokens.map((token) => (token < marks ? token : 0))));
    feeds.set("mark.used", column(tokens.map((token) => Number(token < marks))));
    feeds.set("piece.ids", indices(tokens.map((token) => Math.max(0, token - marks))));
    feeds.set("piece.used", column(tokens.map((token) => Number(token >= marks))));

    const positions = sequences.flatMap(({ tokens, position = 0 }) => tokens.map((_, at) => position + at));
    feeds.set("position.ids", indices(positions)).set("position.values", column(positions));
    let end = 0;
    const scoredRows = sequences.flatMap(({ tokens, scored }) => {
      end += tokens.length;
      return Array.from({ length: scored }, (_, at) => end - scored + at);
    });
    feeds.set("scored", indices(scoredRows));
    this.attention.feed(
      feeds,
      sequences.map(({ tokens }) => tokens.length),
    );
    return allPieces ? (token) => token : this.#feedChoices(feeds, sequences, scoredRows.length);
  }

  /** The output layer has the choices of the whole batch, and each row is barred from those of other sequences. */
  #feedChoices(feeds: Tensors, sequences: Sequence[], rows: number): (token: number) => number {
    const { marks } = this.options;
    const offered = [...new Set(sequences.flatMap(({ choices = [] }) => choices))];
    const places = new Map(offered.map((token, place) => [token, place]));
    const barred = zeros(rows, offered.length);
    let row = 0;
    for (const { scored, choices = [] } of sequences) {
      const pattern = new Float32Array(offered.length).fill(EXCLUDED);
      for (const token of choices) pattern[places.get(token) as number] = 0;
      for (let at = 0; at < scored; at++) rowOf(barred, row++).set(pattern);
    }
    feeds.set("choice.ids", indices(offered.map((token) => token - marks))).set("choice.barred", barred);
    return (token) => (token < marks ? token : marks + (places.get(token) as number));
  }

  #embed(): Value {
    const { g } = this;
    const { family, width, window } = this.architecture;
    const lookUp = (kind: "mark" | "piece"): Value => {
      const rows = gatherRows(g, this.#table(`${kind}s`), g.input(`${kind}.ids`, "int32"));
      return scale(g, rows, g.input(`${kind}.used`, "float32"));
    };
    const x = add(g, lookUp("mark"), lookUp("piece"));
    if (family === "gemma") return scale(g, x, g.scalar(Math.sqrt(width)));
    if (family === "llama") return x;
    return add(g, x, embedding(g, "positions", g.input("position.ids", "int32"), window, width));
  }

  #attend(name: string, x: Value): Value {
    const { g } = this;
    const { heads, keyHeads, headWidth, frequencies } = this.architecture;
    const widths = [heads, keyHeads, keyHeads].map((count) => count * headWidth);
    const joined = linear(g, `${name}.input`, this.#norm(`${name}.norm`, x), widths[0] + 2 * widths[1]);
    let [queries, keys, values] = split(g, joined, widths);
    if (frequencies.length > 0) {
      const angles = g.once("angles", () => {
        const steps = g.constant("frequencies", { data: Float32Array.from(frequencies), shape: [frequencies.length] });
        return g.op("Mul", [steps, g.input("position.values", "float32")]);
      });
      [queries, keys] = [rotate(g, queries, angles), rotate(g, keys, angles)];
    }
    const forEachHead = (rows: Value): Value => {
      const lanes = toRows(g, rows, headWidth);
      const sharers = widths[0] / rows.width;
      return sharers === 1 ? lanes : toRows(g, concat(g, ...new Array(sharers).fill(lanes)), headWidth);
    };
    const mixed = this.attention.attend(forEachHead(queries), forEachHead(keys), forEachHead(values));
    return linear(g, `${name}.output`, toRows(g, mixed, widths[0]), x.width);
  }

  #feedForward(name: string, x: Value): Value {
    const { g } = this;
    const { family, feedForward } = this.architecture;
    const widen = (width: number): Value => linear(g, `${name}.input`, this.#norm(`${name}.norm`, x), width);
    const narrow = (hidden: Value): Value => linear(g, `${name}.output`, hidden, x.width);
    if (family === "gpt2") return narrow(tanhGelu(g, widen(feedForward)));
    const [gates, signals] = split(g, widen(2 * feedForward), [feedForward, feedForward]);
    return narrow(multiply(g, (family === "llama" ? silu : tanhGelu)(g, gates), signals));
  }

  #score(x: Value): Value {
    const { g } = this;
    const against = (table: Value): Value => batchProduct(g, x, table, { transpose: "right" });
    const marks = { ...against(this.#table("marks.out")), width: this.options.marks };
    const pieces = this.#table(this.architecture.tied ? "pieces" : "pieces.out");
    if (this.options.allPieces) return append(g, marks, against(pieces));
    const chosen = against(gatherRows(g, pieces, g.input("choice.ids", "int32")));
    return append(g, marks, shift(g, chosen, g.input("choice.barred", "float32")));
  }

  #norm(name: string, x: Value): Value {
    const { family, epsilon } = this.architecture;
    return (family === "gpt2" ? layerNorm : rmsNorm)(this.g, name, x, epsilon);
  }

  /** Tables stay in fp32: a few numbers of GPT-2's last state are in the hundreds, and would magnify any rounding. */
  #table(name: string): Value {
    const { vocabulary, width } = this.architecture;
    return this.g.parameter({ name, shape: [isMarkTable(name) ? this.options.marks : vocabulary, width] });
  }
}

export function isMarkTable(parameter: string): boolean {
  return parameter === "marks" || parameter === "marks.out";
}

/** Those that a pretrained model supplies. */
export function baseParameters(architecture: Architecture): Parameter[] {
  const graph = new Graph();
  new Network(graph, architecture, { marks: 1, allPieces: true });
  return [...graph.parameters.values()].filter(({ name }) => !isMarkTable(name));
}

/** The layers' matrices. */
export function matricesOf(architecture: Architecture): Parameter[] {
  return baseParameters(architecture).filter(({ scaleAxis }) => scaleAxis === 1);
}

/** The layers' matrices in int8, which a graph with adapters holds as constants. It takes all else as inputs. */
export function frozenMatrices(architecture: Architecture, weights: Tensors): Tensors {
  const matrices = matricesOf(architecture);
  return quantize(new Map([...weights].filter(([name]) => matrices.some((each) => each.name === name))), matrices);
}
