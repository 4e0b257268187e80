import type { Device } from "../nn/device.js";
import type { Model } from "../parser/model.js";
import type { Predictor } from "../parser/predictor.js";
import { Progress } from "./progress.js";

/** Loads a model, with a progress bar if it has anything to download. */
export async function openModel(name: string): Promise<Model> {
  const { loadModel } = await import("../parser/load-model.js");
  const progress = new Progress();
  return loadModel(name, (file, bytes, total) => progress.show(file, bytes, total)).finally(() => progress.stop());
}

export async function openPredictor(flags: { model: string; threads: number; device?: Device }): Promise<Predictor> {
  const { Predictor } = await import("../parser/predictor.js");
  return new Predictor(await openModel(flags.model), flags.threads, flags.device);
}
