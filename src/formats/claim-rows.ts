import { type Claim, type ClaimRole, claimReader } from "../claims/index.js";
import type { Parsed } from "./format.js";

/** The claims of each sentence in turn. */
export async function* claimsBySentence(results: AsyncIterable<Parsed>): AsyncGenerator<Claim[]> {
  const read = claimReader();
  for await (const { sentence } of results) yield read(sentence);
}

/** A claim's arguments with this role, as one cell. A preposition stays where the role does not imply it. */
export function cellOf(claim: Claim, role: ClaimRole): string {
  const isImplied = role === "actor" || role === "recipient";
  return claim.arguments
    .filter((argument) => argument.role === role)
    .map(({ preposition, text }) => (preposition && !isImplied ? `${preposition} ${text}` : text))
    .join("; ");
}
