import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe } from "vitest";

export const DATA = process.env.PURPORT_DATA ?? fileURLToPath(new URL("../../../shared/data", import.meta.url));

/** A suite that needs something from outside the repository. In CI it always runs, so that a lack fails there. */
export function describeIf(available, reason) {
  return (name, suite) =>
    available || process.env.CI ? describe(name, suite) : describe.skip(`${name} (skipped: ${reason})`, () => {});
}

export const describeWithData = describeIf(existsSync(DATA), "no corpora; set PURPORT_DATA");

export const describeWithHub = describeIf(process.env.PURPORT_TEST_HUB, "downloads 600 MB; set PURPORT_TEST_HUB=1");
