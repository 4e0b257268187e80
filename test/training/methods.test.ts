// Each method that a recipe can choose must learn the toy language.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { openPredictor } from "../../src/cli/open-predictor.js";
import { readModel } from "../../src/parser/model.js";
import { readPretrained } from "../../src/parser/pretrained.js";
import { load } from "../../src/pipeline/parser.js";
import { augmentFiles } from "../../src/training/augment-files.js";
import { readExamples } from "../../src/training/examples.js";
import { planEpochs } from "../../src/training/plan.js";
import { toRecipe } from "../../src/training/recipe.js";
import { train } from "../../src/training/train.js";
import { chooseWordVectors } from "../../src/training/word-vectors.js";
import { scratchFolder } from "../support/cli.js";
import { writeTinyEncoder } from "../support/tiny-encoder.js";
import { data, HEADS, pack, packed, RATES, WORDS } from "./toy-language.js";

const scratch = scratchFolder();
const encoder = join(scratch, "encoder");
const vectors = join(scratch, "glove.txt");

function file(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

beforeAll(async () => {
  await writeTinyEncoder(encoder, WORDS);
  const lines = WORDS.map((word, row) => `${word} ${WORDS.map((_, column) => Number(row === column)).join(" ")}\n`);
  writeFileSync(vectors, lines.join(""));
});

const NO_DROPOUT = { pieces: 0, encoder: 0, heads: 0 };
let runs = 0;
async function learn(start, fields = {}, sources = packed.sources) {
  const output = join(scratch, `run-${++runs}`);
  const recipe = { epochs: 10, batchPieces: 64, rates: RATES, devGraph: "cascade", dropout: NO_DROPOUT, ...fields };
  recipe.start = { ...start, heads: { ...HEADS, ...start.heads } };
  const history = await train(toRecipe(recipe, "test"), { ...packed, sources }, { output, threads: 1 });
  return { output, dev: history.findLast(({ best }) => best).dev };
}
const weightsOf = async (folder) => (await readModel(join(folder, "fp32"))).weights;
const PERFECT = { sF1: 1, las: 1, attrF1: 1 };
const small = { layers: 2, width: 32, vectorWidth: 8 };

test.each([
  ["a BiLSTM over learned vectors", { wordEncoder: { ...small, kind: "bilstm", characters: false } }],
  ["a Transformer over vectors and characters", { wordEncoder: { ...small, kind: "transformer" } }],
  ["no syntax", { encoder, heads: { syntax: "none" } }],
  ["a joint loss", { encoder, heads: { syntax: "joint" } }],
  ["attention", { encoder, heads: { syntax: "attention" } }],
  ["span refinement", { encoder, heads: { refineSpans: true } }],
  ["mixed layers", { encoder }, { mixLayers: [0] }],
  ["averaged weights", { encoder }, { averageSteps: 10 }],
  ["squared, even attribute losses", { encoder }, { valueLoss: "squared", evenAttributes: true, confidencePower: 1 }],
])("%s learns", async (_, start, fields = {}) => {
  expect((await learn(start, fields)).dev).toMatchObject(PERFECT);
});

test("a BiLSTM learns over a file's vectors and a pretrained encoder, and changes neither", async () => {
  const wordEncoder = { ...small, kind: "bilstm", vectors };
  const { dev, output } = await learn({ wordEncoder, encoder }, { rates: { ...RATES, embeddings: 0 } });
  expect(dev).toMatchObject(PERFECT);
  const [weights, name] = [await weightsOf(output), "encoder.1.feedForward.output.weight"];
  expect(weights.get(name)).toEqual((await readPretrained(encoder)).weights.get(name));
  expect(weights.get("wordEncoder.vectors")).toEqual((await chooseWordVectors([], vectors)).table);
});

test("the character CNN alone tells words apart", async () => {
  const wordEncoder = { ...small, kind: "transformer", vectors: file("other.txt", "unrelated 1 2\n") };
  const { output } = await learn({ wordEncoder }, { epochs: 20 });
  const { sentences } = await (await load({ model: output })).parse("the foxes fear owls");
  expect(sentences[0].tokens.map(({ lemma }) => lemma)).toEqual(["the", "fox", "fear", "owl"]);
});

test("frozen layers stay as they were, and without syntax its losses do not reach the encoder", async () => {
  const original = (await readPretrained(encoder)).weights;
  const changed = async (start, fields) => {
    const weights = await weightsOf((await learn(start, { epochs: 1, ...fields })).output);
    const names = [0, 1].map((layer) => `encoder.${layer}.attention.value.weight`);
    return names.map((name) => `${weights.get(name).data}` !== `${original.get(name).data}`);
  };
  expect(await changed({ encoder }, { frozenLayers: 1 })).toEqual([false, true]);
  expect(await changed({ encoder, heads: { syntax: "none" } }, { losses: SYNTAX_ONLY })).toEqual([false, false]);
});

const SYNTAX_ONLY = { classes: 0, spans: 0, edges: 0, nodeValues: 0, edgeValues: 0, masks: 0 };

describe("augmentation", () => {
  const lines = data.train.map(({ texts }) => texts.join(" "));
  const withoutGraphs = pack(data.train.map(({ texts, trees }) => ({ texts, trees })));

  async function label(model, options) {
    const output = join(scratch, `labelled-${++runs}.jsonl`);
    const files = [file("text.txt", lines.join("\n"))];
    await augmentFiles(await openPredictor({ model, threads: 1 }), { files, seed: 1, ...options }, output);
    const examples = [];
    for await (const example of readExamples(output)) examples.push(example);
    return examples;
  }
  /** The student sees graphs only in the teacher's labels. */
  const teach = (examples) =>
    learn({ encoder }, { data: [{ files: ["gold"], perEpoch: 10 }, { files: ["silver"] }] }, [
      withoutGraphs,
      pack(examples),
    ]);

  test("a student learns graphs from PredPatt's labels on the trees of a syntax-only teacher", async () => {
    const teacher = await learn({ encoder }, { losses: SYNTAX_ONLY, devGraph: "rules" });
    expect((await teach(await label(teacher.output, { labels: "predpatt" }))).dev.sF1).toBe(1);
  });

  test("a student learns graphs and attributes by distillation", async () => {
    const teacher = await learn({ encoder });
    const examples = await label(teacher.output, { labels: "distill", attributes: true });
    expect((await teach(examples)).dev).toMatchObject(PERFECT);
  });

  test("an outside parser's trees are kept, and a sentence with no predicate is filtered out", async () => {
    const rows = (words) => words.map((row, at) => `${at + 1}\t${row.replaceAll(" ", "\t")}\t_\t_\n`).join("");
    const odd = rows(["owls owl NOUN _ _ 2 dobj", "fear fear VERB _ _ 0 root", "bees bee NOUN _ _ 2 nsubj"]);
    const trees = file("trees.conllu", `${odd}\n${rows(["owls owl NOUN _ _ 0 root"])}\n`);
    const examples = await label("fast", { files: [trees], labels: "predpatt", keepTrees: true });
    expect(examples.map(({ trees }) => trees[1].map(({ deprel }) => deprel))).toEqual([["dobj", "root", "nsubj"]]);
    expect(examples[0].uds.graph.nodes.map(({ id }) => id).sort()).toEqual(["arg-1", "arg-3", "pred-2"]);
  });

  test("pre-training reads its source round and round, and then gives way to fine-tuning", () => {
    const sources = [
      { files: ["silver"], perEpoch: 2, lastEpoch: 2 },
      { corpus: "ewt", firstEpoch: 3 },
    ];
    const recipe = toRecipe({ start: { encoder }, epochs: 3, data: sources }, "test");
    const epochs = planEpochs(recipe, [3, 2], [5, 5, 5, 5, 5]).map((batches) => batches.flat().sort());
    expect(epochs).toEqual([
      [0, 1],
      [0, 2],
      [3, 4],
    ]);
  });
});

describe("word vectors", () => {
  test.each([
    ["a byte-order mark and CR LF", "\uFEFFa 1 2\r\n. . 3 4\r\n\r\n"],
    ["a line with the table's size", "2 2\na 1 2 \n. . 3 4"],
  ])("are read from a file with %s", async (_, text) => {
    const { vocabulary, table } = await chooseWordVectors([], file("vectors.txt", text));
    expect([vocabulary, [...table.data]]).toEqual([
      ["a", ". ."],
      [0, 0, 0, 0, 1, 2, 3, 4],
    ]);
  });

  test.each([
    ["a 1 2\nb 3\n", "vectors.txt:2: expected a word and 2 numbers"],
    ["a 1 x\n", "vectors.txt:1: expected a word and 2 numbers"],
    ["", "vectors.txt: no vectors"],
  ])("in %j are refused", async (text, message) => {
    await expect(chooseWordVectors([], file("vectors.txt", text))).rejects.toThrow(message);
  });
});
