import { PurportError } from "../errors.js";
import { readChunks, STDIN, sourceName } from "../io/read.js";
import { asChunks, type Input } from "../pipeline/drafts.js";
import { hasConlluName } from "../syntax/conllu.js";

export interface TextSource {
  name: string;
  chunks: AsyncGenerator<string>;
}

/** What a command was handed: `--text`, files, or else standard input. A file is opened when it is first read. */
export function textSources(files: string[], { text, encoding }: { text?: string; encoding: string }): TextSource[] {
  if (text !== undefined && files.length > 0) throw new PurportError("Give files or --text, not both.");
  if (text !== undefined) return [{ name: "text", chunks: asChunks(text) }];
  return (files.length > 0 ? files : [STDIN]).map((path) => ({
    name: sourceName(path),
    chunks: readChunks(path, encoding),
  }));
}

export function inputByName(path: string): Input {
  if (hasConlluName(path)) return "conllu";
  return /\.jsonl(\.gz)?$/i.test(path) ? "jsonl" : "text";
}
