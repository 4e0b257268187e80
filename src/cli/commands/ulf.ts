import { Command, Option } from "commander";
import { PurportError } from "../../errors.js";
import { toGoldDialect } from "../../ulf/dialects.js";
import { expandMacros } from "../../ulf/macros.js";
import { formatUlf, type Ulf, withoutIndices } from "../../ulf/notation.js";
import { formatPenman } from "../../ulf/penman.js";
import { positiveInteger } from "../options.js";
import { print } from "../print.js";
import { type UlfInputOptions, ulfReaders, withUlfInput } from "../ulf-input.js";

interface Options extends UlfInputOptions {
  format: "ulf" | "pretty" | "penman";
  width: number;
  upperCase?: boolean;
  toGold?: boolean;
  expand?: boolean;
  indices: boolean;
}

export default withUlfInput(new Command("ulf"))
  .description("print ULFs again: one a line, indented, as Penman graphs, in the gold dialect or with macros expanded")
  .addOption(new Option("--format <name>", "how to print").choices(["ulf", "pretty", "penman"]).default("ulf"))
  .option("--width <columns>", "line width of the pretty format", positiveInteger, 100)
  .option("--upper-case", "print symbols in upper case, as the gold release does")
  .option("--to-gold", "respell the dialect of the guidelines or of Schubert's converter as gold")
  .option("--expand", "expand the macros")
  .option("--no-indices", "remove the word positions (~n)")
  .action(async (files: string[], options: Options) => {
    for await (const reader of ulfReaders(files, options)) {
      for (const ulf of reader) {
        try {
          await print(`${format(rewrite(ulf, options), options)}\n`);
        } catch (error) {
          throw error instanceof PurportError ? reader.fault(error.message) : error;
        }
      }
    }
  });

function rewrite(ulf: Ulf, { indices, toGold, expand }: Options): Ulf {
  const respelt = toGold ? toGoldDialect(ulf) : indices ? ulf : withoutIndices(ulf);
  return expand ? expandMacros(respelt) : respelt;
}

function format(ulf: Ulf, { format, upperCase, width }: Options): string {
  if (format === "penman") return formatPenman(ulf);
  return format === "pretty" ? `${formatUlf(ulf, { upperCase, width })}\n` : formatUlf(ulf, { upperCase });
}
