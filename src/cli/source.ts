/** The options by which `query` and `corpus` choose their sentences: the UDS corpus, or files. */
import { type Command, Option } from "commander";
import { openCorpus } from "../corpus/corpus.js";
import type { Release, Split } from "../corpus/layout.js";
import type { Source } from "../corpus/sentence.js";
import { PurportError } from "../errors.js";
import { dataOption, encodingOption, repeated } from "./options.js";

export interface SourceFlags {
  data?: string;
  split?: Split[];
  genre?: string[];
  release: Release["version"];
  raw?: boolean;
  annotations?: string[];
  documents?: string;
  encoding: string;
}

/** Gathers the values of an option that may be repeated, or given once with commas. */
export function commaList(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(",").map((item) => item.trim())];
}

export function addSourceOptions(command: Command): Command {
  return command
    .addOption(dataOption())
    .option("--split <names>", "only these parts of the corpus: train, dev, test", commaList)
    .option("--genre <names>", "only these genres: answers, email, newsgroup, reviews, weblog", commaList)
    .addOption(new Option("--release <version>", "version of the annotations").choices(["1.0", "2.0"]).default("2.0"))
    .option("--annotations <file>", "lay your own annotations over the graphs; may be repeated", repeated)
    .option("--documents <file>", "decomp's document graphs, to go with its file of sentence graphs")
    .addOption(encodingOption());
}

/** The first of these options that is on the command line. */
export function givenOption(command: Command, names: string[]): string | undefined {
  const option = command.options.find(
    (option) => names.includes(option.name()) && command.getOptionValueSource(option.attributeName()) === "cli",
  );
  return option?.long;
}

export const CORPUS_OPTIONS = ["split", "genre", "release", "raw"];

/** The files' sentences, or the corpus if there are no files. */
export async function openSource(files: string[], command: Command): Promise<Source> {
  const { data, split, genre, release, raw, annotations, documents, encoding } = command.opts<SourceFlags>();
  const misplaced = givenOption(command, files.length > 0 ? CORPUS_OPTIONS : ["documents"]);
  if (misplaced) {
    throw new PurportError(
      `${misplaced} applies only ${files.length > 0 ? "to the corpus" : "to files"}. Leave it out.`,
    );
  }
  const format = raw ? "raw" : "normalized";
  const source =
    files.length > 0
      ? await (await import("../corpus/files.js")).openFiles(files, { encoding, documents })
      : await openCorpus({ dataDir: data, splits: split, genres: genre, version: release, format });
  if (!annotations) return source;
  const { withAnnotations } = await import("../corpus/overlay.js");
  return withAnnotations(source, annotations, (path, ids) =>
    console.error(`${path}: ${ids.length} of its ids name no node or edge of these sentences. The first is ${ids[0]}`),
  );
}
