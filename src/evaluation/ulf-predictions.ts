import { InputError, PurportError } from "../errors.js";
import { parseUlf, parseUlfs, type Ulf, UlfSyntaxError } from "../ulf/notation.js";

export interface Predictions {
  /** One for each gold ULF. */
  ulfs: (Ulf | undefined)[];
  /** Why each missing one could not be read. */
  faults: InputError[];
}

/**
 * Reads a system's output for `expected` sentences. If it has just that many lines, each line is a prediction, and a
 * blank or unreadable one is missing: generators do write such lines. Otherwise it must hold that many whole ULFs.
 */
export function parsePredictions(text: string, source: string, expected: number): Predictions {
  const lines = text.replace(/\n$/, "").split("\n");
  if (lines.length >= expected && lines.slice(expected).every((line) => !line.trim())) {
    return parseLines(lines.slice(0, expected), source);
  }
  const ulfs = parseUlfs(text, source);
  if (ulfs.length === expected) return { ulfs, faults: [] };
  throw new PurportError(
    `${source}: holds ${ulfs.length} ULFs, but gold has ${expected}. Give one a line, and a blank line for a missing one.`,
  );
}

function parseLines(lines: string[], source: string): Predictions {
  const faults: InputError[] = [];
  const ulfs = lines.map((line, at) => {
    try {
      return parseUlf(line, source);
    } catch (error) {
      if (!(error instanceof UlfSyntaxError)) throw error;
      faults.push(new InputError(source, at + 1, error.problem));
      return undefined;
    }
  });
  return { ulfs, faults };
}
