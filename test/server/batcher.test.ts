import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { Batcher } from "../../src/server/batcher.js";

const OPTIONS = { ud: 2, layers: ["syntax"] };
const drafts = (texts, words = 1) => texts.map((text) => ({ text, tokens: Array(words) }));

/** Stands in for the workers: it gives each text back in capitals, and fails a batch that holds "poison". */
function setUp(size = 1, mostWords = 100_000) {
  const batches = [];
  const analyze = async (members) => {
    const texts = members.map(({ text }) => text);
    batches.push(texts);
    await nextTurn();
    if (texts.includes("poison")) throw new Error("it broke");
    return texts.map((text) => text.toUpperCase());
  };
  return { batches, batcher: new Batcher({ size, analyze }, mostWords) };
}

test("requests share a batch, unless their options differ", async () => {
  const { batcher, batches } = setUp();
  const results = await Promise.all([
    batcher.analyze(drafts(["a", "b"]), OPTIONS),
    batcher.analyze(drafts(["c"]), { ...OPTIONS, ud: 1 }),
    batcher.analyze(drafts(["d"]), OPTIONS),
  ]);
  expect(results).toEqual([["A", "B"], ["C"], ["D"]]);
  expect(batches).toEqual([["a", "b", "d"], ["c"]]);
});

test("free workers share what waits", async () => {
  const { batcher, batches } = setUp(2);
  await Promise.all([..."abcd"].map((text) => batcher.analyze(drafts([text]), OPTIONS)));
  expect(batches).toEqual([[..."ab"], [..."cd"]]);
});

test("a request that breaks its batch fails alone", async () => {
  const { batcher } = setUp();
  const results = await Promise.allSettled(
    ["a", "poison", "b"].map((text) => batcher.analyze(drafts([text]), OPTIONS)),
  );
  expect(results.map(({ value, reason }) => value ?? reason.message)).toEqual([["A"], "it broke", ["B"]]);
});

test("a short request overtakes a long one, whose sentences keep their order", async () => {
  const { batcher, batches } = setUp(2);
  const long = batcher.analyze(drafts([..."abcdefghijklmnop"], 1000), OPTIONS);
  await nextTurn();
  await batcher.analyze(drafts(["z"]), OPTIONS);
  expect(batches.flat()).not.toContain("p");
  expect(await long).toEqual([..."ABCDEFGHIJKLMNOP"]);
});

test("an abandoned request leaves the queue", async () => {
  const { batcher, batches } = setUp();
  const client = new AbortController();
  const result = batcher.analyze(drafts([..."abcdef"], 1000), OPTIONS, client.signal);
  await nextTurn();
  client.abort(new Error("gone"));
  await expect(result).rejects.toThrow("gone");
  expect(batches).toEqual([["a", "b"]]);
});

test("a full queue refuses, and takes requests again once it has room", async () => {
  const { batcher } = setUp(1, 10);
  const first = batcher.analyze(drafts(["a"], 8), OPTIONS);
  await expect(batcher.analyze(drafts(["b"], 8), OPTIONS)).rejects.toMatchObject({ status: 429 });
  await first;
  expect(await batcher.analyze(drafts(["b"], 8), OPTIONS)).toEqual(["B"]);
});
