import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkUlf, parseLexicon, parseRules, parseUlf, Reasoner } from "../../src/ulf/index.js";

const reasoner = new Reasoner({ wordnet: false });
const english = (inferences) => inferences.map((inference) => inference.english);

function sections(name) {
  const text = readFileSync(new URL(name, import.meta.url), "utf8");
  return text
    .split("\n## ")
    .slice(1)
    .map((section) => section.trim().split(/\n(?! )/));
}

for (const [title, ...cases] of sections("cases.txt")) {
  describe(title, () => {
    it.each(cases.map((lines) => lines.split("\n  ")))("%s", (premise, ...expected) => {
      expect(english(reasoner.infer(premise))).toEqual(expected);
    });
  });
}

for (const [title, ...lines] of sections("proofs.txt")) {
  describe(title, () => {
    const premises = lines.filter((line) => line.startsWith("("));
    it.each(lines.slice(premises.length))("%s", (line) => {
      const [, answer, hypothesis] = line.match(/(\w+) (.*)/);
      expect(reasoner.decide(premises, hypothesis, { milliseconds: Infinity }).answer).toBe(answer);
    });
  });
}

describe("an inference", () => {
  it("names its rule, and the earlier inference that it came from", () => {
    const [, second] = reasoner.infer("(he.pro ((past know.v) (that (she.pro ((past fail.v) (to pay.v))))))");
    expect(second).toEqual({
      ulf: "(she.pro ((past do.aux-s) not pay.v))",
      english: "She did not pay.",
      kind: "implicative",
      strength: "presupposed",
      rule: "fail",
      premise: { ulf: "(she.pro ((past fail.v) (to pay.v)))", english: "She failed to pay." },
    });
  });

  it("may rest on another sentence of its passage", () => {
    const [, second] = reasoner.inferAll([
      "((every.d cook.n) (pres sing.v))",
      "(|Zed| ((pres be.v) (= (a.d cook.n))))",
    ]);
    expect(second).toMatchObject([{ english: "Zed sings.", support: { english: "Every cook sings." } }]);
  });

  it("is not drawn from a parse that has lost a decisive word or mark", () => {
    const ulf = "(he.pro ((past manage.v) (to pay.v)))";
    const texts = [
      "He managed to pay.",
      "He never managed to pay.",
      "He managed to pay, she said.",
      "He managed to pay?",
    ];
    expect(texts.map((text) => reasoner.infer({ text, ulf }).length)).toEqual([1, 0, 0, 0]);
  });

  it("is well typed, whatever the premise", () => {
    const atoms =
      parseUlf(`(pres past cf perf prog pasv plur not = ? ! k ka to that ans-to mod-n adv-e sub n+preds 's *h
      you.pro who.pro who.rel be.v wish.v fail.v know.v can.aux-v a.d no.d my.d dog.n red.a in.p if.ps and.cc |Ann|
      (past manage.v) (pres be.v) (cf perf) (to go.v) (a.d dog.n) (she.pro (past go.v)))`);
    const { form } = fc.letrec((tie) => ({
      form: fc.oneof({ maxDepth: 4 }, fc.constantFrom(...atoms), fc.array(tie("form"), { maxLength: 3 })),
    }));
    const errors = (premise) => reasoner.infer(premise).flatMap(({ ulf }) => checkUlf(parseUlf(ulf)));
    fc.assert(
      fc.property(fc.array(form, { maxLength: 3 }), (premise) => errors(premise).length === 0),
      { seed: 1, numRuns: 1000 },
    );
  });

  it("is refused for a premise past the limit", () => {
    expect(() => reasoner.infer(["he.pro", [["past", "go.v"], ...Array(1000).fill("on.adv-a")]])).toThrow(/1000 atoms/);
  });
});

describe("a verdict", () => {
  const [left, stayed] = ["(|Zed| (past leave.v))", "(|Zed| ((past do.aux-s) not leave.v))"];

  it("has a chain in which each step starts from the last", () => {
    const [{ premise, steps }] = reasoner.decide(
      ["(|Zed| ((past manage.v) (to (buy.v (a.d poodle.n)))))"],
      "(|Zed| ((past buy.v) (a.d dog.n)))",
    ).chains;
    expect(steps.map((step) => step.premise.ulf)).toEqual([premise, ...steps.slice(0, -1)].map(({ ulf }) => ulf));
    expect(steps.map(({ rule }) => rule)).toEqual(["manage", "broader-word"]);
  });

  it("is unknown where the premises conflict", () => {
    expect(reasoner.decide([left, stayed], left)).toMatchObject({ answer: "unknown", reason: "contradiction" });
  });

  it("names the limit that cut it short", () => {
    const premise = "(he.pro ((past know.v) (that (|Zed| ((past manage.v) (to leave.v))))))";
    expect(reasoner.decide([premise], left, { depth: 1 })).toMatchObject({ answer: "unknown", reason: "depth" });
  });

  it("is refused for a wh-question", () => {
    expect(() => reasoner.decide([left], "((who.pro (past leave.v)) ?)")).toThrow(/yes or no/);
  });
});

describe("a user's knowledge", () => {
  it("adds verbs to the tables", () => {
    const own = new Reasoner({ rules: [parseRules("isa REFUSE balk.v")], wordnet: false });
    expect(english(own.infer("(|Zed| ((past balk.v) (to pay.v)))"))).toEqual(["Zed did not pay."]);
  });

  it("adds words, from a file with a BOM and CR LF", () => {
    const own = new Reasoner({ lexicon: parseLexicon("\ufeff; ours\r\nsublease.n < lease.n\r\n"), wordnet: false });
    expect(english(own.infer("(he.pro ((past sign.v) (a.d sublease.n)))"))).toEqual(["He signed a lease."]);
  });

  it.each(["dog < animal", "dog.n < bark.v", "dog.n animal.n", "|Rex < dog.n"])("is refused as %s", (line) => {
    expect(() => parseLexicon(`\n${line}`, "words.txt")).toThrow(/^words\.txt:2: /);
  });

  it("is refused where a rule's tags are wrong", () => {
    const rules = [parseRules("rule r: Test.\n  tags factive certain\n  match (a)\n  make b", "own.tt")];
    expect(() => new Reasoner({ rules, wordnet: false })).toThrow(/^own\.tt:1: .*strength/);
  });
});

describe("WordNet", () => {
  const own = new Reasoner();
  const saw = (noun) => `(he.pro ((past see.v) (a.d ${noun}.n)))`;

  it.each([
    ["dachshund", "animal", "yes"],
    ["animal", "dachshund", "unknown"],
    ["crane", "bird", "unknown"],
  ])("from %s to %s gives %s", (narrow, broad, answer) => {
    expect(own.decide([saw(narrow)], saw(broad), { milliseconds: Infinity }).answer).toBe(answer);
  });

  it("is named as the source", () => {
    expect(own.infer(saw("dachshund"))).toMatchObject([{ knowledge: ["dachshund.n < dog.n (WordNet)"] }]);
  });

  it("is missed where it was asked for", () => {
    expect(() => new Reasoner({ wordnet: "rules" })).toThrow(/no index.sense/);
  });
});
