import { pairedTTest, spreadOf } from "../../evaluation/t-test.js";
import { alignedTable } from "../../io/table.js";
import type { RunScores } from "./runner.js";

/** Scores come in the order of the seeds. */
export interface TableRow {
  run: string;
  scores: RunScores[];
  against?: string;
  baseline?: RunScores[];
}

/** The paper's columns. */
const COLUMNS = {
  "S-P": "sPrecision",
  "S-R": "sRecall",
  "S-F1": "sF1",
  "Attr. ρ": "attrRho",
  "Attr. F1": "attrF1",
  UAS: "uas",
  LAS: "las",
  POS: "upos",
} as const;
type Metric = (typeof COLUMNS)[keyof typeof COLUMNS];
const SIGNIFICANT = 0.05;

/** Means over seeds. † and ‡ mark one that is above or below its baseline's, at 95% by a paired t-test. */
export function formatTable(rows: TableRow[]): string {
  const lines = rows.map(({ run, scores, against, baseline }) => {
    const valuesOf = (all: RunScores[], metric: Metric): number[] => all.map((each) => each[metric]);
    const test = (metric: Metric) => baseline && pairedTTest(valuesOf(scores, metric), valuesOf(baseline, metric));
    const means = Object.values(COLUMNS).map((metric) => {
      const { difference = 0, p = 1 } = test(metric) ?? {};
      const mark = p < SIGNIFICANT ? (difference > 0 ? "†" : "‡") : "";
      return shown(spreadOf(valuesOf(scores, metric)).mean, metric === "attrRho" ? 1 : 100) + mark;
    });
    const { difference = Number.NaN, p = Number.NaN } = test("sF1") ?? {};
    const { deviation } = spreadOf(valuesOf(scores, "sF1"));
    return [run, ...means, shown(deviation, 100), against, shown(difference, 100), shown(p, 1)];
  });
  return alignedTable([["run", ...Object.keys(COLUMNS), "S-F1 sd", "against", "Δ S-F1", "p"], ...lines]);
}

function shown(value: number, factor: number): string {
  return Number.isNaN(value) ? "-" : (factor * value).toFixed(factor === 1 ? 3 : 2);
}
