import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  formatPenman,
  formatUlf,
  MAX_DEPTH,
  nameAtom,
  parseAtom,
  parseUlf,
  parseUlfs,
  readGold,
  stringAtom,
  tagOf,
  withoutIndices,
  wordAtom,
} from "../../src/ulf/index.js";
import { DATA, describeWithData } from "../support/resources.js";
import { heldOutTrees } from "./held-out/load.mjs";

describe("atoms", () => {
  test.each([
    ["LEAVE.V", "leave.v"],
    ["{You}.pro", "{you}.pro"],
    ["|Tom|", "| Tom|"],
    ["|CIA|", "| CIA|"],
    ["|Earth|.n", "| Earth.N|"],
    ["|2015|", "| 2015|"],
    ["10.d", "|10.D|"],
    ["7TH.A", "7th.a"],
    ['\\"', '|"|'],
    ["|'S~2|", "'s~2"],
    ["|Nora|~1", "| Nora~1|"],
    ["a\\|b.n", "|A\\|B.N|"],
    ['"Say \\"hi\\""', '"Say \\"hi\\""'],
    [":L", ":l"],
  ])("%s is spelt %s", (spelling, canonical) => expect(parseUlf(spelling)).toBe(canonical));

  test.each([
    ["| U.S..N|", { kind: "name", stem: "U.S.", tag: "n", words: [] }],
    ["| U.S.|", { kind: "name", stem: "U.S.", tag: "", words: [] }],
    ["|42.3.A|", { kind: "symbol", stem: "42.3", tag: "a", words: [] }],
    ["0.25", { kind: "symbol", stem: "0.25", tag: "", words: [] }],
    [".?", { kind: "symbol", stem: ".?", tag: "", words: [] }],
    ["give_up.v~2~4", { kind: "symbol", stem: "give_up", tag: "v", words: [2, 4] }],
    ['"$5"~3', { kind: "string", stem: "$5", tag: "", words: [3] }],
  ])("the parts of %s", (atom, parts) => expect(parseAtom(atom)).toEqual(parts));

  test("an ending that only looks like a tag or a position stays text", () => {
    expect([nameAtom("Ph.D"), nameAtom("backup~1")]).toEqual(["| Ph\\.D|", "| backup\\~1|"]);
  });

  test("word positions can be removed", () => {
    expect(withoutIndices(parseUlf("(| Nora~1| (past leave.v~2))"))).toEqual(["| Nora|", ["past", "leave.v"]]);
  });
});

describe("reading", () => {
  test("takes many ULFs, with comments and any line ends", () => {
    const text = "\ufeff; two of them\r\n(it.pro\r\n  (pres rain.v)) ; wet\r\n\r\nyes.yn";
    expect(parseUlfs(text)).toEqual([["it.pro", ["pres", "rain.v"]], "yes.yn"]);
  });

  test.each([
    ["(a.d\n  (b c)", "f:1:1: this ( is never closed"],
    ["(a b)\r\n  )", "f:2:3: this ) closes nothing"],
    ["(a\n | Tom b)\n(| Ann| c)", "f:2:2: this | is not closed"],
    ['(ds x "five)', 'f:1:7: this " is not closed'],
    ["(a ())", "f:1:4: this list is empty"],
    ["(a b) (c d)", "f:1:7: a second ULF"],
    ["(a b\\", "f:1:5: this \\ has nothing to escape"],
    [" ", "f:1:2: there is no ULF"],
  ])("%j is refused at its place", (text, message) => expect(() => parseUlf(text, "f")).toThrow(message));

  test("nesting has a limit", () => {
    const nested = (depth) => `${"(k ".repeat(depth)}x.n${")".repeat(depth)}`;
    expect(formatUlf(parseUlf(nested(MAX_DEPTH)))).toBe(nested(MAX_DEPTH));
    expect(() => parseUlf(nested(100_000))).toThrow("nest more than 200 deep");
  });
});

test("pretty printing breaks only the lists that do not fit", () => {
  const ulf = parseUlf("((the.d tenant.n) ((past do.aux-s) not (sign.v (the.d lease.n))))");
  expect(formatUlf(ulf, { width: 40 })).toBe(
    "((the.d tenant.n)\n ((past do.aux-s)\n  not\n  (sign.v (the.d lease.n))))",
  );
});

