import { Command, Option } from "commander";
import { resolveDataDir } from "../../corpus/layout.js";
import type { LmParser } from "../../lm/parser.js";
import { draftsOf } from "../../pipeline/drafts.js";
import { formatUlf } from "../../ulf/notation.js";
import { dataOption, encodingOption, splitOption, threadsOption } from "../options.js";
import { inputPaths, type TextSource, textSources } from "../parse-input.js";
import { print } from "../print.js";
import { Progress } from "../progress.js";
import { formatScores } from "../score-table.js";
import { reportEnd, reportTo } from "../training-progress.js";

interface Flags {
  model: string;
  output: string;
  silver: string;
  data?: string;
  split: "dev" | "test";
  text?: string;
  input: "text" | "lines";
  encoding: string;
  threads: number;
  json?: boolean;
}

/** So many sentences are sorted into batches at a time. */
const GROUP = 256;

const train = new Command("train")
  .description("fine-tune a language model by a recipe, or go on from the checkpoint in the output folder")
  .argument("<recipe>", "a recipe file, or the name of one in recipes/lm")
  .requiredOption("-o, --output <dir>", "folder for the model and the checkpoint")
  .addOption(dataOption())
  .option("--silver <dir>", "the folder that `purport silver` wrote", "runs/silver")
  .addOption(threadsOption())
  .action(async (name: string, { output, data, silver, threads }: Flags) => {
    const recipe = await (await import("../../lm/recipe.js")).readLmRecipe(name);
    const pairs = await (await import("../../lm/pairs.js")).loadPairs(recipe, resolveDataDir(data), silver);
    const { trainLm } = await import("../../lm/train.js");
    const progress = new Progress();
    const history = await trainLm(recipe, pairs, {
      output,
      threads,
      ...reportTo(progress),
    }).finally(() => progress.stop());
    reportEnd(history, output);
  });

const parse = withModel("parse")
  .description("parse English into ULFs, one a line")
  .argument("[files...]", "files or folders to read; standard input if there are none")
  .option("--text <text>", "parse this text")
  .addOption(
    new Option("--input <kind>", "running text, or a sentence a line").choices(["text", "lines"]).default("text"),
  )
  .addOption(encodingOption())
  .action(async (files: string[], flags: Flags) => {
    const sources = textSources(inputPaths(files, { text: flags.text }), flags);
    const { inGroups } = await import("../../pipeline/groups.js");
    const parser = await openParser(flags);
    for await (const group of inGroups(readSentences(sources, flags, parser), () => 1, GROUP)) {
      const parses = await parser.parse(group.map(({ text }) => text));
      for (const { place } of group.filter((_, at) => parses[at].cutOff))
        console.error(`${place} got a ULF that did not end by itself, and was closed.`);
      await print(parses.map(({ ulf }) => `${formatUlf(ulf)}\n`).join(""));
    }
  });

const evaluate = withModel("eval")
  .description("score a model on the gold ULFs, with 95% intervals")
  .addOption(dataOption())
  .addOption(splitOption())
  .option("--json", "print one JSON object")
  .action(async (flags: Flags) => {
    const gold = await (await import("../../ulf/gold.js")).readGold(resolveDataDir(flags.data), flags.split);
    const scores = await (await import("../../lm/evaluate.js")).evaluateLm(await openParser(flags), gold);
    if (flags.json) return print(`${JSON.stringify(scores)}\n`);
    const { sentences, wellTyped, cutOff, intervals } = scores;
    const metric = Object.entries(intervals).map(([name, [low, high]]) => [
      name,
      { score: scores[name as keyof typeof intervals], low, high },
    ]);
    await print(
      formatScores({ count: sentences, "cut off count": cutOff, wellTyped, metric: Object.fromEntries(metric) }),
    );
  });

export default new Command("lm")
  .description("English to ULF with a fine-tuned language model, as in the ULF treebank paper")
  .addCommand(train)
  .addCommand(parse)
  .addCommand(evaluate);

function withModel(name: string): Command {
  return new Command(name).requiredOption("--model <dir>", "a folder that `lm train` wrote").addOption(threadsOption());
}

async function openParser({ model, threads }: Flags): Promise<LmParser> {
  const [{ readLanguageModel }, { LmParser }] = await Promise.all([
    import("../../lm/model.js"),
    import("../../lm/parser.js"),
  ]);
  const progress = new Progress();
  const loaded = await readLanguageModel(model, (...state) => progress.show(...state)).finally(() => progress.stop());
  return LmParser.create(loaded, threads);
}

/** A sentence that is too long stops the reading, so all before it are still parsed. */
async function* readSentences(sources: TextSource[], { input }: Flags, parser: LmParser) {
  for (const { name, chunks } of sources) {
    let number = 0;
    for await (const draft of draftsOf(chunks, name, { input })) {
      const place = `${name}: sentence ${++number}`;
      parser.check(draft.text, place);
      yield { text: draft.text, place };
    }
  }
}
