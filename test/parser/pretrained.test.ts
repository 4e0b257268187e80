import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Graph } from "../../src/nn/graph.js";
import { Session } from "../../src/nn/session.js";
import { balanceMatrices, measureBalance } from "../../src/parser/balance.js";
import { readPretrained } from "../../src/parser/pretrained.js";
import { Transformer } from "../../src/parser/transformer.js";
import { WordPieces } from "../../src/parser/word-pieces.js";
import { scratchFolder } from "../support/cli.js";
import { describeWithHub } from "../support/resources.js";
import { largestDifference } from "../support/tensors.js";
import { writeTinyEncoder } from "../support/tiny-encoder.js";

const { sentences, stride, cases } = JSON.parse(
  readFileSync(new URL("transformers-reference.json", import.meta.url), "utf8"),
);

async function encode({ config, tokenizer, weights }) {
  const wordPieces = new WordPieces(tokenizer, config);
  const encoded = sentences.map((words) => wordPieces.encode(words));
  const graph = new Graph(weights);
  const encoder = new Transformer(graph, config);
  const feeds = new Map();
  encoder.feed(feeds, encoded, Math.max(...encoded.flatMap(({ windows }) => windows)));
  const [{ data }] = await (await Session.compile(graph, [encoder.pieces], 1)).run(feeds);
  return { encoded, data };
}

describeWithHub("an encoder from the hub", () => {
  test.each(cases)(
    "$name gives the pieces and states of the transformers library",
    { timeout: 400_000 },
    async ({ name, ids, states }) => {
      const { encoded, data } = await encode(await readPretrained(name));
      expect(encoded.map((sequence) => sequence.ids)).toEqual(ids);
      const kept = data.filter((_, index) => index % stride === 0);
      expect(kept.length).toBe(states.length);
      expect(largestDifference(kept, states)).toBeLessThan(1e-4);
    },
  );
});

const scratch = scratchFolder();

test("an encoder loads from a folder, with the layers asked for", async () => {
  const folder = await writeTinyEncoder(join(scratch, "whole"));
  const [whole, cut] = [await readPretrained(folder), await readPretrained(folder, { layers: [1], window: 20 })];
  expect(whole.config).toMatchObject({ layers: 2, window: 64 });
  expect(cut.config).toMatchObject({ layers: 1, window: 20 });
  expect(cut.weights.get("encoder.0.attention.key.weight")).toEqual(
    whole.weights.get("encoder.1.attention.key.weight"),
  );
  await expect(readPretrained(folder, { layers: [2] })).rejects.toThrow(
    /model\.safetensors: no tensor encoder\.layer\.2/,
  );
});

test("balancing narrows an encoder's wide dimensions and leaves its outputs as they were", async () => {
  const pretrained = await readPretrained(await writeTinyEncoder(join(scratch, "balanced")));
  const before = await encode(pretrained);
  const balance = await measureBalance(pretrained, sentences);
  expect(Math.min(...balance.get("encoder.1.attention.gain").data)).toBeLessThan(0.95);
  balanceMatrices(pretrained.config, pretrained.weights, balance);
  const config = { ...pretrained.config, balanced: true };
  const after = await encode({ ...pretrained, config, weights: new Map([...pretrained.weights, ...balance]) });
  expect(largestDifference(after.data, before.data)).toBeLessThan(1e-4);
});

test("a model of another family is refused", async () => {
  const folder = await writeTinyEncoder(join(scratch, "other"));
  writeFileSync(join(folder, "config.json"), '{"model_type":"gpt2"}');
  await expect(readPretrained(folder)).rejects.toThrow(/config\.json: model_type: .*Use a BERT or RoBERTa encoder/);
});

test("a path that does not exist is not taken for a hub name", async () => {
  await expect(readPretrained("../no/such/folder")).rejects.toThrow("../no/such/folder: no such folder.");
});
