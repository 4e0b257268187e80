// A line in, a line out, for cluster frameworks that pipe records through a command.

import { isUtf8 } from "node:buffer";
import { PurportError } from "../errors.js";
import { isObject, parseJson } from "../io/json.js";
import type { AnalysisOptions } from "./analyze.js";
import type { Analyzer } from "./analyzer.js";
import { asChunks, type Draft, draftsOf, RECORD_REMEDY, toRecord } from "./drafts.js";

/** A record's results are held together, at some hundreds of bytes for each of its bytes. */
export const MOST_RECORD_BYTES = 1_000_000;

interface Job {
  id: unknown;
  drafts: Draft[];
  error?: string;
}

/** `{id, sentences}` for each `{id, text}`, and `{id, error}` for any other line. Lines come as bytes. */
export async function* answerRecords(
  analyzer: Analyzer,
  lines: AsyncIterable<Uint8Array>,
  options: AnalysisOptions,
): AsyncGenerator<string> {
  async function* jobs(): AsyncGenerator<Job> {
    let number = 0;
    for await (const line of lines) yield await jobOf(line, `line ${++number}`);
  }
  for await (const [{ id, error }, results] of analyzer.stream(jobs(), ({ drafts }) => drafts, options)) {
    const sentences = results.map((result) => result.json ?? JSON.stringify(result.sentence));
    yield error ? `${JSON.stringify({ id, error })}\n` : `{"id":${JSON.stringify(id)},"sentences":[${sentences}]}\n`;
  }
}

async function jobOf(line: Uint8Array, place: string): Promise<Job> {
  const job: Job = { id: null, drafts: [] };
  try {
    const value = parseJson(new TextDecoder().decode(line), place, RECORD_REMEDY);
    job.id = (isObject(value) ? value.id : null) ?? null;
    if (!isUtf8(line)) throw new PurportError(`${place}: not valid UTF-8.`);
    if (line.length > MOST_RECORD_BYTES)
      throw new PurportError(`${place}: ${line.length} bytes, and the limit is ${MOST_RECORD_BYTES}. Split the text.`);
    const { id = place, text } = toRecord(value, place);
    for await (const draft of draftsOf(asChunks(text), `${id}`, { input: "text" })) job.drafts.push(draft);
    return job;
  } catch (error) {
    if (!(error instanceof PurportError)) throw error;
    return { id: job.id, drafts: [], error: error.message };
  }
}
