// Runs the command in a process that reports its processor time and memory.
import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import { resolveDataDir } from "../dist/corpus/layout.js";
import { readText } from "../dist/io/read.js";

const MAIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const SOURCES = ["news-onestop", "web-stackexchange", "fiction-gutenberg-general"];

const PROBE = `
import { writeSync } from "node:fs";
const usage = () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  return { cpu: (userCPUTime + systemCPUTime) / 1e6, peak: maxRSS >> 10, now: Math.round(process.memoryUsage.rss() / 2 ** 20) };
};
process.on("message", () => process.send(usage())).channel.unref();
process.on("exit", () => writeSync(2, JSON.stringify(usage())));`;

export function startCommand(args, stdout = "pipe") {
  const execArgv = ["--import", `data:text/javascript,${encodeURIComponent(PROBE)}`];
  return fork(MAIN, args, { execArgv, stdio: ["pipe", stdout, "pipe", "ipc"] });
}

/** Seconds of `cpu`, and megabytes resident `now` and at the `peak`. */
export async function usageOf(child) {
  child.send("usage");
  return (await once(child, "message"))[0];
}

/** Runs `parse` to its end on the pieces of `input`, and drops the output. Gives its usage and its `seconds`. */
export async function timeParse(args, input) {
  const start = performance.now();
  const child = startCommand(["parse", ...args], "ignore");
  const [report] = await Promise.all([text(child.stderr), pipeline(input, child.stdin)]);
  if (!report.startsWith("{")) throw new Error(report);
  return { ...JSON.parse(report), seconds: (performance.now() - start) / 1000 };
}

/** Sentences of news, forums and fiction in turn, five at a time. */
export async function sampleParagraphs(count) {
  const dataDir = resolveDataDir(process.env.PURPORT_DATA);
  const texts = await Promise.all(SOURCES.map((name) => readText(join(dataDir, "text", `${name}.txt.gz`))));
  const sources = texts.map((content) => content.split("\n"));
  return Array.from({ length: count }, (_, index) => {
    const lines = sources[index % sources.length];
    const first = (5 * Math.floor(index / sources.length)) % (lines.length - 5);
    return lines.slice(first, first + 5);
  });
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
