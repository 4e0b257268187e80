import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** The files in a folder and those below it, less hidden ones, in an order that is the same on every machine. */
export function filesIn(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => !name.startsWith("."));
  return names
    .sort()
    .flatMap((name) => (isFolder(join(folder, name)) ? filesIn(join(folder, name)) : join(folder, name)));
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
