import { Command, InvalidArgumentError, Option } from "commander";
import { resolveDataDir } from "../../corpus/layout.js";
import { PurportError } from "../../errors.js";
import { isObject, parseJson } from "../../io/json.js";
import { readText } from "../../io/read.js";
import { printable } from "../../io/table.js";
import type { PromptName } from "../../llm/evaluate.js";
import type { Interview } from "../../llm/questions.js";
import { seededRandom, shuffle } from "../../random.js";
import { formatConllu } from "../../syntax/conllu.js";
import { dataOption, positiveInteger, splitOption } from "../options.js";
import { print } from "../print.js";
import { Progress } from "../progress.js";
import { formatScores } from "../score-table.js";

interface Flags {
  endpoint: string;
  model: string;
  settings: string;
  attempts: number;
  retries: number;
  timeout: number;
  concurrency: number;
  cache?: string;
  data?: string;
  seed: number;
}

interface EvalFlags extends Flags {
  prompt: PromptName;
  split: "dev" | "test";
  sample?: number;
  json?: boolean;
}

const PROBLEMS_SHOWN = 5;

const evaluate = asking("eval", async (interview, { data, prompt, split, sample, seed, json }: EvalFlags) => {
  const { loadGold } = await import("../../corpus/gold.js");
  const { evaluateLlm } = await import("../../llm/evaluate.js");
  const gold = (await loadGold(resolveDataDir(data), [split])).filter(({ graph }) => graph.nodes.length > 0);
  const scores = await evaluateLlm(interview, prompt, shuffle(gold, seededRandom(seed)).slice(0, sample));
  await print(json ? `${JSON.stringify(scores)}\n` : formatScores(scores));
})
  .description("score a model's graphs or attributes on the UDS corpus")
  .addOption(new Option("--prompt <name>", "what to ask for").choices(["pred", "casc", "attr"]).makeOptionMandatory())
  .addOption(splitOption())
  .option("--sample <n>", "score only this many sentences", positiveInteger)
  .option("--json", "print one JSON object");

const write = asking("write", async (interview, flags: Flags & { count: number; words?: string }) => {
  const { treebankWords, writeSentences } = await import("../../llm/write.js");
  const vocabulary = flags.words
    ? ((await readText(flags.words)).match(/[^\s,;"]+/g) ?? [])
    : await treebankWords(resolveDataDir(flags.data));
  let written = 0;
  for await (const sentence of writeSentences(interview, vocabulary, flags)) {
    await print(formatConllu(sentence));
    written++;
  }
  const { unusableCount, unansweredCount } = interview.tally;
  const repeated = flags.count - written - unusableCount - unansweredCount;
  const summary = `Wrote ${written} of ${flags.count} sentences: ${unusableCount} unusable, ${unansweredCount} unanswered, ${repeated} repeated.`;
  if (written === 0) throw new PurportError(`${summary} Try a stronger model.`);
  console.error(summary);
})
  .description("have a model write sentences with UD v1 trees, as CoNLL-U")
  .requiredOption("--count <n>", "sentences to ask for", positiveInteger)
  .option("--words <file>", "words to write about, one a line (default: those of the training treebank)");

export default new Command("llm")
  .description("parse, or write training data, with a language model at an OpenAI-compatible endpoint")
  .addCommand(evaluate)
  .addCommand(write);

function asking<Own extends Flags>(name: string, run: (interview: Interview, flags: Own) => Promise<void>): Command {
  return new Command(name)
    .requiredOption("--endpoint <url>", "such as http://127.0.0.1:8080/v1; a key is read from PURPORT_LLM_KEY")
    .requiredOption("--model <name>", "the model's name at the endpoint")
    .option("--settings <json>", "fields to set in each request; null takes one out", "{}")
    .option("--attempts <n>", "replies to try for each question", positiveInteger, 3)
    .option("--retries <n>", "times to repeat a request that failed", wholeNumber, 4)
    .option("--timeout <seconds>", "time for one request", positiveInteger, 300)
    .option("--concurrency <n>", "requests under way at once", positiveInteger, 4)
    .option("--cache <dir>", "folder for the replies (default: llm in Purport's cache)")
    .option("--seed <n>", "decides the sample or the words", wholeNumber, 1)
    .addOption(dataOption())
    .action(async (flags: Own) => {
      const progress = new Progress();
      const interview = await openInterview(flags, progress);
      await run(interview, flags).finally(() => progress.stop());
      const { unansweredCount } = interview.tally;
      if (unansweredCount > 0) {
        throw new PurportError(
          `The endpoint failed on ${unansweredCount} of the questions. Run again to ask just those.`,
        );
      }
    });
}

async function openInterview(flags: Flags, progress: Progress): Promise<Interview> {
  const { Endpoint } = await import("../../llm/endpoint.js");
  const { Interview } = await import("../../llm/questions.js");
  const remedy = `Give an object, such as '{"temperature": 0.7}'.`;
  const settings = parseJson(flags.settings, "--settings", remedy);
  if (!isObject(settings)) throw new PurportError(`--settings: ${remedy}`);
  const key = process.env.PURPORT_LLM_KEY;
  const endpoint = new Endpoint({ ...flags, url: flags.endpoint, timeoutSeconds: flags.timeout, settings, key });
  let problems = 0;
  return new Interview(endpoint, {
    ...flags,
    onProgress: (done, total, problem) => {
      if (problem && problems++ < PROBLEMS_SHOWN) {
        progress.stop();
        console.error(`question ${done}: ${printable(problem)}`);
      }
      progress.show("question", done, total);
      if (done === total) progress.stop();
    },
  });
}

function wholeNumber(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError("Give a whole number.");
  return Number(value);
}
