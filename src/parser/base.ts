// Models that store only adapters and heads, over a pretrained encoder that is fetched apart.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { PurportError } from "../errors.js";
import { mergeAdapters } from "../nn/adapters.js";
import { dequantize, hasInt8, quantize } from "../nn/quantize.js";
import type { Tensor, Tensors } from "../nn/tensor.js";
import { balanceMatrices } from "./balance.js";
import type { DownloadProgress } from "./hub.js";
import type { Model } from "./model.js";
import { baseParameters, parametersOf, storedParameters } from "./parameters.js";
import { readPretrained } from "./pretrained.js";

/** The fp32 tensors that a model takes from its base, if it has one. */
export async function readBase(
  { config, weights: own }: Model,
  onProgress?: DownloadProgress,
): Promise<Tensors | undefined> {
  if (!config.base) return undefined;
  const { encoder, layers, sha256 } = config.base;
  const { weights, weightsPath } = await readPretrained(encoder, { layers, onProgress });
  if ((await sha256Of(weightsPath)) !== sha256) {
    throw new PurportError(
      `${weightsPath}: these are not the weights that the model was trained on. Delete the file to fetch it again.`,
    );
  }
  if (config.encoder?.balanced) balanceMatrices(config.encoder, weights, own);
  return new Map(baseParameters(config).map(({ name }) => [name, weights.get(name) as Tensor]));
}

/** A model that needs no base, in the precision of `model`. */
export async function mergeWithBase(model: Model, base: Tensors): Promise<Model> {
  const merged = await mergeAdapters(new Map([...base, ...dequantize(model.weights, storedParameters(model.config))]));
  const config = { ...model.config, base: undefined };
  return { ...model, config, weights: hasInt8(model.weights) ? quantize(merged, parametersOf(config)) : merged };
}

export async function sha256Of(path: string): Promise<string> {
  return createHash("sha256")
    .update(await readFile(path))
    .digest("hex");
}
