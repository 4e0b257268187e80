import type { Sentence } from "../document.js";
import { InputError } from "../errors.js";
import { parseJson } from "../io/json.js";
import { readLines, sourceName } from "../io/read.js";
import { findFault } from "./check-sentence.js";

const REMEDY = "Give the output of purport parse --format json.";

/** Reads back what the `json` format wrote. */
export async function* readSentences(path: string, encoding?: string): AsyncGenerator<Sentence> {
  const source = sourceName(path);
  let lineNumber = 0;
  for await (const line of readLines(path, encoding)) {
    lineNumber++;
    if (!line.trim()) continue;
    const sentence = parseJson(line, `${source}:${lineNumber}`, REMEDY) as Sentence;
    const problem = findFault(sentence, REMEDY);
    if (problem) throw new InputError(source, lineNumber, problem);
    yield sentence;
  }
}
