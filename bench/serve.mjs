// The HTTP API: one sentence's latency, throughput with 32 clients beside the command's, and memory over many requests.
// Usage: PURPORT_DATA=DIR node bench/serve.mjs [--requests 100000] [--sentences 3000] [--threads 1] [--model fast]
import { once } from "node:events";
import { Agent, request } from "node:http";
import { parseArgs } from "node:util";
import { segment } from "../dist/text/segment.js";
import { median, sampleParagraphs, startCommand, timeParse, usageOf } from "./probe.mjs";

const defaults = { requests: "100000", sentences: "3000", threads: "1", model: "fast" };
const options = Object.entries(defaults).map(([name, value]) => [name, { type: "string", default: value }]);
const { values } = parseArgs({ options: Object.fromEntries(options) });
const { requests: memoryRequests, sentences: sentenceCount, threads, model } = values;
const flags = ["--threads", threads, "--model", model];
const CLIENTS = 32;

const paragraphs = await sampleParagraphs(Math.ceil(sentenceCount / 5));
const sentences = paragraphs.flat();
const whole = sentences.join("\n\n");
const words = [...segment(whole)].reduce((sum, { tokens }) => sum + tokens.length, 0);
const pace = ({ seconds, cpu }) => `${Math.round(words / seconds)} words/s, ${Math.round(words / cpu)} a CPU second`;

// The server is timed once it runs, so the command is spared its start-up too.
const [startUp, full] = [await timeParse(flags, [sentences[0]]), await timeParse(flags, [whole])];
const command = { seconds: full.seconds - startUp.seconds, cpu: full.cpu - startUp.cpu };
console.log(`${words} words, ${threads} thread(s). The command, less its start-up: ${pace(command)}`);

const server = startCommand(["serve", "--port", "0", ...flags]);
process.on("exit", () => server.kill());
server.stderr.resume();
const url = `${await once(server.stdout, "data")}`.trim();
const agent = new Agent({ keepAlive: true });
const tally = { sent: 0, failed: 0 };

/** Gives the milliseconds until the answer's last byte. */
async function parse(text) {
  const start = performance.now();
  tally.sent++;
  try {
    const options = { method: "POST", agent, headers: { "content-type": "application/json" } };
    const [response] = await once(request(`${url}/api/parse`, options).end(JSON.stringify({ text })), "response");
    await once(response.resume(), "end");
    if (response.statusCode !== 200) tally.failed++;
  } catch {
    tally.failed++;
  }
  return performance.now() - start;
}

/** Each client sends its next text when it has its answer. */
async function load(texts, clients) {
  const [before, start, queue, times] = [await usageOf(server), performance.now(), texts.values(), []];
  const client = async () => {
    for (const text of queue) times.push(await parse(text));
  };
  await Promise.all(Array.from({ length: clients }, client));
  const seconds = (performance.now() - start) / 1000;
  const after = await usageOf(server);
  return { seconds, cpu: after.cpu - before.cpu, megabytes: after.now, median: median(times).toFixed(1) };
}

const alone = sentences.slice(0, 200);
const one = await load(alone, 1);
const cost = ((1000 * one.cpu) / alone.length).toFixed(1);
console.log(`One client, a sentence a request: median ${one.median} ms, mean ${cost} ms of CPU`);

const percent = (share) => `${Math.round(100 * share)}%`;
for (const [name, texts] of [
  ["a sentence", sentences],
  ["five sentences", paragraphs.map((lines) => lines.join("\n\n"))],
]) {
  const run = await load(texts, CLIENTS);
  const share = `${percent(command.seconds / run.seconds)} of the command (${percent(command.cpu / run.cpu)} by CPU)`;
  console.log(`${CLIENTS} clients, ${name} a request: ${pace(run)}; ${share}; median ${run.median} ms`);
}

if (memoryRequests > 0) {
  const sizes = [];
  for (let tenth = 0; tenth < 10; tenth++) {
    // Each text has a new word, so that a cache with no bound would show.
    const texts = Array.from({ length: memoryRequests / 10 }, (_, index) => `Sell ${tenth}${index}.`);
    sizes.push((await load(texts, CLIENTS)).megabytes);
  }
  console.log(`Resident MB after each tenth of ${memoryRequests} short requests: ${sizes.join(" ")}`);
}
console.log(`${tally.failed} of ${tally.sent} requests failed`);
process.exit(tally.failed > 0 ? 1 : 0);
