import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readText } from "../../src/io/read.js";
import { formatPenn, parsePenn, readPenn, wordsOf } from "../../src/syntax/penn.js";
import { scratchFolder } from "../support/cli.js";
import { DATA, describeWithData } from "../support/resources.js";

const folder = scratchFolder();

async function entriesOf(path) {
  const entries = [];
  for await (const entry of readPenn(path)) entries.push(entry);
  return entries;
}

/** Each tree's words, or the line of its error. */
async function summaryOf(text) {
  const path = join(folder, "trees.mrg");
  writeFileSync(path, text);
  return (await entriesOf(path)).map(({ error, value }) => error?.line ?? wordsOf(value).join(" "));
}

describe("reading", () => {
  test("gives labels and words as they are spelt", () => {
    expect(parsePenn("( (NP-SBJ (NN a\u00a0b) (-LRB- -LRB-)))")).toEqual([
      {
        label: "",
        children: [
          {
            label: "NP-SBJ",
            children: [
              { label: "NN", word: "a\u00a0b" },
              { label: "-LRB-", word: "-LRB-" },
            ],
          },
        ],
      },
    ]);
  });

  test("words are unescaped, and leave out empty elements and markup", () => {
    const [tree] = parsePenn(
      "(S (CODE <TURN>) (`` ``) (NP (-NONE- *T*-1)) (CD 1\\/2) (CODE -LRB-) (POS RSQUOs) (SU /))",
    );
    expect(wordsOf(tree)).toEqual(['"', "1/2", "(", "'s"]);
  });

  test.each([
    ["nothing", " \n\n", []],
    ["a mark, CR LF and no last newline", "\ufeff(S (A a))\r\n\r\n(S\r\n  (B b))", ["a", "b"]],
    ["CR alone", "# note\r(S (A a)\r(S (B b))\r", [2, "b"]],
    ["two trees on a line", "(S (A a)) (S (B b))", ["a", "b"]],
    ["a tree with no indentation", "(S\n(NP (A a))\n(S (B b))\n)\n(S (C c))", ["a b", "c"]],
    ["comments", "# id = 1\n*x* header\n(S (A a))\n; note\n(S (B b))", ["a", "b"]],
    ["a missing bracket", "(S (A a))\n(S (B b)\n(SQ (C c))\n(S (D d))", ["a", 2, "c", "d"]],
    ["a missing bracket, indented", "(ROOT\n  (S (A a))\n(ROOT\n  (S (B b)))", [1, "b"]],
    ["a bracket too many", "(S\n  (NP (A a)))\n  (VP (B b)))\n(S (C c))", [3, "c"]],
    ["one missing and a later one too many", "( (S (A a))\n( (S (B b)))\n( (S (C c))))", [1, "b", 3]],
    ["a file cut short", "(S (A a))\n(S (B", ["a", 2]],
    ["a word with no tag", "(NP the dog)\n(S (A a))", [1, "a"]],
    ["an empty tree", "()\n(S (A a))", [1, "a"]],
    ["plain text", "Dogs bark.\n(S (A a))", [1, "a"]],
    ["nesting past the limit", `${"(S ".repeat(600)}(A a)${")".repeat(600)}\n(S (B b))`, [1, "b"]],
  ])("%s", async (_, text, expected) => {
    expect(await summaryOf(text)).toEqual(expected);
  });

  test("an error names the source, the line and the remedy", () => {
    expect(() => parsePenn("(S (A a))\n\n(S (NP (A a)", "a.mrg")).toThrow(
      'a.mrg:3: what starts here lacks 2 ")". Close its brackets.',
    );
  });
});

describe("writing", () => {
  test("indents a phrase a line, and escapes brackets in words", () => {
    const noun = { label: "NP", children: [{ label: "NN", word: ":-)" }] };
    expect(formatPenn({ label: "S", children: [noun, { label: ".", word: "." }] }, { indent: true })).toBe(
      "(S\n  (NP (NN :--RRB-))\n  (. .))",
    );
  });

  test("any trees read back, in either layout", () => {
    const atom = fc.stringMatching(/^[A-Za-z*#;%.$-]{1,4}$/);
    const { tree } = fc.letrec((tie) => ({
      tree: fc.oneof(
        { maxDepth: 4 },
        fc.record({ label: atom, word: atom }),
        fc.record({ label: atom, children: fc.array(tie("tree"), { minLength: 1, maxLength: 3 }) }),
      ),
    }));
    const readsBack = fc.property(fc.array(tree), fc.boolean(), (trees, indent) => {
      expect(parsePenn(trees.map((each) => formatPenn(each, { indent })).join("\n"))).toEqual(trees);
    });
    fc.assert(readsBack, { seed: 1 });
  });
});

describeWithData("real files", () => {
  const TREES = { GUM_news: 41, craft: 288, "masc-The": 225, "masc-sw": 163, mctb: 50 };

  test("each is read whole, and written back with nothing changed but its spacing", async () => {
    const penn = join(DATA, "formats", "penn");
    expect(readdirSync(penn)).toHaveLength(6);
    for (const file of readdirSync(penn)) {
      const entries = await entriesOf(join(penn, file));
      expect(entries).toHaveLength(Object.entries(TREES).find(([prefix]) => file.startsWith(prefix))[1]);
      const written = entries.map(({ value }) => formatPenn(value)).join("");
      expect(written.replace(/\s/g, "")).toBe((await readText(join(penn, file))).replace(/\s/g, ""));
    }
  });
});
