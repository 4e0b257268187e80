import { Command } from "commander";
import { explain, GLOSSARY } from "../../query/explain.js";
import type { GlossaryEntry } from "../../query/glossary/entry.js";
import { print } from "../print.js";

export default new Command("explain")
  .description("say what an attribute, relation, tag or feature means, with an example")
  .argument("[names...]", "such as volition, xcomp or VBN; all are listed if left out")
  .option("--json", "print a JSON object for each")
  .action(async (names: string[], { json }: { json?: true }) => {
    const found = names.length > 0 ? names.flatMap(explain) : GLOSSARY;
    if (json) await print(found.map((entry) => `${JSON.stringify(entry)}\n`).join(""));
    else if (names.length > 0) await print(found.map(describe).join("\n"));
    else await print(found.map(({ name, kind, meaning }) => `${name} (${kind}): ${meaning}\n`).join(""));
  });

function describe({ name, kind, meaning, example }: GlossaryEntry): string {
  const isGraded = kind === "attribute" && !meaning.includes("raw only");
  const scale = isGraded ? "  Above 0 this holds and below 0 it does not. The further from 0, the surer.\n" : "";
  return `${name} (${kind})\n  ${meaning}\n${scale}  Example: ${example}\n`;
}
