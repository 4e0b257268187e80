import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bootstrapInterval } from "../../src/evaluation/bootstrap.js";
import { countTriples } from "../../src/evaluation/el-smatch.js";
import { countPaths, semBleu } from "../../src/evaluation/sembleu.js";
import { matchTrees } from "../../src/evaluation/tree-match.js";
import { scoreUlfs } from "../../src/evaluation/ulf-scores.js";
import { graphOf, parseUlf } from "../../src/ulf/index.js";
import { DATA, describeWithData } from "../support/resources.js";

const present = parseUlf("(she.pro ((pres prog) run.v))");
const past = parseUlf("(she.pro ((past prog) run.v))");

test("one wrong atom", () => {
  expect(scoreUlfs([present], [past])).toMatchObject({
    semBleu: expect.closeTo(0.50756, 5),
    elSmatch: 8 / 9,
    exactMatch: 0,
  });
});

test("case and word positions do not count", () => {
  const scores = scoreUlfs([present], [parseUlf("(SHE.PRO~1 ((PRES PROG~2) RUN.V~3))")]);
  expect(scores).toMatchObject({ semBleu: 1, elSmatch: 1, exactMatch: 1, unproven: 0 });
});

test("a missing prediction costs its gold", () => {
  const scores = scoreUlfs([present, past], [present, undefined]);
  expect(scores).toMatchObject({ semBleu: Math.exp(-1), elSmatch: 2 / 3, exactMatch: 0.5 });
});

test("a long, repetitive ULF scores exactly 1 against itself", () => {
  const long = Array(60).fill(present);
  expect(scoreUlfs([long], [long])).toMatchObject({ semBleu: 1, elSmatch: 1, unproven: 0 });
});

test("unequal numbers of ULFs, and an outsize ULF, are refused", () => {
  expect(() => scoreUlfs([present], [])).toThrow("Gold has 1 ULFs and the prediction 0");
  expect(() => scoreUlfs([present], [Array(1000).fill(present)])).toThrow("ULF 1 has over 3000 nodes");
});

test("the bootstrap interval of a proportion is the textbook one, and depends on the seed alone", () => {
  const coins = Array.from({ length: 400 }, (_, at) => at % 2);
  const mean = (sample) => sample.reduce((sum, coin) => sum + coin) / sample.length;
  const [low, high] = bootstrapInterval(coins, mean, { resamples: 5000 });
  expect([low, high]).toEqual([expect.closeTo(0.5 - 0.049, 2), expect.closeTo(0.5 + 0.049, 2)]);
  expect(bootstrapInterval(coins, mean, { resamples: 5000 })).toEqual([low, high]);
});

test("the tree match equals a search of every mapping", () => {
  const { ulf } = fc.letrec((tie) => ({
    ulf: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom("a", "b", "c"),
      fc.array(tie("ulf"), { minLength: 2, maxLength: 3 }),
    ),
  }));
  const tree = ulf.map(graphOf).filter((nodes) => nodes.length > 3 && nodes.length < 8);
  const property = fc.property(tree, tree, (first, second) => {
    const gain = (node, image) => Number(first[node].label === second[image].label);
    const search = (images) => {
      const node = images.length;
      if (node === first.length) return 0;
      const { parent, role } = first[node];
      const edge = (image) =>
        Number(node > 0 && second[image].role === role && second[image].parent === images[parent]);
      const free = [...second.keys()].filter((image) => !images.includes(image));
      const scores = free.map((image) => gain(node, image) + edge(image) + search([...images, image]));
      return Math.max(search([...images, undefined]), ...scores);
    };
    expect(matchTrees(first, second, gain)).toEqual({ score: search([]), proven: true });
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

describeWithData("the metric fixtures", () => {
  const fixtures = () => JSON.parse(readFileSync(`${DATA}/ulf/metric-fixtures.json`, "utf8"));

  test("each pair has the reference counts and score", () => {
    const { pairs } = fixtures();
    expect(pairs).toHaveLength(200);
    for (const { gold, hyp, sembleu, elsmatch } of pairs) {
      const ulfs = [parseUlf(gold), parseUlf(hyp)];
      expect({
        paths: countPaths(...ulfs),
        score: semBleu([ulfs[0]], [ulfs[1]]),
        triples: countTriples(...ulfs),
      }).toEqual({
        paths: {
          matched: sembleu.matched,
          predicted: sembleu.hyp_ngrams,
          goldLength: sembleu.gold_length,
          predictedLength: sembleu.hyp_length,
        },
        score: expect.closeTo(sembleu.score, 9),
        triples: {
          matched: elsmatch.matched_exact,
          gold: elsmatch.gold_triples,
          predicted: elsmatch.hyp_triples,
          proven: true,
        },
      });
    }
  });

  test("so has the corpus", () => {
    const { pairs, corpus } = fixtures();
    const column = (name) => pairs.map((pair) => parseUlf(pair[name]));
    expect(scoreUlfs(column("gold"), column("hyp"))).toMatchObject({
      semBleu: expect.closeTo(corpus.all.sembleu.score, 9),
      elSmatch: expect.closeTo(corpus.all.elsmatch.f1_exact, 9),
    });
  });
});
