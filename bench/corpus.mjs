// Loading, searching and PredPatt beside decomp, in CPU seconds of whole processes.
// Usage: PURPORT_DATA=DIR PURPORT_PEER_PYTHON=PYTHON node bench/corpus.mjs   (pip install decomp; Python 3.12 or later)
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { ewtPath, resolveDataDir } from "../dist/corpus/layout.js";
import { readText } from "../dist/io/read.js";
import { parseConllu } from "../dist/syntax/conllu.js";
import { extract } from "../dist/uds/predpatt/extract.js";
import { UDS_OPTIONS } from "../dist/uds/predpatt/types.js";

const PYTHON = process.env.PURPORT_PEER_PYTHON ?? "python3";
const MAIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const LIBRARY = new URL("../dist/corpus/index.js", import.meta.url).href;
const scratch = mkdtempSync(join(tmpdir(), "purport-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
const env = { ...process.env, PURPORT_DATA: scratch, PURPORT_CACHE: join(scratch, "cache") };

/** The shell's `times` gives the CPU time of its children. */
function run(...command) {
  const options = { env, encoding: "utf8", maxBuffer: 2 ** 28, stdio: ["ignore", "pipe", "pipe"] };
  const { status, stdout, stderr } = spawnSync("sh", ["-c", '"$@" && times', "sh", ...command], options);
  if (status !== 0) throw new Error(`${command[0]} failed. Does PURPORT_PEER_PYTHON have decomp?\n${stderr}`);
  const lines = stdout.trimEnd().split("\n");
  const times = [...lines.at(-1).matchAll(/(\d+)m([\d.]+)s/g)];
  return { lines: lines.slice(0, -2), seconds: times.reduce((sum, [, m, s]) => sum + 60 * m + Number(s), 0) };
}

const python = (code, ...args) => run(PYTHON, "-c", `import sys\n${code}`, ...args);
const purport = (...args) => run(process.execPath, MAIN, ...args);

function report(task, ours, theirs, ourAnswer, theirAnswer = theirs.lines[0]) {
  if (String(ourAnswer) !== theirAnswer) throw new Error(`${task}: we found ${ourAnswer}, and decomp ${theirAnswer}.`);
  const times = `${ours.seconds.toFixed(2)} s against ${theirs.seconds.toFixed(2)} s`;
  console.log(`${task.padEnd(48)} ${times.padEnd(26)} ${(theirs.seconds / ours.seconds).toFixed(1)} times as fast`);
}

// Both read the annotations that decomp ships with. It also ships the built corpus, which is like our cache.
const trees = resolve(ewtPath(resolveDataDir(process.env.PURPORT_DATA), 1, "train"));
mkdirSync(join(scratch, "uds"));
symlinkSync(dirname(trees), dirname(ewtPath(scratch, 1, "train")));
symlinkSync(python("import decomp; print(decomp.UDSCorpus.ANN_DIR)").lines[0], join(scratch, "uds", "annotations"));

const load = `const { loadCorpus } = await import("${LIBRARY}"); console.log((await loadCorpus()).sentences.length);`;
const theirLoad = python("import decomp; print(len(decomp.UDSCorpus()))");
for (const task of ["load the whole corpus, building the cache", "load the whole corpus"]) {
  const ours = run(process.execPath, "--input-type=module", "-e", load);
  report(task, ours, theirLoad, ours.lines[0]);
}

const QUESTIONS = {
  nodes: {
    filter: "factual > 0 and dur-minutes > 0",
    sparql: "SELECT ?p WHERE { ?p <type> <predicate> ; <factual> ?f ; <dur-minutes> ?d FILTER (?f > 0 && ?d > 0) }",
  },
  edges: {
    filter: "factual < 0 and arg(volition > 0)",
    sparql: "SELECT DISTINCT ?p WHERE { ?p <factual> ?f ; ?e ?a . ?e <volition> ?v FILTER (?f < 0 && ?v > 0) }",
  },
};
const ASK_DECOMP = `import decomp
print(sum(len(rows) for rows in decomp.UDSCorpus(split="dev").query(sys.argv[1], query_type="node").values()))`;
for (const [name, { filter, sparql }] of Object.entries(QUESTIONS)) {
  const theirs = python(ASK_DECOMP, sparql);
  const filtered = purport("query", filter, "--split", "dev");
  report(`start to answer on dev, ${name}, by the filter`, filtered, theirs, filtered.lines.length);
  const asked = purport("query", "--sparql", sparql, "--split", "dev");
  report(`start to answer on dev, ${name}, by SPARQL`, asked, theirs, asked.lines.length - 1);
}

// The original PredPatt is not on PyPI. decomp holds a port of it that gives the same output. Reading is not timed.
const RUN_PREDPATT = `import time
from decomp.semantics.predpatt import DEFAULT_PREDPATT_OPTIONS, PredPatt, load_conllu
trees = [tree for _, tree in load_conllu(sys.argv[1])]
for _ in range(3):
    start = time.process_time()
    print(sum(len(PredPatt(tree, opts=DEFAULT_PREDPATT_OPTIONS).instances) for tree in trees), time.process_time() - start)`;
const sentences = parseConllu(await readText(trees), trees);
for (const [pass, line] of python(RUN_PREDPATT, trees).lines.entries()) {
  const [instances, seconds] = line.split(" ");
  const start = process.cpuUsage();
  const found = sentences.reduce((sum, { words }) => sum + extract(words, UDS_OPTIONS).instances.length, 0);
  const { user, system } = process.cpuUsage(start);
  const task = `PredPatt, pass ${pass + 1} over ${sentences.length} sentences`;
  report(task, { seconds: (user + system) / 1e6 }, { seconds: Number(seconds) }, found, instances);
}
