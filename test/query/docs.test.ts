import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { MAIN, scratchFolder } from "../support/cli.js";
import { DATA, describeWithData } from "../support/resources.js";

/** Each `console` block of the pages: its commands, which follow `$` or `>`, and the output that it shows. */
const examples = ["extract", "corpus", "query", "guide", "claims"].flatMap((page) => {
  const text = readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), "utf8");
  return [...text.matchAll(/^```console\n(.*?)^```/gms)].map(([, block], index) => ({
    name: `${page}.md, example ${index + 1}`,
    script: block.match(/(?<=^[$>] ).*/gm).join("\n"),
    output: block.replace(/^[$>] .*\n/gm, ""),
  }));
});

function checkExamples(chosen) {
  const cwd = scratchFolder();
  it.each(chosen)("$name prints what it shows", ({ script, output }) => {
    const env = { ...process.env, PURPORT_DATA: DATA, NODE: process.execPath, MAIN };
    const prelude = 'set -e; purport() { "$NODE" "$MAIN" "$@"; }\n';
    const { status, stdout } = spawnSync("sh", ["-c", prelude + script], { cwd, env, encoding: "utf8" });
    expect([status, stdout.trimEnd()]).toEqual([0, output.trimEnd()]);
  });
}

const parses = ({ script }) => script.includes("purport parse");

describeWithData("the docs on the corpus", () => checkExamples(examples.filter((example) => !parses(example))));

describe("the docs on parsed text", () => checkExamples(examples.filter(parses)));
