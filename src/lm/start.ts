// What a run starts from, and what it tunes.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { PurportError } from "../errors.js";
import { type FloatTensor, rowOf, sizeOf, zeros } from "../nn/tensor.js";
import type { DownloadProgress } from "../parser/hub.js";
import type { Architecture } from "./architecture.js";
import { architectureOf, readBase } from "./base.js";
import { digestOf, type LanguageModel, LM_FORMAT, type LmConfig, onBase } from "./model.js";
import { baseParameters, isMarkTable } from "./network.js";
import type { LmRecipe } from "./recipe.js";
import { type Pair, Pieces, Vocabulary } from "./vocabulary.js";

/** The recipe's base, with marks for these pairs. Adapters are still to be drawn. */
export async function startingModel(
  recipe: LmRecipe,
  pairs: Pair[],
  onProgress?: DownloadProgress,
): Promise<LanguageModel> {
  checkSize(recipe, await architectureOf(recipe.base));
  const base = await readBase(recipe.base, onProgress);
  const vocabulary = Vocabulary.learn(new Pieces(base.tokenizer), pairs, recipe.merges);
  const config: LmConfig = {
    lmFormat: LM_FORMAT,
    base: existsSync(recipe.base) ? resolve(recipe.base) : recipe.base,
    sha256: digestOf(base),
    adapterRank: recipe.adapterRank,
    allPieces: recipe.output === "all",
    inventory: vocabulary.inventory,
  };
  const model = onBase(base, config, vocabulary);
  const marksFrom = (table: string) => meanEmbeddings(vocabulary, base.weights.get(table) as FloatTensor);
  model.weights.set("marks", marksFrom("pieces"));
  model.weights.set("marks.out", marksFrom(base.architecture.tied ? "pieces" : "pieces.out"));
  return model;
}

/** A parameter's highest learning rate, or 0 where it is frozen. */
export function rateOf({ rates, adapterRank }: LmRecipe, parameter: string): number {
  if (isMarkTable(parameter)) return rates.marks;
  if (parameter.startsWith("pieces")) return rates.pieces;
  return !adapterRank || /\.(down|up)$/.test(parameter) ? rates.layers : 0;
}

/** Refuses at once what would fail only after a long download. */
function checkSize(recipe: LmRecipe, architecture: Architecture): void {
  const tuned = baseParameters(architecture).filter(({ name }) => rateOf(recipe, name) > 0);
  // A weight and its two moments.
  const gibibytes = (12 * tuned.reduce((sum, { shape }) => sum + sizeOf(shape), 0)) / 2 ** 30;
  if (gibibytes < 4) return;
  throw new PurportError(
    `${recipe.base}: this recipe needs ${gibibytes.toFixed(1)} GiB for the optimiser, which holds 4. Give it an adapterRank.`,
  );
}

/** Each mark starts as the mean of the pieces that would spell it. */
function meanEmbeddings(vocabulary: Vocabulary, table: FloatTensor): FloatTensor {
  const means = zeros(vocabulary.marks.length, table.shape[1]);
  vocabulary.marks.forEach((_, mark) => {
    const mean = rowOf(means, mark);
    const pieces = vocabulary.piecesOfMark(mark);
    for (const piece of pieces) {
      rowOf(table, piece).forEach((value, at) => {
        mean[at] += value / pieces.length;
      });
    }
  });
  return means;
}
