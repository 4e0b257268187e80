import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { purport, scratchFolder } from "../support/cli.js";

const manual = readFileSync("docs/infer.md", "utf8");
const folder = scratchFolder();
const records = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const englishOf = (run) => records(run).map(({ inferences }) => inferences.map(({ english }) => english));

function saved(name, text = manual.match(new RegExp(`; ${name}\\n[^\`]*`))[0]) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

describe("purport infer", () => {
  const examples = [...manual.matchAll(/^\$ purport (.*)\n([^`]*)/gm)];
  it.each(examples.map(([, command, output]) => [command, output]))("%s", (command, output) => {
    const args = command.match(/'[^']*'|\S+/g).map((arg) => arg.replaceAll("'", ""));
    expect(purport(args).stdout).toBe(output);
  });

  it("gives the paper's examples from text", () => {
    const input = "Bob pretended to be asleep. I wish I had turned off the stove. Alice often kids Bob.";
    expect(englishOf(purport(["infer"], { input }))).toEqual([
      ["Bob was not asleep."],
      ["I did not turn off the stove."],
      expect.arrayContaining(["A person sometimes teases a person."]),
    ]);
  });

  it("takes a hypothesis in English", () => {
    const run = purport(["infer", "--text", "Tom forgot to lock the door.", "--hypothesis", "Did Tom lock the door?"]);
    expect(records(run)).toMatchObject([{ answer: "no", chains: [{ steps: [{ rule: "fail" }] }] }]);
  });

  it("uses the manual's rules and words, on ULFs with a BOM, a comment and CR LF", () => {
    const ulfs = "\ufeff; two\r\n(he.pro ((past balk.v)\r\n (to pay.v)))\r\n(he.pro ((past sign.v) (a.d sublease.n)))";
    const own = ["--rules", saved("own.tt"), "--lexicon", saved("words.txt"), "--no-wordnet"];
    expect(englishOf(purport(["infer", saved("in.txt", ulfs), ...own]))).toEqual([
      ["He did not pay."],
      ["He signed a lease."],
    ]);
    expect(purport(["infer", "--test", ...own])).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^(\d+) of \1 /),
    });
  });

  it("keeps what came before a syntax error, and names its place", () => {
    const run = purport(["infer"], { input: "(he.pro ((past fail.v) (to pay.v)))\n(it.pro" });
    expect([englishOf(run), run.status]).toEqual([[["He did not pay."]], 1]);
    expect(run.stderr).toMatch(/^stdin:2:1/);
  });

  it.each([
    [["--kinds", "wishes"], /no kind "wishes"/],
    [["--lexicon", "absent.txt"], /absent.txt: no such file/],
    [["--input", "ulf", "--text", "", "--hypothesis", "(it.pro (past rain.v))"], /no premise/],
  ])("refuses %s", (args, message) => {
    expect(purport(["infer", ...args], { input: "" })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });
});
