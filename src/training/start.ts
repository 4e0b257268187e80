import { initialWeights } from "../nn/learner.js";
import { dequantize } from "../nn/quantize.js";
import { MODEL_FORMAT, type ModelConfig } from "../parser/config.js";
import { type Model, parametersOf, readModel } from "../parser/model.js";
import { seededRandom } from "../random.js";
import type { Example } from "./examples.js";
import type { DownloadProgress } from "./hub.js";
import { collectLabels } from "./labels.js";
import { readPretrained } from "./pretrained.js";
import type { Recipe } from "./recipe.js";

/** The fp32 model that a run starts from: an earlier model with its labels, or fresh heads on a pretrained encoder. */
export async function startingModel(
  { start, seed }: Recipe,
  examples: Example[],
  onProgress?: DownloadProgress,
): Promise<Model> {
  if ("model" in start) {
    const model = await readModel(start.model);
    return { ...model, weights: dequantize(model.weights, parametersOf(model.config)) };
  }
  const encoder = await readPretrained(start.encoder, { ...start, onProgress });
  const config: ModelConfig = {
    format: MODEL_FORMAT,
    encoder: encoder.config,
    heads: start.heads,
    labels: collectLabels(examples),
  };
  const weights = initialWeights(parametersOf(config), encoder.weights, seededRandom(seed));
  return { config, tokenizer: encoder.tokenizer, weights };
}
