import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readBase } from "../../src/lm/base.js";
import { Network } from "../../src/lm/network.js";
import { Pieces } from "../../src/lm/vocabulary.js";
import { KeyValueCache } from "../../src/nn/causal-attention.js";
import { Graph } from "../../src/nn/graph.js";
import { writeSafetensors } from "../../src/nn/safetensors.js";
import { Session } from "../../src/nn/session.js";
import { rowOf, zeros } from "../../src/nn/tensor.js";
import { scratchFolder } from "../support/cli.js";
import { describeWithHub } from "../support/resources.js";
import { largestDifference } from "../support/tensors.js";
import { REFERENCE, tinyWeights, writeTinyModel } from "./tiny-models.js";

const scratch = scratchFolder();
const tiny = (name, folder = name, changes = {}) => writeTinyModel(join(scratch, folder), name, changes);

/** With one mark, piece n is token n + 1. */
const sequenceOf = (ids) => ({ tokens: ids.map((id) => id + 1), scored: ids.length });

async function open({ architecture, weights }, options = {}) {
  const graph = new Graph();
  const network = new Network(graph, architecture, { marks: 1, allPieces: true, ...options });
  const session = await Session.compile(graph, [network.logits, ...network.attention.fresh], 1);
  const mark = zeros(1, architecture.width);
  return { network, session, feeds: new Map([...weights, ["marks", mark], ["marks.out", mark]]) };
}

async function logitsOf(base, ids) {
  const { network, session, feeds } = await open(base);
  network.feed(feeds, ids.map(sequenceOf));
  return (await session.run(feeds))[0];
}

async function expectReference(base, { ids, stride, logits }, tolerance) {
  const ours = await logitsOf(base, ids);
  const kept = ours.data.filter((_, cell) => cell % ours.shape[1] > 0).filter((_, cell) => cell % stride === 0);
  expect(kept.length).toBe(logits.length);
  expect(largestDifference(kept, logits)).toBeLessThan(tolerance);
}

describe.each(Object.keys(REFERENCE.tiny))("a tiny %s", (name) => {
  test("gives the logits of the transformers library", async () => {
    await expectReference(await readBase(await tiny(name)), REFERENCE.tiny[name], 1e-4);
  });

  test("gives the same logits through the cache, as it grows and as a sequence leaves", async () => {
    const base = await readBase(await tiny(name));
    const [long, short] = REFERENCE.tiny[name].ids;
    const whole = await logitsOf(base, [long]);
    const { network, session, feeds } = await open(base, { cached: true });
    const cache = new KeyValueCache(network.attention, 2);
    const run = async (parts) => {
      network.feed(
        feeds,
        parts.map((ids, at) => ({ ...sequenceOf(ids), position: cache.lengths[at] })),
      );
      cache.feed(feeds);
      const [logits, ...fresh] = await session.run(feeds);
      cache.add(
        fresh,
        parts.map((ids) => ids.length),
      );
      return rowOf(logits, logits.shape[0] - 1);
    };
    await run([short, long.slice(0, 2)]);
    for (let at = 2; at < long.length; at++) {
      if (at === 5) cache.remove(0);
      const scores = await run(at < 5 ? [[7], [long[at]]] : [[long[at]]]);
      expect(largestDifference(scores, rowOf(whole, at))).toBeLessThan(1e-4);
    }
  });
});

describeWithHub("a language model from the hub", () => {
  test.each(Object.keys(REFERENCE.hub))(
    "%s gives the pieces and logits of the transformers library",
    { timeout: 400_000 },
    async (name) => {
      const base = await readBase(name);
      const pieces = new Pieces(base.tokenizer);
      const ids = REFERENCE.sentences.map((sentence) => [base.architecture.start, ...pieces.ofWords(sentence)]);
      expect(ids).toEqual(REFERENCE.hub[name].ids);
      await expectReference(base, REFERENCE.hub[name], 2e-3);
    },
  );
});

test("a cut output layer gives each sequence the full layer's scores for its own choices, and bars the others", async () => {
  const base = await readBase(await tiny("llama"));
  const { ids } = REFERENCE.tiny.llama;
  const whole = await logitsOf(base, ids);
  const { network, session, feeds } = await open(base, { allPieces: false });
  const columnOf = network.feed(feeds, [
    { ...sequenceOf(ids[0]), choices: [40, 7] },
    { ...sequenceOf(ids[1]), choices: [7, 13] },
  ]);
  const [cut] = await session.run(feeds);
  const last = cut.shape[0] - 1;
  expect(cut.shape[1]).toBe(4);
  expect(rowOf(cut, 0)[columnOf(40)]).toBeCloseTo(rowOf(whole, 0)[40], 4);
  expect(rowOf(cut, last)[columnOf(7)]).toBeCloseTo(rowOf(whole, last)[7], 4);
  expect(rowOf(cut, last)[columnOf(40)]).toBeLessThan(-1e8);
});

test("rotary settings are read as version 4 of the library writes them too", async () => {
  const { rope_theta, ...rope_scaling } = REFERENCE.tiny.llama3.config.rope_parameters;
  const folder = await tiny("llama3", "version4", { rope_parameters: undefined, rope_theta, rope_scaling });
  await expectReference(await readBase(folder), REFERENCE.tiny.llama3, 1e-4);
});

test("weights load from shards", async () => {
  const folder = await tiny("gemma", "shards");
  rmSync(join(folder, "model.safetensors"));
  const tensors = [...tinyWeights("gemma")];
  const shardOf = (at) => `part-${at % 2}.safetensors`;
  for (const shard of [0, 1]) {
    const half = new Map(tensors.filter((_, at) => at % 2 === shard));
    await writeSafetensors(join(folder, shardOf(shard)), { tensors: half, metadata: {} });
  }
  const index = join(folder, "model.safetensors.index.json");
  const weight_map = Object.fromEntries(tensors.map(([name], at) => [name, shardOf(at)]));
  writeFileSync(index, JSON.stringify({ weight_map }));
  await expectReference(await readBase(folder), REFERENCE.tiny.gemma, 1e-4);

  writeFileSync(index, readFileSync(index, "utf8").replace("part-0", "../part-0"));
  await expect(readBase(folder)).rejects.toThrow("a shard must be a plain file name");
});

test.each([
  ["gpt2", { model_type: "bert" }, /config\.json: model_type: .*Use a GPT-2, Llama or Gemma model/],
  ["gpt2", { activation_function: "relu" }, /config\.json: activation_function/],
  ["llama", { rope_parameters: { rope_type: "yarn" } }, /rope_type must be "default" or "llama3"/],
  ["llama", { num_hidden_layers: 3 }, /the weights lack layers\.2\.input_layernorm\.weight/],
  ["gemma", { intermediate_size: 50 }, /the weights lack layers\.0\.mlp\.gate_proj\.weight in the shape/],
])("a %s with %j is refused", async (name, changes, message) => {
  await expect(readBase(await tiny(name, "changed", changes))).rejects.toThrow(message);
});
