import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { PurportError } from "../errors.js";
import { writeAtomically } from "../io/write.js";
import { Graph } from "../nn/graph.js";
import { Learner } from "../nn/learner.js";
import { quantize } from "../nn/quantize.js";
import { mergeWithBase, readBase } from "../parser/base.js";
import type { DownloadProgress } from "../parser/hub.js";
import { inputReader, rowCount } from "../parser/inputs.js";
import { type Model, readModel, writeConfig, writeModel } from "../parser/model.js";
import { defineNetwork } from "../parser/network.js";
import { baseParameters } from "../parser/parameters.js";
import { seededRandom } from "../random.js";
import { weighAttributes } from "./attribute-weights.js";
import { calibrate } from "./calibrate.js";
import { modelCard } from "./card.js";
import { type EpochResult, type RunState, restoreCheckpoint, saveCheckpoint } from "./checkpoint.js";
import type { TrainingData } from "./data.js";
import { merit, sampleDev, scoreOnDev } from "./dev-scores.js";
import { defineLoss, GoldFeeder } from "./objective.js";
import { planEpochs, STREAMS, sampleOf } from "./plan.js";
import type { Recipe } from "./recipe.js";
import { maskWords, rateOf, rateShare } from "./schedule.js";
import { startingModel } from "./start.js";

export interface TrainOptions {
  /** Gets the best model in int8, the same in `fp32/`, and the checkpoint. */
  output: string;
  threads: number;
  onDownload?: DownloadProgress;
  onStep?: (step: number, steps: number, loss: number) => void;
  onEpoch?: (result: EpochResult) => void;
}

/** Trains by a recipe, or goes on from the checkpoint in the output folder, and gives each epoch's result. */
export async function train(recipe: Recipe, data: TrainingData, options: TrainOptions): Promise<EpochResult[]> {
  const { output, threads } = options;
  const { seed } = recipe;
  const checkpoint = join(output, "checkpoint.safetensors");
  await prepareFolder(output, checkpoint);
  const sources = data.sources.map((source) => sampleOf(source, seed, recipe.trainSentences));
  const examples = sources.flat();
  const sizes = sources.map(({ length }) => length);

  const start = await startingModel(recipe, data.sources.flat(), options.onDownload);
  const base = await readBase(start, options.onDownload);
  const { encoder, labels } = start.config;
  const graph = base
    ? new Graph(quantize(base, baseParameters(start.config)), start.config.base?.adapterRank)
    : new Graph();
  const network = defineNetwork(graph, start.config, recipe.dropout);
  const feeder = new GoldFeeder(network, labels, recipe, weighAttributes(recipe, examples));
  const learner = await Learner.create(graph, defineLoss(graph, network, recipe), start.weights, {
    ...recipe,
    threads,
    rateOf: (name) => rateOf(name, recipe),
  });
  const readInput = inputReader(start);
  const inputs = examples.map((example) => readInput(example.unpack().texts));
  const epochs = planEpochs(recipe, sizes, inputs.map(rowCount));
  const plan = epochs.flatMap((batches) => batches.map((members) => ({ members, batches })));

  const fingerprint = createHash("sha256")
    .update(JSON.stringify([recipe, labels, inputs]))
    .digest("hex");
  let run: RunState = { fingerprint, step: 0, seconds: 0, loss: 0, history: [] };
  if (existsSync(checkpoint)) run = await restoreCheckpoint(checkpoint, fingerprint, learner.state);
  else await saveCheckpoint(checkpoint, run, learner.state);

  const runnable = async (model: Model): Promise<Model> => (base ? mergeWithBase(model, base) : model);
  const finishEpoch = async (steps: number): Promise<void> => {
    const model: Model = { ...start, weights: learner.trained };
    const int8: Model = { ...start, weights: quantize(model.weights, graph.parameters.values()) };
    const scores = await scoreOnDev(await runnable(int8), recipe, data, threads);
    const best = run.history.every((earlier) => merit(scores, recipe) > merit(earlier.dev, recipe));
    const result = { epoch: run.history.length + 1, loss: run.loss / steps, dev: scores, best };
    run.history.push(result);
    run.loss = 0;
    if (best) {
      await writeModel(join(output, "fp32"), model);
      await writeModel(output, int8);
      await writeAtomically(join(output, "README.md"), modelCard(recipe, run, sizes, threads));
    }
    options.onEpoch?.(result);
  };

  while (run.step < plan.length && !outOfPatience(run.history, recipe.patience)) {
    const began = performance.now();
    const { members, batches } = plan[run.step++];
    const random = seededRandom(seed, STREAMS.noise, run.step);
    const masked = members.map((index) =>
      maskWords(inputs[index], recipe.dropout.pieces, random, encoder?.special.mask),
    );
    const feeds = feeder.feeds(
      members.map((index) => examples[index].unpack()),
      masked,
    );
    const loss = await learner.step(feeds, run.step, rateShare(run.step, plan.length, recipe.warmup), random);
    run.loss += loss;
    options.onStep?.(run.step, plan.length, loss);
    const endsEpoch = members === batches.at(-1);
    if (endsEpoch) await finishEpoch(batches.length);
    run.seconds += (performance.now() - began) / 1000;
    if (endsEpoch || run.step % recipe.checkpointSteps === 0) await saveCheckpoint(checkpoint, run, learner.state);
  }
  await learner.release();
  const calibration = await calibrate(
    await runnable(await readModel(resolve(output))),
    sampleDev(recipe, data),
    threads,
  );
  for (const folder of [output, join(output, "fp32")]) await writeConfig(folder, { ...start.config, calibration });
  return run.history;
}

/** Refuses a folder that holds other work, and clears away what a killed run left half written. */
async function prepareFolder(output: string, checkpoint: string): Promise<void> {
  await mkdir(output, { recursive: true });
  const files = await readdir(output);
  const partial = files.filter((file) => /\.safetensors\..*\.partial$/.test(file));
  if (files.length > partial.length && !existsSync(checkpoint)) {
    throw new PurportError(`${output}: the folder is not empty, and has no checkpoint to go on from. Name a new one.`);
  }
  for (const file of partial) await rm(join(output, file));
}

function outOfPatience(history: EpochResult[], patience = Number.POSITIVE_INFINITY): boolean {
  return history.length - 1 - history.findLastIndex(({ best }) => best) >= patience;
}
