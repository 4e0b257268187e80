import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pairedTTest } from "../../src/evaluation/t-test.js";
import { readGrid } from "../../src/training/grid/file.js";
import { formatTable } from "../../src/training/grid/table.js";
import { purport, scratchFolder } from "../support/cli.js";
import { DATA, describeWithData } from "../support/resources.js";

const scratch = scratchFolder();

function gridFile(fields) {
  const path = join(scratch, "grid.json");
  const start = { wordEncoder: { kind: "bilstm", layers: 1, width: 32 }, heads: { hidden: 8, biaffine: 8, pair: 8 } };
  const parts = { tiny: { start, epochs: 1, trainSentences: 40, devSentences: 10, devGraph: "cascade" } };
  writeFileSync(path, JSON.stringify({ seeds: [1], parts, steps: {}, tables: {}, ...fields }));
  return path;
}

test("the paired t-test agrees with the closed form for two degrees of freedom", () => {
  const t = 2 * Math.sqrt(3);
  const { difference, p } = pairedTTest([11, 22, 33], [10, 20, 30]);
  expect(difference).toBe(2);
  expect(p).toBeCloseTo(1 - t / Math.sqrt(2 + t * t), 6);
  expect([pairedTTest([2, 3], [1, 2]).p, pairedTTest([1], [2]).p]).toEqual([0, Number.NaN]);
});

test("a table marks only the means that differ from the baseline's beyond chance", () => {
  const seed = (sF1, las, upos) => ({ sPrecision: 1, sRecall: 1, sF1, attrRho: 0.5, attrF1: 0.5, uas: 1, las, upos });
  const scores = [seed(0.9, 0.7, 0.9), seed(0.91, 0.71, 0.8), seed(0.92, 0.72, 0.7)];
  const baseline = [seed(0.8, 0.8, 0.7), seed(0.82, 0.82, 0.9), seed(0.81, 0.81, 0.7)];
  const row = formatTable([{ run: "new", scores, against: "old", baseline }]).split("\n")[1];
  expect(row.split(/ +/).join(" ")).toBe(
    "new 100.00 100.00 91.00† 0.500 50.00 100.00 71.00‡ 80.00 1.00 old 10.00 0.003",
  );
});

test.each(["paper", "contrasts"])("the shipped grid %s is sound", async (name) => {
  expect((await readGrid(name)).steps.size).toBeGreaterThan(5);
});

test("later parts overlay earlier ones, field by field", async () => {
  const { steps } = await readGrid(gridFile({ steps: { a: ["tiny", { start: { heads: { pair: 4 } } }] } }));
  expect(steps.get("a").recipe.start.heads).toEqual({ hidden: 8, biaffine: 8, pair: 4 });
});

test.each([
  [{ steps: { a: ["huge"] } }, "no part huge"],
  [{ steps: { a: ["tiny", { epochs: 0 }] } }, "step a: epochs"],
  [{ steps: { a: { model: "$RUNS/b", files: [] } } }, "step a uses b, which is not an earlier step"],
  [{ tables: { t: [{ run: "a" }] } }, "no step a trains a model"],
])("the fault in %j is named", async (fields, message) => {
  await expect(readGrid(gridFile(fields))).rejects.toThrow(message);
});

describeWithData("the grid command", () => {
  test("runs steps in the order that they need, once, and refuses to mix in a changed one", () => {
    writeFileSync(join(scratch, "text.txt"), "Dogs bark.\nThe cat sat on a mat.\n");
    const steps = {
      "silver.jsonl": { model: "fast", files: [join(scratch, "text.txt")] },
      student: ["tiny", { data: [{ corpus: "ewt" }, { files: ["$RUNS/silver.jsonl"] }] }],
    };
    const tables = { Gain: [{ run: "student" }] };
    const run = () => purport(["grid", gridFile({ steps, tables }), "-o", join(scratch, "runs"), "--data", DATA]);
    const first = run();
    expect(first.stderr.match(/^\S+(?=, seed 1)/gm)).toEqual(["silver.jsonl", "student"]);
    expect(first.stdout).toMatch(/^Gain \(dev, seeds 1\)\nrun .*\nstudent +\d+\.\d\d /);
    expect(run()).toMatchObject({ stdout: first.stdout, stderr: "" });
    steps["silver.jsonl"].sentences = 1;
    expect(run().stderr).toMatch("the step silver.jsonl has changed");
  });
});
