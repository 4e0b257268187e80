import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, SENTENCES } from "../query/sentences.js";
import { purport, scratchFolder } from "../support/cli.js";

const cwd = scratchFolder();
writeFileSync(join(cwd, "notes.txt"), "The tenant did not sign the lease.");
writeFileSync(join(cwd, "notes.jsonl"), jsonLines(SENTENCES));

const docs = readFileSync(new URL("../../docs/pictures.md", import.meta.url), "utf8");
const examples = Array.from(docs.matchAll(/^purport (.*) > (\S+)$/gm), ([, command, file]) => [command, file]);

const SHOWN = {
  "notes.html": [/^<!doctype html>/, ">denied</text>", ">nsubj</text>"],
  "tree.svg": [/^<svg xmlns/, ">nsubj</text>"],
  "denied.html": [/^<!doctype html>/, 'class="node predicate match"', 'data-sentence="2"'],
  "factual.svg": [/^<svg xmlns/, 'class="bar"'],
};

test.each(examples)("purport %s", (command, file) => {
  const args = command.match(/'.*?'|\S+/g).map((arg) => arg.replaceAll("'", ""));
  const { stdout, stderr } = purport(args, { cwd });
  expect(stderr).toBe("");
  for (const part of SHOWN[file]) expect(stdout).toMatch(part);
});

test("colour can be asked for in a pipe", () => {
  const env = { ...process.env, NO_COLOR: undefined, FORCE_COLOR: "1" };
  const { stdout } = purport(["parse", "--text", "Ann left.", "--format", "pretty"], { env });
  expect(stdout).toContain("\x1b[1mAnn left.\x1b[0m");
});
