import { expect, test } from "vitest";
import { scoreConfidence } from "../../src/evaluation/decisions.js";
import { logistic } from "../../src/parser/confidence.js";
import { seededRandom } from "../../src/random.js";
import { fitLogistic } from "../../src/training/calibrate.js";

test("calibration finds how often an overconfident model is right", () => {
  const random = seededRandom(1);
  const verdicts = Array.from({ length: 4000 }, () => {
    const evidence = [1, 12 * random() - 2];
    return { evidence, right: random() < logistic([-0.5, 0.4], evidence) };
  });
  const errorWith = (weights) =>
    scoreConfidence(verdicts.map(({ evidence, right }) => ({ right, confidence: logistic(weights, evidence) }))).error;
  expect(errorWith([0, 1])).toBeGreaterThan(0.1);
  expect(errorWith(fitLogistic(verdicts))).toBeLessThan(0.02);
});

test("calibration error is the mean gap between each bin's confidence and its accuracy", () => {
  const verdicts = [
    { confidence: 1, right: true },
    { confidence: 0.9, right: false },
    { confidence: 0.25, right: true },
    { confidence: 0.25, right: false },
  ];
  expect(scoreConfidence(verdicts)).toEqual({ accuracy: 0.5, error: 0.35, sureShare: 0.5, sureAccuracy: 0.5 });
});
