import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { loadGold } from "../../src/corpus/gold.js";
import { fScore } from "../../src/evaluation/f-score.js";
import { scoreGraphs } from "../../src/evaluation/graph-scores.js";
import { matchGraphs } from "../../src/evaluation/s-score.js";
import { scoreTrees } from "../../src/evaluation/tree-scores.js";
import { readText } from "../../src/io/read.js";
import { parseConllu } from "../../src/syntax/conllu.js";
import { graphWithoutPredheads } from "../../src/uds/from-tree.js";
import { DATA, describeWithData } from "../support/resources.js";

test("an edge matches even where its ends do not", () => {
  const edges = [[0, 1, "dependency"]];
  const counts = matchGraphs({ nodes: ["left", "Ann"], edges }, { nodes: ["ran", "Bo", "far"], edges });
  expect(counts).toEqual({ matched: 1, gold: 3, predicted: 4 });
});

test("counts are summed before they are divided", () => {
  const counts = [
    { matched: 1, gold: 1, predicted: 2 },
    { matched: 2, gold: 5, predicted: 2 },
  ];
  expect(fScore(counts)).toEqual({ precision: 0.75, recall: 0.5, f1: 0.6 });
  expect(fScore([])).toEqual({ precision: 0, recall: 0, f1: 0 });
});

test("a large graph with equal labels and a repeated edge matches itself wholly", () => {
  const nodes = Array.from({ length: 60 }, (_, node) => `w${node % 4}`);
  const edges = [...nodes.map((_, node) => [node >> 1, node, "dependency"]), [3, 7, "dependency"]];
  expect(fScore([matchGraphs({ nodes, edges }, { nodes, edges })]).f1).toBe(1);
});

/** Tries every mapping. */
function bestMatch(gold, predicted, images = []) {
  if (images.length < gold.nodes.length) {
    const free = [...predicted.nodes.keys()].filter((image) => !images.includes(image));
    return Math.max(...[-1, ...free].map((image) => bestMatch(gold, predicted, [...images, image])));
  }
  const unused = predicted.edges.map(String);
  const edges = gold.edges.filter(([from, to, label]) => {
    const found = unused.indexOf(String([images[from], images[to], label]));
    return found >= 0 && unused.splice(found, 1);
  });
  return edges.length + gold.nodes.filter((label, node) => label === predicted.nodes[images[node]]).length;
}

test("on small graphs the search never passes the best mapping, and nearly always finds it", () => {
  const edge = fc.tuple(fc.nat(3), fc.nat(3), fc.constantFrom("head", "dependency"));
  const graph = fc.record({
    nodes: fc.array(fc.constantFrom("a", "b", "c"), { minLength: 4, maxLength: 4 }),
    edges: fc.array(edge, { maxLength: 6 }),
  });
  const pairs = fc.sample(fc.tuple(graph, graph), { seed: 1, numRuns: 300 });
  const shortfalls = pairs.map(
    ([gold, predicted]) => bestMatch(gold, predicted) - matchGraphs(gold, predicted).matched,
  );
  expect(Math.min(...shortfalls)).toBe(0);
  expect(shortfalls.filter(Boolean).length).toBeLessThan(15);
});

describeWithData("against the paper's scorer", () => {
  const folder = join(DATA, "uds/reference/metrics");

  test("finds the best mapping of each sample pair", () => {
    const pairs = readFileSync(join(folder, "s-score-pairs.jsonl"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(pairs).toHaveLength(200);
    expect(pairs.map(({ gold, predicted }) => matchGraphs(gold, predicted))).toEqual(
      pairs.map((pair) => ({
        matched: pair.matched_optimum,
        gold: pair.gold_triples,
        predicted: pair.predicted_triples,
      })),
    );
  });

  test("scores a weak parser's trees the same, and its graphs a little higher for the better search", async () => {
    const gold = await loadGold(DATA, ["dev"]);
    const predicted = parseConllu(await readText(join(folder, "dev-parsed.conllu.gz")), "dev-parsed").map(
      ({ words }) => ({
        words,
        graph: graphWithoutPredheads(words),
      }),
    );
    const kept = (side) => side.filter((_, index) => gold[index].graph.nodes.length > 0).map(({ words }) => words);
    const { upos, uas, las } = scoreTrees(kept(gold), kept(predicted));
    expect([upos, uas, las].map((score) => score.toFixed(4))).toEqual(["0.9428", "0.8221", "0.7819"]);

    const scores = scoreGraphs(gold, predicted);
    expect(scores.scoredSentences).toBe(1421);
    for (const gain of [scores.sF1 - 0.8528, scores.sF1Nodes - 0.8687]) {
      expect(gain).toBeGreaterThan(0);
      expect(gain).toBeLessThan(0.006);
    }
  });
});
