import { existsSync } from "node:fs";
import { Command, Option } from "commander";
import { PurportError } from "../../errors.js";
import { LABELLINGS } from "../../training/augment.js";
import type { Augmentation } from "../../training/augment-files.js";
import { openPredictor } from "../open-predictor.js";
import { dataOption, modelOption, positiveInteger, threadsOption } from "../options.js";
import { Progress } from "../progress.js";

interface Flags extends Omit<Augmentation, "files"> {
  output: string;
  model: string;
  threads: number;
}

export default new Command("augment")
  .description("label text with a teacher model, as data to train on")
  .argument("<files...>", "text with a sentence a line, or CoNLL-U")
  .requiredOption("-o, --output <file>", "where to write the sentences, as JSON Lines")
  .addOption(modelOption())
  .addOption(new Option("--labels <source>", "where graphs come from").choices(LABELLINGS).default("predpatt"))
  .option("--attributes", "keep the teacher's attribute values")
  .option("--keep-trees", "use the trees of CoNLL-U input, from any parser, in place of the teacher's")
  .option("--sentences <n>", "how many to write (default: all)", positiveInteger)
  .option("--in-domain", "take those most like the English Web Treebank, by Moore-Lewis, and not a random sample")
  .option("--seed <n>", "decides the sample", positiveInteger, 1)
  .addOption(dataOption())
  .addOption(threadsOption())
  .action(async (files: string[], flags: Flags) => {
    if (existsSync(flags.output)) throw new PurportError(`${flags.output}: the file exists. Name a new one.`);
    const { augmentFiles } = await import("../../training/augment-files.js");
    const progress = new Progress();
    const onSentence = (count: number) => flags.sentences && progress.show("sentence", count, flags.sentences);
    const written = await augmentFiles(
      await openPredictor(flags),
      { ...flags, files },
      flags.output,
      onSentence,
    ).finally(() => progress.stop());
    console.error(`Wrote ${written} sentences to ${flags.output}.`);
  });
