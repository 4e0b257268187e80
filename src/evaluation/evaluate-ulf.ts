import { PurportError } from "../errors.js";
import type { Predictor } from "../parser/predictor.js";
import { analyze } from "../pipeline/analyze.js";
import { tokenize } from "../text/segment.js";
import type { GoldEntry } from "../ulf/gold.js";
import { parseUlf, type Ulf } from "../ulf/notation.js";
import { checkUlf } from "../ulf/types/check.js";
import { ratio } from "./f-score.js";
import { ERROR_KINDS, errorKinds } from "./ulf-errors.js";
import { scoreUlfs, type UlfMetric, type UlfScores } from "./ulf-scores.js";

/** Shares of all outputs. */
export interface WellFormedness {
  readable: number;
  wellTyped: number;
}

type Breakdown = Record<string, Record<UlfMetric | "count", number>>;

export interface UlfEvaluation extends UlfScores, WellFormedness {
  bySource: Breakdown;
  byLength: Breakdown;
  /** The sentences that have each kind of error. One may have several. */
  errors: Record<string, { count: number; share: number }>;
}

/** Each group has those up to its number that no earlier group has. */
const LENGTHS = { "up to 10 words": 10, "11 to 20 words": 20, "over 20 words": Number.POSITIVE_INFINITY };
const GOLD_SOURCES = { tatoeba: 914_899, newswire: 918_299, questions: 933_479, gutenberg: Number.POSITIVE_INFINITY };

function groupOf(groups: Record<string, number>, value: number): string {
  return Object.keys(groups).find((name) => value <= groups[name]) as string;
}

/** The gold release does not name its sources, but its ids run through them in turn. Silver ids start with theirs. */
function sourceOf({ id }: GoldEntry): string {
  return /^\d+$/.test(id) ? groupOf(GOLD_SOURCES, Number(id)) : id.split(/[-.]/)[0];
}

export function wordCount(text: string): number {
  return text.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
}

/** Each text is read as `--input lines` reads a line, so one of several sentences gets one ULF, as it has in gold. */
export async function predictUlfs(predictor: Predictor, texts: string[]): Promise<(Ulf | undefined)[]> {
  const drafts = texts.map((text) => ({ doc: "", text, start: 0, end: text.length, tokens: tokenize(text) }));
  const sentences = await analyze(predictor, drafts, { ud: 2, layers: ["ulf"] });
  return sentences.map(({ ulf = "" }) => {
    try {
      return parseUlf(ulf);
    } catch (error) {
      if (!(error instanceof PurportError)) throw error;
      return undefined;
    }
  });
}

export function wellFormedness(predicted: (Ulf | undefined)[]): WellFormedness {
  const read = predicted.filter((ulf) => ulf !== undefined);
  return {
    readable: ratio(read.length, predicted.length),
    wellTyped: ratio(read.filter((ulf) => checkUlf(ulf).length === 0).length, predicted.length),
  };
}

/** Parses the entries' raw text, and scores the result. */
export async function evaluateUlf(predictor: Predictor, entries: GoldEntry[]): Promise<UlfEvaluation> {
  const predicted = await predictUlfs(
    predictor,
    entries.map(({ sentence }) => sentence),
  );
  const gold = entries.map(({ ulf }) => ulf);
  const breakdown = (groups: string[], nameOf: (entry: GoldEntry) => string): Breakdown => {
    const names = entries.map(nameOf);
    const rows = [...new Set([...groups, ...names])].flatMap((name) => {
      const pick = <T>(all: T[]): T[] => all.filter((_, at) => names[at] === name);
      const { sentences, semBleu, elSmatch, exactMatch } = scoreUlfs(pick(gold), pick(predicted), { resamples: 1 });
      return sentences > 0 ? [[name, { count: sentences, semBleu, elSmatch, exactMatch }]] : [];
    });
    return Object.fromEntries(rows);
  };
  const faults = predicted.map((ulf, at) => errorKinds(gold[at], ulf ?? []));
  const errors = ERROR_KINDS.map((kind) => {
    const count = faults.filter((kinds) => kinds.has(kind)).length;
    return [kind, { count, share: ratio(count, entries.length) }];
  });
  return {
    ...scoreUlfs(gold, predicted),
    ...wellFormedness(predicted),
    bySource: breakdown([], sourceOf),
    byLength: breakdown(Object.keys(LENGTHS), ({ sentence }) => groupOf(LENGTHS, wordCount(sentence))),
    errors: Object.fromEntries(errors),
  };
}
