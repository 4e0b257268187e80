import fc from "fast-check";
import { expect, test } from "vitest";
import { errorKinds } from "../../src/evaluation/ulf-errors.js";
import { scoreUlfs } from "../../src/evaluation/ulf-scores.js";
import { seededRandom } from "../../src/random.js";
import { tokenize } from "../../src/text/segment.js";
import { alignUlf } from "../../src/training/ulf-alignment.js";
import { ChartDecoder } from "../../src/ulf/chart/decoder.js";
import { CONTINUES, SILENT } from "../../src/ulf/chart/labels.js";
import { mend } from "../../src/ulf/chart/mend.js";
import { readGold } from "../../src/ulf/gold.js";
import { atomsOf, formatUlf, parseUlf, withoutIndices } from "../../src/ulf/notation.js";
import { DATA, describeWithData } from "../support/resources.js";

function code(sentence, ulf) {
  const words = tokenize(sentence);
  const texts = words.map(({ text }) => text);
  return { words, coding: alignUlf(ulf, texts)?.coding };
}

function labelsOf(codings) {
  return {
    words: [...new Set([SILENT, CONTINUES, ...codings.flatMap(({ words }) => words)])],
    spans: [...new Set(["(@1)", ...codings.flatMap(({ spans }) => spans.map(({ label }) => label))])],
  };
}

/** Decodes the scores that `scoreOf` gives, told whether each choice is the coding's own. */
function decode(words, coding, labels, scoreOf = (right) => (right ? 20 : -20)) {
  const spanAt = (first, last) => coding.spans.find((span) => span.first === first && span.last === last);
  const rowOf = (set, right) => Float32Array.from(set, (label) => scoreOf(label === right));
  const scores = {
    words,
    offset: 0,
    labels: coding.words.map((right) => rowOf(labels.words, right)),
    brackets: words.map((_, first) => Float32Array.from(words, (_, last) => scoreOf(!!spanAt(first, last)))),
  };
  const decoder = new ChartDecoder(labels);
  const spans = decoder.spansToLabel(scores);
  const spanScores = spans.map(({ first, last }) => rowOf(labels.spans, spanAt(first, last)?.label));
  return decoder.decode(scores, spans, spanScores);
}

const PAIRS = [
  ["Dogs that bark slept.", "((k (n+preds (plur dog.n) (that.rel (pres bark.v)))) (past sleep.v))"],
  ["What did Ann Lee want?", "((sub what.pro ((past do.aux-s) | Ann Lee| (want.v *h))) ?)"],
  ["Go!", "((you.pro (pres go.v)) !)"],
  ["The sub asked the rep.", "((the.d sub.n) ((past ask.v) (the.d rep.n)))"],
  ['He said "we won".', '(he.pro ((past say.v) (|"| (we.pro (past win.v)) |"|)))'],
].map(([sentence, ulf]) => ({ sentence, ulf, ...code(sentence, parseUlf(ulf)) }));
const LABELS = labelsOf(PAIRS.map(({ coding }) => coding));

test.each(PAIRS)("$sentence comes back from its labels", ({ words, coding, ulf }) => {
  expect(formatUlf(withoutIndices(decode(words, coding, LABELS)))).toBe(ulf);
});

test("atoms have the positions of their words, and unspoken ones have none", () => {
  const { words, coding } = PAIRS[1];
  expect(formatUlf(decode(words, coding, LABELS))).toMatch(/^\(\(sub what\.pro~1 .*Ann Lee~3\S4\| \(want\.v~5 \*h\)/);
});

test("a well-typed reading wins over a slightly likelier one that is not", () => {
  const { words, coding } = code("We won.", parseUlf("(we.pro (past win.v))"));
  const labels = { words: [SILENT, CONTINUES, "@.pro~1", "@.d~1", "(past @.v~1)"], spans: ["(@1)"] };
  const scores = {
    words,
    offset: 0,
    labels: [
      [0, 0, 9, 10, 0],
      [0, 0, 0, 0, 10],
      [10, 0, 0, 0, 0],
    ].map((row) => Float32Array.from(row)),
    brackets: words.map((_, first) => Float32Array.from(words, (_, last) => (first === 0 && last === 1 ? 9 : -9))),
  };
  const ulf = new ChartDecoder(labels).decode(scores, coding.spans, [Float32Array.of(0)]);
  expect(formatUlf(withoutIndices(ulf))).toBe("(we.pro (past win.v))");
});

test("a word is not dropped to make the rest well typed", () => {
  const words = tokenize("We won the");
  const labels = { words: [SILENT, CONTINUES, "@.pro~1", "(past @.v~1)", "@.d~1"], spans: ["(@1)"] };
  const scores = {
    words,
    offset: 0,
    labels: words.map((_, word) =>
      Float32Array.from(labels.words, (_, id) => (id === 0 ? 19 : id === word + 2 ? 20 : 0)),
    ),
    brackets: words.map(() => Float32Array.from(words, () => 1)),
  };
  const decoder = new ChartDecoder(labels);
  const spans = decoder.spansToLabel(scores);
  const ulf = decoder.decode(
    scores,
    spans,
    spans.map(() => Float32Array.of(0)),
  );
  expect(atomsOf(ulf)).toContain("the.d~3");
});

test("whatever the scores, the ULF reads back, every sub has a hole, and quotation marks pair up", () => {
  const property = fc.property(fc.constantFrom(...PAIRS), fc.nat(), ({ words, coding }, seed) => {
    const random = seededRandom(seed);
    const ulf = withoutIndices(decode(words, coding, LABELS, (right) => 3 * right + 12 * random() - 6));
    const count = (atom) => atomsOf(ulf).filter((each) => each === atom).length;
    expect(parseUlf(formatUlf(ulf))).toEqual(ulf);
    expect([count("*h") > 0, count('|"|') % 2]).toEqual([count("sub") > 0, 0]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  ["(sub what.pro (he.pro (past eat.v)))", "(sub what.pro (he.pro ((past eat.v) *h)))"],
  ["(he.pro ((past eat.v) *h))", "(he.pro (past eat.v))"],
  ['(|"| he.pro (past eat.v))', "(he.pro (past eat.v))"],
])("%s is mended", (broken, mended) => {
  expect(formatUlf(mend(parseUlf(broken)))).toBe(mended);
});

test.each([
  ["(he.pro (pres run.v))", ["tense, aspect or voice"]],
  ["(he.pro (past run.n))", ["tag"]],
  ["(he.pro (past ran.v))", ["stem"]],
  ["((past run.v) he.pro)", ["brackets"]],
])("the kind of error in %s is told", (ulf, kinds) => {
  expect([...errorKinds(parseUlf("(he.pro (past run.v))"), parseUlf(ulf))]).toEqual(kinds);
});

describeWithData("the gold training split", () => {
  test("coded as labels, decodes to nearly itself", async () => {
    const entries = (await readGold(DATA, "train")).filter((_, index) => index % 4 === 0);
    const decoded = entries.map(({ sentence, ulf }) => {
      const { words, coding } = code(sentence, ulf);
      return coding && withoutIndices(decode(words, coding, labelsOf([coding])));
    });
    const gold = entries.map(({ ulf }) => ulf);
    expect(scoreUlfs(gold, decoded, { resamples: 1 }).semBleu).toBeGreaterThan(0.93);
  });
});
