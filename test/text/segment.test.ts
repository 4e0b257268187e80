import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { multiwordRanges } from "../../src/text/multiword.js";
import { normalizeWord } from "../../src/text/normalize.js";
import { segment, segmentStream, tokenize } from "../../src/text/segment.js";

function readCases(name) {
  const text = readFileSync(new URL(name, import.meta.url), "utf8");
  const unescaped = text.replace(/\\u([\da-f]{4})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  return [...unescaped.matchAll(/^## (.*)\n([\s\S]*?)\n(?=\n## |$(?![\s\S]))/gm)].map(([, title, body]) => [
    title,
    body,
  ]);
}

const wordsOf = (text) => [...segment(text)].map(({ tokens }) => tokens.map((token) => normalizeWord(token.text)));
const sentencesOf = (text) => [...segment(text)].map(({ start, end }) => text.slice(start, end));
const SENTENCE_CASES = readCases("sentences.txt");
const SEEDED = { seed: 7, numRuns: 500 };

describe("words", () => {
  test.each(readCases("words.txt"))("%s", (_, body) => {
    const [text, expected] = body.split("\n");
    const tokens = tokenize(text);
    const ranges = multiwordRanges(tokens);
    const joint = (index) => (ranges.some(([first, last]) => first <= index && index < last) ? "+" : " ");
    expect(tokens.map((token, index) => (index ? joint(index) : "") + token.text).join("")).toBe(expected);
  });
});

describe("sentences", () => {
  test.each(SENTENCE_CASES)("%s", (_, body) => {
    expect(sentencesOf(body.replaceAll("¦", ""))).toEqual(body.split("¦").map((sentence) => sentence.trim()));
  });

  test.each(["", " \n\t\r\n", "\ufeff", "\u200b\n\n\u200b"])("%j has none", (text) => {
    expect(sentencesOf(text)).toEqual([]);
  });
});

describe("a text saved another way splits the same", () => {
  const clean = `${SENTENCE_CASES.map(([, body]) => body.replaceAll("¦", "")).join("\n\n")}\n\nÉ. Zoë’s café isn’t open.`;

  test.each([
    ["CR LF", (text) => text.replaceAll("\n", "\r\n")],
    ["CR", (text) => text.replaceAll("\n", "\r")],
    ["a byte order mark", (text) => `\ufeff${text}`],
    ["spaces at line ends", (text) => text.replaceAll("\n", " \t\n")],
    ["non-breaking spaces", (text) => text.replaceAll(" ", "\u00a0")],
    ["double spaces", (text) => text.replaceAll(" ", "  ")],
    ["straight quotes", (text) => text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'")],
    ["decomposed accents", (text) => text.normalize("NFD")],
    ["soft hyphens", (text) => text.replace(/(?<=[a-z])(?=[a-z])/g, "\u00ad")],
  ])("%s", (_, change) => {
    expect(wordsOf(change(clean))).toEqual(wordsOf(clean));
  });

  const prose = SENTENCE_CASES.filter(([, body]) => !body.includes("\n")).map(([, body]) => body.replaceAll("¦", ""));
  test.each([30, 45, 60, 72, 80])("wrapped at %i", (width) => {
    const paragraph = prose.join(" ");
    const wrapped = paragraph.replace(new RegExp(`(.{1,${width}})(?: |$)`, "gu"), "$1\n");
    expect(wordsOf(wrapped)).toEqual(wordsOf(paragraph));
  });
});

describe("long input", () => {
  test("a run with no sentence end is cut, marked, and loses no word", () => {
    const segments = [...segment(`${"and the river ran ".repeat(375)}. ${"Ducks fly south. ".repeat(50)}`)];
    const forced = segments.filter((each) => each.forcedSplit);
    expect(forced).toEqual(segments.slice(0, -51));
    expect(Math.max(...segments.map(({ tokens }) => tokens.length))).toBeLessThanOrEqual(250);
    expect(segments.flatMap(({ tokens }) => tokens)).toHaveLength(1501 + 200);
  });

  test("the cut falls at a pause", () => {
    const [first, second] = segment(`${"la ".repeat(200)}; ${"la ".repeat(200)}`);
    expect([first.tokens.at(-1).text, first.forcedSplit, second.forcedSplit]).toEqual([";", true, undefined]);
  });

  test("a paragraph of many windows splits as a short one does", () => {
    const pair = ["Dr. Wu said, “It is 5 p.m. in the U.S.”", "We left."];
    expect(sentencesOf(`${pair.join(" ")} `.repeat(3000))).toEqual(Array(3000).fill(pair).flat());
  });

  test.each([
    ["labels", "k:".repeat(20_000)],
    ["stars after an address", `http://example.org/${"★".repeat(10_000)}`],
    ["one word", "a".repeat(100_000)],
    ["emoji", `x${"👩🏽‍🚀".repeat(10_000)}`],
    ["brackets", `Stop.${")".repeat(50_000)}`],
    ["spaces", `Stop${" ".repeat(100_000)}here`],
  ])("%s lose nothing", (_, text) => {
    const tokens = [...segment(text)].flatMap((each) => each.tokens.map((token) => token.text));
    expect(tokens.join("")).toBe(text.replaceAll(" ", ""));
    expect(tokens.filter((token) => !token.isWellFormed() || token.endsWith("\u200d"))).toEqual([]);
  });

  test("a stream is read only as far as is needed", async () => {
    async function* endless() {
      for (;;) yield "Ducks fly south. ";
    }
    const sentences = segmentStream(endless())[Symbol.asyncIterator]();
    expect((await sentences.next()).value.text).toBe("Ducks fly south.");
  });
});

describe("any text", () => {
  const fragments = [
    ..." \n\r.?!'\"“’(),-:/@&1aI",
    "\n\n",
    ". ",
    "Dr",
    "The",
    "n't",
    "its ",
    "a ",
    "www.",
    "5kg",
    "🇳🇿",
  ];
  const unit = fc.oneof(fc.constantFrom(...fragments), fc.string({ unit: "grapheme", minLength: 1, maxLength: 1 }));
  const anyText = fc.string({ unit, maxLength: 80, size: "max" });

  test("tokens are exact slices that hold every visible character, whole and in order", () => {
    const graphemes = new Intl.Segmenter("en");
    const visible = (text) => text.replace(/[\s\p{Cf}]/gu, "");
    const holds = (text) => {
      const cuts = new Set([...graphemes.segment(text)].map(({ index }) => index));
      for (const tokens of [tokenize(text), [...segment(text)].flatMap((each) => each.tokens)]) {
        expect(visible(tokens.map((token) => token.text).join(""))).toBe(visible(text));
        for (const { text: word, start, end } of tokens) {
          expect(word).toBe(text.slice(start, end));
          expect(word).toMatch(/^\S+$/);
          expect(cuts.has(start) || /\s/.test(text[start - 1])).toBe(true);
        }
      }
    };
    fc.assert(fc.property(anyText, holds), SEEDED);
  });

  async function expectSameInChunks(text, sizes) {
    async function* chunks() {
      for (let at = 0, turn = 0; at < text.length; at += sizes[turn++ % sizes.length]) {
        yield text.slice(at, at + sizes[turn % sizes.length]);
      }
    }
    const streamed = [];
    for await (const sentence of segmentStream(chunks())) streamed.push(sentence);
    expect(streamed).toEqual([...segment(text)].map((each) => ({ ...each, text: text.slice(each.start, each.end) })));
  }
  const chunkSizes = (max) => fc.array(fc.integer({ min: 1, max }), { minLength: 1 });

  test("a stream gives the same however its chunks fall", async () => {
    await fc.assert(fc.asyncProperty(anyText, chunkSizes(9), expectSameInChunks), SEEDED);
  });

  test("and so does a stream of one long paragraph", async () => {
    const long = anyText
      .map((text) => `${text.replace(/\s+/g, " ")} so it goes\n`)
      .map((line) => line.repeat(70_000 / line.length));
    await fc.assert(fc.asyncProperty(long, chunkSizes(5000), expectSameInChunks), { ...SEEDED, numRuns: 4 });
  });
});

test.each([
  ["isn’t", "isn't"],
  ["“", '"'],
  ["Cafe\u0301", "Café"],
  ["pass\u00adword\u200b", "password"],
  ["ﬁne", "fine"],
  ["𝒙", "x"],
  ["—", "--"],
  ["…", "..."],
  ["\u200d", "\u200d"],
])("%s is normalised to %s", (word, normal) => {
  expect(normalizeWord(word)).toBe(normal);
});
