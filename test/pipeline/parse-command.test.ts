import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { parseConllu } from "../../src/syntax/conllu.js";
import { MAIN, purport, scratchFolder } from "../support/cli.js";

const scratch = scratchFolder();

function parse(args, input = "") {
  const { status, stdout, stderr } = purport(["parse", ...args], { input, cwd: scratch });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}
const sentences = (args, input) =>
  parse(args, input)
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

function expectRefusal(args, message, input = "") {
  const { status, stderr } = purport(["parse", ...args], { input, cwd: scratch });
  expect(stderr).toMatch(message);
  expect(stderr.trimEnd().split("\n")).toHaveLength(1);
  expect(status).toBe(1);
}

function file(name, content) {
  writeFileSync(join(scratch, name), content);
  return name;
}

const rows = (...lines) =>
  `${lines.map((line) => (line.startsWith("#") ? line : line.replaceAll(" ", "\t"))).join("\n")}\n\n`;
const TREE = rows(
  "# newpar",
  "# sent_id = jam",
  "# text = Mia didn't put jam on toast.",
  "1 Mia MIA PROPN _ _ 4 nsubj 4:nsubj Note=mine",
  "2-3 didn't _ _ _ _ _ _ _ _",
  "2 did do AUX _ _ 4 aux _ _",
  "3 n't not PART _ _ 4 advmod _ _",
  "4 put put VERB _ _ 0 root _ _",
  "4.1 spread _ _ _ _ _ _ 4:conj _",
  "5 jam jam NOUN _ _ 4 obj _ _",
  "6 on on ADP _ _ 7 case _ _",
  "7 toast toast NOUN _ _ 4 obl _ SpaceAfter=No",
  "8 . . PUNCT _ _ 4 punct _ _",
);

test("the README shows what its first command prints", () => {
  const shown = parse(["--text", "The tenant did not sign the lease.", "--format", "pretty"]);
  expect(shown).toContain("did not sign: did not happen");
  const withoutValues = (text) => text.replace(/[+-]\d\.\d/g, "");
  expect(withoutValues(readFileSync(new URL("../../README.md", import.meta.url), "utf8"))).toContain(
    withoutValues(shown.trim()),
  );
});

test("control characters do not reach a terminal", () => {
  expect(parse(["--text", "Run \x1b[2J now.", "--format", "pretty"])).not.toContain("\x1b");
});

test("files are documents, each with its own offsets, and their names tell their kinds", () => {
  const files = [
    file("a.txt", "\ufeffAnn left.\r\n\r\nBob stayed."),
    file("b.jsonl.gz", gzipSync('{"id":7,"text":" It rained."}\n\n')),
    file("c.conllu", TREE),
  ];
  expect(sentences(files).map(({ doc, text, start, end }) => [doc, text, start, end])).toEqual([
    ["a.txt", "Ann left.", 0, 9],
    ["a.txt", "Bob stayed.", 13, 24],
    ["7", "It rained.", 1, 11],
    ["c.conllu", "Mia didn't put jam on toast.", 0, 28],
  ]);
});

test.each([
  ["lines", [["Stop", ".", "Do", "n't"], ["go"]]],
  ["tokens", [["Stop.", "Don't"], ["go"]]],
])("--input %s takes a sentence a line", (kind, expected) => {
  const input = "Stop.  Don't\r\n\r\n go";
  const slices = sentences(["--input", kind], input).map(({ tokens }) =>
    tokens.map(({ start, end }) => input.slice(start, end)),
  );
  expect(slices).toEqual(expected);
});

test.each([
  ["text", ""],
  ["text", " \n\t"],
  ["lines", "\n"],
  ["conllu", ""],
  ["jsonl", "[]"],
])("empty %s input %j gives nothing", (kind, input) => {
  expect(parse(["--input", kind], input)).toBe("");
});

test("--offsets codepoints counts as Python and R do", () => {
  const text = "🎉 Team 𝒙 won.\n\nWe 🎉 too.";
  const spans = sentences(["--offsets", "codepoints", file("e.txt", text), "e.txt"]).flatMap((sentence) => [
    sentence,
    ...sentence.tokens,
  ]);
  expect(spans.map(({ start, end }) => [...text].slice(start, end).join(""))).toEqual(spans.map((span) => span.text));
});

