import type { Command } from "commander";
import { PurportError } from "../errors.js";
import { readText, STDIN, sourceName } from "../io/read.js";
import { UlfReader } from "../ulf/notation.js";
import { encodingOption } from "./options.js";

export interface UlfInputOptions {
  text?: string;
  encoding: string;
}

/** Gives a command the ways of being handed ULFs. */
export function withUlfInput(command: Command): Command {
  return command
    .argument("[files...]", "files of ULFs, each on one line or over several (default: standard input)")
    .option("--text <ulf>", "take the ULFs from this text")
    .addOption(encodingOption());
}

/** A reader for each input, in turn. */
export async function* ulfReaders(files: string[], { text, encoding }: UlfInputOptions): AsyncGenerator<UlfReader> {
  if (text === undefined) {
    for (const path of files.length > 0 ? files : [STDIN]) {
      yield new UlfReader(await readText(path, encoding), sourceName(path));
    }
  } else if (files.length > 0) throw new PurportError("Give either files or --text, not both.");
  else yield new UlfReader(text, "text");
}
