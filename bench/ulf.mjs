// The type checker's accuracy, the speed of reading and checking, and EL-Smatch beside the smatch package's search.
// Usage: PURPORT_DATA=DIR node bench/ulf.mjs
import { join } from "node:path";
import { resolveDataDir } from "../dist/corpus/layout.js";
import { countTriples } from "../dist/evaluation/el-smatch.js";
import { readText } from "../dist/io/read.js";
import { seededRandom } from "../dist/random.js";
import { atomsOf, checkUlf, formatUlf, graphOf, parseUlf, parseUlfs, readGold } from "../dist/ulf/index.js";
import { MUTATIONS, mutate } from "../test/ulf/mutations.mjs";
import { runPeer } from "./peer.mjs";

// The peer gets the triples ready made, and only its search is timed. It has no COMPLEX rule, so such labels never match.
const SMATCH = `
import json, sys, time, smatch
def triples(nodes, prefix):
    label = lambda node: prefix if node["label"] == "COMPLEX" else node["label"].strip('|" ')
    return ([("instance", f"{prefix}{at}", label(node)) for at, node in enumerate(nodes)],
            [("TOP", f"{prefix}0", nodes[0]["label"].strip('|" '))],
            [(node["role"], f"{prefix}{node['parent']}", f"{prefix}{at}") for at, node in enumerate(nodes) if at])
pairs = [triples(gold, "a") + triples(predicted, "b") for gold, predicted in json.load(sys.stdin)]
start, matched = time.process_time(), 0
for pair in pairs:
    smatch.match_triple_dict.clear()
    matched += smatch.get_best_match(*pair, "a", "b")[1]
json.dump({"seconds": time.process_time() - start, "matched": matched}, sys.stdout)`;

const runSmatch = (pairs) =>
  runPeer(
    SMATCH,
    pairs.map((pair) => pair.map(graphOf)),
  );

function timed(work) {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return { seconds: (user + system) / 1e6, result };
}

const data = resolveDataDir(process.env.PURPORT_DATA);
const gold = async (split) => (await readGold(data, split)).map(({ ulf }) => ulf);
const [train, dev] = [await gold("train"), await gold("dev")];
const isWellTyped = (ulf) => checkUlf(ulf).length === 0;
const share = (ulfs, test) => `${((100 * ulfs.filter(test).length) / ulfs.length).toFixed(1)}% of ${ulfs.length}`;

for (const [split, ulfs] of Object.entries({ train, dev })) {
  console.log(`${split}: ${share(ulfs, isWellTyped)} accepted`);
  const random = seededRandom(1);
  const mutants = Object.keys(MUTATIONS).map((kind) => [
    kind,
    ulfs.filter(isWellTyped).flatMap((ulf) => [mutate(ulf, kind, random)].filter(Boolean)),
  ]);
  for (const [kind, some] of [...mutants, ["all mutations", mutants.flatMap(([, some]) => some)]]) {
    console.log(`  ${kind}: ${share(some, (ulf) => !isWellTyped(ulf))} rejected`);
  }
}

const text = `${[...train, ...dev].map((ulf) => formatUlf(ulf, { upperCase: true })).join("\n")}\n`.repeat(40);
const reading = timed(() => parseUlfs(text));
const checking = timed(() => reading.result.map(checkUlf));
const rate = ({ seconds }) => `${(atomsOf(reading.result).length / seconds / 1e6).toFixed(1)} million atoms/s`;
console.log(`reading: ${rate(reading)}; checking: ${rate(checking)}`);

const fixtures = JSON.parse(await readText(join(data, "ulf", "metric-fixtures.json"))).pairs;
const workloads = {
  "damaged copies": fixtures.map((pair) => [parseUlf(pair.gold), parseUlf(pair.hyp)]),
  "unrelated dev ULFs": dev.map((ulf, at) => [ulf, dev.at(at - 1)]),
};
for (const [name, pairs] of Object.entries(workloads)) {
  const ours = timed(() => pairs.reduce((sum, pair) => sum + countTriples(...pair).matched, 0));
  const theirs = runSmatch(pairs);
  console.log(
    `EL-Smatch, ${pairs.length} pairs of ${name}: ${(theirs.seconds / ours.seconds).toFixed(1)} times as fast as smatch` +
      ` (${ours.seconds.toFixed(2)} s), matching ${ours.result} triples to its ${theirs.matched}`,
  );
}
