import { deserialize, serialize } from "node:v8";

/**
 * A value kept as bytes. Each step's gradients set off a full garbage collection, and tracing a corpus of plain
 * objects every time takes much of the run.
 */
export class Packed<T> {
  readonly #bytes: Uint8Array;

  constructor(value: T) {
    this.#bytes = serialize(value);
  }

  unpack(): T {
    return deserialize(this.#bytes);
  }
}
