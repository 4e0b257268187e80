import { distance } from "fastest-levenshtein";
import { PurportError } from "../errors.js";

/** The error for a name that does not exist, which offers the nearest that does. */
export function unknownName(kind: string, name: string, known: Iterable<string>): PurportError {
  return new PurportError(`"${name}" is not a known ${kind}. Did you mean "${nearest(name, known)}"?`);
}

function nearest(name: string, known: Iterable<string>): string | undefined {
  const given = name.toLowerCase();
  let best: { name?: string; cost: number } = { cost: Infinity };
  for (const candidate of known) {
    const other = candidate.toLowerCase();
    const edits = distance(given, other);
    // "volitional" for "volition" is a smaller slip than its count of edits says.
    const overlaps = Math.min(given.length, other.length) > 3 && (other.includes(given) || given.includes(other));
    const cost = overlaps ? Math.min(edits, 1 + edits / 20) : edits;
    if (cost < best.cost) best = { name: candidate, cost };
  }
  return best.name;
}
