import { claimsBySentence } from "../claim-rows.js";
import type { Parsed } from "../format.js";

/** JSON Lines, a claim a line. */
export default async function* claimsJson(results: AsyncIterable<Parsed>): AsyncGenerator<string> {
  for await (const claims of claimsBySentence(results))
    yield claims.map((claim) => `${JSON.stringify(claim)}\n`).join("");
}
