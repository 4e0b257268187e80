// Drawing, in CPU time: each picture, and then spaCy's displaCy on the same trees as the arcs.
// Usage: PURPORT_DATA=DIR node bench/pictures.mjs [SENTENCES]
import { loadCorpus } from "../dist/corpus/corpus.js";
import { resolveDataDir } from "../dist/corpus/layout.js";
import { toHtml } from "../dist/pictures/files.js";
import { drawLayer, svgFile } from "../dist/pictures/layers.js";
import { terminalView } from "../dist/pictures/terminal.js";
import { formatUlf, readGold } from "../dist/ulf/index.js";
import { runPeer } from "./peer.mjs";

const DISPLACY = `
import json, sys, time
from spacy import displacy
trees = json.load(sys.stdin)
start = time.process_time()
size = sum(len(displacy.render(tree, style="dep", manual=True).encode()) for tree in trees)
json.dump({"seconds": time.process_time() - start, "size": size}, sys.stdout)`;

const forDisplacy = ({ tokens }) => ({
  words: tokens.map(({ text, upos }) => ({ text, tag: upos })),
  arcs: tokens.flatMap(({ head, deprel: label }, at) =>
    head === 0
      ? []
      : { start: Math.min(at, head - 1), end: Math.max(at, head - 1), label, dir: at < head ? "left" : "right" },
  ),
});

async function timed(name, items, draw) {
  const start = process.cpuUsage();
  let size = 0;
  for (const item of items) size += Buffer.byteLength(await draw(item));
  const { user, system } = process.cpuUsage(start);
  return report(name, items, { seconds: (user + system) / 1e6, size });
}

function report(name, { length }, { seconds, size }) {
  console.log(
    `${name.padEnd(22)}${((1000 * seconds) / length).toFixed(3)} ms and ${(size / length / 1000).toFixed(1)} kB a sentence`,
  );
  return seconds;
}

const count = Number(process.argv[2] ?? Infinity);
const sentences = (await loadCorpus({ splits: ["train"] })).sentences.slice(0, count);
const svg = (name) => (sentence) => svgFile(drawLayer(name, { sentence }));

console.log(`${sentences.length} sentences of the UDS corpus`);
const ours = await timed("arcs", sentences, svg("syntax"));
await timed("UDS graph", sentences, svg("uds"));
await timed("terminal", sentences, (sentence) => terminalView(sentence, [], { colour: true, width: 80 }));
await timed("a whole HTML page", sentences, async (sentence) => {
  let page = "";
  for await (const piece of toHtml([{ sentence }])) page += piece;
  return page;
});
const gold = (await readGold(resolveDataDir(), "train")).slice(0, count).map(({ ulf }) => ({ ulf: formatUlf(ulf) }));
await timed("typed tree (gold ULF)", gold, svg("ulf"));

const theirs = report("displaCy's arcs", sentences, runPeer(DISPLACY, sentences.map(forDisplacy)));
console.log(`  ${(theirs / ours).toFixed(1)} times as fast as displaCy`);
