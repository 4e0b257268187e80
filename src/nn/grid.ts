// A batch's sequences lie end to end as the rows of one matrix, so that padding costs nothing in most layers.
// Only where rows of one sequence meet are they laid out as a padded grid:
//
//   rows    a1 a2 a3 b1        grid    a1 a2 a3
//                                      b1 .. ..
//
// For attention each row is cut into `lanes` parts, one for each head, and a sequence has a grid line for each part.

import type { Graph, Value } from "./graph.js";
import { batchProduct, shift } from "./ops.js";
import { type Tensors, zeros } from "./tensor.js";

/** Low enough for a probability of 0 after softmax. */
const EXCLUDED = -1e4;

export class Grid {
  /** [lines, size]: the row that fills each slot. */
  readonly #rowOfSlot: Value;
  /** [rows]: the slot that each row lies in. */
  readonly #slotOfRow: Value;
  /** [lines, size]: 1 for a real slot, 0 for padding. */
  readonly #real: Value;

  constructor(
    private readonly g: Graph,
    readonly name: string,
    readonly lanes = 1,
  ) {
    this.#rowOfSlot = g.input(`${name}.rowOfSlot`, "int32");
    this.#slotOfRow = g.input(`${name}.slotOfRow`, "int32");
    this.#real = g.input(`${name}.real`, "float32");
  }

  /** Adds the inputs that describe sequences of these lengths, each padded to `size`. */
  feed(feeds: Tensors, lengths: number[], size: number): void {
    const { lanes } = this;
    const real = zeros(lengths.length * lanes, size);
    const rowOfSlot = new Int32Array(real.data.length);
    const slotOfRow = new Int32Array(lengths.reduce((sum, length) => sum + length, 0) * lanes);
    let row = 0;
    lengths.forEach((length, sequence) => {
      for (let place = 0; place < length; place++) {
        for (let lane = 0; lane < lanes; lane++, row++) {
          const slot = (sequence * lanes + lane) * size + place;
          rowOfSlot[slot] = row;
          slotOfRow[row] = slot;
          real.data[slot] = 1;
        }
      }
    });
    feeds.set(this.#rowOfSlot.name, { data: rowOfSlot, shape: real.shape });
    feeds.set(this.#slotOfRow.name, { data: slotOfRow, shape: [slotOfRow.length] });
    feeds.set(this.#real.name, real);
  }

  /** [rows, width] to [lines, size, width]. Padding holds arbitrary rows, which must not reach a result. */
  pad(x: Value): Value {
    return this.g.rule(this.#toSlots(x), [x], (dy) => [this.#toRows(dy)]);
  }

  /** [lines, size, width] to [rows, width]. */
  unpad(x: Value): Value {
    return this.g.rule(this.#toRows(x), [x], (dy) => [this.#zeroPadding(this.#toSlots(dy))]);
  }

  /** As `pad`, with zeros for padding. */
  padWithZeros(x: Value): Value {
    return this.g.rule(this.#zeroPadding(this.#toSlots(x)), [x], (dy) => [this.#toRows(dy)]);
  }

  /** [lines, size, size of `keyGrid`]: the scaled dot product of each query with each key of its own sequence. */
  match(queries: Value, keys: Value, keyGrid: Grid = this): Value {
    const options = { transpose: "right", factor: keys.width ** -0.5 } as const;
    return shift(
      this.g,
      batchProduct(this.g, this.pad(queries), keyGrid.pad(keys), options),
      keyGrid.#paddingPenalty(),
    );
  }

  #toSlots(x: Value): Value {
    return this.g.op("Gather", [x, this.#rowOfSlot]);
  }

  #toRows(x: Value): Value {
    return this.g.op("Gather", [this.g.op("Flatten", [x], { axis: 2 }), this.#slotOfRow]);
  }

  #zeroPadding(x: Value): Value {
    return this.g.op("Mul", [x, this.g.op("Unsqueeze", [this.#real, this.g.ints(2)])]);
  }

  #paddingPenalty(): Value {
    const { g } = this;
    return g.once(`${this.name}.penalty`, () => {
      const padding = g.op("Sub", [g.scalar(1), g.op("Unsqueeze", [this.#real, g.ints(1)])]);
      return g.op("Mul", [padding, g.scalar(EXCLUDED)]);
    });
  }
}
