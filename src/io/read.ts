import { createReadStream } from "node:fs";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { PurportError } from "../errors.js";

/** The path that stands for standard input. */
export const STDIN = "-";

/** How messages and output name a path. */
export function sourceName(path: string): string {
  return path === STDIN ? "stdin" : path;
}

/** A file's text, piece by piece. A name ending in `.gz` is unzipped. `onBytes` hears of each read from the file. */
export async function* readChunks(
  path: string,
  encoding = "utf-8",
  onBytes?: (count: number) => void,
): AsyncGenerator<string> {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    for await (const bytes of openBytes(path, onBytes)) yield decoder.decode(bytes, { stream: true });
    yield decoder.decode();
  } catch (error) {
    throw explainReadFailure(error as NodeJS.ErrnoException, sourceName(path), encoding);
  }
}

export async function readText(path: string, encoding?: string): Promise<string> {
  let text = "";
  for await (const chunk of readChunks(path, encoding)) text += chunk;
  return text;
}

/** A file's lines without their ends (LF or CR LF), in memory that does not grow with the file. */
export async function* readLines(path: string, encoding?: string): AsyncGenerator<string> {
  for await (const line of splitLines(readChunks(path, encoding))) yield line.endsWith("\r") ? line.slice(0, -1) : line;
}

/** The text between line feeds. */
export async function* splitLines(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let unfinished = "";
  for await (const chunk of chunks) {
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() as string;
    yield* lines;
  }
  if (unfinished) yield unfinished;
}

function openBytes(path: string, onBytes?: (count: number) => void): Readable {
  if (path === STDIN) return process.stdin;
  const file = createReadStream(path);
  if (onBytes) file.pause().on("data", ({ length }) => onBytes(length));
  // The pipeline's errors reach the reader through its last stream.
  return path.endsWith(".gz") ? pipeline(file, createGunzip(), () => {}) : file;
}

function explainReadFailure(error: NodeJS.ErrnoException, source: string, encoding: string): Error {
  switch (error.code) {
    case "ENOENT":
      return new PurportError(`${source}: no such file. Check the path.`);
    case "EISDIR":
      return new PurportError(`${source}: this is a folder. Name the files in it.`);
    case "ERR_ENCODING_NOT_SUPPORTED":
      return new PurportError(`"${encoding}" is not a known encoding. Try utf-8, utf-16le or windows-1252.`);
    case "ERR_ENCODING_INVALID_ENCODED_DATA":
      return new PurportError(`${source}: not valid ${encoding} text. Save it as UTF-8, or give its --encoding.`);
    case "Z_BUF_ERROR":
    case "Z_DATA_ERROR":
      return new PurportError(`${source}: the gzip data is cut short or damaged. Fetch or compress the file again.`);
    default:
      return error;
  }
}
