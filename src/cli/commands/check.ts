import { Command } from "commander";
import { formatUlf } from "../../ulf/notation.js";
import { checkUlf } from "../../ulf/types/check.js";
import { print } from "../print.js";
import { type UlfInputOptions, ulfReaders, withUlfInput } from "../ulf-input.js";

const MAX_SHOWN = 116;

export default withUlfInput(new Command("check"))
  .description("find the type errors in ULFs; exits with 1 if there are any")
  .option("--json", "print each error as a line of JSON")
  .action(async (files: string[], options: UlfInputOptions & { json?: boolean }) => {
    let [total, illTyped] = [0, 0];
    for await (const reader of ulfReaders(files, options)) {
      for (const ulf of reader) {
        const errors = checkUlf(ulf);
        total++;
        if (errors.length === 0) continue;
        illTyped++;
        process.exitCode = 1;
        const places = reader.placesOf(errors.map(({ path }) => path));
        for (const [at, { path, subform, message }] of errors.entries()) {
          const [{ line, column }, text] = [places[at], formatUlf(subform)];
          const shown = text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN - 3)}...` : text;
          await print(
            options.json
              ? `${JSON.stringify({ source: reader.source, line, column, path, subform: text, message })}\n`
              : `${reader.source}:${line}:${column}: ${message}\n    ${shown}\n`,
          );
        }
      }
    }
    console.error(`${total - illTyped} of ${total} well typed`);
  });