test("a line that is piped in is answered before the input ends", async () => {
  const child = spawn(process.execPath, [MAIN, "parse", "--input", "lines"]);
  child.stdin.write("Ann left.\n");
  expect(String((await once(child.stdout, "data"))[0])).toContain('"text":"Ann left."');
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
});

describe("CoNLL-U", () => {
  test("from text has multiword tokens and spacing, and reads back to the same analysis", () => {
    const text = "Ann's dog can't\nswim, sadly.";
    const output = parse(["--format", "conllu", "--text", text]);
    expect(output).toContain("# text = Ann's dog can't swim, sadly.\n");
    expect(output).toContain("\n4-5\tcan't\t_\t_\t_\t_\t_\t_\t_\t_\n");
    const [direct] = sentences(["--text", text]);
    expect(sentences(["--input", "conllu"], output)[0].tokens).toEqual(direct.tokens);
    expect(JSON.parse(output.match(/^# uds = (.*)/m)[1])).toEqual(direct.uds);
  });

  test("input keeps its words, comments and MISC, and gets a new tree", () => {
    const [{ words, comments, misc, extras }] = parseConllu(
      parse(["--input", "conllu", "--format", "conllu", "--layers", "syntax"], TREE),
      "out",
    );
    expect([words[0].lemma, words[0].xpos, misc[0], comments.length, extras.length]).toEqual([
      "Mia",
      "NNP",
      "Note=mine",
      3,
      1,
    ]);
  });

  test("--keep-trees adds the graph and changes nothing else, however often it runs", () => {
    const args = ["--keep-trees", "--format", "conllu"];
    const output = parse(args, TREE);
    expect(output.replace(/^# (uds|ulf) = .*\n/gm, "")).toBe(TREE);
    expect(parse(args, output)).toBe(output);
    const { nodes } = JSON.parse(output.match(/^# uds = (.*)/m)[1]);
    expect(nodes.map(({ id }) => id)).toEqual(["arg-1", "pred-4", "arg-5", "arg-7"]);
    expect(nodes[1].attributes["factuality-factual"]).toBeLessThan(0);
  });

  test("--keep-trees follows the user's tree where the model would disagree", () => {
    const [{ uds, ud }] = sentences(["--keep-trees"], TREE.replace("4\tobl", "5\tnmod").replace("\tobj", "\tdobj"));
    expect([ud, uds.nodes.at(-1).span]).toEqual([1, [5, 6, 7]]);
  });
});

describe("a fault gets one line", () => {
  test.each([
    [["nowhere.txt"], /^nowhere\.txt: no such file/],
    [[file("bad.conllu", TREE.replace("\t7\tcase", "\t14\tcase")), "--keep-trees"], /^bad\.conllu:11: .*14/],
    [[file("bad.jsonl", '{"text":"Hi."}\n{"body":"Hi."}')], /^bad\.jsonl:2: text: /],
    [[file("latin.txt", Buffer.from("café", "latin1"))], /^latin\.txt: .*--encoding/],
    [["--layers", "semantics"], /no layer "semantics"/],
    [["--model", "nowhere"], /^nowhere: no such model/],
  ])("%j", (args, message) => expectRefusal(args, message));

  const newer = (path) =>
    writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), format: 99 }));
  test.each([
    ["model.safetensors", rmSync, /model\.safetensors: .*missing\. Reinstall/],
    [
      "model.safetensors",
      (path) => truncateSync(path, 1e6),
      /model\.safetensors: cut short at byte 1000000.* Reinstall/,
    ],
    ["tokenizer.json", (path) => truncateSync(path, 100), /tokenizer\.json: not valid JSON.* Reinstall/],
    ["config.json", newer, /config\.json: the model has format 99.* Upgrade/],
  ])("a model with a damaged %s (%#)", (name, damage, message) => {
    cpSync(new URL("../../models/fast", import.meta.url), join(scratch, "damaged"), { recursive: true });
    damage(join(scratch, "damaged", name));
    expectRefusal(["--model", "damaged", "--text", "Hi."], message);
  });

  test("after the results of the sentences before it", () => {
    const { stdout } = purport(["parse", "--input", "jsonl"], { input: '{"text":"Hi."}\n{"text' });
    expect(JSON.parse(stdout).text).toBe("Hi.");
  });
});
