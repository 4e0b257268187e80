// What a run starts from, and what it tunes.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { PurportError } from "../errors.js";
import type { Parameter } from "../nn/graph.js";
import { type FloatTensor, rowOf, sizeOf, zeros } from "../nn/tensor.js";
import type { DownloadProgress } from "../parser/hub.js";
import type { Architecture } from "./architecture.js";
import { architectureOf, readBase } from "./base.js";
import { digestOf, type LanguageModel, LM_FORMAT, type LmConfig, onBase } from "./model.js";
import { baseParameters, isMarkTable, matricesOf } from "./network.js";
import type { LmRecipe } from "./recipe.js";
import { type Pair, Pieces, Vocabulary } from "./vocabulary.js";

const GIB = 2 ** 30;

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
  const count = (parameters: Parameter[]): number => parameters.reduce((sum, { shape }) => sum + sizeOf(shape), 0);
  const refuse = (bytes: number, problem: string): PurportError =>
    new PurportError(`${recipe.base}: this recipe needs ${(bytes / GIB).toFixed(1)} GiB ${problem}`);
  // Training holds each int8 matrix twice, once transposed.
  const graphBytes = recipe.adapterRank ? 2 * count(matricesOf(architecture)) : 0;
  if (graphBytes >= 2 * GIB) {
    throw refuse(graphBytes, "of frozen matrices, and an ONNX graph holds 2 GiB. Use a smaller base.");
  }
  // A weight and its two moments, in a checkpoint that must be read back at once.
  const stateBytes = 12 * count(baseParameters(architecture).filter(({ name }) => rateOf(recipe, name) > 0));
  if (stateBytes >= 2 * GIB) {
    throw refuse(stateBytes, "for the optimiser, and a checkpoint holds 2 GiB. Give the recipe an adapterRank.");
  }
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
