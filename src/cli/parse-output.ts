// Where `parse` writes: standard output, a new file, or the file of a run that was broken off.

import { existsSync, truncateSync } from "node:fs";
import { PurportError } from "../errors.js";
import { findLastRecord, ResumableFile } from "../io/resumable.js";
import { printAll } from "./print-all.js";

export interface OutputFlags {
  output?: string;
  resume?: boolean;
  force?: boolean;
}

export interface Output {
  /** How many sentences are written already, and need no parsing. */
  skipped: number;
  write(pieces: AsyncIterable<string>): Promise<void>;
}

/** What ends a sentence, in the formats where each is one record. Others are parsed again from the start. */
const SENTENCE_ENDS: Record<string, string> = { json: "\n", ulf: "\n", conllu: "\n\n" };

export async function openOutput({ output: path, resume, force }: OutputFlags, format: string): Promise<Output> {
  if (path === undefined) {
    if (resume) throw new PurportError("--resume needs the --output file to go on with.");
    return { skipped: 0, write: printAll };
  }
  if (path.endsWith(".gz")) throw new PurportError(`${path}: output is not compressed. Pipe it through gzip instead.`);
  const exists = existsSync(path);
  if (exists && !resume && !force)
    throw new PurportError(`${path}: the file exists. Add --resume to go on with it, or --force to replace it.`);
  const end = exists && resume ? SENTENCE_ENDS[format] : undefined;
  // The last whole sentence is parsed again, which shows whether the file is from this job.
  const { skipped, position } = end ? await findLastRecord(path, end) : { skipped: 0, position: 0 };
  const write = async (pieces: AsyncIterable<string>): Promise<void> => {
    let file: ResumableFile | undefined;
    // Opened late, so that a run which fails before its first result leaves things as they were.
    const opened = (): ResumableFile => {
      if (!file && exists && force) truncateSync(path);
      file ??= new ResumableFile(path, position);
      return file;
    };
    for await (const piece of pieces) opened().write(piece);
    opened().finish();
  };
  return { skipped, write };
}
