import type { Predictor } from "../parser/predictor.js";
import { Progress } from "./progress.js";

/** Loads the model that the flags name, with a progress bar if it has anything to download. */
export async function openPredictor({ model, threads }: { model: string; threads: number }): Promise<Predictor> {
  const { loadModel } = await import("../parser/load-model.js");
  const { Predictor } = await import("../parser/predictor.js");
  const progress = new Progress();
  const loaded = await loadModel(model, (file, bytes, total) => progress.show(file, bytes, total)).finally(() =>
    progress.stop(),
  );
  return new Predictor(loaded, threads);
}
