import { claimReader } from "../claims/index.js";
import type { Figure } from "../pictures/layers.js";
import type { Parsed } from "./format.js";

/** Sentences to draw. Their claims are read in order, since a quotation may run on from one to the next. */
export async function* figuresOfText(results: AsyncIterable<Parsed>): AsyncGenerator<Figure> {
  const claimsOf = claimReader();
  for await (const { sentence } of results) yield { sentence, claims: sentence.uds && claimsOf(sentence) };
}
