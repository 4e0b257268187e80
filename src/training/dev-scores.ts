import { evaluateUds } from "../evaluation/evaluate-uds.js";
import { evaluateUlf } from "../evaluation/evaluate-ulf.js";
import type { SentenceGraph } from "../evaluation/graph-scores.js";
import type { Model } from "../parser/model.js";
import { Predictor } from "../parser/predictor.js";
import type { Word } from "../syntax/word.js";
import type { EpochResult } from "./checkpoint.js";
import type { TrainingData } from "./data.js";
import type { Packed } from "./packed.js";
import { sampleOf } from "./plan.js";
import type { Recipe } from "./recipe.js";

/** The dev sentences that a recipe is scored on. */
export interface DevSample {
  graphs: SentenceGraph[];
  /** In UD v2. */
  secondTrees: Word[][];
}

export function sampleDev({ seed, devSentences }: Recipe, data: TrainingData): DevSample {
  const sample = <T>(all: Packed<T>[]): T[] => sampleOf(all, seed, devSentences).map((sentence) => sentence.unpack());
  return { graphs: sample(data.dev), secondTrees: sample(data.devTrees) };
}

export async function scoreOnDev(
  model: Model,
  recipe: Recipe,
  data: TrainingData,
  threads: number,
): Promise<EpochResult["dev"]> {
  const { graphs } = sampleDev(recipe, data);
  const predictor = new Predictor(model, threads);
  const { sF1, attrRho, attrF1, uas, las, upos } = await evaluateUds(predictor, graphs, graphs, recipe.devGraph);
  const ulf = model.config.ulf && (await evaluateUlf(predictor, data.devUlf));
  await predictor.release();
  return { sF1, attrRho, attrF1, uas, las, upos, ...(ulf && { semBleu: ulf.semBleu, elSmatch: ulf.elSmatch }) };
}

/** The paper keeps the epoch with the best S-F1 + rho. Our users get the tree and the ULF too. */
export function merit({ sF1, attrRho, las, semBleu = 0 }: EpochResult["dev"], { losses }: Recipe): number {
  return sF1 + las + semBleu + (losses.nodeValues > 0 ? attrRho : 0);
}
