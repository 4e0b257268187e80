import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { findLastRecord, ResumableFile } from "../../src/io/resumable.js";
import { GROUP_WORDS } from "../../src/pipeline/analyze.js";
import { MAIN, purport, scratchFolder } from "../support/cli.js";

const scratch = scratchFolder();
const at = (name) => join(scratch, name);
const run = (args, input) => purport(args, { cwd: scratch, input });
const read = (name) => readFileSync(at(name), "utf8");

function file(name, content) {
  writeFileSync(at(name), content);
  return name;
}

function parse(...args) {
  const { status, stdout, stderr } = run(["parse", ...args]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

const STORY = file("story.txt", "Zoë left 🎉. Bob stayed.\n\nIt rained. We swam. Nobody came.");

test("workers give the bytes that one thread gives, and a killed run goes on to them", async () => {
  const lines = Array.from({ length: GROUP_WORDS / 5 + 300 }, (_, line) => `Ann saw ${line} ducks.`);
  const job = [file("long.txt", lines.join("\n")), "--layers", "syntax"];
  const child = spawn(process.execPath, [MAIN, "parse", ...job, "--threads", "1", "-o", "long.jsonl"], {
    cwd: scratch,
  });
  while (!statSync(at("long.jsonl"), { throwIfNoEntry: false })?.size) await setTimeout(5);
  child.kill("SIGKILL");
  expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);
  parse(...job, "--threads", "1", "-o", "long.jsonl", "--resume");
  expect(read("long.jsonl") === parse(...job, "--threads", "2")).toBe(true);
  expect(read("long.jsonl").split("\n")).toHaveLength(lines.length + 1);
});

describe("--output", () => {
  test.each(["conllu", "claims-csv"])("in the format %s goes on from within a sentence", (format) => {
    const args = [STORY, "--format", format, "--offsets", "codepoints"];
    const whole = Buffer.from(parse(...args));
    parse(...args, "--resume", "-o", file("cut", whole.subarray(0, whole.length * 0.7)));
    expect(read("cut")).toBe(`${whole}`);
  });

  test("goes on from every byte, within a character or a record's end too", async () => {
    const records = ["é\n\n", "b\nc\n\n", "🎉\n\n"];
    const whole = Buffer.from(records.join(""));
    for (let length = 0; length <= whole.length; length++) {
      const path = at(file("bytes", whole.subarray(0, length)));
      const { skipped, position } = await findLastRecord(path, "\n\n");
      const resumed = new ResumableFile(path, position);
      for (const record of records.slice(skipped)) resumed.write(record);
      resumed.finish();
      expect([read("bytes"), skipped]).toEqual([`${whole}`, Number(length >= 9) + Number(length === whole.length)]);
    }
  });

  test.each([
    [[STORY], "the file exists"],
    [[STORY, "--resume"], "not the start of this job's output"],
    [["--text", "", "--resume"], "not the start of this job's output"],
    [["mine.txt", "--force"], "both an input and the output"],
    [["nowhere.txt", "--force"], "no such file"],
  ])("leaves other work alone, given %j", (args, message) => {
    const { status, stderr } = run(["parse", ...args, "-o", file("mine.txt", "My thesis.\n")]);
    expect([status, read("mine.txt")]).toEqual([1, "My thesis.\n"]);
    expect(stderr).toContain(message);
  });

  test("replaces a file with --force", () => {
    parse("--text", "Hi.", "--force", "-o", file("old.jsonl", "old\n".repeat(9999)));
    expect(JSON.parse(read("old.jsonl")).text).toBe("Hi.");
  });
});

test("shards, joined in order, are the whole", () => {
  const shards = ["1/2", "2/2"].map((shard) => parse(STORY, "--format", "conllu", "--shard", shard));
  expect(shards.map((text) => text.match(/# sent_id/g).length)).toEqual([2, 3]);
  expect(shards.join("")).toBe(parse(STORY, "--format", "conllu"));
  expect(run(["parse", STORY, "--shard", "0/2"]).stderr).toContain("counts from 1");
  expect(run(["parse", "--shard", "1/2"], "Hi.").stderr).toContain("Give it files");
});

test("a folder is its readable files in order, less hidden ones and the output", () => {
  mkdirSync(at("texts/b"), { recursive: true });
  for (const name of ["c.txt", "b/a.txt", ".d.txt", "e.png"]) file(`texts/${name}`, "Hi.");
  file("texts/a.txt.gz", gzipSync("Hi."));
  const { stderr } = run(["parse", "texts", "--resume", "-o", file("texts/out.jsonl", "")]);
  expect(stderr).toMatch(/^texts: passed over 1 .*e\.png\n$/);
  expect(read("texts/out.jsonl").match(/(?<="doc":"texts.)[^"]+/g)).toEqual(["a.txt.gz", "b/a.txt", "c.txt"]);
});

test("the worker answers every line with one line, and goes on after faulty ones", () => {
  const lines = ['{"id":1,"text":"Zoë left. Bob stayed."}', "{oops", '{"id":"b"}', "", '{"id":"c","text":""}'];
  const input = Buffer.concat([
    Buffer.from(`\uFEFF${lines.join("\r\n")}\n`),
    Buffer.from('{"id":"d","text":"café"}\n', "latin1"),
    Buffer.from(`{"id":"e","text":"${"a ".repeat(500_000)}"}\n{"id":"f","text":"Hi."}`),
  ]);
  const { status, stdout } = run(["worker", "--layers", "syntax"], input);
  const answers = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(answers.map(({ id, sentences, error }) => [id, error ?? sentences.map(({ text }) => text)])).toEqual([
    [1, ["Zoë left.", "Bob stayed."]],
    [null, expect.stringMatching(/^line 2: not valid JSON/)],
    ["b", expect.stringMatching(/^line 3: text: /)],
    [null, expect.stringMatching(/^line 4: not valid JSON/)],
    ["c", []],
    ["d", "line 6: not valid UTF-8."],
    ["e", expect.stringContaining("the limit is 1000000")],
    ["f", ["Hi."]],
  ]);
  expect(status).toBe(0);
});

test("a device that this system cannot have is named, with what it needs, and no output is begun", () => {
  const device = process.platform === "darwin" ? "dml" : "coreml";
  const { status, stderr } = run(["parse", STORY, "--device", device, "-o", "never.jsonl"]);
  expect(stderr).toMatch(`The device ${device} is not available. It needs `);
  expect([status, existsSync(at("never.jsonl"))]).toEqual([1, false]);
});
