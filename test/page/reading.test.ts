import fc from "fast-check";
import { expect, test } from "vitest";
import { segment } from "../../src/text/segment.js";
import { reread } from "../../src/web/client/reading.js";

const analyze = async (text) => Array.from(segment(text), (sentence) => ({ sentence, claims: [] }));
const bounds = (entries) =>
  entries.map(({ sentence }) => [sentence, ...sentence.tokens].map(({ start, end }) => [start, end]));
const EMPTY = { text: "", entries: [] };

test("after any edit, the sentences are those of the whole new text", async () => {
  const text = fc.string({ unit: fc.constantFrom("Ann left.", " ", "\n", "\n\n", "and Bo"), maxLength: 8 });
  const property = fc.asyncProperty(text, text, text, text, async (before, cut, pasted, after) => {
    const old = await reread(EMPTY, before + cut + after, analyze);
    const edited = before + pasted + after;
    expect(bounds((await reread(old, edited, analyze)).entries)).toEqual(bounds(await analyze(edited)));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("only the paragraph that changed is parsed again", async () => {
  const asked = [];
  await reread(await reread(EMPTY, "One.\n\nTwo.\n\nThree.", analyze), "One.\n\nTwice.\n\nThree.", (text) => {
    asked.push(text.trim());
    return analyze(text);
  });
  expect(asked).toEqual(["Twice."]);
});
