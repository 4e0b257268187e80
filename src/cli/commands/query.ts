import { fstatSync } from "node:fs";
import { Command, InvalidArgumentError, Option } from "commander";
import type { Source } from "../../corpus/sentence.js";
import { PurportError } from "../../errors.js";
import { readText, STDIN } from "../../io/read.js";
import { alignedTable, type Cell, csvLine, printable } from "../../io/table.js";
import type { PictureName } from "../../pictures/layers.js";
import { concordanceLine } from "../../query/concordance.js";
import { matchTable } from "../../query/match-table.js";
import { count, search } from "../../query/search.js";
import { positiveInteger } from "../options.js";
import { printAll } from "../print-all.js";
import { addSourceOptions, CORPUS_OPTIONS, commaList, givenOption, openSource } from "../source.js";

const TABLES = ["text", "csv", "json"];
const PICTURES = ["html", "svg", "svg-syntax", "svg-uds", "svg-ulf"];

interface Flags {
  format: string;
  show?: string[];
  count?: true;
  countBy?: string[];
  mean?: string[];
  step: number;
  limit?: number;
  sparql?: string;
  sparqlFile?: string;
  merged?: true;
}

const HELP = `
A filter is conditions joined by and, or, not and brackets:
  lemma = leak|drip    relation = obj    upos != PRON    Tense = Past    text ~ "^un"
  factual < 0    volition-confidence > 0.5    has(factual)    predicate    argument    negated
  subject(…)  object(…)  arg(…)  pred(…)  complement(…)  matrix(…)  child(…)  parent(…)

Examples:
  purport query 'factual < 0 and subject(volition > 0)' --split dev
  purport query 'lemma = leak and not negated' parsed.jsonl --show subject.phrase
  purport query 'matrix.lemma = fail|manage' --count-by matrix.lemma --mean factual
  purport query 'lemma = leak' --format html > leaks.html
  purport query --sparql 'SELECT ?p WHERE { ?p <factual> ?f FILTER (?f < 0) }'

purport explain lists the attributes, relations and tags.`;

const command = new Command("query")
  .description("search the UDS corpus or parsed text, by a one-line filter or by SPARQL")
  .argument("[filter]", "what to find; left out with --sparql")
  .argument("[files...]", "parse output, CoNLL-U or decomp's JSON; if left out, what is piped in, or else the corpus")
  .addOption(new Option("-f, --format <name>", "output").choices([...TABLES, ...PICTURES]).default("text"))
  .option("--show <fields>", "also give these fields of each match, such as subject.lemma,dur-days", commaList)
  .option("-c, --count", "count the matches")
  .option("--count-by <fields>", "count them by these fields, or by ranges of an attribute", commaList)
  .option("--mean <attributes>", "with the counts, give the means of these", commaList)
  .option("--step <width>", "the width of the ranges", positiveNumber, 1)
  .option("-n, --limit <count>", "stop after this many lines", positiveInteger)
  .option("--sparql <query>", "run SPARQL on each sentence, as decomp does")
  .addOption(new Option("--sparql-file <file>", "the same, from a file").conflicts("sparql"))
  .option("--merged", "run the SPARQL once, on all the sentences together")
  .addHelpText("after", HELP);

export default addSourceOptions(command).action(async (first: string | undefined, rest: string[], flags: Flags) => {
  const query = flags.sparqlFile ? await readText(flags.sparqlFile) : flags.sparql;
  const args = first === undefined ? [] : [first, ...rest];
  const filter = query === undefined ? args.shift() : undefined;
  checkUsage(filter, query, flags);
  const isPiped = args.length === 0 && !givenOption(command, ["data", ...CORPUS_OPTIONS]) && hasRedirectedInput();
  const source = await openSource(isPiped ? [STDIN] : args, command);

  if (filter === undefined) await printAll(sparqlLines(source, query as string, flags));
  else if (PICTURES.includes(flags.format)) await printAll(await pictureFile(source, filter, flags));
  else await printAll(isCounting(flags) ? countLines(source, filter, flags) : matchLines(source, filter, flags));
});

function isCounting({ count, countBy, mean }: Flags): boolean {
  return Boolean(count || countBy || mean);
}

