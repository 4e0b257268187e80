import { ratio } from "../evaluation/f-score.js";
import { scoreUlfs, type UlfScores } from "../evaluation/ulf-scores.js";
import { formatUlf, parseUlf } from "../ulf/notation.js";
import { checkUlf } from "../ulf/types/check.js";
import type { LmParser } from "./parser.js";
import type { Pair } from "./vocabulary.js";

export interface LmScores extends UlfScores {
  /** The share of ULFs that have no type error. */
  wellTyped: number;
  /** How many ran out of tokens. */
  cutOff: number;
}

/** Scores the ULFs as a user gets them: printed, and read back. */
export async function evaluateLm(parser: LmParser, gold: Pair[]): Promise<LmScores> {
  const parses = await parser.parse(gold.map(({ sentence }) => sentence));
  const found = parses.map(({ ulf }) => parseUlf(formatUlf(ulf)));
  const wanted = gold.map(({ ulf }) => ulf);
  return {
    ...scoreUlfs(wanted, found),
    wellTyped: ratio(found.filter((ulf) => checkUlf(ulf).length === 0).length, found.length),
    cutOff: parses.filter(({ cutOff }) => cutOff).length,
  };
}
