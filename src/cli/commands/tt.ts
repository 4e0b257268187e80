import { Command } from "commander";
import { PurportError } from "../../errors.js";
import { readText } from "../../io/read.js";
import { formatBrackets, readBrackets } from "../../syntax/brackets.js";
import { failedExamples, parseRules, Transducer } from "../../ulf/tt/index.js";
import { DEFAULT_STEP_LIMIT } from "../../ulf/tt/transducer.js";
import { printEachTree, printStep } from "../each-tree.js";
import { encodingOption, positiveInteger, repeated } from "../options.js";
import { reportExamples } from "../report-examples.js";

interface Flags {
  with?: string[];
  test?: boolean;
  trace?: boolean;
  stepLimit: number;
  encoding: string;
}

export default new Command("tt")
  .description("rewrite bracketed trees by TT rules, and print them one a line")
  .argument("<rules>", "a rule file")
  .argument("[files...]", "files of bracketed trees; standard input if there are none")
  .option("--with <file>", "a further rule file, run after it; may be repeated", repeated)
  .option("--test", "run the rules' own examples instead")
  .option("--trace", "print each change that a rule makes, on standard error")
  .option("--step-limit <n>", "how often one rule may fire on one tree", positiveInteger, DEFAULT_STEP_LIMIT)
  .addOption(encodingOption())
  .action(async (rules: string, files: string[], flags: Flags) => {
    const read = async (path: string) => parseRules(await readText(path, flags.encoding), path);
    const ruleFiles = await Promise.all([rules, ...(flags.with ?? [])].map(read));
    const transducer = new Transducer(ruleFiles, { stepLimit: flags.stepLimit });
    if (transducer.rules.length === 0) throw new PurportError(`${rules}: no rules here. Name the rule file first.`);
    if (flags.test) return reportExamples(transducer.rules, failedExamples(transducer));
    await printEachTree(files, {
      async *read(path) {
        for await (const entries of readBrackets(path, flags.encoding)) yield* entries;
      },
      toLine: (tree) => formatBrackets(transducer.rewrite(tree, flags.trace ? printStep : undefined)),
    });
  });
