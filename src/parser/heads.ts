import { dropout } from "../nn/dropout.js";
import type { Graph, Value } from "../nn/graph.js";
import type { Grid } from "../nn/grid.js";
import { linear } from "../nn/layers.js";
import { add, batchProduct, concat, gatherRows, multiply, relu, scale, softmax, swapAxes } from "../nn/ops.js";
import type { ModelConfig } from "./config.js";

/** Vectors, and the grid that says which sentence each belongs to. */
export interface Sequences {
  rows: Value;
  grid: Grid;
}

/** Added to the attention logit of a word that is surely in the span, which all but masks the others. */
const SPAN_BONUS = 10;

/** The kinds of head that the cascade is made of. Equation numbers are those of Deng et al. 2024. */
export class Heads {
  readonly #hidden = new Map<string, Value>();

  constructor(
    private readonly g: Graph,
    private readonly widths: ModelConfig["heads"],
    private readonly dropoutRate: number,
  ) {}

  hidden(name: string, x: Value, width = this.widths.hidden): Value {
    const hidden = dropout(this.g, relu(this.g, linear(this.g, name, x, width)), this.dropoutRate);
    this.#hidden.set(name, hidden);
    return hidden;
  }

  /** A perceptron with one hidden layer. */
  mlp(name: string, x: Value, outputs: number, width?: number): Value {
    return linear(this.g, `${name}.output`, this.hidden(`${name}.hidden`, x, width), outputs);
  }

  /** [choosers, size of the choices' grid]: how well each choice in its sentence suits each chooser (equation 1). */
  biaffine(name: string, choosers: Sequences, choices: Sequences): Value {
    const width = this.widths.biaffine;
    const queries = this.mlp(`${name}.chooser`, choosers.rows, width, width);
    const keys = this.hidden(`${name}.choice`, choices.rows, width);
    return choosers.grid.unpad(choosers.grid.match(queries, keys, choices.grid));
  }

  /**
   * A vector for each pair of rows (equation 5). Without `sources`, every row is a source in turn. The paper's
   * bilinear form is cut down to its diagonal, an elementwise product, as in full it outweighs several encoder layers.
   */
  pairs(name: string, x: Value, targets: Value, sources?: Value): Value {
    const { g } = this;
    const source = this.hidden(`${name}.source`, sources ? gatherRows(g, x, sources) : x, this.widths.pair);
    const target = this.hidden(`${name}.target`, gatherRows(g, x, targets), this.widths.pair);
    return concat(g, source, target, multiply(g, source, target));
  }

  /** Word vectors that have heard from their likely heads, dependents and labels (equation 9). */
  gcn(name: string, { rows, grid }: Sequences, arcScores: Value, labelScores: Value): Value {
    const { g } = this;
    const width = this.widths.pair;
    const arcs = grid.padWithZeros(softmax(g, arcScores));
    const labels = softmax(g, labelScores);
    let x = rows;
    for (const layer of [`${name}.0`, `${name}.1`]) {
      const send = (role: string, transpose?: "left"): Value =>
        grid.unpad(batchProduct(g, arcs, grid.pad(linear(g, `${layer}.${role}`, x, width)), { transpose }));
      const messages = concat(g, send("down"), send("up", "left"), linear(g, `${layer}.label`, labels, width));
      x = this.hidden(`${layer}.mix`, relu(g, messages), 2 * width);
    }
    return linear(g, `${name}.output`, concat(g, rows, x), rows.width);
  }

  /** Word vectors joined with what the heads named `tree` made of each word's likely head (equation 10). */
  attention(name: string, { rows, grid }: Sequences, arcScores: Value, tree: string): Value {
    const { g } = this;
    const projection = (part: string): Value => this.#hidden.get(`${tree}.${part}`) as Value;
    const ofWords = concat(g, ...["arcs.chooser.hidden", "arcs.choice", "labels.source"].map(projection));
    const ofHeads = grid.unpad(batchProduct(g, grid.padWithZeros(softmax(g, arcScores)), grid.pad(ofWords)));
    // The fourth projection is made for chosen heads only, so it needs no weighting.
    return linear(g, `${name}.output`, concat(g, rows, ofHeads, projection("labels.target")), rows.width);
  }

  /** Node vectors that have attended to the words that they are likely to own (section 5.3). */
  refine(name: string, nodes: Sequences, words: Sequences, ownerScores: Value): Value {
    const { g } = this;
    const project = (role: string, x: Value): Value => linear(g, `${name}.${role}`, x, this.widths.pair);
    const owned = swapAxes(g, words.grid.padWithZeros(softmax(g, ownerScores)));
    const matches = nodes.grid.match(project("query", nodes.rows), project("key", words.rows), words.grid);
    const attention = softmax(g, add(g, matches, scale(g, owned, g.scalar(SPAN_BONUS))));
    const spans = nodes.grid.unpad(batchProduct(g, attention, words.grid.pad(project("value", words.rows))));
    return add(g, nodes.rows, linear(g, `${name}.output`, spans, nodes.rows.width));
  }
}
