import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PurportError } from "../errors.js";
import { readJson, validate } from "../io/json.js";
import { writeAtomically } from "../io/write.js";
import { readSafetensors, writeSafetensors } from "../nn/safetensors.js";
import type { Tensors } from "../nn/tensor.js";
import { configSchema, MODEL_FORMAT, type ModelConfig } from "./config.js";
import { storedParameters } from "./parameters.js";

export interface Model {
  config: ModelConfig;
  /** The content of tokenizer.json. */
  tokenizer: object;
  /** fp32, or with matrices in int8. A model that has a base runs only once it is merged with it. */
  weights: Tensors;
}

const SHIPPED = ["fast", "accurate"];
const REMEDY = "Reinstall Purport or, for a model of your own, copy its folder again.";

function filesOf(folder: string): Record<keyof Model, string> {
  return {
    config: join(folder, "config.json"),
    tokenizer: join(folder, "tokenizer.json"),
    weights: join(folder, "model.safetensors"),
  };
}

/** Reads a shipped model by its name, or any other by its folder. */
export async function readModel(name: string): Promise<Model> {
  const folder = SHIPPED.includes(name) ? fileURLToPath(new URL(`../../models/${name}`, import.meta.url)) : name;
  if (!existsSync(folder)) {
    throw new PurportError(`${folder}: no such model. Name a model's folder, or one of: ${SHIPPED.join(", ")}.`);
  }
  const files = filesOf(folder);
  const missing = Object.values(files).find((path) => !existsSync(path));
  if (missing) throw new PurportError(`${missing}: this file of the model is missing. ${REMEDY}`);
  const config = checkConfig(await readJson(files.config, REMEDY), files.config);
  const [tokenizer, { tensors }] = await Promise.all([
    readJson(files.tokenizer, REMEDY),
    readSafetensors(files.weights, REMEDY),
  ]);
  for (const { name, shape } of storedParameters(config)) {
    if (`${tensors.get(name)?.shape}` === `${shape}`) continue;
    throw new PurportError(`${files.weights}: no tensor ${name} of shape [${shape}], as config.json needs. ${REMEDY}`);
  }
  return { config, tokenizer: tokenizer as object, weights: tensors };
}

export async function writeModel(folder: string, { config, tokenizer, weights }: Model): Promise<void> {
  const files = filesOf(folder);
  await writeSafetensors(files.weights, { tensors: weights, metadata: {} });
  await writeAtomically(files.tokenizer, `${JSON.stringify(tokenizer)}\n`);
  await writeConfig(folder, config);
}

export function writeConfig(folder: string, config: ModelConfig): Promise<void> {
  return writeAtomically(filesOf(folder).config, `${JSON.stringify(config, null, 1)}\n`);
}

function checkConfig(content: unknown, path: string): ModelConfig {
  const format = (content as { format?: unknown } | null)?.format;
  if (typeof format === "number" && format > MODEL_FORMAT) {
    throw new PurportError(
      `${path}: the model has format ${format}, and this Purport reads up to ${MODEL_FORMAT}. Upgrade Purport.`,
    );
  }
  return validate(configSchema, content, path, REMEDY);
}
