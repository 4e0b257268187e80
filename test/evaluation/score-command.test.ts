import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { formatScores } from "../../src/cli/score-table.js";
import { purport, scratchFolder } from "../support/cli.js";

const folder = scratchFolder();

function save(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const word = (text, upos, head, deprel) => ({ text, lemma: "_", upos, head, deprel });
const sentence = (name) => [
  word(name, "PROPN", 2, "nsubj"),
  word("left", "VERB", 0, "root"),
  word("early", "ADV", 2, "advmod"),
];
const toConllu = (words) =>
  `${words.map(({ text, upos, head, deprel }, index) => `${index + 1}\t${text}\t_\t${upos}\t_\t_\t${head}\t${deprel}\t_\t_\n`).join("")}\n`;

function toJson(name, factual) {
  const nodes = [
    { id: "arg-1", type: "argument", head: 1, span: [1], attributes: {} },
    { id: "pred-2", type: "predicate", head: 2, span: [2, 3], attributes: { "factuality-factual": factual } },
  ];
  const edges = [{ source: "pred-2", target: "arg-1", type: "dependency", attributes: { "protoroles-volition": 1 } }];
  return `${JSON.stringify({ doc: "a", text: `${name} left early`, tokens: sentence(name), uds: { nodes, edges } })}\n`;
}

const trees = save("gold.conllu", toConllu(sentence("Ann")) + toConllu(sentence("Bo")));
const graphs = save("gold.jsonl", toJson("Ann", 1) + toJson("Bo", -1));
const scoresOf = (args, input) => JSON.parse(purport(["score", ...args, "--json"], { input }).stdout);

test("syntax scores a prediction from standard input", () => {
  const input = toConllu(sentence("Ann")) + toConllu(sentence("Bo")).replace("advmod", "obj");
  expect(scoresOf(["syntax", trees, "-"], input)).toMatchObject({ words: 1, uas: 1, las: 5 / 6 });
  expect(purport(["score", "syntax", trees, "-"], { input }).stdout).toMatch(/^las +83\.33%$/m);
});

test("uds applies the rules to trees, and has no attributes to score", () => {
  const scores = scoresOf(["uds", trees, graphs]);
  expect(scores).toMatchObject({ scoredSentences: 2, sF1: 1, sF1Nodes: 1 });
  expect(scores).not.toHaveProperty("attrRho");
});

test("uds scores the attributes that both sides have", () => {
  expect(scoresOf(["uds", graphs, "-"], toJson("Ann", 1) + toJson("Bo", 2))).toMatchObject({
    attributes: {
      "factuality-factual": { rho: -1, f1: 2 / 3, threshold: 0, count: 2 },
      "protoroles-volition": { rho: 0, f1: 1, threshold: 0, count: 2 },
    },
    attrRho: -0.5,
  });
});

test("uds tells precision from recall", () => {
  const noSubject = toConllu(sentence("Ann")) + toConllu(sentence("Bo")).replace("nsubj", "vocative");
  const scores = scoresOf(["uds", trees, save("short.conllu", noSubject)]);
  expect(scores).toMatchObject({ sPrecisionNodes: 1, sRecallNodes: 0.6 });
});

test.each([
  [
    "a missing sentence",
    "uds",
    graphs,
    toJson("Ann", 1),
    'Sentence 2 differs: the gold has "Bo left early" where the prediction has ended.',
  ],
  ["another sentence", "uds", graphs, toJson("Cy", 1), 'the prediction has "Cy left early"'],
  ["no graph", "uds", graphs, '{"doc":"","text":"","tokens":[]}', "stdin: sentence 1 has no graph."],
  ["heads in a circle", "uds", graphs, toJson("Ann", 1).replace('"head":0', '"head":3'), "cycle"],
  ["another text", "syntax", trees, toConllu(sentence("Cy")), "The texts differ"],
  ["an empty gold file", "syntax", save("empty.conllu", ""), "", "no sentences to score"],
])("%s gets one line and a failure", (_, layer, gold, input, message) => {
  const { status, stdout, stderr } = purport(["score", layer, gold, "-"], { input });
  expect([status, stdout, stderr.trim().split("\n")]).toEqual([1, "", [expect.stringContaining(message)]]);
});

test("a table has a line for each score and a row for each attribute", () => {
  const attributes = { volition: { rho: 0.5, f1: 1, threshold: -0.25, count: 1 } };
  expect(formatScores({ split: "dev", sF1: 0.9125, attrRho: 0.6, attributes })).toBe(
    `split       dev
sF1      91.25%
attrRho   0.600

attributes    rho       f1  threshold  count
volition    0.500  100.00%     -0.250      1
`,
  );
});
