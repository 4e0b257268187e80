import { Command, Option } from "commander";
import { PurportError } from "../../errors.js";
import type { Parsed } from "../../formats/format.js";
import { FORMATS, loadFormat } from "../../formats/index.js";
import { STDIN } from "../../io/read.js";
import { codePointOffsets } from "../../pipeline/code-points.js";
import { type Draft, INPUTS } from "../../pipeline/drafts.js";
import { type AnalysisFlags, addAnalysisOptions, openAnalyzer } from "../analysis.js";
import { encodingOption } from "../options.js";
import { bytesIn, type InputFlags, inputPaths, rangeOf, readDrafts, type Shard, shardOf } from "../parse-input.js";
import { type OutputFlags, openOutput } from "../parse-output.js";
import { Progress } from "../progress.js";

interface Flags extends AnalysisFlags, InputFlags, OutputFlags {
  format?: string;
  offsets: "utf16" | "codepoints";
  shard?: Shard;
}

type Placed = Pick<Parsed, "number" | "startsDocument"> & { draft: Draft };

const command = new Command("parse")
  .description("parse English into dependency trees, UDS graphs and ULF")
  .argument("[files...]", "files or folders to read; standard input if there are none")
  .option("--text <text>", "parse this text")
  .addOption(new Option("--input <kind>", "what the input is (default: by the file's name, else text)").choices(INPUTS))
  .addOption(new Option("--format <name>", "what to write (default: pretty on a terminal, else json)").choices(FORMATS))
  .option("--keep-trees", "keep the trees of CoNLL-U input, and build the graphs from them")
  .addOption(new Option("--offsets <unit>", "what offsets count").choices(["utf16", "codepoints"]).default("utf16"))
  .addOption(encodingOption())
  .option("-o, --output <file>", "write to this file, which must be new")
  .option("--resume", "go on with the output file of a run that was broken off")
  .addOption(new Option("--force", "replace the output file").conflicts("resume"))
  .option("--shard <i/n>", "do part i of n; the parts' outputs, joined in order, are the whole", shardOf);

export default addAnalysisOptions(command).action(async (files: string[], flags: Flags) => {
  if (flags.keepTrees && flags.input && flags.input !== "conllu") {
    throw new PurportError(`--keep-trees needs CoNLL-U, but --input is ${flags.input}. Leave out one of the two.`);
  }
  const paths = inputPaths(files, flags);
  if (paths.includes(STDIN) && process.stdin.isTTY) {
    console.error("Reading what you type. An empty line ends a paragraph, and Ctrl-D the input.");
  }
  const toTerminal = process.stdout.isTTY && flags.output === undefined;
  const formatName = flags.format ?? (toTerminal ? "pretty" : "json");
  const output = await openOutput(flags, formatName);
  const format = await loadFormat(formatName);
  const { analyzer, options } = await openAnalyzer(flags);
  const [first, end] = flags.shard ? await rangeOf(flags.shard, paths, flags) : [0, Number.POSITIVE_INFINITY];

  const progress = new Progress();
  const total = process.stderr.isTTY && !toTerminal ? bytesIn(paths) : undefined;
  let read = 0;
  const onBytes = (count: number): void => {
    read += count;
    if (total) progress.show("bytes", read, total);
  };
  const wanted = place(readDrafts(paths, flags, onBytes), first + output.skipped, end, flags);
  async function* results(): AsyncGenerator<Parsed> {
    for await (const [{ draft, ...placed }, [analysis]] of analyzer.stream(wanted, ({ draft }) => [draft], options))
      yield Object.assign(analysis, placed, { conllu: draft.conllu, keptTree: draft.keptTree });
  }
  await output.write(format(results(), toTerminal)).finally(() => progress.stop());
});

/** The sentences from place `first`, counted from 0, up to `end`, with all that depends on those before them. */
async function* place(drafts: AsyncIterable<Draft>, first: number, end: number, flags: Flags): AsyncGenerator<Placed> {
  const recount = flags.offsets === "codepoints" ? codePointOffsets() : undefined;
  let number = 0;
  let doc: string | undefined;
  for await (const read of drafts) {
    if (++number > end) return;
    const draft = recount?.(read) ?? read;
    if (number > first) yield { draft, number, startsDocument: draft.doc !== doc };
    doc = draft.doc;
  }
}