test.each([
  ["(she.pro (pres run.v))", "(V0 / SHE.PRO :ARG0 (V1 / PRES :ARG0 (V2 / RUN.V)))"],
  ["(| Ann| 's)", `(V0 / COMPLEX :INSTANCE (V1 / "| Ann|") :ARG0 (V2 / 'S))`],
  ["(k km/h.n)", '(V0 / K :ARG0 (V1 / "KM/H.N"))'],
])("the Penman form of %s", (text, graph) => expect(formatPenman(parseUlf(text))).toBe(graph));

describe("properties", () => {
  const settings = { seed: 1, numRuns: 3000 };
  const pieces = [..."aZ1 |\\\"();:,.~'{}*ßÉİ𝒙\n", ".n", ".D", "~2", "'S", ":l"];
  const text = fc.string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength: 5 });
  const tag = fc.constantFrom("", "n", "d", "adv-a");
  const words = fc.array(fc.integer({ min: 1, max: 99 }), { maxLength: 2 });
  const made = fc.record({ kind: fc.constantFrom("symbol", "name", "string"), text, tag, words });
  const atomOf = ({ kind, text, tag, words }) =>
    kind === "string" ? stringAtom(text, words) : (kind === "name" ? nameAtom : wordAtom)(text, tag, words);

  test("any text makes an atom that gives its parts back", () => {
    const property = fc.property(made, (parts) => {
      const { kind, text, words } = parts;
      const stem = kind === "symbol" ? text.replace(/\s+/g, "_").toLowerCase() : text.replace(/\s+/g, " ");
      const tag = kind === "string" ? "" : parts.tag;
      expect(parseAtom(atomOf(parts))).toEqual({ kind, stem, tag, words });
      expect(tagOf(atomOf(parts))).toBe(tag);
    });
    fc.assert(property, settings);
  });

  test("any ULF reads back, however it is printed", () => {
    const { ulf } = fc.letrec((tie) => ({
      ulf: fc.oneof({ maxDepth: 3 }, made.map(atomOf), fc.array(tie("ulf"), { minLength: 1, maxLength: 3 })),
    }));
    const options = fc.record({ upperCase: fc.boolean(), width: fc.constantFrom(undefined, 20) });
    fc.assert(
      fc.property(ulf, options, (form, how) => void expect(parseUlf(formatUlf(form, how))).toEqual(form)),
      settings,
    );
  });

  test("any text is either refused at a place, or read to something that reads back", () => {
    const property = fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 8 }), (source) => {
      let ulfs = [];
      try {
        ulfs = parseUlfs(source);
      } catch (error) {
        expect(error.message).toMatch(/^ulf:\d+:\d+: /);
      }
      for (const ulf of ulfs) expect(parseUlf(formatUlf(ulf))).toEqual(ulf);
    });
    fc.assert(property, settings);
  });
});

describeWithData("the gold release", () => {
  const release = () => JSON.parse(readFileSync(`${DATA}/ulf/ulf-1.0.json`, "utf8"));

  test("all 1,738 entries print as they were read", () => {
    const texts = release().map(([, , text]) => text);
    expect(texts).toHaveLength(1738);
    expect(texts.map((text) => formatUlf(parseUlf(text), { upperCase: true }))).toEqual(texts);
  });

  test("their graphs are the released ones, but for variable names", () => {
    const unnamed = (graph) => graph.replace(/\(V\d+ /g, "(");
    expect(release().map(([, , text]) => unnamed(formatPenman(parseUlf(text))))).toEqual(
      release().map(([, , , graph]) => unnamed(graph)),
    );
  });

  test.each(["train", "dev", "test"])("the %s split is the official one", async (split) => {
    const ids = readFileSync(`${DATA}/ulf/${split}.ids`, "utf8").trim().split("\n");
    expect((await readGold(DATA, split)).map(({ id }) => id)).toEqual(ids);
  });

  test("each held-out tree spells its sentence", async () => {
    const entries = heldOutTrees(await readGold(DATA, "dev"));
    const leaves = (tree) => [...tree.matchAll(/\((?!-NONE-)\S+ ([^\s()]+)\)/g)].map(([, word]) => word).join("");
    expect(entries.filter(({ tree, sentence }) => leaves(tree) === sentence.replaceAll(" ", ""))).toHaveLength(100);
  });
});
