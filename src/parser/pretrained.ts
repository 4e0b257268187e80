import { join } from "node:path";
import * as z from "zod/mini";
import { PurportError } from "../errors.js";
import { readJson, validate } from "../io/json.js";
import { readSafetensors } from "../nn/safetensors.js";
import { type FloatTensor, type Tensors, transpose, zeros } from "../nn/tensor.js";
import type { EncoderConfig } from "./config.js";
import { type DownloadProgress, modelFolder } from "./hub.js";
import { SHAPE_COUNT } from "./word-pieces.js";

export interface PretrainedEncoder {
  config: EncoderConfig;
  tokenizer: object;
  weights: Tensors;
  /** The file that they came from. */
  weightsPath: string;
}

export interface PretrainedOptions {
  /** The layers to keep, counted from 0. All by default. */
  layers?: number[];
  /** Shortens the encoder's window. */
  window?: number;
  onProgress?: DownloadProgress;
}

const FILES = ["config.json", "tokenizer.json", "model.safetensors"];
const REMEDY = "Use a BERT or RoBERTa encoder in the transformers layout; delete a damaged copy to fetch it again.";

const hubConfigSchema = z.object({
  model_type: z.enum(["bert", "roberta"]),
  hidden_act: z.literal("gelu"),
  position_embedding_type: z.optional(z.literal("absolute")),
  hidden_size: z.int(),
  intermediate_size: z.int(),
  num_attention_heads: z.int(),
  num_hidden_layers: z.int(),
  layer_norm_eps: z._default(z.number(), 1e-12),
  pad_token_id: z._default(z.int(), 1),
});
const addedTokensSchema = z.object({ added_tokens: z.array(z.object({ id: z.int(), content: z.string() })) });

const SPECIAL_PIECES = {
  start: ["[CLS]", "<s>"],
  end: ["[SEP]", "</s>"],
  unknown: ["[UNK]", "<unk>"],
  mask: ["[MASK]", "<mask>"],
};

/** Our name for each part of a layer, and the transformers library's. */
const LAYER_PARTS = {
  "attention.query": "attention.self.query",
  "attention.key": "attention.self.key",
  "attention.value": "attention.self.value",
  "attention.output": "attention.output.dense",
  "attention.norm": "attention.output.LayerNorm",
  "feedForward.hidden": "intermediate.dense",
  "feedForward.output": "output.dense",
  "feedForward.norm": "output.LayerNorm",
};

/** Loads an encoder of the BERT or RoBERTa family by its hub name or from a folder. */
export async function readPretrained(source: string, options: PretrainedOptions = {}): Promise<PretrainedEncoder> {
  const folder = await modelFolder(source, FILES, options.onProgress);
  const [configPath, tokenizerPath, weightsPath] = FILES.map((file) => join(folder, file));
  const hub = validate(hubConfigSchema, await readJson(configPath, REMEDY), configPath, REMEDY);
  const tokenizer = (await readJson(tokenizerPath, REMEDY)) as object;
  const theirs = await readTensors(weightsPath);
  const layers = options.layers ?? Array.from({ length: hub.num_hidden_layers }, (_, layer) => layer);

  // RoBERTa counts positions from just after its padding id. Every piece has type 0, so that vector joins them.
  const width = hub.hidden_size;
  const firstPosition = hub.model_type === "roberta" ? hub.pad_token_id + 1 : 0;
  const allPositions = theirs("embeddings.position_embeddings.weight");
  const window = Math.min(allPositions.shape[0] - firstPosition, options.window ?? Number.POSITIVE_INFINITY);
  const types = theirs("embeddings.token_type_embeddings.weight").data;
  const positions = allPositions.data
    .subarray(firstPosition * width, (firstPosition + window) * width)
    .map((value, index) => value + types[index % width]);

  const pieces = theirs("embeddings.word_embeddings.weight");
  const weights: Tensors = new Map([
    ["encoder.pieces", pieces],
    ["encoder.positions", { data: positions, shape: [window, width] }],
    ["encoder.shapes", zeros(SHAPE_COUNT, width)],
  ]);
  const copy = (ours: string, name: string): void => {
    const weight = theirs(`${name}.weight`);
    weights.set(`${ours}.weight`, weight.shape.length === 2 ? transpose(weight) : weight);
    weights.set(`${ours}.bias`, theirs(`${name}.bias`));
  };
  copy("encoder.norm", "embeddings.LayerNorm");
  layers.forEach((layer, index) => {
    for (const [ours, name] of Object.entries(LAYER_PARTS))
      copy(`encoder.${index}.${ours}`, `encoder.layer.${layer}.${name}`);
  });

  const config = {
    layers: layers.length,
    width,
    heads: hub.num_attention_heads,
    feedForward: hub.intermediate_size,
    epsilon: hub.layer_norm_eps,
    vocabulary: pieces.shape[0],
    window,
    special: specialPieces(tokenizer, tokenizerPath),
  };
  return { config, tokenizer, weights, weightsPath };
}

/** Finds a tensor whether or not the file has a task's head around the encoder, or old names for layer norms. */
async function readTensors(path: string): Promise<(name: string) => FloatTensor> {
  const { tensors } = await readSafetensors(path, REMEDY);
  const plain = (name: string): string =>
    name
      .replace(/^(bert|roberta)\./, "")
      .replace(/\.gamma$/, ".weight")
      .replace(/\.beta$/, ".bias");
  const byName = new Map([...tensors].map(([name, tensor]) => [plain(name), tensor]));
  return (name) => {
    if (!byName.has(name))
      throw new PurportError(`${path}: no tensor ${name}. Check the encoder and the layers asked for.`);
    return byName.get(name) as FloatTensor;
  };
}

function specialPieces(tokenizer: object, path: string): EncoderConfig["special"] {
  const added = validate(addedTokensSchema, tokenizer, path, REMEDY).added_tokens;
  const entries = Object.entries(SPECIAL_PIECES).map(([role, spellings]) => {
    const piece = added.find(({ content }) => spellings.includes(content));
    if (!piece) throw new PurportError(`${path}: no token ${spellings.join(" or ")}. ${REMEDY}`);
    return [role, piece.id];
  });
  return Object.fromEntries(entries);
}
