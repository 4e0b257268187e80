import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { purport, scratchFolder } from "../support/cli.js";
import { DATA, describeWithData } from "../support/resources.js";

const folder = scratchFolder();

function write(name, text) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, name.endsWith(".gz") ? gzipSync(text) : text);
  return path;
}

const sentence = (name, verb) => `(S (NP (NNP ${name})) (VP (VBD ${verb})) (. .))\n`;
const jsonLines = (text) => text.trim().split("\n").map(JSON.parse);

describe("convert", () => {
  const input = `${sentence("Ann", "left")}(S (NP (NNP Bo)\n( (CODE <TURN>))\n${sentence("Cy", "ran")}`;

  test("a bad tree is reported and counted, and the lines stay in step with the trees", () => {
    expect(purport(["convert"], { input })).toMatchObject({
      stdout: "(| Ann| (past leave.v))\n\n\n(| Cy| (past run.v))\n",
      stderr: 'stdin:2: what starts here lacks 2 ")". Close its brackets.\n1 of 4 trees failed.\n',
      status: 1,
    });
  });

  test("as JSON, with positions", () => {
    const [first, bad, wordless] = jsonLines(purport(["convert", "--format", "json", "--positions"], { input }).stdout);
    expect(first).toEqual({
      source: "stdin",
      line: 1,
      words: ["Ann", "left", "."],
      ulf: "(| Ann~1| (past leave.v~2))",
      ulfAtoms: [
        { atom: "| Ann|", words: [1] },
        { atom: "past", words: [] },
        { atom: "leave.v", words: [2] },
      ],
      typeErrors: [],
    });
    expect(bad).toMatchObject({ line: 2, ulf: null, error: expect.stringContaining("lacks") });
    expect(wordless).toEqual({ source: "stdin", line: 3, ulf: null });
  });

  test("with rules of one's own, traced", () => {
    write("own/1.tt", "rule rename\n  match (NNP Ann 0)\n  make (NNP Anne 3)\n");
    const result = purport(["convert", "--rules", join(folder, "own"), "--trace"], { input: sentence("Ann", "left") });
    expect(result.stdout).toBe("(| Anne| (past leave.v))\n");
    expect(result.stderr).toBe("rename\n  - (NNP Ann Ann ~1)\n  + (NNP Anne Ann ~1)\n");
  });
});

describeWithData("convert, on real files", () => {
  test("gives a line for each tree of each format", { timeout: 60_000 }, () => {
    const penn = join(DATA, "formats", "penn");
    const { stdout, stderr, status } = purport(["convert", ...readdirSync(penn).map((file) => join(penn, file))]);
    expect([stderr, status, stdout.split("\n").length - 1]).toEqual(["", 0, 817]);
  });
});

describe("tt", () => {
  const manual = readFileSync(new URL("../../docs/tt.md", import.meta.url), "utf8");

  test("the manual's rule file passes its own examples, and rewrites trees", () => {
    const rules = write("manual.tt", /```lisp\n(.*?)```/s.exec(manual)[1]);
    expect(purport(["tt", rules, "--test"])).toMatchObject({ stderr: "1 of 1 examples hold\n", status: 0 });
    const [, input, output] = /\$ echo '(.*)' \| purport tt.*\n(.*\n)/.exec(manual);
    expect(purport(["tt", rules], { input }).stdout).toBe(output);
  });

  test("a loop costs only its own tree", () => {
    const rules = write("loop.tt", "rule grow\n  match (a !expr)\n  make (a (2))\n  given (b)\n  gives (c)\n");
    const { stdout, stderr, status } = purport(["tt", rules, "--step-limit", "5"], { input: "(a x)\n(b x)\n" });
    expect([stdout, status]).toEqual(["\n(b x)\n", 1]);
    expect(stderr).toMatch(/^stdin:1: rule grow \(.*loop.tt:1\) failed: it loops, still firing after 5 steps/);
    expect(purport(["tt", rules, "--test"]).status).toBe(1);
  });
});

describe("silver", () => {
  const conllu = (...words) => `${words.map((word, at) => `${at + 1}\t${word}\t_\t_\t_\t_\t_\t_\t_\t_\n`).join("")}\n`;
  write("data/ulf/ulf-1.0.json", JSON.stringify([["1", "Hush! Gil sang.", "(a b)", ""]]));
  for (const split of ["dev", "test"]) {
    write(`data/uds/ewt-r1.2/en-ud-${split}.conllu`, conllu("Eve", "sang"));
    write(`data/uds/ewt-v2/en_ewt-ud-${split}.conllu.gz`, conllu("Fay", "sang"));
  }
  write("data/ud/other-test.conllu", conllu("Uma", "sang", "."));
  const scored = ["Gil", "Eve", "Fay", "Uma"].map((name) => sentence(name, "sang")).join("");
  const illTyped = "(S (NP (NNP Al)) (VP (VBD gave) (NP (PRP a)) (NP (PRP b)) (NP (PRP c)) (NP (PRP d))))\n";
  write("data/trees/a.mrg.gz", `${scored}${illTyped}(S oops no)\n${sentence("Ann", "left").repeat(2)}`);
  write("data/trees/b.mrg", Array.from({ length: 60 }, (_, at) => sentence(`B${at}`, "ran")).join(""));
  const documents = Array.from({ length: 30 }, (_, at) => `b.mrg\tstory${at}\t${2 * at + 1}\t2\n`);
  write("data/trees/documents.tsv.gz", `file\tdocument\tfirst_tree\ttrees\n${documents.join("")}`);
  write("data/trees/nc-c.mrg", sentence("Nic", "hid"));

  function build(...flags) {
    const out = join(folder, "silver");
    const { stderr } = purport(["silver", "--data", join(folder, "data"), "--out", out, ...flags]);
    const [train, heldOut, manifest] = ["train.jsonl", "held-out.jsonl", "manifest.json"].map((name) =>
      readFileSync(join(out, name), "utf8"),
    );
    return { stderr, train: jsonLines(train), heldOut: jsonLines(heldOut), files: JSON.parse(manifest).files };
  }

  test("keeps new, well-typed, unscored pairs, and splits them by document", () => {
    const { stderr, train, heldOut, files } = build();
    expect(stderr).toMatch(/a.mrg.gz:6: expected \(TAG word\)/);
    expect(Object.keys(files)).toEqual(["a.mrg.gz", "b.mrg"]);
    expect(files["a.mrg.gz"]).toMatchObject({ scored: 4, illTyped: 1, bad: 1, repeated: 1, joined: 0 });
    const pairs = [...train, ...heldOut];
    expect(pairs).toHaveLength(1 + 60 + 30);
    expect(pairs.find(({ id }) => id === "b.mrg:1-2")).toMatchObject({
      document: "story0",
      text: "B0 ran. B1 ran.",
      ulf: "(multi-sent (| B0| (past run.v)) (| B1| (past run.v)))",
    });
    const trained = new Set(train.map(({ document }) => document));
    expect(heldOut.filter(({ document }) => trained.has(document))).toEqual([]);
  });

  test("uses nc- files only when asked", () => {
    expect(Object.keys(build("--non-commercial").files)).toContain("nc-c.mrg");
  });
});
