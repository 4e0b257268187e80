import fc from "fast-check";
import { expect, test } from "vitest";
import { CLOSE, END, OPEN, spell, UlfBuilder } from "../../src/lm/spelling.js";
import { Pieces, Vocabulary } from "../../src/lm/vocabulary.js";
import { readGold } from "../../src/ulf/gold.js";
import { formatUlf, parseUlf } from "../../src/ulf/notation.js";
import { DATA, describeWithData } from "../support/resources.js";
import { TOKENIZER } from "./tiny-models.js";

const pieces = new Pieces(TOKENIZER);

/** Gives the ULF that tokens spell, and fails if the builder would bar one of them. */
function rebuild({ marks }, tokens) {
  const builder = new UlfBuilder((ids) => pieces.textOf(ids));
  for (const token of tokens) {
    if (!(marks[token] ? builder.allows(marks[token]) : builder.allowsPiece())) throw new Error(`${token} is barred`);
    if (marks[token]) for (const sign of marks[token]) builder.addSign(sign);
    else builder.addPiece(token - marks.length);
  }
  return builder.finish();
}

test("stems are text, and the rest is signs", () => {
  expect(spell(parseUlf("(| Ann| (past give_up.v~2))"), new Set(["past"]))).toEqual([
    ...["(", { stem: "Ann" }, "name.", "(", "past", { stem: "give up" }, "symbol.v", "END"],
  ]);
});

test.each([
  "yes.yn",
  "((| New York| 's) (plur | U.S..N|))",
  '(|"| (ds date-time "5 \\"May\\" (2)") |"| |10.D| 42 life-of.n)',
  "((((a.n b.n) c.n) d.n) ?)",
])("%s comes back from its tokens", (text) => {
  const ulf = parseUlf(text);
  const vocabulary = Vocabulary.learn(pieces, new Array(40).fill({ sentence: "x", ulf }), 5);
  expect(vocabulary.inventory.merges.length).toBeGreaterThan(0);
  expect(rebuild(vocabulary, vocabulary.answerOf(ulf))).toEqual(ulf);
});

test("a sentence suggests the pieces of its stems", () => {
  const suggested = pieces.suggestedBy("WENT");
  expect(pieces.ofWords("WENT went go").every((piece) => suggested.has(piece))).toBe(true);
  expect(suggested.has(pieces.of("z")[0])).toBe(false);
});

test.each([
  ["nothing", [], [END]],
  ["an empty list", [OPEN], [END]],
  ["a list of one", [OPEN, OPEN, "k"], [CLOSE]],
  ["the outermost list", [OPEN, "k", "k"], [CLOSE]],
  ["a whole ULF", ["k"], [OPEN]],
  ["no stem", [OPEN], ["symbol.n"]],
])("after %s, a sign that would spoil the ULF is barred", (_, before, signs) => {
  const builder = new UlfBuilder(String);
  for (const sign of before) builder.addSign(sign);
  expect(builder.allows(signs)).toBe(false);
});

test("whatever steps are allowed, and wherever they stop, the ULF reads back", () => {
  const sign = fc.constantFrom(OPEN, OPEN, CLOSE, "pres", '|"|', "symbol.", "symbol.n", "name.", "name.n", "string.");
  const stem = fc.string({ unit: fc.constantFrom(..."aN1 .|\\\"();~:_'\n\u00a0é\ufffd"), maxLength: 4 });
  const step = fc.oneof(fc.array(sign, { minLength: 1, maxLength: 3 }), stem);
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: "max" }), (steps) => {
      const builder = new UlfBuilder((ids) => ids.map((id) => steps[id]).join(""));
      steps.forEach((next, at) => {
        if (typeof next === "string") builder.allowsPiece() && builder.addPiece(at);
        else if (builder.allows(next)) for (const each of next) builder.addSign(each);
      });
      const ulf = builder.finish();
      fc.pre(ulf !== undefined);
      expect(formatUlf(ulf)).not.toContain("\n");
      expect(parseUlf(formatUlf(ulf))).toEqual(ulf);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

describeWithData("gold train", () => {
  test("comes back from its tokens, but for brackets round one element", async () => {
    const gold = (await readGold(DATA, "train")).filter(({ ulf }) => /^[ -~]*$/.test(formatUlf(ulf)));
    const vocabulary = Vocabulary.learn(pieces, gold, 20);
    const plain = (ulf) => (typeof ulf === "string" ? ulf : ulf.length === 1 ? plain(ulf[0]) : ulf.map(plain));
    expect(gold.length).toBeGreaterThan(1300);
    expect(gold.map(({ ulf }) => formatUlf(rebuild(vocabulary, vocabulary.answerOf(ulf))))).toEqual(
      gold.map(({ ulf }) => formatUlf(plain(ulf))),
    );
  }, 60_000);
});
