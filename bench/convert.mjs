// The converter's speed on one thread, and how well it does on MASC, the example trees and gold's operators.
// Usage: PURPORT_DATA=DIR node bench/convert.mjs
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { resolveDataDir } from "../dist/corpus/layout.js";
import { scoreUlfs } from "../dist/evaluation/ulf-scores.js";
import { readText } from "../dist/io/read.js";
import { alignedTable } from "../dist/io/table.js";
import { parsePenn } from "../dist/syntax/penn.js";
import { Converter } from "../dist/ulf/convert/index.js";
import { atomsOf, checkUlf, formatUlf, parseUlf, readGold } from "../dist/ulf/index.js";
import { conversionsOf, coverageOf } from "../test/convert/coverage.mjs";

// Schubert's converter (compiled by SBCL 2.2.9, one AMD EPYC core, CPU time, loading excluded). It is not run here.
const PUBLISHED_TOKENS_PER_SECOND = 9000;

const data = resolveDataDir();
const treebanks = readdirSync(join(data, "trees")).filter((file) => /^(?!nc-).*\.mrg\.gz$/.test(file));
const pathsOf = (prefix) =>
  treebanks.filter((file) => file.startsWith(prefix)).map((file) => join(data, "trees", file));
const converter = new Converter();

console.log(
  "Speed: unzipping, reading, converting and printing, in CPU time. MASC is first, so it pays for warming up.",
);
const speeds = [["treebank", "tokens", "tokens/s", "times the published converter"]];
for (const prefix of ["masc", "craft", "gum", "mctb"]) {
  const start = process.cpuUsage();
  let tokens = 0;
  for await (const { conversion } of conversionsOf(converter, pathsOf(prefix))) {
    if (conversion && formatUlf(conversion.ulf)) tokens += conversion.words.length;
  }
  const { user, system } = process.cpuUsage(start);
  const speed = tokens / ((user + system) / 1e6);
  speeds.push([prefix, tokens, Math.round(speed), (speed / PUBLISHED_TOKENS_PER_SECOND).toFixed(1)]);
}
console.log(alignedTable(speeds));

const main = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const started = performance.now();
spawnSync(process.execPath, [main, "convert"], { input: "(S (NP (NNS Bees)) (VP (VBP hum)))" });
console.log(`purport convert, one tree, from start to exit: ${Math.round(performance.now() - started)} ms\n`);

const percent = (part, whole) => `${((100 * part) / whole).toFixed(1)}%`;
const coverage = [["30 words or fewer", "sentences", "well typed", "content words kept"]];
for (const prefix of ["masc", "craft", "gum", "mctb"]) {
  const { sentences, wellTyped, contentWords, kept } = await coverageOf(converter, pathsOf(prefix));
  coverage.push([prefix, sentences, percent(wellTyped, sentences), percent(kept, contentWords)]);
}
console.log(alignedTable(coverage));

const examples = JSON.parse(await readText(join(data, "ulf", "tree-examples.json")));
const { semBleu, exactMatch } = scoreUlfs(
  examples.map((example) => parseUlf(example.gold_style_ulf)),
  examples.map((example) => converter.convert(parsePenn(example.tree)[0]).ulf),
);
console.log(`tree-examples.json: SemBleu ${semBleu.toFixed(3)}, exact match ${exactMatch.toFixed(2)}\n`);

const OPERATORS = `pres past cf perf prog pasv plur not = ? ! .? k to ka ke that tht whether ans-to mod-n mod-a adv-a adv-e
  adv-s nquan sub rep n+preds np+preds 's *s qt-attr multi-sent voc pu ds set-of |"| |(| tht.rel you.pro ref.pro ref.n`;
function ratesOf(ulfs) {
  const atoms = ulfs.flatMap((ulf) => atomsOf(ulf));
  const counts = new Map();
  for (const atom of atoms) counts.set(atom, (counts.get(atom) ?? 0) + 1);
  return (operator) => ((1000 * (counts.get(operator) ?? 0)) / atoms.length).toFixed(1);
}
const columns = { "gold train": ratesOf((await readGold(data, "train")).map(({ ulf }) => ulf)) };
for (const prefix of ["masc", "masc-fiction", "masc-spoken", "masc-news"]) {
  const ulfs = [];
  for await (const { conversion } of conversionsOf(converter, pathsOf(prefix))) {
    if (conversion && checkUlf(conversion.ulf).length === 0) ulfs.push(conversion.ulf);
  }
  columns[prefix] = ratesOf(ulfs);
}
const rows = OPERATORS.split(/\s+/).map((operator) => [
  operator,
  ...Object.values(columns).map((rate) => rate(operator)),
]);
console.log(alignedTable([["per 1,000 atoms", ...Object.keys(columns)], ...rows]));
