import { evaluateUds } from "../evaluation/evaluate-uds.js";
import { evaluateUlf } from "../evaluation/evaluate-ulf.js";
import type { Model } from "../parser/model.js";
import { Predictor } from "../parser/predictor.js";
import type { EpochResult } from "./checkpoint.js";
import type { TrainingData } from "./data.js";
import { sampleOf } from "./plan.js";
import type { Recipe } from "./recipe.js";

export async function scoreOnDev(
  model: Model,
  recipe: Recipe,
  data: TrainingData,
  threads: number,
): Promise<EpochResult["dev"]> {
  const dev = sampleOf(data.dev, recipe.seed, recipe.devSentences).map((sentence) => sentence.unpack());
  const predictor = new Predictor(model, threads);
  const { sF1, attrRho, attrF1, uas, las, upos } = await evaluateUds(predictor, dev, dev, recipe.devGraph);
  const ulf = model.config.ulf && (await evaluateUlf(predictor, data.devUlf));
  await predictor.release();
  return { sF1, attrRho, attrF1, uas, las, upos, ...(ulf && { semBleu: ulf.semBleu, elSmatch: ulf.elSmatch }) };
}

/** The paper keeps the epoch with the best S-F1 + rho. Our users get the tree and the ULF too. */
export function merit({ sF1, attrRho, las, semBleu = 0 }: EpochResult["dev"], { losses }: Recipe): number {
  return sF1 + las + semBleu + (losses.nodeValues > 0 ? attrRho : 0);
}
