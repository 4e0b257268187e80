import { join, resolve } from "node:path";
import { writeAtomically } from "../io/write.js";
import { Graph } from "../nn/graph.js";
import { Learner } from "../nn/learner.js";
import { quantize } from "../nn/quantize.js";
import { mergeWithBase, readBase } from "../parser/base.js";
import { inputReader, rowCount } from "../parser/inputs.js";
import { type Model, readModel, writeConfig, writeModel } from "../parser/model.js";
import { defineNetwork } from "../parser/network.js";
import { baseParameters } from "../parser/parameters.js";
import { weighAttributes } from "./attribute-weights.js";
import { calibrate } from "./calibrate.js";
import { modelCard } from "./card.js";
import type { EpochResult } from "./checkpoint.js";
import type { TrainingData } from "./data.js";
import { merit, sampleDev, scoreOnDev } from "./dev-scores.js";
import { defineLoss, GoldFeeder } from "./objective.js";
import { planEpochs, sampleOf } from "./plan.js";
import type { Recipe } from "./recipe.js";
import { type Course, prepareFolder, runCourse, type TrainOptions } from "./run.js";
import { maskWords, rateOf } from "./schedule.js";
import { startingModel } from "./start.js";

/** Trains by a recipe, or goes on from the checkpoint in the output folder, and gives each epoch's result. */
export async function train(recipe: Recipe, data: TrainingData, options: TrainOptions): Promise<EpochResult[]> {
  const { output, threads } = options;
  const { seed } = recipe;
  await prepareFolder(output);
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
  const runnable = async (model: Model): Promise<Model> => (base ? mergeWithBase(model, base) : model);
  const inInt8 = (): Model => ({ ...start, weights: quantize(learner.trained, graph.parameters.values()) });
  const course: Course<number[]> = {
    recipe,
    identity: [labels, inputs],
    learner,
    epochs: planEpochs(recipe, sizes, inputs.map(rowCount)),
    feedsOf: (members, random) =>
      feeder.feeds(
        members.map((index) => examples[index].unpack()),
        members.map((index) => maskWords(inputs[index], recipe.dropout.pieces, random, encoder?.special.mask)),
      ),
    score: async () => scoreOnDev(await runnable(inInt8()), recipe, data, threads),
    merit: (dev) => merit(dev, recipe),
    keep: async (run) => {
      await writeModel(join(output, "fp32"), { ...start, weights: learner.trained });
      await writeModel(output, inInt8());
      await writeAtomically(join(output, "README.md"), modelCard(recipe, run, sizes, threads));
    },
  };
  const history = await runCourse(course, options);

  const best = await runnable(await readModel(resolve(output)));
  const calibration = await calibrate(best, sampleDev(recipe, data), threads);
  for (const folder of [output, join(output, "fp32")]) await writeConfig(folder, { ...start.config, calibration });
  return history;
}
