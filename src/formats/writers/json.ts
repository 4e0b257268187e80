import type { Parsed } from "../format.js";

/** JSON Lines, a sentence a line. */
export default async function* json(results: AsyncIterable<Parsed>): AsyncGenerator<string> {
  for await (const { sentence } of results) yield `${JSON.stringify(sentence)}\n`;
}
