import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { describeIf } from "../support/resources.js";

const executablePath = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

export const describeInChromium = describeIf(executablePath, "no chromium on PATH");

/** Without these, Chromium calls its makers at every start. */
const OFFLINE = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];

export function launch() {
  if (!executablePath) throw new Error("There is no chromium on PATH. Install it, as .ci/run does.");
  return chromium.launch({ executablePath, args: [...OFFLINE, "--disable-gpu", "--no-first-run"] });
}
