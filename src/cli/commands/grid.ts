import { Command } from "commander";
import { resolveDataDir, type Split } from "../../corpus/layout.js";
import type { TableRow } from "../../training/grid/table.js";
import { dataOption, splitOption, threadsOption } from "../options.js";
import { print } from "../print.js";
import { Progress } from "../progress.js";
import { reportTo } from "../training-progress.js";

interface Flags {
  output: string;
  split: Split;
  data?: string;
  threads: number;
  json?: boolean;
}

export default new Command("grid")
  .description("train recipes over seeds, and print tables of means and t-tests; run it again to go on")
  .argument("<grid>", "a grid file, or the name of a shipped grid")
  .requiredOption("-o, --output <dir>", "folder for the models and their scores")
  .addOption(splitOption())
  .option("--json", "print each table as a line of JSON, with every seed's scores")
  .addOption(dataOption())
  .addOption(threadsOption())
  .action(async (name: string, flags: Flags) => {
    const grid = await (await import("../../training/grid/file.js")).readGrid(name);
    const { GridRunner } = await import("../../training/grid/runner.js");
    const { formatTable } = await import("../../training/grid/table.js");
    const progress = new Progress();
    const runner = new GridRunner(grid, {
      ...flags,
      ...reportTo(progress),
      dataDir: resolveDataDir(flags.data),
      onStart: (step, seed) => console.error(`${step}, seed ${seed}`),
    });
    const scoresOf = (run: string) => runner.scores(run).finally(() => progress.stop());
    for (const [title, wanted] of Object.entries(grid.tables)) {
      const rows: TableRow[] = [];
      for (const { run, against } of wanted)
        rows.push({
          run,
          scores: await scoresOf(run),
          against,
          baseline: against ? await scoresOf(against) : undefined,
        });
      const heading = `${title} (${flags.split}, seeds ${grid.seeds.join(", ")})`;
      await print(flags.json ? `${JSON.stringify({ title, rows })}\n` : `${heading}\n${formatTable(rows)}\n`);
    }
  });
