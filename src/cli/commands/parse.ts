import { Command, InvalidArgumentError, Option } from "commander";
import { LAYERS, type Layer } from "../../document.js";
import { PurportError } from "../../errors.js";
import type { Parsed } from "../../formats/format.js";
import { FORMATS, loadFormat } from "../../formats/index.js";
import { readChunks, STDIN, sourceName } from "../../io/read.js";
import { analyzeStream } from "../../pipeline/analyze.js";
import { codePointOffsets } from "../../pipeline/code-points.js";
import { asChunks, type Draft, draftsOf, INPUTS, type Input } from "../../pipeline/drafts.js";
import { hasConlluName } from "../../syntax/conllu.js";
import type { UdVersion } from "../../syntax/word.js";
import { openPredictor } from "../open-predictor.js";
import { encodingOption, modelOption, threadsOption, udOption } from "../options.js";
import { printAll } from "../print-all.js";

interface Flags {
  text?: string;
  input?: Input;
  format?: string;
  model: string;
  layers?: Layer[];
  ud: string;
  keepTrees?: boolean;
  offsets: "utf16" | "codepoints";
  encoding: string;
  threads: number;
}

export default new Command("parse")
  .description("parse English into dependency trees, UDS graphs and ULF")
  .argument("[files...]", "files to read; standard input if there are none")
  .option("--text <text>", "parse this text")
  .addOption(new Option("--input <kind>", "what the input is (default: by the file's name, else text)").choices(INPUTS))
  .addOption(new Option("--format <name>", "what to write (default: pretty on a terminal, else json)").choices(FORMATS))
  .addOption(modelOption())
  .option("--layers <list>", `layers to give, of ${LAYERS} (default: all that the model has)`, layerList)
  .addOption(udOption())
  .option("--keep-trees", "keep the trees of CoNLL-U input, and build the graphs from them")
  .addOption(new Option("--offsets <unit>", "what offsets count").choices(["utf16", "codepoints"]).default("utf16"))
  .addOption(encodingOption())
  .addOption(threadsOption())
  .action(async (files: string[], flags: Flags) => {
    if (flags.text !== undefined && files.length > 0) throw new PurportError("Give files or --text, not both.");
    if (flags.keepTrees && flags.input && flags.input !== "conllu") {
      throw new PurportError(`--keep-trees needs CoNLL-U, but --input is ${flags.input}. Leave out one of the two.`);
    }
    if (flags.text === undefined && files.length === 0 && process.stdin.isTTY) {
      console.error("Reading what you type. An empty line ends a paragraph, and Ctrl-D the input.");
    }
    const format = await loadFormat(flags.format ?? (process.stdout.isTTY ? "pretty" : "json"));
    const options = { layers: flags.layers, ud: Number(flags.ud) as UdVersion };
    const results = analyzeStream(await openPredictor(flags), readDrafts(files, flags), options);
    await printAll(format(flags.offsets === "codepoints" ? inCodePoints(results) : results));
  });

async function* readDrafts(files: string[], { text, input, keepTrees, encoding }: Flags): AsyncGenerator<Draft> {
  const options = (name: string) => ({ input: input ?? (keepTrees ? "conllu" : inputByName(name)), keepTrees });
  if (text !== undefined) return yield* draftsOf(asChunks(text), "text", options(""));
  for (const path of files.length > 0 ? files : [STDIN]) {
    yield* draftsOf(readChunks(path, encoding), sourceName(path), options(path));
  }
}

function inputByName(path: string): Input {
  if (hasConlluName(path)) return "conllu";
  return /\.jsonl(\.gz)?$/i.test(path) ? "jsonl" : "text";
}

async function* inCodePoints(results: AsyncIterable<Parsed>): AsyncGenerator<Parsed> {
  const recount = codePointOffsets();
  for await (const result of results) yield { ...result, sentence: recount(result.sentence) };
}

function layerList(list: string): Layer[] {
  const layers = list.split(",").map((name) => name.trim() as Layer);
  const unknown = layers.find((name) => !LAYERS.includes(name));
  if (unknown !== undefined)
    throw new InvalidArgumentError(`There is no layer "${unknown}". Choose from ${LAYERS.join(", ")}.`);
  return layers;
}
