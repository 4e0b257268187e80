import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { PurportError } from "../errors.js";
import { parseJson, validate } from "../io/json.js";
import { readLines } from "../io/read.js";
import { seededRandom, shuffle } from "../random.js";
import { wordingOf } from "../training/wording.js";
import { readGold } from "../ulf/gold.js";
import { parseUlf, withoutIndices } from "../ulf/notation.js";
import type { LmRecipe } from "./recipe.js";
import type { Pair } from "./vocabulary.js";

export interface LmData {
  gold: Pair[];
  silver: Pair[];
  dev: Pair[];
}

const REMEDY = "Run `purport silver`, and give its folder as --silver.";
/** Shorter entries are mostly headings and interjections. */
const FEWEST_WORDS = 4;

const silverSchema = z.object({ id: z.string(), text: z.string(), words: z.array(z.string()), ulf: z.string() });

/** Gold train and dev, and the recipe's draw from the silver corpus. */
export async function loadPairs(recipe: LmRecipe, dataDir: string, silverDir: string): Promise<LmData> {
  const [gold, dev, test] = await Promise.all([
    readGold(dataDir, "train"),
    readGold(dataDir, "dev"),
    readGold(dataDir, "test"),
  ]);
  return { gold, dev, silver: await drawSilver(recipe, join(silverDir, "train.jsonl"), [...dev, ...test]) };
}

/** Whatever options the corpus was built with, the draw has nothing non-commercial and nothing that is scored. */
async function drawSilver({ silver, seed }: LmRecipe, path: string, scored: Pair[]): Promise<Pair[]> {
  if (!silver) return [];
  if (!existsSync(path)) throw new PurportError(`${path}: no such file. ${REMEDY}`);
  const { pairs, longest = Number.POSITIVE_INFINITY, without } = silver;
  const scoredWordings = new Set(scored.map(({ sentence }) => wordingOf(sentence)));
  const fitting: { place: string; text: string; ulf: string }[] = [];
  let number = 0;
  for await (const line of readLines(path)) {
    const place = `${path}:${++number}`;
    if (!line.trim()) continue;
    const { id, text, words, ulf } = validate(silverSchema, parseJson(line, place, REMEDY), place, REMEDY);
    if (words.length < FEWEST_WORDS || words.length > longest) continue;
    if (["nc-", ...without].some((prefix) => id.startsWith(prefix)) || scoredWordings.has(wordingOf(text))) continue;
    fitting.push({ place, text, ulf });
  }
  if (fitting.length < pairs) {
    throw new PurportError(
      `${path}: ${fitting.length} pairs fit the recipe, which asks for ${pairs}. Ask for fewer, or allow longer ones.`,
    );
  }
  return shuffle(fitting, seededRandom(seed))
    .slice(0, pairs)
    .map(({ place, text, ulf }) => ({ sentence: text, ulf: withoutIndices(parseUlf(ulf, place)) }));
}
