import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { DATA } from "../support/resources.js";

export function readPlain(path) {
  const bytes = readFileSync(path);
  return (path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
}

/** An output of the original tools: one JSON value, or a list of them for `.jsonl`. */
export function reference(name) {
  const text = readPlain(join(DATA, "uds/reference", name));
  return name.includes(".jsonl")
    ? text
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line))
    : JSON.parse(text);
}
