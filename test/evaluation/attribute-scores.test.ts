import { join } from "node:path";
import { expect, test } from "vitest";
import { attributeF1, pearson, scoreAttributes, tuneThreshold } from "../../src/evaluation/attribute-scores.js";
import { readText } from "../../src/io/read.js";
import { DATA, describeWithData } from "../support/resources.js";

test.each([
  [[1, 2, 3], [1, 3, 2], 0.5],
  [[1, 2, 3], [6, 4, 2], -1],
  [[0.1, 0.1, 0.1], [1, 3, 2], 0],
  [[], [], 0],
])("the correlation of %j with %j is %d", (predicted, gold, rho) => {
  expect(pearson({ predicted, gold })).toBeCloseTo(rho, 12);
});

test("the best threshold is the largest that parts the classes", () => {
  const sample = { predicted: [0.5, 1, 2], gold: [-1, 0, 1] };
  expect(attributeF1(sample, 0)).toBe(0.5);
  expect(tuneThreshold(sample)).toBeCloseTo(1.998, 3);
  expect(attributeF1(sample, tuneThreshold(sample))).toBe(1);
});

describeWithData("against the paper's scorer", () => {
  test.each(["tune", "score"])("the %s half has the same thresholds and scores", async (half) => {
    const path = join(DATA, "uds/reference/metrics/attribute-metric-case.json.gz");
    const { attributes, expected } = JSON.parse(await readText(path));
    const samples = (key) => new Map(attributes.map((attribute) => [attribute.name, attribute[key]]));
    const scores = scoreAttributes(samples(half), samples("tune"));
    expect(Object.values(scores.attributes).map((row) => row.threshold)).toEqual(
      attributes.map((row) => row.threshold),
    );
    expect(scores.rho).toBeCloseTo(expected[half].rho, 6);
    expect(scores.f1).toBeCloseTo(expected[half].f1, 12);
  });
});
