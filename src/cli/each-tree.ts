/** What `convert` and `tt` share: a line out for each tree in, whatever goes wrong with one of them. */
import { InputError, PurportError } from "../errors.js";
import { STDIN, sourceName } from "../io/read.js";
import { type Entry, formatBrackets } from "../syntax/brackets.js";
import type { Step } from "../ulf/tt/index.js";
import { printAll } from "./print-all.js";

interface TreeJob<Tree> {
  read: (path: string) => AsyncIterable<Entry<Tree>>;
  toLine: (tree: Tree, place: { source: string; line: number }) => string;
  /** What stands for a bad tree. An empty line keeps the output in step with the input. */
  toFailure?: (error: InputError) => string;
}

export async function printEachTree<Tree>(files: string[], { read, toLine, toFailure }: TreeJob<Tree>): Promise<void> {
  let [total, failed] = [0, 0];
  const fail = (error: InputError) => {
    failed++;
    console.error(error.message);
    return toFailure?.(error) ?? "";
  };
  const lineFor = (entry: Entry<Tree>, source: string) => {
    if (entry.error) return fail(entry.error);
    try {
      return toLine(entry.value, { source, line: entry.line });
    } catch (error) {
      if (!(error instanceof PurportError)) throw error;
      return fail(new InputError(source, entry.line, error.message));
    }
  };
  async function* lines() {
    for (const path of files.length > 0 ? files : [STDIN]) {
      for await (const entry of read(path)) {
        total++;
        yield `${lineFor(entry, sourceName(path))}\n`;
      }
    }
  }
  await printAll(lines());
  if (failed > 0) throw new PurportError(`${failed} of ${total} trees failed.`);
}

export function printStep({ rule, before, after }: Step): void {
  console.error(`${rule}\n  - ${formatBrackets(before)}\n  + ${formatBrackets(after)}`);
}
