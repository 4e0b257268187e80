import { Command } from "commander";
import { resolveDataDir } from "../../corpus/layout.js";
import type { EpochResult } from "../../training/checkpoint.js";
import { dataOption, threadsOption } from "../options.js";
import { Progress } from "../progress.js";

interface Flags {
  output: string;
  data?: string;
  threads: number;
}

export default new Command("train")
  .description("train a model by a recipe, or go on from the checkpoint in the output folder")
  .argument("<recipe>", "a recipe file, or the name of a shipped recipe")
  .requiredOption("-o, --output <dir>", "folder for the model and the checkpoint")
  .addOption(dataOption())
  .addOption(threadsOption())
  .action(async (name: string, { output, data, threads }: Flags) => {
    const recipe = await (await import("../../training/recipe.js")).readRecipe(name);
    const { loadTrainingData } = await import("../../training/data.js");
    const { train } = await import("../../training/train.js");
    const progress = new Progress();
    const history = await train(recipe, await loadTrainingData(resolveDataDir(data), recipe.data), {
      output,
      threads,
      onDownload: (file, bytes, total) => progress.show(file, bytes, total),
      onStep: (step, steps, loss) => progress.show("step", step, steps, `, loss ${loss.toFixed(3)}`),
      onEpoch: (result) => {
        progress.stop();
        console.error(describeEpoch(result));
      },
    }).finally(() => progress.stop());
    console.error(`The model of epoch ${history.findLast(({ best }) => best)?.epoch} is in ${output}.`);
  });

function describeEpoch({ epoch, loss, dev, best }: EpochResult): string {
  const scores = Object.entries(dev).map(([name, score]) => `${name} ${score.toFixed(4)}`);
  return `epoch ${epoch}: loss ${loss.toFixed(3)}, dev ${scores.join(", ")}${best ? " (best so far)" : ""}`;
}