function checkUsage(filter: string | undefined, query: string | undefined, flags: Flags): void {
  if (filter === undefined && query === undefined) {
    throw new PurportError("Give a filter, such as 'factual < 0', or --sparql. See purport query --help");
  }
  if (/^\s*(SELECT|PREFIX|ASK|CONSTRUCT|DESCRIBE)\b/i.test(filter ?? "")) {
    throw new PurportError("This looks like SPARQL, and not a filter. Put --sparql before it.");
  }
  if (query !== undefined && PICTURES.includes(flags.format)) {
    throw new PurportError(`SPARQL gives a table, and no picture. Use a filter, or --format ${TABLES.join(", ")}.`);
  }
  if (
    isCounting(flags) &&
    PICTURES.includes(flags.format) &&
    (!flags.countBy || flags.mean || flags.format.includes("-"))
  ) {
    throw new PurportError("A chart of counts takes --count-by, no --mean, and --format svg or html.");
  }
  const [mode, unfit] =
    query !== undefined
      ? ["SPARQL", ["show", "count", "count-by", "mean", "step"]]
      : isCounting(flags)
        ? ["counts", ["show", "merged"]]
        : ["a list of matches", ["step", "merged"]];
  const misplaced = givenOption(command, unfit);
  if (misplaced) throw new PurportError(`${misplaced} does not apply to ${mode}. Leave it out.`);
}

/** Whether a shell's `|` or `<` feeds the command. */
function hasRedirectedInput(): boolean {
  const input = fstatSync(0);
  return input.isFIFO() || input.isFile();
}

function positiveNumber(value: string): number {
  if (!(Number(value) > 0 && Number.isFinite(Number(value)))) throw new InvalidArgumentError("Give a number above 0.");
  return Number(value);
}

async function* limited<T>(items: AsyncIterable<T>, limit = Infinity): AsyncGenerator<T> {
  let taken = 0;
  for await (const item of items) {
    yield item;
    if (++taken === limit) return;
  }
}

async function* matchLines(source: Source, filter: string, { show, format, limit }: Flags): AsyncGenerator<string> {
  const { fields, matches } = search(source, filter, show);
  const { columns, rowOf } = matchTable(fields);
  const colour = process.stdout.isTTY && process.stdout.hasColors();
  if (format === "csv") yield csvLine(columns);
  for await (const match of limited(matches, limit)) {
    yield format === "text" ? concordanceLine(match, colour) : rowLine(columns, rowOf(match), format);
  }
}

async function* countLines(source: Source, filter: string, flags: Flags): AsyncGenerator<string> {
  const { countBy: by = [], mean = [], step, limit, format } = flags;
  const groups = await count(source, filter, { by, mean, step });
  const columns = [...by, "count", ...mean.map((name) => `mean ${name}`)];
  const rows = groups.slice(0, limit).map(({ key, count, means }) => [...key, count, ...means]);
  if (format === "text") yield columns.length === 1 ? `${rows[0]}\n` : alignedTable([columns, ...rows]);
  else {
    if (format === "csv") yield csvLine(columns);
    for (const row of rows) yield rowLine(columns, row, format);
  }
}

/** Each sentence that has a match, or else a chart of the counts. */
async function pictureFile(source: Source, filter: string, { format, show, countBy: by, step, limit }: Flags) {
  const { chartFile, figuresOf, toHtml, toSvg } = await import("../../pictures/files.js");
  if (by) return chartFile((await count(source, filter, { by, step })).slice(0, limit), by, filter, format === "html");
  const figures = figuresOf(limited(search(source, filter, show).matches, limit));
  return format === "html" ? toHtml(figures) : toSvg(figures, format.split("-")[1] as PictureName | undefined);
}

async function* sparqlLines(source: Source, query: string, { merged, format, limit }: Flags): AsyncGenerator<string> {
  const { sparql } = await import("../../query/sparql.js");
  const { columns, rows } = await sparql(source, query, { merged });
  if (format !== "json") yield rowLine(columns, columns, format);
  for await (const row of limited(rows, limit)) yield rowLine(columns, row, format);
}

function rowLine(columns: string[], row: Cell[], format: string): string {
  if (format === "csv") return csvLine(row);
  if (format === "text") return `${row.map((cell) => printable(`${cell ?? ""}`)).join("\t")}\n`;
  return `${JSON.stringify(Object.fromEntries(columns.map((name, index) => [name, row[index] ?? null])))}\n`;
}
