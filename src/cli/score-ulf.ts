import { Command, Option } from "commander";
import { PurportError } from "../errors.js";
import { parsePredictions } from "../evaluation/ulf-predictions.js";
import { scoreUlfs, type UlfMetric } from "../evaluation/ulf-scores.js";
import { readText, sourceName } from "../io/read.js";
import type { GoldSplit } from "../ulf/gold.js";
import { parseUlfs, type Ulf } from "../ulf/notation.js";
import { encodingOption, positiveInteger } from "./options.js";
import { print } from "./print.js";
import { formatScores } from "./score-table.js";

interface Options {
  split?: GoldSplit;
  resamples: number;
  json?: boolean;
  encoding: string;
}

export default new Command("ulf")
  .description("compare ULFs by SemBleu, exact EL-Smatch and exact match, with 95% intervals")
  .argument("<gold>", "a file of ULFs, or with --split the gold release ulf-1.0.json")
  .argument("<predicted>", "a ULF for each gold one, in order; a blank or unreadable line scores as empty")
  .addOption(new Option("--split <name>", "the part of the gold release").choices(["train", "dev", "test"]))
  .option("--resamples <count>", "corpora to draw for the intervals", positiveInteger, 1000)
  .option("--json", "print one JSON object")
  .addOption(encodingOption())
  .action(async (goldPath: string, predictedPath: string, options: Options) => {
    const gold = await readGoldUlfs(goldPath, options);
    if (gold.length === 0) throw new PurportError(`${sourceName(goldPath)}: no ULFs to score. Check the file.`);
    const text = await readText(predictedPath, options.encoding);
    const { ulfs, faults } = parsePredictions(text, sourceName(predictedPath), gold.length);
    for (const fault of faults) console.error(`${fault.message} Scored as empty.`);
    const scores = scoreUlfs(gold, ulfs, options);
    if (scores.unproven)
      console.error(`EL-Smatch may be slightly low: ${scores.unproven} long pairs ran out of search.`);
    if (options.json) return print(`${JSON.stringify({ ...scores, unreadable: faults.length })}\n`);
    const rows = Object.entries(scores.intervals).map(([name, [low, high]]) => [
      name,
      { score: scores[name as UlfMetric], low, high },
    ]);
    await print(
      formatScores({ count: gold.length, "unreadable count": faults.length, metric: Object.fromEntries(rows) }),
    );
  });

async function readGoldUlfs(path: string, { split, encoding }: Options): Promise<Ulf[]> {
  if (split) {
    const { readGoldFile } = await import("../ulf/gold.js");
    return (await readGoldFile(path, split)).map(({ ulf }) => ulf);
  }
  if (path.endsWith(".json")) throw new PurportError(`${path}: to score against the gold release, give its --split.`);
  return parseUlfs(await readText(path, encoding), sourceName(path));
}
