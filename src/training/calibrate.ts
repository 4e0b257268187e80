import { judgeDecisions, type Verdict } from "../evaluation/decisions.js";
import { logistic } from "../parser/confidence.js";
import type { Calibration } from "../parser/config.js";
import type { Model } from "../parser/model.js";
import { Predictor } from "../parser/predictor.js";
import type { DevSample } from "./dev-scores.js";

const SWEEPS = 60;
/** A Gaussian prior, which keeps weights finite where dev has no errors. */
const PRIOR = 1;

/** Fits a model's confidences to how often it is right on dev. A kind of decision that it never made gets none. */
export async function calibrate(model: Model, dev: DevSample, threads: number): Promise<Calibration> {
  const predictor = new Predictor(model, threads);
  const verdicts = await judgeDecisions(predictor, dev.graphs, dev.secondTrees);
  await predictor.release();
  const made = Object.entries(verdicts).filter(([, ofKind]) => ofKind.length > 0);
  return Object.fromEntries(made.map(([kind, ofKind]) => [kind, fitLogistic(ofKind)]));
}

/** By Newton steps on one weight at a time, each at most 1 long. */
export function fitLogistic(verdicts: Verdict[]): number[] {
  const weights = verdicts[0].evidence.map(() => 0);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (let index = 0; index < weights.length; index++) {
      let [slope, curvature] = [PRIOR * weights[index], PRIOR];
      for (const { evidence, right } of verdicts) {
        const probability = logistic(weights, evidence);
        slope += (probability - Number(right)) * evidence[index];
        curvature += probability * (1 - probability) * evidence[index] ** 2;
      }
      weights[index] -= Math.max(-1, Math.min(1, slope / curvature));
    }
  }
  return weights.map((weight) => Number(weight.toFixed(5)));
}
