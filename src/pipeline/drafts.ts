import * as z from "zod/mini";
import type { Sentence } from "../document.js";
import { InputError } from "../errors.js";
import { parseJson, validate } from "../io/json.js";
import { splitLines } from "../io/read.js";
import { type ConlluSentence, commentValue, streamConllu, surfaceText } from "../syntax/conllu.js";
import { detectUdVersion } from "../syntax/ud-version.js";
import type { UdVersion } from "../syntax/word.js";
import { segmentStream, type TokenSpan, tokenize } from "../text/segment.js";

export const INPUTS = ["text", "lines", "tokens", "conllu", "jsonl"] as const;
export type Input = (typeof INPUTS)[number];

/** For a sentence whose bounds the user gave. Time and memory grow with the square of its length. */
export const MOST_WORDS = 2000;

/** A sentence with its words found, waiting for the model. */
export interface Draft extends Pick<Sentence, "doc" | "id" | "text" | "start" | "end" | "forcedSplit"> {
  tokens: TokenSpan[];
  /** What it was read from, if that was CoNLL-U. */
  conllu?: ConlluSentence;
  /** The version of the tree in `conllu`, if that tree is to be kept. */
  keptTree?: UdVersion;
}

export interface InputOptions {
  input: Input;
  keepTrees?: boolean;
}

/** The sentences of a text, or of a file's text as it arrives. `source` names it in errors, and is the document's id. */
export function draftsOf(
  chunks: AsyncIterable<string>,
  source: string,
  { input, keepTrees = false }: InputOptions,
): AsyncIterable<Draft> {
  switch (input) {
    case "text":
      return fromText(chunks, source);
    case "lines":
      return fromLines(chunks, source, tokenize);
    case "tokens":
      return fromLines(chunks, source, splitAtSpaces);
    case "conllu":
      return fromConllu(streamConllu(chunks, source, { trees: keepTrees }), source, keepTrees);
    case "jsonl":
      return fromRecords(chunks, source);
  }
}

export async function* asChunks(text: string): AsyncGenerator<string> {
  yield text;
}

async function* fromText(chunks: AsyncIterable<string>, doc: string): AsyncGenerator<Draft> {
  for await (const sentence of segmentStream(chunks)) yield { doc, ...sentence };
}

async function* fromLines(chunks: AsyncIterable<string>, doc: string, split: typeof tokenize): AsyncGenerator<Draft> {
  let offset = 0;
  let lineNumber = 0;
  for await (const line of splitLines(chunks)) {
    lineNumber++;
    // A carriage return ends a line too, with or without a line feed.
    for (const part of line.split("\r")) {
      const tokens = split(part).map(({ text, start, end }) => ({ text, start: offset + start, end: offset + end }));
      checkLength(tokens.length, doc, lineNumber);
      if (tokens.length > 0) {
        const [start, end] = [tokens[0].start, tokens[tokens.length - 1].end];
        yield { doc, text: part.slice(start - offset, end - offset), start, end, tokens };
      }
      offset += part.length + 1;
    }
  }
}

function splitAtSpaces(line: string): TokenSpan[] {
  return Array.from(line.matchAll(/\S+/g), ({ 0: text, index }) => ({ text, start: index, end: index + text.length }));
}

/** Offsets count as if the document were the sentences' texts, one a line. */
async function* fromConllu(
  sentences: AsyncIterable<ConlluSentence>,
  doc: string,
  keepTrees: boolean,
): AsyncGenerator<Draft> {
  let offset = 0;
  let keptTree: UdVersion | undefined;
  for await (const conllu of sentences) {
    checkLength(conllu.words.length, doc, conllu.line);
    const { text, offsets } = surfaceText(conllu);
    const tokens = offsets.map(([start, end], index) => ({
      text: conllu.words[index].text,
      start: offset + start,
      end: offset + end,
    }));
    if (keepTrees) keptTree = detectUdVersion(conllu.words, keptTree);
    yield {
      doc,
      id: commentValue(conllu, "sent_id"),
      text,
      start: offset,
      end: offset + text.length,
      tokens,
      conllu,
      keptTree,
    };
    offset += text.length + 1;
  }
}

const recordSchema = z.object({
  id: z.optional(z.union([z.string(), z.int()], "expected a string, or a whole number below 2^53")),
  text: z.string(),
});
export const RECORD_REMEDY = 'Give each line one object, such as {"id": "a", "text": "Ann left."}';

export function toRecord(value: unknown, place: string): z.infer<typeof recordSchema> {
  return validate(recordSchema, value, place, RECORD_REMEDY);
}

async function* fromRecords(chunks: AsyncIterable<string>, source: string): AsyncGenerator<Draft> {
  let lineNumber = 0;
  for await (const line of splitLines(chunks)) {
    const place = `${source}:${++lineNumber}`;
    if (/^\s*(\[\s*\]\s*)?$/.test(line)) continue;
    const { id = place, text } = toRecord(parseJson(line, place, RECORD_REMEDY), place);
    yield* fromText(asChunks(text), `${id}`);
  }
}

function checkLength(words: number, source: string, line: number): void {
  if (words <= MOST_WORDS) return;
  const problem = `the sentence has ${words} words, and the limit is ${MOST_WORDS}. Split it, or parse it with --input text.`;
  throw new InputError(source, line, problem);
}
