/** Sentences from files: what `parse` writes as JSON or CoNLL-U, any UD treebank, and decomp's JSON. */

import { PurportError } from "../errors.js";
import { findFault } from "../formats/check-sentence.js";
import { parseJson, readJson } from "../io/json.js";
import { readLines, sourceName } from "../io/read.js";
import { type ConlluSentence, commentValue } from "../syntax/conllu.js";
import { ConlluReader } from "../syntax/conllu-reader.js";
import type { UdsGraph } from "../uds/graph.js";
import { collect } from "./corpus.js";
import { readDecompDocuments, readDecompSentences } from "./decomp-reader.js";
import { type CorpusSentence, numberedId, PREDICTED_METADATA, type Source } from "./sentence.js";
import { checkUd, treeConverter } from "./treebank.js";

export interface FileOptions {
  encoding?: string;
  /** decomp's file of document graphs for these sentences. */
  documents?: string;
}

/** A line of an export. The first one also declares the attributes. */
type Line = CorpusSentence & Partial<Omit<Source, "sentences">>;

const REMEDY = "Give the output of purport parse --format json, a CoNLL-U file, or decomp's JSON.";
const NO_GRAPH = "this sentence has no UDS graph. Parse the text again, with the uds layer.";

/** The sentences of files, streamed where the format allows. The first file says which attributes there are. */
export async function openFiles(paths: readonly string[], { encoding, documents }: FileOptions = {}): Promise<Source> {
  async function* read() {
    for (const path of paths) yield* readFile(path, encoding);
  }
  const [first, lines] = await peek(read());
  async function* sentences() {
    let number = 0;
    for await (const { metadata, documentMetadata, ...sentence } of lines) {
      number++;
      const isNamed = typeof sentence.graphId === "string" && !/^(sentence-\d+)?$/.test(sentence.graphId);
      if (!isNamed && !sentence.relations && !sentence.otherAnnotations) sentence.graphId = numberedId(number);
      yield sentence;
    }
  }
  const { metadata = PREDICTED_METADATA, documentMetadata = {} } = first ?? {};
  const source = { sentences: sentences(), metadata, documentMetadata };
  if (!documents) return source;
  const [content, { sentences: all }] = [await readJson(documents, REMEDY), await collect(source)];
  return { sentences: all, metadata, documentMetadata: readDecompDocuments(content, documents, all) };
}

/** The first item that is wanted, and all the items again from the start. */
async function peek<T>(items: AsyncGenerator<T>, wanted = (_: T) => true): Promise<[T | undefined, AsyncGenerator<T>]> {
  const taken: T[] = [];
  let next = await items.next();
  for (; !next.done; next = await items.next()) {
    taken.push(next.value);
    if (wanted(next.value)) break;
  }
  async function* again() {
    yield* taken;
    yield* items;
  }
  return [next.value, again()];
}

async function* readFile(path: string, encoding?: string): AsyncGenerator<Line> {
  const source = sourceName(path);
  const [first = "", lines] = await peek(readLines(path, encoding), (line) => line.trim() !== "");
  if (/^\s*\{\s*("metadata"|"data"|$)/.test(first)) yield* readDecomp(lines, source);
  else if (/^\s*[#\d]/.test(first)) yield* readTreebank(lines, source);
  else yield* readJsonLines(lines, source);
}

async function* readJsonLines(lines: AsyncIterable<string>, source: string): AsyncGenerator<Line> {
  let number = 0;
  for await (const line of lines) {
    const place = `${source}:${++number}`;
    if (line.trim() !== "") yield checked(parseJson(line, place, REMEDY) as Line, place);
  }
}

async function* readDecomp(lines: AsyncIterable<string>, source: string): AsyncGenerator<Line> {
  let text = "";
  for await (const line of lines) {
    if (text.length + line.length > MAX_JSON_LENGTH) {
      throw new PurportError(`${source}: decomp's JSON is read whole, up to 500 MB. Export it as json, or in parts.`);
    }
    text += `${line}\n`;
  }
  const { sentences, metadata } = readDecompSentences(parseJson(text, source, "Export the file again."), source);
  for (const sentence of sentences) yield checked({ ...sentence, metadata }, `${source}: ${sentence.graphId}`);
}

const MAX_JSON_LENGTH = 500e6;

async function* readTreebank(lines: AsyncIterable<string>, source: string): AsyncGenerator<Line> {
  const reader = new ConlluReader(source, true);
  const convert = treeConverter(source);
  const toLine = (tree: ConlluSentence): Line => {
    checkUd(tree, source);
    // `parse --format conllu` keeps the graph in a comment. Other trees get theirs from the rules, with no attributes.
    const stored = commentValue(tree, "uds");
    if (!stored) return { ...convert("", tree), metadata: {} };
    const place = `${source}:${tree.line}`;
    return checked(convert("", tree, parseJson(stored, place, REMEDY) as UdsGraph), place);
  };
  for await (const line of lines) for (const tree of reader.read(`${line}\n`)) yield toLine(tree);
  for (const tree of reader.end()) yield toLine(tree);
}

function checked(line: Line, place: string): Line {
  const fault = findFault(line, REMEDY) ?? (line.uds ? undefined : NO_GRAPH);
  if (fault) throw new PurportError(`${place}: ${fault}`);
  return line;
}
