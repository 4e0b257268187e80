// Fine-tuning on English followed by its ULF (Frank and Schubert, section 4.1).

import { semBleu } from "../evaluation/sembleu.js";
import { initialWeights, Learner } from "../nn/learner.js";
import { crossEntropy } from "../nn/losses.js";
import { indices, type Tensors } from "../nn/tensor.js";
import { seededRandom } from "../random.js";
import type { EpochResult } from "../training/checkpoint.js";
import { type Course, prepareFolder, runCourse, type TrainOptions } from "../training/run.js";
import { epochBatches, STREAMS } from "../training/schedule.js";
import { type LanguageModel, networkOf, writeLanguageModel } from "./model.js";
import type { Sequence } from "./network.js";
import type { LmData } from "./pairs.js";
import { LmParser } from "./parser.js";
import type { LmRecipe } from "./recipe.js";
import { rateOf, startingModel } from "./start.js";
import type { Pair } from "./vocabulary.js";

/** No batch should be longer. */
const LONGEST_EXAMPLE = 1024;

interface Example extends Sequence {
  /** The token that follows each scored one. */
  targets: number[];
}

/** Trains by a recipe, or goes on from the checkpoint in the output folder. Silver epochs come first, and include gold. */
export async function trainLm(recipe: LmRecipe, data: LmData, options: TrainOptions): Promise<EpochResult[]> {
  const { output, threads } = options;
  const { seed } = recipe;
  await prepareFolder(output);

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
  const course: Course<Example[]> = {
    recipe,
    identity: [model.config, [...gold, ...silver].map(({ tokens }) => tokens)],
    learner,
    epochs: epochs.map((examples, epoch) => {
      const lengths = examples.map(({ tokens }) => tokens.length);
      const batches = epochBatches(lengths, recipe.batchTokens, seededRandom(seed, STREAMS.order, epoch));
      return batches.map((members) => members.map((index) => examples[index]));
    }),
    feedsOf: (batch) => {
      const feeds: Tensors = new Map();
      const columnOf = network.feed(feeds, batch);
      return feeds.set("targets", indices(batch.flatMap(({ targets }) => targets.map(columnOf))));
    },
    score: async (epoch): Promise<EpochResult["dev"]> => {
      if ((epochs.length - epoch) % recipe.devEvery !== 0) return {};
      const parses = await parser.parse(data.dev.map(({ sentence }) => sentence));
      const [wanted, found] = [data.dev, parses].map((each) => each.map(({ ulf }) => ulf));
      return { semBleu: semBleu(wanted, found) };
    },
    merit: (dev) => dev.semBleu,
    keep: () => {
      const tuned = [...learner.weights].filter(([name]) => learner.state.has(name));
      return writeLanguageModel(output, model.config, new Map(tuned));
    },
  };
  return runCourse(course, options).finally(() => parser.release());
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
