// The loop that every kind of model is trained in: steps, dev scores, early stopping and checkpoints.

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { PurportError } from "../errors.js";
import type { Learner } from "../nn/learner.js";
import type { Tensors } from "../nn/tensor.js";
import type { DownloadProgress } from "../parser/hub.js";
import { type Random, seededRandom } from "../random.js";
import { type EpochResult, type RunState, restoreCheckpoint, saveCheckpoint } from "./checkpoint.js";
import { rateShare, STREAMS } from "./schedule.js";

export interface TrainOptions {
  /** Gets the model that is best on dev, and the checkpoint. */
  output: string;
  threads: number;
  onDownload?: DownloadProgress;
  onStep?: (step: number, steps: number, loss: number) => void;
  onEpoch?: (result: EpochResult) => void;
}

/** What one kind of model brings to the loop. */
export interface Course<Batch> {
  recipe: { seed: number; warmup: number; checkpointSteps: number; patience?: number };
  /** All else that decides the run. A checkpoint is refused if this or the recipe has changed. */
  identity: unknown[];
  learner: Learner;
  epochs: Batch[][];
  feedsOf(batch: Batch, random: Random): Tensors;
  /** The dev scores after an epoch, counted from 1. An epoch that has none cannot be the best. */
  score(epoch: number): Promise<EpochResult["dev"]>;
  merit(dev: EpochResult["dev"]): number;
  /** Writes the model as it is now. */
  keep(run: RunState): Promise<void>;
}

const CHECKPOINT = "checkpoint.safetensors";

/** Refuses a folder that holds other work, and clears away what a killed run left half written. */
export async function prepareFolder(output: string): Promise<void> {
  await mkdir(output, { recursive: true });
  const files = await readdir(output);
  const partial = files.filter((file) => /\.safetensors\..*\.partial$/.test(file));
  if (files.length > partial.length && !files.includes(CHECKPOINT)) {
    throw new PurportError(`${output}: the folder is not empty, and has no checkpoint to go on from. Name a new one.`);
  }
  for (const file of partial) await rm(join(output, file));
}

/** Trains from the start, or from the checkpoint in the output folder, and gives each epoch's result. */
export async function runCourse<Batch>(course: Course<Batch>, options: TrainOptions): Promise<EpochResult[]> {
  const { recipe, learner } = course;
  const checkpoint = join(options.output, CHECKPOINT);
  const fingerprint = createHash("sha256")
    .update(JSON.stringify([recipe, ...course.identity]))
    .digest("hex");
  let run: RunState = { fingerprint, step: 0, seconds: 0, loss: 0, history: [] };
  if (existsSync(checkpoint)) run = await restoreCheckpoint(checkpoint, fingerprint, learner.state);
  else await saveCheckpoint(checkpoint, run, learner.state);

  const plan = course.epochs.flatMap((epoch) => epoch.map((batch) => ({ batch, epoch })));
  while (run.step < plan.length && !outOfPatience(run.history, recipe.patience)) {
    const began = performance.now();
    const { batch, epoch } = plan[run.step++];
    const random = seededRandom(recipe.seed, STREAMS.noise, run.step);
    const share = rateShare(run.step, plan.length, recipe.warmup);
    const loss = await learner.step(course.feedsOf(batch, random), run.step, share, random);
    run.loss += loss;
    options.onStep?.(run.step, plan.length, loss);
    const result = batch === epoch.at(-1) ? await finishEpoch(course, run, epoch.length) : undefined;
    if (result) options.onEpoch?.(result);
    run.seconds += (performance.now() - began) / 1000;
    if (result || run.step % recipe.checkpointSteps === 0) await saveCheckpoint(checkpoint, run, learner.state);
  }
  await learner.release();
  return run.history;
}

async function finishEpoch<Batch>(course: Course<Batch>, run: RunState, steps: number): Promise<EpochResult> {
  const epoch = run.history.length + 1;
  const dev = await course.score(epoch);
  const leader = run.history.findLast(({ best }) => best);
  const best = Object.keys(dev).length > 0 && (!leader || course.merit(dev) > course.merit(leader.dev));
  const result = { epoch, loss: run.loss / steps, dev, best };
  run.history.push(result);
  run.loss = 0;
  if (best) await course.keep(run);
  return result;
}

function outOfPatience(history: EpochResult[], patience = Number.POSITIVE_INFINITY): boolean {
  return history.length - 1 - history.findLastIndex(({ best }) => best) >= patience;
}
