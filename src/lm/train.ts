// Fine-tuning on English followed by its ULF (Frank and Schubert, section 4.1).

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir } from "node:fs/promises";
import { join } from "node:path";
import { PurportError } from "../errors.js";
import { semBleu } from "../evaluation/sembleu.js";
import { initialWeights, Learner } from "../nn/learner.js";
import { crossEntropy } from "../nn/losses.js";
import { indices, type Tensors } from "../nn/tensor.js";
import type { DownloadProgress } from "../parser/hub.js";
import { seededRandom } from "../random.js";
import { type EpochResult, type RunState, restoreCheckpoint, saveCheckpoint } from "../training/checkpoint.js";
import { epochBatches, rateShare } from "../training/schedule.js";
import { type LanguageModel, networkOf, writeLanguageModel } from "./model.js";
import type { Sequence } from "./network.js";
import type { LmData } from "./pairs.js";
import { LmParser } from "./parser.js";
import type { LmRecipe } from "./recipe.js";
import { rateOf, startingModel } from "./start.js";
import type { Pair } from "./vocabulary.js";

export interface LmTrainOptions {
  /** Gets the model that is best on dev, and the checkpoint. */
  output: string;
  threads: number;
  onDownload?: DownloadProgress;
  onStep?: (step: number, steps: number, loss: number) => void;
  /** `dev` is empty for an epoch that is not scored. */
  onEpoch?: (result: EpochResult) => void;
}

interface Example extends Sequence {
  /** The token that follows each scored one. */
  targets: number[];
}

/** Keys that keep a run's random streams apart. */
const [ORDER, NOISE] = [1, 2];

/** Trains by a recipe, or goes on from the checkpoint in the output folder. Silver epochs come first, and include gold. */
export async function trainLm(recipe: LmRecipe, data: LmData, options: LmTrainOptions): Promise<RunState> {
  const { output, threads } = options;
  const { seed } = recipe;
  const checkpoint = join(output, "checkpoint.safetensors");
  await mkdir(output, { recursive: true });
  if (!existsSync(checkpoint) && (await readdir(output)).some((file) => !file.endsWith(".partial"))) {
    throw new PurportError(`${output}: the folder is not empty, and has no checkpoint to go on from. Name a new one.`);
  }

  const start = await startingModel(recipe, [...data.gold, ...data.silver], options.onDownload);
  const { graph, network } = networkOf(start, { dropout: recipe.dropout });
  const loss = crossEntropy(graph, network.logits, graph.input("targets", "int32"));
  const initial = initialWeights(
    [...graph.parameters.values()].filter(({ name }) => !start.weights.has(name)),
    start.weights,
    seededRandom(seed),
  );
  const learner = await Learner.create(graph, loss, new Map([...start.weights, ...initial]), {
    ...recipe,
    threads,
    rateOf: (name) => rateOf(recipe, name),
  });
  const model = { ...start, weights: learner.weights };
  const parser = await LmParser.create(model, threads);

  const [gold, silver] = [data.gold, data.silver].map((pairs) => examplesOf(pairs, model, recipe));
  const epochs: Example[][] = [
    ...new Array(recipe.silver?.epochs ?? 0).fill([...silver, ...gold]),
    ...new Array(recipe.epochs).fill(gold),
  ];
  const plan = epochs.flatMap((examples, epoch) => {
    const lengths = examples.map(({ tokens }) => tokens.length);
    return epochBatches(lengths, recipe.batchTokens, seededRandom(seed, ORDER, epoch)).map((members, at, all) => ({
      batch: members.map((index) => examples[index]),
      endsEpochOf: at === all.length - 1 ? all.length : 0,
    }));
  });

  const fingerprint = createHash("sha256")
    .update(JSON.stringify([recipe, model.config, [...gold, ...silver].map(({ tokens }) => tokens)]))
    .digest("hex");
  let run: RunState = { fingerprint, step: 0, seconds: 0, loss: 0, history: [] };
  if (existsSync(checkpoint)) run = await restoreCheckpoint(checkpoint, fingerprint, learner.state);
  else await saveCheckpoint(checkpoint, run, learner.state);

  const finishEpoch = async (steps: number): Promise<void> => {
    const epoch = run.history.length + 1;
    const result: EpochResult = { epoch, loss: run.loss / steps, dev: {}, best: false };
    if ((epochs.length - epoch) % recipe.devEvery === 0) {
      const parses = await parser.parse(data.dev.map(({ sentence }) => sentence));
      const [wanted, found] = [data.dev, parses].map((each) => each.map(({ ulf }) => ulf));
      result.dev.semBleu = semBleu(wanted, found);
      result.best = !run.history.some(({ dev }) => dev.semBleu > result.dev.semBleu);
    }
    if (result.best) {
      const tuned = [...learner.weights].filter(([name]) => learner.state.has(name));
      await writeLanguageModel(output, model.config, new Map(tuned));
    }
    run.history.push(result);
    run.loss = 0;
    options.onEpoch?.(result);
  };

  while (run.step < plan.length) {
    const began = performance.now();
    const { batch, endsEpochOf } = plan[run.step++];
    const feeds: Tensors = new Map();
    const columnOf = network.feed(feeds, batch);
    feeds.set("targets", indices(batch.flatMap(({ targets }) => targets.map(columnOf))));
    const share = rateShare(run.step, plan.length, recipe.warmup);
    const stepLoss = await learner.step(feeds, run.step, share, seededRandom(seed, NOISE, run.step));
    run.loss += stepLoss;
    options.onStep?.(run.step, plan.length, stepLoss);
    if (endsEpochOf) await finishEpoch(endsEpochOf);
    run.seconds += (performance.now() - began) / 1000;
    if (endsEpochOf || run.step % recipe.checkpointSteps === 0) await saveCheckpoint(checkpoint, run, learner.state);
  }
  await Promise.all([learner.release(), parser.release()]);
  return run;
}

/** Pairs that are longer than the model's window, or than any batch should be, are left out. */
function examplesOf(pairs: Pair[], { vocabulary, architecture }: LanguageModel, recipe: LmRecipe): Example[] {
  return pairs
    .map(({ sentence, ulf }) => {
      const answer = vocabulary.answerOf(ulf);
      const all = [...vocabulary.promptOf(sentence, architecture.start), ...answer];
      const targets = recipe.loss === "joint" ? all.slice(1) : answer;
      const stems = answer.filter((token) => token >= vocabulary.marks.length);
      const choices = [...new Set([...vocabulary.choicesFor(sentence), ...stems])];
      return { tokens: all.slice(0, -1), scored: targets.length, targets, choices };
    })
    .filter(({ tokens }) => tokens.length <= Math.min(architecture.window, LONGEST_EXAMPLE));
}

const LONGEST_EXAMPLE = 1024;
