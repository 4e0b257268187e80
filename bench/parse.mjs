// Raw text to JSON on one thread, beside the BERT-base encoder alone in PyTorch; and start-up time and peak memory.
// Usage: PURPORT_DATA=DIR node bench/parse.mjs [MODEL...]
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { resolveDataDir } from "../dist/corpus/layout.js";
import { load } from "../dist/index.js";
import { readText } from "../dist/io/read.js";
import { segment } from "../dist/text/segment.js";
import { runPeer } from "./peer.mjs";

const MAIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const REPORT_MEMORY = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
const SOURCES = ["news-onestop", "web-stackexchange", "fiction-gutenberg-general"];

// The peer is spared its start-up and its tokenizer, and gets batches sorted by length.
const BERT = `
import json, sys, time, torch
from transformers import AutoModel, AutoTokenizer
torch.set_num_threads(1)
name = "google-bert/bert-base-cased"
tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name).eval()
sentences = sorted(json.load(sys.stdin), key=lambda sentence: len(tokenizer.tokenize(sentence)))
batches = [tokenizer(sentences[at:at + 32], padding=True, return_tensors="pt") for at in range(0, len(sentences), 32)]
with torch.inference_mode():
    model(**batches[0])
    start = time.perf_counter()
    for batch in batches:
        model(**batch)
json.dump({"seconds": time.perf_counter() - start, "version": torch.__version__}, sys.stdout)`;

/** Paragraphs of five sentences, as many from each source. */
async function sampleText(paragraphs) {
  const texts = [];
  for (const name of SOURCES) {
    const lines = (await readText(join(resolveDataDir(process.env.PURPORT_DATA), "text", `${name}.txt.gz`))).split(
      "\n",
    );
    for (let at = 0; at < paragraphs; at++) texts.push(lines.slice(5 * at, 5 * at + 5).join(" "));
  }
  return texts.join("\n\n");
}

function runCommand(model, input, threads = 1) {
  const args = ["--import", REPORT_MEMORY, MAIN, "parse", "--threads", `${threads}`, "--model", model];
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { input, encoding: "utf8", maxBuffer: 2 ** 30 });
  if (status !== 0) throw new Error(stderr);
  return { seconds: (performance.now() - start) / 1000, megabytes: Math.round(Number(stderr) / 1024) };
}

async function timeLibrary(parser, text, options) {
  const start = performance.now();
  for (const sentence of (await parser.parse(text, options)).sentences) JSON.stringify(sentence);
  return (performance.now() - start) / 1000;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const wordsIn = (text) => [...segment(text)].reduce((sum, { tokens }) => sum + tokens.length, 0);

const SENTENCE = "The tenant did not sign the lease.";
const text = await sampleText(60);
const words = wordsIn(text);
const peer = runPeer(
  BERT,
  Array.from(segment(text), ({ start, end }) => text.slice(start, end)),
);
const rate = (seconds) =>
  `${Math.round(words / seconds)} words/s, ${(peer.seconds / seconds).toFixed(1)} times the peer`;
console.log(
  `${words} words. BERT-base encoder, PyTorch ${peer.version} fp32: ${Math.round(words / peer.seconds)} words/s`,
);

for (const model of process.argv.length > 2 ? process.argv.slice(2) : ["fast"]) {
  console.log(model);
  const parser = await load({ model, threads: 1 });
  await timeLibrary(parser, SENTENCE);
  console.log(`  library, loaded:        ${rate(await timeLibrary(parser, text))}`);
  console.log(`  the same without ULF:   ${rate(await timeLibrary(parser, text, { layers: ["syntax", "uds"] }))}`);
  const command = runCommand(model, text);
  console.log(`  command, with start-up: ${rate(command.seconds)}, peak ${command.megabytes} MB`);
  if (model === "fast") {
    const large = await sampleText(600);
    const { seconds, megabytes } = runCommand(model, large);
    console.log(`  ten times the text:     ${Math.round(wordsIn(large) / seconds)} words/s, peak ${megabytes} MB`);
    const two = runCommand(model, large, 2);
    console.log(
      `  on two threads:         ${(seconds / two.seconds).toFixed(2)} times as fast, peak ${two.megabytes} MB`,
    );
  }
  const starts = Array.from({ length: 5 }, () => runCommand(model, SENTENCE));
  console.log(
    `  start to first result:  ${median(starts.map(({ seconds }) => seconds)).toFixed(2)} s, peak ${starts[0].megabytes} MB`,
  );
  const warm = [];
  for (let run = 0; run < 200; run++) warm.push(await timeLibrary(parser, SENTENCE));
  console.log(`  one warm sentence:      ${(1000 * median(warm)).toFixed(1)} ms`);
  await parser.release();
}
