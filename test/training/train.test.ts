import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { evaluateUds } from "../../src/evaluation/evaluate-uds.js";
import { loadModel } from "../../src/parser/load-model.js";
import { readModel } from "../../src/parser/model.js";
import { Predictor } from "../../src/parser/predictor.js";
import { load } from "../../src/pipeline/parser.js";
import { Corpora } from "../../src/training/data.js";
import { readRecipe } from "../../src/training/recipe.js";
import { train } from "../../src/training/train.js";
import { MAIN, purport, scratchFolder } from "../support/cli.js";
import { DATA, describeWithData } from "../support/resources.js";
import { writeTinyEncoder } from "../support/tiny-encoder.js";
import { data, HEADS, packed, RATES, WORDS } from "./toy-language.js";

const scratch = scratchFolder();

let recipes = 0;
function recipeFile(fields) {
  const path = join(scratch, `recipe-${++recipes}.json`);
  const start = { encoder: join(scratch, "encoder"), heads: HEADS };
  writeFileSync(
    path,
    JSON.stringify({ start, epochs: 2, batchPieces: 64, rates: RATES, checkpointSteps: 4, ...fields }),
  );
  return path;
}
const run = async (name, fields, hooks = {}) =>
  train(await readRecipe(recipeFile(fields)), packed, { output: join(scratch, name), threads: 1, ...hooks });
const weightsOf = (name) => readFileSync(join(scratch, name, "fp32", "model.safetensors"));

beforeAll(() => writeTinyEncoder(join(scratch, "encoder"), WORDS));

describe("a model trained on a toy language", () => {
  beforeAll(() => run("learned", { epochs: 15 }));

  test.each(["cascade", "rules", "combined"])(
    "gives the right graphs and attributes for unseen sentences by %s",
    async (method) => {
      const scores = await evaluateUds(
        new Predictor(await readModel(join(scratch, "learned")), 1),
        data.dev,
        data.dev,
        method,
      );
      expect(scores).toMatchObject({ sF1: 1, las: 1, upos: 1, attrF1: 1 });
      expect(scores.attrRho).toBeGreaterThan(0.9);
    },
  );

  test("has learned v2 labels and lemmas", async () => {
    const { sentences } = await (await load({ model: join(scratch, "learned") })).parse("the foxes fear owls");
    expect(sentences[0].tokens.map(({ lemma, deprel }) => `${lemma}/${deprel}`)).toEqual([
      "the/det",
      "fox/nsubj",
      "fear/root",
      "owl/obj",
    ]);
  });

  test("keeps what it knows when training goes on from its int8 weights, and stops once dev no longer gains", async () => {
    const rates = { embeddings: 0, encoder: 0, heads: 1e-12 };
    const history = await run("further", { start: { model: join(scratch, "learned") }, rates, epochs: 9, patience: 2 });
    expect(history.map(({ best }) => best)).toEqual([true, false, false]);
    expect(history[0].dev).toMatchObject({ sF1: 1, las: 1 });
  });

  test("has a card with its recipe and scores", () => {
    expect(readFileSync(join(scratch, "learned", "README.md"), "utf8")).toMatch(
      /\| las \| 1\.0000 \|[\s\S]*"epochs": 15/,
    );
  });
});

test("adapters learn over a frozen base, which is merged in on first use and must be the one they were trained on", async () => {
  vi.stubEnv("PURPORT_CACHE", join(scratch, "cache"));
  const encoder = await writeTinyEncoder(join(scratch, "base"), WORDS);
  await run("adapted", { start: { encoder, heads: HEADS, adapterRank: 4 }, epochs: 15 });
  const folder = join(scratch, "adapted");
  expect([...(await readModel(folder)).weights.keys()]).not.toContain("encoder.0.attention.key.weight");
  const merged = await loadModel(folder);
  expect(await evaluateUds(new Predictor(merged, 1), data.dev, data.dev)).toMatchObject({ sF1: 1, las: 1, attrF1: 1 });

  await writeTinyEncoder(encoder, [...WORDS, "other"]);
  expect((await loadModel(folder)).weights).toEqual(merged.weights);
  rmSync(join(scratch, "cache"), { recursive: true });
  await expect(loadModel(folder)).rejects.toThrow("not the weights that the model was trained on");
});

