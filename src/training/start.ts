import { initialWeights } from "../nn/learner.js";
import { dequantize } from "../nn/quantize.js";
import { measureBalance } from "../parser/balance.js";
import { sha256Of } from "../parser/base.js";
import { MODEL_FORMAT, type ModelConfig } from "../parser/config.js";
import type { DownloadProgress } from "../parser/hub.js";
import { type Model, readModel } from "../parser/model.js";
import { storedParameters } from "../parser/parameters.js";
import { readPretrained } from "../parser/pretrained.js";
import { seededRandom, shuffle } from "../random.js";
import type { Example } from "./examples.js";
import { collectLabels } from "./labels.js";
import type { Packed } from "./packed.js";
import type { Recipe } from "./recipe.js";

const BALANCING_SENTENCES = 64;

/** The fp32 model that a run starts from: an earlier model with its labels, or fresh heads on a pretrained encoder. */
export async function startingModel(
  { start, seed }: Recipe,
  packed: Packed<Example>[],
  onProgress?: DownloadProgress,
): Promise<Model> {
  if ("model" in start) {
    const model = await readModel(start.model);
    return { ...model, weights: dequantize(model.weights, storedParameters(model.config)) };
  }
  const examples = packed.map((example) => example.unpack());
  const { encoder, layers, adapterRank, heads } = start;
  const pretrained = await readPretrained(encoder, { ...start, onProgress });
  const config: ModelConfig = {
    format: MODEL_FORMAT,
    base: adapterRank ? { encoder, layers, sha256: await sha256Of(pretrained.weightsPath), adapterRank } : undefined,
    encoder: { ...pretrained.config, balanced: adapterRank ? true : undefined },
    heads,
    labels: collectLabels(examples),
  };
  const sample = shuffle([...examples], seededRandom(seed)).slice(0, BALANCING_SENTENCES);
  const balance = adapterRank
    ? await measureBalance(
        pretrained,
        sample.map(({ texts }) => texts),
      )
    : [];
  const weights = initialWeights(
    storedParameters(config),
    new Map([...pretrained.weights, ...balance]),
    seededRandom(seed),
  );
  return { config, tokenizer: pretrained.tokenizer, weights };
}
