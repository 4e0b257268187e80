import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** Runs the built command to its end. `options` go to spawnSync: `input`, `env`, `cwd`. */
export function purport(args, options = {}) {
  return spawnSync(process.execPath, [MAIN, ...args], { encoding: "utf8", maxBuffer: 2 ** 28, ...options });
}

/** An empty folder that is removed after the calling file or suite. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "purport-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
