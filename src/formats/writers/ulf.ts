import { PurportError } from "../../errors.js";
import type { Parsed } from "../format.js";

/** A sentence's ULF on each line. */
export default async function* ulf(results: AsyncIterable<Parsed>): AsyncGenerator<string> {
  for await (const { sentence } of results) {
    if (sentence.ulf === undefined) {
      throw new PurportError("The ulf format needs the ulf layer. Add it to the layers, with a model that has it.");
    }
    yield `${sentence.ulf}\n`;
  }
}
