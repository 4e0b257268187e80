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
import { collectUlfLabels } from "./ulf-examples.js";

const BALANCING_SENTENCES = 64;

/** The fp32 model that a run starts from. Parameters that the recipe adds to an earlier model or an encoder are fresh. */
export async function startingModel(
  recipe: Recipe,
  packed: Packed<Example>[],
  onProgress?: DownloadProgress,
): Promise<Model> {
  const { start, seed } = recipe;
  const known = "model" in start ? await earlierModel(start.model) : await newModel(start, seed, packed, onProgress);
  const { encoder } = known.config;
  const config = {
    ...known.config,
    ulf: known.config.ulf ?? collectUlfLabels(packed),
    calibration: undefined,
    encoder: { ...encoder, mixLayers: recipe.mixLayers ?? encoder.mixLayers },
  };
  return { ...known, config, weights: initialWeights(storedParameters(config), known.weights, seededRandom(seed)) };
}

/** It keeps its labels. */
async function earlierModel(name: string): Promise<Model> {
  const model = await readModel(name);
  return { ...model, weights: dequantize(model.weights, storedParameters(model.config)) };
}

/** With the weights of its encoder only. */
async function newModel(
  start: Extract<Recipe["start"], { encoder: string }>,
  seed: number,
  packed: Packed<Example>[],
  onProgress?: DownloadProgress,
): Promise<Model> {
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
  return { config, tokenizer: pretrained.tokenizer, weights: new Map([...pretrained.weights, ...balance]) };
}