const AVERAGED = { averageSteps: 5 };

test("a run that is broken off goes on to the same weights as an unbroken one, and another seed does not", async () => {
  const unbroken = await run("unbroken", AVERAGED);
  const onStep = (step) => {
    if (step === 23) throw new Error("power cut");
  };
  await expect(run("broken", AVERAGED, { onStep })).rejects.toThrow("power cut");
  const steps = [];
  expect(await run("broken", AVERAGED, { onStep: (step) => steps.push(step) })).toEqual(unbroken);
  expect(steps[0]).toBe(21);
  expect(weightsOf("broken").equals(weightsOf("unbroken"))).toBe(true);

  await run("reseeded", { ...AVERAGED, seed: 2 });
  expect(weightsOf("reseeded").equals(weightsOf("unbroken"))).toBe(false);
  await expect(run("broken", { ...AVERAGED, seed: 2 })).rejects.toThrow(
    /checkpoint\.safetensors: this checkpoint is from another recipe/,
  );
});

test("a folder that holds other work is left alone", async () => {
  mkdirSync(join(scratch, "mine"));
  writeFileSync(join(scratch, "mine", "README.md"), "mine");
  await expect(run("mine", {})).rejects.toThrow("the folder is not empty");
  expect(readdirSync(join(scratch, "mine"))).toEqual(["README.md"]);
});

test.each([
  [{ epoch: 3 }, /Unrecognized key: "epoch"/],
  [{ dropout: { heads: 1 } }, /dropout\.heads: Too big/],
  [{ data: [{ corpus: "ewt", lastEpoch: 1 }] }, /no source has data for epoch 2/],
  [{ attributeWeights: { factual: 2 } }, /attributeWeights.*factual/],
])("the recipe fault %j is named", (fields, message) => {
  const { status, stderr } = purport(["train", recipeFile(fields), "--output", join(scratch, "never")]);
  expect(stderr).toMatch(message);
  expect(status).toBe(1);
});

describeWithData("on the treebank", () => {
  const corpora = Corpora.open(DATA);

  test("no training sentence is worded like a dev sentence, and most have both trees", async () => {
    const loaded = await (await corpora).load([{ corpus: "ewt" }]);
    const [train, dev] = [loaded.sources[0], loaded.dev].map((values) => values.map((value) => value.unpack()));
    const scored = new Set(dev.map(({ words }) => words.map(({ text }) => text).join(" ")));
    expect(train.filter(({ texts }) => scored.has(texts.join(" ")))).toEqual([]);
    expect(train.filter(({ trees }) => trees[1] && trees[2]).length).toBeGreaterThan(11_500);
  });

  test("the command resumes exactly after a kill", async () => {
    const recipe = recipeFile({ trainSentences: 100, devSentences: 20, batchPieces: 256 });
    const args = (name) => ["train", recipe, "--data", DATA, "--threads", "1", "--output", join(scratch, name)];
    const child = spawn(process.execPath, [MAIN, ...args("killed")]);
    child.stderr.on("data", (text) => text.includes("epoch 1:") && child.kill("SIGKILL"));
    expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);
    expect(purport(args("killed")).stderr).toMatch(/step \d\d+\/\d+, loss [\d.]+, \w+ left[\s\S]*epoch 2: loss/);
    const spared = await readRecipe(recipe);
    await train(spared, await (await corpora).load(spared.data), { output: join(scratch, "spared"), threads: 1 });
    expect(weightsOf("killed").equals(weightsOf("spared"))).toBe(true);
  });
});
