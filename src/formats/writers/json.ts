import type { Parsed } from "../format.js";

/** JSON Lines, a sentence a line. */
export default async function* json(results: AsyncIterable<Parsed>): AsyncGenerator<string> {
  for await (const result of results) yield `${result.json ?? JSON.stringify(result.sentence)}\n`;
}
