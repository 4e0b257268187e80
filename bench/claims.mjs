// The cost of claims over plain JSON output, and the scores on the held-out sentences. Only totals are printed.
// Usage: PURPORT_DATA=DIR node bench/claims.mjs [--speed] [--scores] [--model MODEL] [--sentences N]
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { resolveDataDir } from "../dist/corpus/layout.js";
import { claimsOf } from "../dist/index.js";
import { readText } from "../dist/io/read.js";
import { alignedTable } from "../dist/io/table.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const SOURCES = ["news-onestop", "web-reviews", "fiction-gutenberg-general"];
const REPORT_USE = `data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))`;
const LABELS = {
  A: "asserted",
  D: "denied",
  R: "reported",
  C: "conditional",
  Q: "questioned",
  W: "wished",
  I: "requested",
  F: "expected",
  P: "possible",
};

const { values: flags } = parseArgs({
  options: {
    speed: { type: "boolean" },
    scores: { type: "boolean" },
    model: { type: "string", default: "fast" },
    sentences: { type: "string", default: "3000" },
  },
});

function parse(lines, format) {
  const command = [path("../dist/cli/main.js"), "parse", "--threads", "1", "--model", flags.model, "--input", "lines"];
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--import", REPORT_USE, ...command, "--format", format],
    {
      input: lines.join("\n"),
      encoding: "utf8",
      maxBuffer: 2 ** 29,
    },
  );
  if (status !== 0) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split("\n").at(-1));
  return {
    rows: stdout.trimEnd().split("\n"),
    seconds: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: Math.round(maxRSS / 1024),
  };
}

async function speed() {
  const folder = join(resolveDataDir(process.env.PURPORT_DATA), "text");
  const texts = await Promise.all(SOURCES.map((name) => readText(join(folder, `${name}.txt.gz`))));
  const lines = texts.flatMap((text) => text.split("\n", Math.ceil(flags.sentences / SOURCES.length)));
  const runs = ["json", "claims-json", "claims-csv"].map((format) => ({ format, ...parse(lines, format) }));
  const sentences = runs[0].rows.map((row) => JSON.parse(row));
  const words = sentences.reduce((sum, { tokens }) => sum + tokens.length, 0);
  console.log(
    `${flags.model}: ${sentences.length} sentences, ${words} words, ${runs[1].rows.length} claims; CPU time, with start-up`,
  );
  const rows = runs.map(({ format, seconds, megabytes }) => [
    format,
    Math.round(words / seconds),
    seconds / runs[0].seconds,
    megabytes,
  ]);
  console.log(alignedTable([["format", "words/s", "time against json", "peak MB"], ...rows]));
  const before = process.cpuUsage();
  for (const sentence of sentences) claimsOf(sentence);
  const { user, system } = process.cpuUsage(before);
  console.log(`claimsOf alone: ${Math.round((words * 1e6) / (user + system))} words/s\n`);
}

/** "Ann [left|A]." gives the plain sentence, and its marks with their offsets. */
function readMarks(line) {
  const marks = [];
  let removed = 0;
  const text = line.replace(/\[(.+?)\|(\w)\]/g, (whole, words, label, at) => {
    marks.push({ start: at - removed, end: at - removed + words.length, status: LABELS[label] });
    removed += whole.length - words.length;
    return words;
  });
  return { text, marks };
}

/** A predication counts once, however many rows its lists make. One that has no mark counts as wrong. */
async function scores() {
  const cases = (await readText(path("../test/claims/held-out/sentences.txt"))).trim().split("\n").map(readMarks);
  const { rows } = parse(
    cases.map(({ text }) => text),
    "json",
  );
  const pairs = cases.flatMap(({ marks }, index) => {
    const sentence = JSON.parse(rows[index]);
    const statuses = new Map(claimsOf(sentence).map(({ predicate, status }) => [predicate.head, status]));
    const missed = new Set(marks);
    const found = Array.from(statuses, ([head, given]) => {
      const at = sentence.tokens[head - 1].start - sentence.start;
      const mark = [...missed].find(({ start, end }) => start <= at && at < end);
      missed.delete(mark);
      return { given, marked: mark?.status };
    });
    return [...found, ...Array.from(missed, ({ status }) => ({ marked: status }))];
  });
  const count = (test) => pairs.filter(test).length;
  const row = (name, includes) => {
    const both = count(({ given, marked }) => includes(given) && includes(marked));
    const [given, marked] = [count(({ given }) => includes(given)), count(({ marked }) => includes(marked))];
    return [name, marked, given, both / given, both / marked];
  };
  const isUncommitted = (status) => status !== undefined && status !== "asserted" && status !== "denied";
  console.log(`${flags.model}: ${cases.length} held-out sentences, model-labelled`);
  console.log(
    alignedTable([
      ["status", "marked", "given", "precision", "recall"],
      ...Object.values(LABELS).map((status) => row(status, (each) => each === status)),
      row("any uncommitted", isUncommitted),
    ]),
  );
}

const both = !flags.speed && !flags.scores;
if (both || flags.speed) await speed();
if (both || flags.scores) await scores();
