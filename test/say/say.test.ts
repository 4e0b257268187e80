import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hasSameWords } from "../../src/text/wording.js";
import { readGold } from "../../src/ulf/gold.js";
import { expandMacros } from "../../src/ulf/macros.js";
import { formatUlf, MAX_DEPTH, parseUlf } from "../../src/ulf/notation.js";
import { say } from "../../src/ulf/say/index.js";
import { purport, scratchFolder } from "../support/cli.js";
import { DATA, describeWithData } from "../support/resources.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

for (const section of read("cases.txt").split("\n## ").slice(1)) {
  const [title, ...lines] = section.trim().split("\n");
  describe(title, () => {
    const cases = lines.flatMap((ulf, at) => (at % 2 ? [] : [[lines[at + 1], ulf]]));
    it.each(cases)("%s", (english, ulf) => expect(say(parseUlf(ulf))).toBe(english));
  });
}

describe("any readable ULF", () => {
  const ATOMS = `pres past cf perf prog pasv plur not = ? ! .? k ka ke to that whether ans-to mod-n mod-a adv-a adv-e nquan
    sub rep n+preds np+preds 's qt-attr multi-sent voc pu ds set-of poss-by :l x1 *h *p *s *qt |"| |(| |)| |.| |,| "" | | 7
    you.pro {you}.pro {}.n there.pro what.pro who.rel be.v lie.v give_up.v _.v do.aux-s have.aux a.d the.d all.d dog.n
    life-of.n big.a most.mod-a of.p to.p at-loc.p during.p if.ps and.cc yes.yn constructor.v |Ann|`;
  const { form } = fc.letrec((tie) => ({
    form: fc.oneof(
      { maxDepth: 5, depthSize: "large" },
      fc.constantFrom(...parseUlf(`(${ATOMS})`)),
      fc.array(tie("form"), { maxLength: 4 }),
    ),
  }));

  it("gives one clean line", () => {
    const isClean = (ulf) => {
      expect(say(ulf), formatUlf(ulf)).not.toMatch(/\n|undefined|\[object|^ | $| {2}/);
    };
    fc.assert(fc.property(fc.array(form, { maxLength: 4 }), isClean), { seed: 1, numRuns: 2000 });
  });

  it("may nest as deep as the reader allows", () => {
    const levels = Math.floor(MAX_DEPTH / 3) - 1;
    const ulf = parseUlf(
      `${"(he.pro ((past say.v) (tht ".repeat(levels)}(it.pro (past rain.v))${")))".repeat(levels)}`,
    );
    expect(say(ulf)).toBe(`He said ${"he said ".repeat(levels - 1)}it rained.`);
  });

  it("may be very wide", () => {
    const words = say(["he.pro", [["past", "go.v"], ...Array(20_000).fill("on.adv-a")]]).split(" ");
    expect(words).toHaveLength(20_002);
  });
});

describe("the comparison of wordings", () => {
  it.each([
    ["He's gone, has n't he ?", "he has gone has not he", true],
    ["I can't; I won’t.", "I cannot, I will not", true],
    ["He is gone.", "He has gone.", false],
    ["He left, didn't he?", "He left.", false],
  ])("%s | %s", (one, other, same) => expect(hasSameWords(one, other)).toBe(same));
});

describeWithData("gold ULFs", () => {
  it("come back as their sentences four times in five, on dev", async () => {
    const gold = await readGold(DATA, "dev");
    const same = gold.filter(({ sentence, ulf }) => hasSameWords(sentence, say(ulf)));
    expect(same.length / gold.length).toBeGreaterThanOrEqual(0.8);
  });

  it("mostly read the same with their macros expanded", async () => {
    const gold = await readGold(DATA, "dev");
    const same = gold.filter(({ ulf }) => hasSameWords(say(ulf), say(expandMacros(ulf))));
    expect(same.length / gold.length).toBeGreaterThanOrEqual(0.8);
  });
});

describe("purport say", () => {
  const folder = scratchFolder();

  it("prints what the manual shows", () => {
    const examples = [...read("../../docs/say.md").matchAll(/^\$ purport say --text '(.*)'\n(.*)$/gm)];
    expect(examples.length).toBeGreaterThan(0);
    const { stdout } = purport(["say", "--text", examples.map(([, ulf]) => ulf).join("\n")]);
    expect(stdout).toBe(examples.map(([, , english]) => `${english}\n`).join(""));
  });

  it("reads a file with a BOM, CR LF, comments and a ULF over several lines", () => {
    const path = join(folder, "in.ulf");
    writeFileSync(path, "\ufeff; two\r\n(it.pro\r\n (past rain.v))\r\n(| Ann| (pres sing.v))");
    expect(purport(["say", path]).stdout).toBe("It rained.\nAnn sings.\n");
  });

  it("keeps what came before a syntax error, and names its place", () => {
    const { stdout, stderr, status } = purport(["say"], { input: "(it.pro (past rain.v))\n(it.pro" });
    expect([stdout, status]).toEqual(["It rained.\n", 1]);
    expect(stderr).toMatch(/:2:1/);
  });
});
