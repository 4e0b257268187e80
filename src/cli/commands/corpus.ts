import { basename } from "node:path";
import { Command, Option } from "commander";
import { DEFAULT_BASE, EXPORTS, type ExportFormat, exportAs } from "../../corpus/export.js";
import { fetchCorpora, UPSTREAM } from "../../corpus/fetch.js";
import { defaultDataDir } from "../../corpus/layout.js";
import { type CorpusStats, corpusStats } from "../../corpus/stats.js";
import { PurportError } from "../../errors.js";
import { alignedTable } from "../../io/table.js";
import { writeAtomically } from "../../io/write.js";
import { dataOption } from "../options.js";
import { print } from "../print.js";
import { printAll } from "../print-all.js";
import { addSourceOptions, openSource } from "../source.js";

const fetchCommand = new Command("fetch")
  .description("download what the data folder lacks of the English Web Treebank, the UDS annotations and gold ULF")
  .addOption(dataOption())
  .option("--mirror <url>", "download from here", UPSTREAM)
  .action(async ({ data, mirror }: { data?: string; mirror: string }) => {
    const folder = data || defaultDataDir();
    const { SingleBar } = await import("cli-progress");
    const bar = new SingleBar({ format: "{bar} {file} {name} {megabytes} MB", noTTYOutput: true, barsize: 20 });
    bar.start(1, 0, { file: "", name: "connecting", megabytes: 0 });
    const fetched = await fetchCorpora(folder, {
      mirror,
      onProgress: ({ path, file, files, bytes, total }) =>
        bar.update((file - 1 + (total && bytes / total)) / files, {
          file: `${file}/${files}`,
          name: basename(path),
          megabytes: (bytes / 1e6).toFixed(1),
        }),
    }).finally(() => bar.stop());
    console.error(`Fetched ${fetched.length} files. The corpora are in ${folder}`);
  });

function readingCommand(name: string): Command {
  const command = new Command(name).argument(
    "[files...]",
    "parse output, CoNLL-U or decomp's JSON (- for standard input); the UDS corpus if left out",
  );
  return addSourceOptions(command).option("--raw", "each annotator's answers, instead of normalized values");
}

const statsCommand = readingCommand("stats")
  .description("count documents, sentences, nodes, edges and annotations")
  .addOption(new Option("--by <field>", "give each of these a column").choices(["split", "genre"]).default("split"))
  .option("--attributes", "list every attribute, with its count and mean")
  .option("--json", "print one JSON object")
  .action(async (files: string[], flags: { by: "split" | "genre"; attributes?: true; json?: true }, command) => {
    const stats = await corpusStats(await openSource(files, command), flags.by);
    await print(
      flags.json ? `${JSON.stringify(stats)}\n` : flags.attributes ? attributeTable(stats) : countTable(stats),
    );
  });

function countTable({ counts }: CorpusStats): string {
  const groups = [...Object.keys(counts.sentences ?? {}).filter((group) => group !== "all"), "all"];
  const rows = Object.entries(counts).map(([name, count]) => [name, ...groups.map((group) => count[group] ?? 0)]);
  return rows.length > 0 ? alignedTable([["", ...groups], ...rows]) : "";
}

function attributeTable({ attributes }: CorpusStats): string {
  const rows = Object.entries(attributes);
  const columns = (["count", "mean", "positive", "responses", "annotators"] as const).filter((column) =>
    rows.some(([, row]) => column in row),
  );
  return alignedTable([["attribute", ...columns], ...rows.map(([name, row]) => [name, ...columns.map((c) => row[c])])]);
}

const exportCommand = readingCommand("export")
  .description("write the corpus, or parsed text, as JSON Lines, decomp's JSON, RDF or a CSV table")
  .addOption(
    new Option("-f, --format <name>", "the last four are CSV tables").choices(Object.keys(EXPORTS)).default("json"),
  )
  .option("-o, --output <file>", "write here, whole or not at all, instead of to standard output")
  .option("--base <iri>", "in RDF, what goes before each name", DEFAULT_BASE)
  .action(
    async (files: string[], flags: { format: ExportFormat; output?: string; base: string; raw?: true }, command) => {
      if (flags.format === "responses" && files.length === 0) command.setOptionValue("raw", true);
      else if (flags.raw && !/^(json|decomp)/.test(flags.format)) {
        throw new PurportError(
          `--format ${flags.format} has no place for raw annotations. Use responses, json or decomp.`,
        );
      }
      const pieces = exportAs(await openSource(files, command), flags.format, flags);
      await (flags.output ? writeAtomically(flags.output, pieces) : printAll(pieces));
    },
  );

export default new Command("corpus")
  .description("fetch, count and export the UDS corpus")
  .addCommand(fetchCommand)
  .addCommand(statsCommand)
  .addCommand(exportCommand);
