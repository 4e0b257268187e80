// Which sentences `parse` reads: files and folders, and the share of them that is this run's.

import { statSync } from "node:fs";
import { resolve } from "node:path";
import { InvalidArgumentError } from "commander";
import { PurportError } from "../errors.js";
import { filesIn, isFolder } from "../io/folders.js";
import { readChunks, STDIN, sourceName } from "../io/read.js";
import { asChunks, type Draft, draftsOf, type Input } from "../pipeline/drafts.js";
import { hasConlluName } from "../syntax/conllu.js";

export interface InputFlags {
  text?: string;
  input?: Input;
  keepTrees?: boolean;
  encoding: string;
  output?: string;
}

export interface Shard {
  /** From 1. */
  index: number;
  count: number;
}

const READABLE = /\.(txt|text|md|conllup?|jsonl)(\.gz)?$/i;

/** The paths to read. A folder stands for the readable files in it, less the output. */
export function inputPaths(given: string[], { text, output }: Pick<InputFlags, "text" | "output">): string[] {
  if (text !== undefined && given.length > 0) throw new PurportError("Give files or --text, not both.");
  if (given.length === 0) return text === undefined ? [STDIN] : [];
  const isOutput = (path: string): boolean => output !== undefined && isSameFile(path, output);
  return given.flatMap((path) => {
    if (isOutput(path)) throw new PurportError(`${path}: this is both an input and the output. Name another output.`);
    if (!isFolder(path)) return path;
    const files = filesIn(path).filter((file) => !isOutput(file));
    const others = files.filter((file) => !READABLE.test(file));
    const kinds = ".txt, .text, .md, .conllu or .jsonl";
    if (others.length > 0 && others.length === files.length)
      throw new PurportError(`${path}: no file in this folder is named ${kinds}. Name the files themselves.`);
    if (others.length > 0)
      console.error(`${path}: passed over ${others.length} not named ${kinds}, such as ${others[0]}`);
    return files.filter((file) => READABLE.test(file));
  });
}

function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) => statSync(path, { throwIfNoEntry: false, bigint: true }));
  return first && second ? first.dev === second.dev && first.ino === second.ino : resolve(a) === resolve(b);
}

/** The size of the input, unless some of it is a pipe. */
export function bytesIn(paths: string[]): number | undefined {
  const stats = paths.map((path) => (path === STDIN ? undefined : statSync(path, { throwIfNoEntry: false })));
  return stats.every((each) => each?.isFile()) ? stats.reduce((sum, each) => sum + (each?.size ?? 0), 0) : undefined;
}

export interface TextSource {
  name: string;
  chunks: AsyncGenerator<string>;
}

/** `--text`, or each file. A file is opened when it is first read. */
export function textSources(
  paths: string[],
  { text, encoding }: Pick<InputFlags, "text" | "encoding">,
  onBytes?: (count: number) => void,
): TextSource[] {
  if (text !== undefined) return [{ name: "text", chunks: asChunks(text) }];
  return paths.map((path) => ({ name: sourceName(path), chunks: readChunks(path, encoding, onBytes) }));
}

export async function* readDrafts(
  paths: string[],
  flags: InputFlags,
  onBytes?: (count: number) => void,
): AsyncGenerator<Draft> {
  const { input, keepTrees } = flags;
  for (const { name, chunks } of textSources(paths, flags, onBytes))
    yield* draftsOf(chunks, name, { input: input ?? (keepTrees ? "conllu" : inputByName(name)), keepTrees });
}

export function inputByName(path: string): Input {
  if (hasConlluName(path)) return "conllu";
  return /\.jsonl(\.gz)?$/i.test(path) ? "jsonl" : "text";
}

export function shardOf(text: string): Shard {
  const [, index, count] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("Give i/n, where i counts from 1 to n.");
}

/** The sentences of a shard, as a range of places from 0. Finding it takes a pass over the input, without the model. */
export async function rangeOf({ index, count }: Shard, paths: string[], flags: InputFlags): Promise<[number, number]> {
  const pipe = paths.find((path) => path === STDIN || statSync(path, { throwIfNoEntry: false })?.isFile() === false);
  if (pipe) throw new PurportError(`${sourceName(pipe)}: --shard reads its input twice. Give it files.`);
  let sentences = 0;
  for await (const _ of readDrafts(paths, flags)) sentences++;
  return [Math.floor((sentences * (index - 1)) / count), Math.floor((sentences * index) / count)];
}
