import { initialWeights } from "../nn/learner.js";
import { dequantize } from "../nn/quantize.js";
import type { Tensors } from "../nn/tensor.js";
import { measureBalance } from "../parser/balance.js";
import { sha256Of } from "../parser/base.js";
import { MODEL_FORMAT, type ModelConfig } from "../parser/config.js";
import type { DownloadProgress } from "../parser/hub.js";
import { type Model, readModel } from "../parser/model.js";
import { storedParameters } from "../parser/parameters.js";
import { readPretrained } from "../parser/pretrained.js";
import { WORD_VECTORS } from "../parser/word-encoder.js";
import { seededRandom, shuffle } from "../random.js";
import type { Example } from "./examples.js";
import { collectLabels } from "./labels.js";
import type { Packed } from "./packed.js";
import type { Recipe } from "./recipe.js";
import { collectUlfLabels } from "./ulf-examples.js";
import { chooseWordVectors } from "./word-vectors.js";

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
    encoder: encoder && { ...encoder, mixLayers: recipe.mixLayers ?? encoder.mixLayers },
  };
  return { ...known, config, weights: initialWeights(storedParameters(config), known.weights, seededRandom(seed)) };
}

/** It keeps its labels. */
async function earlierModel(name: string): Promise<Model> {
  const model = await readModel(name);
  return { ...model, weights: dequantize(model.weights, storedParameters(model.config)) };
}

type NewStart = Exclude<Recipe["start"], { model: string }>;
/** An encoder's share of a model. */
type Part = { config?: Partial<ModelConfig>; tokenizer?: object; weights?: Tensors };

/** With pretrained weights only. */
async function newModel(
  start: NewStart,
  seed: number,
  packed: Packed<Example>[],
  onProgress?: DownloadProgress,
): Promise<Model> {
  const examples = packed.map((example) => example.unpack());
  const sentences = examples.map(({ texts }) => texts);
  const pretrained = await pretrainedPart(start, shuffle([...sentences], seededRandom(seed)), onProgress);
  const overWords = await wordEncoderPart(start, sentences);
  return {
    config: {
      format: MODEL_FORMAT,
      ...pretrained.config,
      ...overWords.config,
      heads: start.heads,
      labels: collectLabels(examples),
    },
    tokenizer: pretrained.tokenizer ?? {},
    weights: new Map([...(pretrained.weights ?? []), ...(overWords.weights ?? [])]),
  };
}

async function pretrainedPart(start: NewStart, shuffled: string[][], onProgress?: DownloadProgress): Promise<Part> {
  const { encoder, layers } = start;
  if (!encoder) return {};
  const pretrained = await readPretrained(encoder, { ...start, onProgress });
  const { config, tokenizer, weights, weightsPath } = pretrained;
  const adapterRank = "adapterRank" in start ? start.adapterRank : undefined;
  if (!adapterRank) return { config: { encoder: config }, tokenizer, weights };
  const base = { encoder, layers, sha256: await sha256Of(weightsPath), adapterRank };
  const balance = await measureBalance(pretrained, shuffled.slice(0, BALANCING_SENTENCES));
  return {
    config: { base, encoder: { ...config, balanced: true } },
    tokenizer,
    weights: new Map([...weights, ...balance]),
  };
}

async function wordEncoderPart(start: NewStart, sentences: string[][]): Promise<Part> {
  if (!("wordEncoder" in start)) return {};
  const { vectors, vectorWidth, ...shape } = start.wordEncoder;
  const { vocabulary, table } = await chooseWordVectors(sentences, vectors);
  return {
    config: { wordEncoder: { ...shape, vectorWidth: table?.shape[1] ?? vectorWidth, vocabulary } },
    weights: table && new Map([[WORD_VECTORS, table]]),
  };
}
