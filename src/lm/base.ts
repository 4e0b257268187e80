// The pretrained language model that a parser is tuned from, under our names for its tensors.

import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { PurportError } from "../errors.js";
import { readJson, validate } from "../io/json.js";
import { readSafetensors } from "../nn/safetensors.js";
import { type FloatTensor, type Tensors, transpose, zeros } from "../nn/tensor.js";
import { type DownloadProgress, modelFolder } from "../parser/hub.js";
import { type Architecture, BASE_REMEDY, readArchitecture } from "./architecture.js";
import { baseParameters } from "./network.js";

export interface Base {
  architecture: Architecture;
  /** The content of tokenizer.json. */
  tokenizer: object;
  /** In fp32, with matrices as [inputs, outputs]. */
  weights: Tensors;
}

const WHOLE = "model.safetensors";
const INDEX = "model.safetensors.index.json";

const indexSchema = z.object({
  weight_map: z.record(z.string(), z.string().check(z.regex(/^\w[\w.-]*$/, "a shard must be a plain file name"))),
});

/** Our name for each part of a layer, and the transformers library's names for what it is joined from. */
const GPT2_PARTS: Record<string, string[]> = {
  "attention.norm": ["ln_1"],
  "attention.input": ["attn.c_attn"],
  "attention.output": ["attn.c_proj"],
  "feedForward.norm": ["ln_2"],
  "feedForward.input": ["mlp.c_fc"],
  "feedForward.output": ["mlp.c_proj"],
};
const LLAMA_PARTS: Record<string, string[]> = {
  "attention.norm": ["input_layernorm"],
  "attention.input": ["self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"],
  "attention.output": ["self_attn.o_proj"],
  "feedForward.norm": ["post_attention_layernorm"],
  "feedForward.input": ["mlp.gate_proj", "mlp.up_proj"],
  "feedForward.output": ["mlp.down_proj"],
};

/** Needs only the model's config.json, so it can be asked before a large download. */
export async function architectureOf(source: string): Promise<Architecture> {
  return readArchitecture(join(await modelFolder(source, ["config.json"]), "config.json"));
}

/** Loads a model of the GPT-2, Llama or Gemma family by its hub name or from a folder. */
export async function readBase(source: string, onProgress?: DownloadProgress): Promise<Base> {
  const architecture = await architectureOf(source);
  const folder = await modelFolder(source, ["tokenizer.json"], onProgress);
  const tokenizer = (await readJson(join(folder, "tokenizer.json"), BASE_REMEDY)) as object;
  const theirs: Tensors = new Map();
  for (const file of await fetchWeights(source, folder, onProgress)) {
    for (const [name, tensor] of await readShard(join(folder, file)))
      theirs.set(name.replace(/^(transformer|model)\./, ""), tensor);
  }

  const { family } = architecture;
  const weights: Tensors = new Map();
  for (const { name, shape } of baseParameters(architecture)) {
    const names = theirNames(name, family);
    const parts = names.map((theirName) => theirs.get(theirName)) as FloatTensor[];
    let tensor = parts.every(Boolean) ? stacked(parts) : undefined;
    // Only GPT-2 has its matrices our way round, and biases throughout.
    if (family !== "gpt2" && name.endsWith(".bias")) tensor ??= zeros(...shape);
    if (family !== "gpt2" && name.endsWith("put.weight") && tensor) tensor = transpose(tensor) as FloatTensor;
    if (!tensor || `${tensor.shape}` !== `${shape}`) {
      throw new PurportError(`${folder}: the weights lack ${names[0]} in the shape of config.json. ${BASE_REMEDY}`);
    }
    // Gemma stores a norm's gain less 1.
    const plusOne = family === "gemma" && name.endsWith("norm.weight");
    weights.set(name, plusOne ? { data: tensor.data.map((gain) => gain + 1), shape } : tensor);
  }
  return { architecture, tokenizer, weights };
}

/** The names of the weights files, once they are in the folder: one, or the shards that an index lists. */
async function fetchWeights(source: string, folder: string, onProgress?: DownloadProgress): Promise<string[]> {
  const index = join(folder, INDEX);
  if (!existsSync(index)) {
    await modelFolder(source, [WHOLE], onProgress).catch((error) =>
      modelFolder(source, [INDEX]).catch(() => Promise.reject(error)),
    );
  }
  if (!existsSync(index)) return [WHOLE];
  const { weight_map } = validate(indexSchema, await readJson(index, BASE_REMEDY), index, BASE_REMEDY);
  const shards = [...new Set(Object.values(weight_map))];
  await modelFolder(source, shards, onProgress);
  return shards;
}

async function readShard(path: string): Promise<Tensors> {
  if (!existsSync(path)) throw new PurportError(`${path}: no such file. ${BASE_REMEDY}`);
  return (await readSafetensors(path, BASE_REMEDY)).tensors;
}

function theirNames(name: string, family: Architecture["family"]): string[] {
  const gpt2 = family === "gpt2";
  const [, layer, part, kind] = /^(\d+)\.(.+)\.(\w+)$/.exec(name) ?? [];
  if (layer)
    return (gpt2 ? GPT2_PARTS : LLAMA_PARTS)[part].map((each) => `${gpt2 ? "h" : "layers"}.${layer}.${each}.${kind}`);
  if (name === "pieces") return [gpt2 ? "wte.weight" : "embed_tokens.weight"];
  if (name === "pieces.out") return ["lm_head.weight"];
  if (name === "positions") return ["wpe.weight"];
  return [gpt2 ? name.replace("norm", "ln_f") : name];
}

/** Joins tensors along their first axis. */
function stacked(parts: FloatTensor[]): FloatTensor {
  if (parts.length === 1) return parts[0];
  const result = zeros(
    parts.reduce((rows, { shape }) => rows + shape[0], 0),
    ...parts[0].shape.slice(1),
  );
  let offset = 0;
  for (const { data } of parts) {
    result.data.set(data, offset);
    offset += data.length;
  }
  return result;
}
