import { Command } from "commander";
import { say } from "../../ulf/say/index.js";
import { printAll } from "../print-all.js";
import { type UlfInputOptions, ulfReaders, withUlfInput } from "../ulf-input.js";

async function* sentences(files: string[], options: UlfInputOptions): AsyncGenerator<string> {
  for await (const reader of ulfReaders(files, options)) for (const ulf of reader) yield `${say(ulf)}\n`;
}

export default withUlfInput(new Command("say"))
  .description("turn ULFs back into English, one a line")
  .action((files: string[], options: UlfInputOptions) => printAll(sentences(files, options)));
