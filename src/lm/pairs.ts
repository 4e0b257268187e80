import { PurportError } from "../errors.js";
import { seededRandom, shuffle } from "../random.js";
import { readSilver } from "../training/silver.js";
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

/** Shorter entries are mostly headings and interjections. */
const FEWEST_WORDS = 4;

/** Gold train and dev, and the recipe's draw from the silver corpus. */
export async function loadPairs(recipe: LmRecipe, dataDir: string, silverDir: string): Promise<LmData> {
  const [gold, dev, test] = await Promise.all([
    readGold(dataDir, "train"),
    readGold(dataDir, "dev"),
    readGold(dataDir, "test"),
  ]);
  return { gold, dev, silver: await drawSilver(recipe, silverDir, [...dev, ...test]) };
}

/** Whatever options the corpus was built with, the draw has nothing non-commercial and nothing that is scored. */
async function drawSilver({ silver, seed }: LmRecipe, folder: string, scored: Pair[]): Promise<Pair[]> {
  if (!silver) return [];
  const { pairs, longest = Number.POSITIVE_INFINITY, without } = silver;
  const scoredWordings = new Set(scored.map(({ sentence }) => wordingOf(sentence)));
  const fitting: { id: string; text: string; ulf: string }[] = [];
  for await (const { id, text, words, ulf } of readSilver(folder, "train")) {
    if (words.length < FEWEST_WORDS || words.length > longest) continue;
    if (["nc-", ...without].some((prefix) => id.startsWith(prefix)) || scoredWordings.has(wordingOf(text))) continue;
    fitting.push({ id, text, ulf });
  }
  if (fitting.length < pairs) {
    throw new PurportError(
      `${folder}: ${fitting.length} pairs fit the recipe, which asks for ${pairs}. Ask for fewer, or allow longer ones.`,
    );
  }
  return shuffle(fitting, seededRandom(seed))
    .slice(0, pairs)
    .map(({ id, text, ulf }) => ({ sentence: text, ulf: withoutIndices(parseUlf(ulf, id)) }));
}
