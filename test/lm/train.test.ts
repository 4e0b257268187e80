import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readLmRecipe } from "../../src/lm/recipe.js";
import { trainLm } from "../../src/lm/train.js";
import { formatUlf, parseUlf } from "../../src/ulf/notation.js";
import { purport, scratchFolder } from "../support/cli.js";
import { writeTinyModel } from "./tiny-models.js";

const scratch = scratchFolder();
const pairs = [
  ["I go.", "(i.pro (pres go.v))"],
  ["We ran.", "(we.pro (past run.v))"],
  ["Go!", "((you.pro (pres go.v)) !)"],
].map(([sentence, ulf]) => ({ sentence, ulf: parseUlf(ulf) }));

test.each([
  ["gpt2", "with adapters over an int8 base", { adapterRank: 16 }],
  ["llama", "fully, on English and ULF together", { loss: "joint", output: "all" }],
])("a tiny %s tuned %s learns its pairs, and the command parses with it", async (family, _, fields) => {
  const [path, output] = [join(scratch, `${family}.json`), join(scratch, `${family}-tuned`)];
  const base = await writeTinyModel(join(scratch, family), family);
  const rates = { layers: 0.01, marks: 0.03 };
  writeFileSync(path, JSON.stringify({ base, epochs: 150, devEvery: 150, dropout: 0, rates, ...fields }));
  await trainLm(
    await readLmRecipe(path),
    { gold: [...pairs, ...pairs], silver: [], dev: pairs },
    { output, threads: 1 },
  );
  const input = pairs.map(({ sentence }) => sentence).join("\n");
  const { stdout } = purport(["lm", "parse", "--model", output, "--input", "lines"], { input });
  expect(stdout).toBe(pairs.map(({ ulf }) => `${formatUlf(ulf)}\n`).join(""));
});

test.each(["gpt2-gold", "gpt2-silver", "gpt2-medium", "gemma-2b"])("the shipped recipe %s reads", async (name) => {
  expect((await readLmRecipe(name)).adapterRank).toBe(16);
});
