// What `eval ulf` scores besides a split of the gold release.

import { ewtPath } from "../corpus/layout.js";
import type { Predictor } from "../parser/predictor.js";
import { seededRandom, shuffle } from "../random.js";
import { readConllu, surfaceText } from "../syntax/conllu.js";
import { textsOf } from "../syntax/word.js";
import { readSilver } from "../training/silver.js";
import { wordingOf } from "../training/wording.js";
import { type GoldEntry, readGold } from "../ulf/gold.js";
import { parseUlf } from "../ulf/notation.js";
import { evaluateUlf, predictUlfs, type UlfEvaluation, wellFormedness, wordCount } from "./evaluate-ulf.js";

const LONG = 20;
const MOST_EWT_WORDS = 30;
/** Exact EL-Smatch is slow on long sentences, and a thousand settle the scores to about 0.01. */
const SILVER_SENTENCES = 1000;

/** One split has too few long sentences to tell much by. */
export async function evaluateLongSentences(predictor: Predictor, dataDir: string) {
  const entries = [...(await readGold(dataDir, "dev")), ...(await readGold(dataDir, "test"))];
  const long = entries.filter(({ sentence }) => wordCount(sentence) > LONG);
  const { sentences, semBleu, elSmatch, intervals } = await evaluateUlf(predictor, long);
  return { count: sentences, semBleu, elSmatch, low: intervals.semBleu[0], high: intervals.semBleu[1] };
}

/** Web text has no gold ULF, so only the form of the outputs can be checked. */
export async function checkOnWebText(predictor: Predictor, dataDir: string) {
  const texts: string[] = [];
  for await (const sentence of readConllu(ewtPath(dataDir, 2, "dev"))) texts.push(surfaceText(sentence).text);
  const short = texts.filter((text) => wordCount(text) <= MOST_EWT_WORDS);
  return { count: short.length, ...wellFormedness(await predictUlfs(predictor, short)) };
}

/** A sample of the held-out pairs, less those that the other layers train on: GUM's, and any that EWT has too. */
export async function evaluateOnSilver(predictor: Predictor, dataDir: string, folder: string): Promise<UlfEvaluation> {
  const trained = new Set<string>();
  for await (const { words } of readConllu(ewtPath(dataDir, 2, "train")))
    trained.add(wordingOf(textsOf(words).join("")));
  const entries: GoldEntry[] = [];
  for await (const { id, text, ulf } of readSilver(folder, "held-out")) {
    if (!id.startsWith("gum-") && !trained.has(wordingOf(text)))
      entries.push({ id, sentence: text, ulf: parseUlf(ulf) });
  }
  return evaluateUlf(predictor, shuffle(entries, seededRandom(0)).slice(0, SILVER_SENTENCES));
}
