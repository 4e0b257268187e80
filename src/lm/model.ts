// A tuned model's folder holds what training changed. The rest comes from the base, which config.json names.

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { PurportError } from "../errors.js";
import { readJson, validate } from "../io/json.js";
import { writeAtomically } from "../io/write.js";
import { Graph } from "../nn/graph.js";
import { readSafetensors, writeSafetensors } from "../nn/safetensors.js";
import { bytesOf, type Tensors } from "../nn/tensor.js";
import type { DownloadProgress } from "../parser/hub.js";
import type { Architecture } from "./architecture.js";
import { type Base, readBase } from "./base.js";
import { frozenMatrices, Network, type NetworkOptions } from "./network.js";
import { inventorySchema, Pieces, Vocabulary } from "./vocabulary.js";

export const LM_FORMAT = 1;
const REMEDY = "Name a folder that `purport lm train` wrote.";

/** Node hashes under 2 GiB at a time. */
const MOST_HASHED = 2 ** 30;

const configSchema = z.object({
  lmFormat: z.literal(LM_FORMAT, `expected ${LM_FORMAT}, the format that this Purport reads`),
  /** A hub name or a folder, and the digest of its weights. */
  base: z.string(),
  sha256: z.string(),
  /** Without one, the layers' matrices were tuned themselves, and are in fp32. */
  adapterRank: z.optional(z.int().check(z.positive())),
  allPieces: z.boolean(),
  inventory: inventorySchema,
});
export type LmConfig = z.infer<typeof configSchema>;

export interface LanguageModel {
  config: LmConfig;
  architecture: Architecture;
  vocabulary: Vocabulary;
  /** The base's matrices in int8, where the model has adapters. */
  frozen?: Tensors;
  /** All others, in fp32. */
  weights: Tensors;
}

/** A model that has only its base's weights so far. */
export function onBase({ architecture, weights }: Base, config: LmConfig, vocabulary: Vocabulary): LanguageModel {
  const frozen = config.adapterRank ? frozenMatrices(architecture, weights) : undefined;
  const others = new Map([...weights].filter(([name]) => !frozen?.has(name)));
  return { config, architecture, vocabulary, frozen, weights: others };
}

/** Adapters stay apart from the int8 matrices for parsing too, so it computes just what training did. */
export function networkOf(
  { config, architecture, vocabulary, frozen }: LanguageModel,
  options: Pick<NetworkOptions, "cached" | "dropout">,
): { graph: Graph; network: Network } {
  const graph = new Graph(frozen, config.adapterRank);
  const marks = vocabulary.marks.length;
  return { graph, network: new Network(graph, architecture, { ...options, marks, allPieces: config.allPieces }) };
}

export function digestOf({ weights }: Base): string {
  const hash = createHash("sha256");
  for (const bytes of [...weights.values()].map(bytesOf))
    for (let at = 0; at < bytes.length; at += MOST_HASHED) hash.update(bytes.subarray(at, at + MOST_HASHED));
  return hash.digest("hex");
}

export async function writeLanguageModel(folder: string, config: LmConfig, tuned: Tensors): Promise<void> {
  await writeSafetensors(join(folder, "model.safetensors"), { tensors: tuned, metadata: {} });
  await writeAtomically(join(folder, "config.json"), `${JSON.stringify(config)}\n`);
}

export async function readLanguageModel(folder: string, onProgress?: DownloadProgress): Promise<LanguageModel> {
  const [configPath, weightsPath] = ["config.json", "model.safetensors"].map((file) => join(folder, file));
  const missing = [configPath, weightsPath].find((path) => !existsSync(path));
  if (missing) throw new PurportError(`${missing}: no such file. ${REMEDY}`);
  const config = validate(configSchema, await readJson(configPath, REMEDY), configPath, REMEDY);
  const { tensors: tuned } = await readSafetensors(weightsPath, REMEDY);
  const base = await readBase(config.base, onProgress);
  if (digestOf(base) !== config.sha256) {
    throw new PurportError(
      `${config.base}: these are not the weights that ${folder} was trained on. Put those back, or train again.`,
    );
  }
  const model = onBase(base, config, new Vocabulary(new Pieces(base.tokenizer), config.inventory));
  for (const [name, tensor] of tuned) model.weights.set(name, tensor);
  for (const { name, shape } of networkOf(model, {}).graph.parameters.values()) {
    if (`${model.weights.get(name)?.shape}` === `${shape}`) continue;
    throw new PurportError(`${weightsPath}: no tensor ${name} of shape [${shape}], as config.json needs. ${REMEDY}`);
  }
  return model;
}
