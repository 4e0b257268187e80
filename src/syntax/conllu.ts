/** CoNLL-U (universaldependencies.org/format.html) and CoNLL-U Plus. What is read writes back unchanged. */
import { readChunks, sourceName } from "../io/read.js";
import { ConlluReader } from "./conllu-reader.js";
import { COLUMNS, type ConlluSentence, NO_HEAD } from "./conllu-sentence.js";

export { type ConlluSentence, commentValue, NO_HEAD, surfaceText, toConlluSentence } from "./conllu-sentence.js";

export interface ConlluOptions {
  encoding?: string;
  /** Whether the heads must form a tree, as by default. Otherwise HEAD and DEPREL may be `_`. */
  trees?: boolean;
}

/** `source` is the name that errors give. */
export function parseConllu(text: string, source: string, { trees = true }: ConlluOptions = {}): ConlluSentence[] {
  const reader = new ConlluReader(source, trees);
  return [...reader.read(text.replace(/^\uFEFF/, "")), ...reader.end()];
}

/** A file's sentences, in memory that does not grow with the file. */
export function readConllu(path: string, options: ConlluOptions = {}): AsyncGenerator<ConlluSentence> {
  return streamConllu(readChunks(path, options.encoding), sourceName(path), options);
}

/** The same for text as it arrives. */
export async function* streamConllu(
  chunks: AsyncIterable<string>,
  source: string,
  { trees = true }: ConlluOptions = {},
): AsyncGenerator<ConlluSentence> {
  const reader = new ConlluReader(source, trees);
  for await (const chunk of chunks) yield* reader.read(chunk);
  yield* reader.end();
}

export function hasConlluName(path: string): boolean {
  return /\.conllup?(\.gz)?$/i.test(path);
}

/** The sentence's lines, and the blank line that ends it. */
export function formatConllu({ words, comments, deps, misc, extras, plus }: ConlluSentence): string {
  const lines = [...comments];
  let extra = 0;
  for (let index = 0; index <= words.length; index++) {
    while (extras[extra]?.after === index) lines.push(extras[extra++].line);
    if (index === words.length) break;
    const { text, lemma, upos, xpos, feats, head, deprel } = words[index];
    const headField = head === NO_HEAD ? "_" : head;
    const fields = [index + 1, text, lemma, upos, xpos, feats, headField, deprel, deps[index], misc[index]];
    const declared = plus?.columns.map((name, column) => fields[COLUMNS.indexOf(name)] ?? plus.rows[index][column]);
    lines.push((declared ?? fields).join("\t"));
  }
  return `${lines.join("\n")}\n\n`;
}
