// A file that a killed run can go on with. What is already there is compared with what the run would write, and never
// changed, so it needs no record of progress, and a file of other work comes to no harm.

import { closeSync, createReadStream, fstatSync, openSync, readSync, writeFileSync } from "node:fs";
import { PurportError } from "../errors.js";

export class ResumableFile {
  readonly #file: number;
  readonly #size: number;

  /** `position` is where the text to be written belongs. */
  constructor(
    private readonly path: string,
    private position = 0,
  ) {
    this.#file = openSync(path, "a+");
    this.#size = fstatSync(this.#file).size;
  }

  write(text: string): void {
    const bytes = Buffer.from(text);
    const present = Buffer.alloc(Math.max(0, Math.min(bytes.length, this.#size - this.position)));
    readSync(this.#file, present, 0, present.length, this.position);
    if (!present.equals(bytes.subarray(0, present.length))) this.#refuse();
    writeFileSync(this.#file, bytes.subarray(present.length));
    this.position += bytes.length;
  }

  finish(): void {
    closeSync(this.#file);
    if (this.position < this.#size) this.#refuse();
  }

  #refuse(): never {
    throw new PurportError(
      `${this.path}: this is not the start of this job's output. Resume with the same input, model and flags, or name a new file.`,
    );
  }
}

/** Where the last whole record of a file starts, and how many come before it. `end` ends each record. */
export async function findLastRecord(path: string, end: string): Promise<{ skipped: number; position: number }> {
  const starts = { last: 0, next: 0 };
  let [count, offset, unmatched] = [0, 0, ""];
  for await (const chunk of createReadStream(path, "latin1")) {
    const text = unmatched + chunk;
    let from = 0;
    for (let at = text.indexOf(end); at >= 0; at = text.indexOf(end, from)) {
      from = at + end.length;
      [starts.last, starts.next] = [starts.next, offset + from];
      count++;
    }
    unmatched = text.slice(Math.max(from, text.length - end.length + 1));
    offset += text.length - unmatched.length;
  }
  return { skipped: Math.max(0, count - 1), position: starts.last };
}
