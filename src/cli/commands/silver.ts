import { Command } from "commander";
import { resolveDataDir } from "../../corpus/layout.js";
import { alignedTable } from "../../io/table.js";
import { dataOption } from "../options.js";
import { print } from "../print.js";

export default new Command("silver")
  .description("turn the treebanks of a data folder into a corpus of English and well-typed ULFs")
  .addOption(dataOption())
  .option("--out <dir>", "where to write it", "runs/silver")
  .option("--non-commercial", "also use the files named nc-*, which must stay out of shipped weights")
  .action(async ({ data, out, nonCommercial }: { data?: string; out: string; nonCommercial?: boolean }) => {
    const { buildSilver } = await import("../../training/silver.js");
    const onBadTree = (error: Error) => console.error(error.message);
    const { files, total } = await buildSilver(resolveDataDir(data), out, { nonCommercial, onBadTree });
    const rows = Object.entries({ ...files, total }).map(([file, counts]) => [file, ...Object.values(counts)]);
    await print(alignedTable([["file", ...Object.keys(total)], ...rows]));
    console.error(`Wrote ${total.train + total.heldOut + total.joined} pairs to ${out}`);
  });
