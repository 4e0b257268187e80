/** All the work of the API but parsing. It runs in workers, which are ended where a request takes too long. */
import { workerData } from "piscina";
import { openCorpus } from "../corpus/corpus.js";
import { PurportError } from "../errors.js";
import type { Parsed } from "../formats/format.js";
import { loadFormat } from "../formats/index.js";
import { answering } from "../pipeline/answers.js";
import { count as countMatches, search as searchSource } from "../query/search.js";
import { sparql as runSparql } from "../query/sparql.js";
import { formatUlf, parseUlf } from "../ulf/notation.js";
import type { CheckedRequest, Where } from "./api.js";
import { checkedSentences, type Holdings, openWhere } from "./sources.js";

const held: Holdings = workerData;

/** Text crosses threads faster than objects, and spares the server's own thread the writing. */
function inJson<Task>(work: (task: Task) => Promise<object>) {
  return answering(async (task: Task) => JSON.stringify(await work(task)));
}

/** Builds the corpus's cache if there is none, which takes longer than a search may. */
export const prepareCorpus = inJson(async () => {
  await openCorpus(held);
  return {};
});

export const search = inJson(async ({ filter, show, offset, limit, histogram, ...where }: CheckedRequest<"search">) => {
  const found = searchSource(await openWhere(where, held), filter, show);
  const matches = [];
  let total = 0;
  for await (const { sentence, node, edge, values } of found.matches) {
    if (total++ >= offset && matches.length < limit) matches.push({ sentence, node, edge, values });
  }
  return { total, fields: found.fields, matches, histogram: histogram && (await binsOf(where, filter, histogram)) };
});

async function binsOf(where: Where, filter: string, { attribute, step }: { attribute: string; step: number }) {
  const groups = await countMatches(await openWhere(where, held), filter, { by: [attribute], step });
  const bins = groups.flatMap(({ key: [range], count }) => {
    if (range === undefined) return [];
    const [, from, to] = /^\[(\S+), (\S+)\)$/.exec(`${range}`) ?? [];
    if (!from) throw new PurportError(`${attribute} is not graded, and has no histogram. Name an attribute.`);
    return [{ from: Number(from), to: Number(to), count }];
  });
  return { bins, missing: groups.find(({ key }) => key[0] === undefined)?.count ?? 0 };
}

export const count = inJson(async ({ filter, by, mean, step, limit, ...where }: CheckedRequest<"count">) => {
  const groups = await countMatches(await openWhere(where, held), filter, { by, mean, step });
  return { total: groups.length, groups: groups.slice(0, limit) };
});

export const sparql = inJson(async ({ query, merged, limit, ...where }: CheckedRequest<"sparql">) => {
  const result = await runSparql(await openWhere(where, held), query, { merged });
  const rows = [];
  for await (const row of result.rows) if (rows.push(row) > limit) break;
  return { columns: result.columns, rows: rows.slice(0, limit), truncated: rows.length > limit };
});

export interface Sentences {
  /** A list in JSON, from the parser's workers or from the request. */
  sentences: string;
  /** What each was read from, if that was CoNLL-U. */
  sources: Parsed["conllu"][];
}

const sentencesOf = ({ sentences }: Sentences) => checkedSentences(JSON.parse(sentences));

export const format = answering(async (task: Sentences & { format: string }) => {
  async function* results() {
    const sentences = sentencesOf(task);
    for (const [index, sentence] of sentences.entries()) {
      const startsDocument = sentence.doc !== sentences[index - 1]?.doc;
      yield { sentence, conllu: task.sources[index], number: index + 1, startsDocument };
    }
  }
  let text = "";
  for await (const piece of (await loadFormat(task.format))(results())) text += piece;
  return text;
});

export const claims = inJson(async (task: Sentences) => {
  const { claimReader } = await import("../claims/index.js");
  return { claims: sentencesOf(task).map(claimReader()) };
});

export const say = inJson(async ({ ulf }: CheckedRequest<"say">) => {
  const { say } = await import("../ulf/say/index.js");
  return { text: say(parseUlf(ulf)) };
});

export const check = inJson(async ({ ulf }: CheckedRequest<"check">) => {
  const { checkUlf } = await import("../ulf/types/check.js");
  return { errors: checkUlf(parseUlf(ulf)).map((error) => ({ ...error, subform: formatUlf(error.subform) })) };
});
