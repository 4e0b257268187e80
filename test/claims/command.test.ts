import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { purport } from "../support/cli.js";

const parse = (format, input, ...flags) => purport(["parse", "--format", format, ...flags], { input });

test("--format claims gives a program JSON Lines, with offsets in the unit that it asks for", () => {
  const text = "😀 Hello! The tenant did not sign the lease.";
  const lines = parse("claims", text, "--offsets", "codepoints").stdout.trim().split("\n");
  const { status, predicate, arguments: all } = JSON.parse(lines.at(-1));
  const cut = ({ start, end }) => Array.from(text).slice(start, end).join("");
  expect([status, ...[predicate, ...all].map(cut)]).toEqual(["denied", "did not sign", "The tenant", "the lease"]);
});

test("a CSV cell is never a formula", () => {
  const input = JSON.stringify({ id: "=1+1", text: "Nobody signed." });
  expect(parse("claims-csv", input, "--input", "jsonl").stdout.split("\n")[1]).toMatch(
    /^'=1\+1,denied,true,,"Nobody signed."/,
  );
});

test("empty input gives the CSV header alone", () => {
  expect(parse("claims-csv", "").stdout).toMatch(/^doc,status,negated,[^\n]*\n$/);
});

test("without the uds layer there is one line of error, and no output", () => {
  const { status, stdout, stderr } = parse("claims-csv", "Ann left.", "--layers", "syntax");
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^[^\n]*Claims need the uds layer[^\n]*\n$/);
});

test("the library example in the docs prints what it says", () => {
  const root = new URL("../../", import.meta.url);
  const [, input] = readFileSync(new URL("docs/claims.md", root), "utf8").match(/```js\n(.*?)```/s);
  const output = execFileSync(process.execPath, ["--input-type=module"], { cwd: root, input, encoding: "utf8" });
  expect(output).toBe(`${input.match(/(?<=^\/\/ ).*/gm).join("\n")}\n`);
});
