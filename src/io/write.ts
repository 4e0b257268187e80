import { randomUUID } from "node:crypto";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

type Content = string | Uint8Array;

/** Writes beside the target and renames, so that a kill never leaves half a file under the real name. */
export async function writeAtomically(
  path: string,
  content: Content | Iterable<Content> | AsyncIterable<Content>,
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const partial = `${path}.${randomUUID()}.partial`;
  try {
    await writeFile(partial, content);
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}
