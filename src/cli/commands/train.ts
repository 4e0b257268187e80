import { Command } from "commander";
import { resolveDataDir } from "../../corpus/layout.js";
import { dataOption, threadsOption } from "../options.js";
import { Progress } from "../progress.js";
import { reportEnd, reportTo } from "../training-progress.js";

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
    const { Corpora } = await import("../../training/data.js");
    const { train } = await import("../../training/train.js");
    const corpora = await Corpora.open(resolveDataDir(data));
    const progress = new Progress();
    const history = await train(recipe, await corpora.load(recipe.data), {
      output,
      threads,
      ...reportTo(progress),
    }).finally(() => progress.stop());
    reportEnd(history, output);
  });
