import fc from "fast-check";
import { expect, test } from "vitest";
import { bestTree } from "../../src/parser/best-tree.js";
import { seededRandom } from "../../src/random.js";
import { isTree } from "../support/trees.js";

const total = (scores, heads) => heads.reduce((sum, head, word) => sum + scores[word][head], 0);

function* allHeads(words, heads = []) {
  if (heads.length === words) yield heads;
  else for (let head = 0; head <= words; head++) yield* allHeads(words, [...heads, head]);
}

test("of two words that both prefer the root, the one that loses less gives way", () => {
  expect(
    bestTree([
      [5, 0, 4],
      [5, 1, 0],
    ]),
  ).toEqual([2, 0]);
});

test("the tree is as good as the best that exhaustive search finds", () => {
  const matrices = fc.integer({ min: 1, max: 5 }).chain((words) => {
    const row = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: words + 1, maxLength: words + 1 });
    return fc.array(row, { minLength: words, maxLength: words });
  });
  const optimal = fc.property(matrices, (scores) => {
    const heads = bestTree(scores);
    expect(isTree(heads)).toBe(true);
    const totals = [...allHeads(scores.length)].filter(isTree).map((each) => total(scores, each));
    expect(total(scores, heads)).toBe(Math.max(...totals));
  });
  fc.assert(optimal, { seed: 1, numRuns: 400 });
});

test("random scores for 1,000 words give a tree", () => {
  const random = seededRandom(1);
  expect(isTree(bestTree(Array.from({ length: 1000 }, () => Float32Array.from({ length: 1001 }, random))))).toBe(true);
});
