import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { cacheFolder } from "../io/cache.js";
import { readSafetensors, writeSafetensors } from "../nn/safetensors.js";
import { bytesOf, type Tensors } from "../nn/tensor.js";
import { mergeWithBase, readBase } from "./base.js";
import type { DownloadProgress } from "./hub.js";
import { type Model, readModel } from "./model.js";

/** A model that is ready to run. One that has a base is merged with it on first use, and the result is cached. */
export async function loadModel(name: string, onProgress?: DownloadProgress): Promise<Model> {
  const model = await readModel(name);
  if (!model.config.base) return model;
  const digest = createHash("sha256").update(JSON.stringify(model.config));
  for (const tensor of model.weights.values()) digest.update(bytesOf(tensor));
  const path = cacheFolder("merged", `${digest.digest("hex")}.safetensors`);
  if (existsSync(path)) {
    const { tensors } = await readSafetensors(path, "Delete it, and it will be made again.");
    return { ...model, config: { ...model.config, base: undefined }, weights: tensors };
  }
  const merged = await mergeWithBase(model, (await readBase(model, onProgress)) as Tensors);
  await writeSafetensors(path, { tensors: merged.weights, metadata: {} });
  return merged;
}
