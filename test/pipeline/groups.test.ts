import { expect, test } from "vitest";
import { inGroups } from "../../src/pipeline/groups.js";

const weigh = (item) => item;

test("groups close once they are heavy enough", async () => {
  async function* source() {
    yield* [1, 2, 5, 1, 1];
  }
  const groups = [];
  for await (const group of inGroups(source(), weigh, 3)) groups.push(group);
  expect(groups).toEqual([[1, 2], [5], [1, 1]]);
});

test("a source that waits for an answer gets one", async () => {
  let answer = () => {};
  async function* source() {
    yield 1;
    yield await new Promise((resolve) => {
      answer = resolve;
    });
  }
  const groups = [];
  for await (const group of inGroups(source(), weigh, 100)) answer(groups.push(group) + 1);
  expect(groups).toEqual([[1], [2]]);
});

test("what was read before a failure is handed over first", async () => {
  async function* source() {
    yield 1;
    throw new Error("bad line");
  }
  const groups = inGroups(source(), weigh, 100);
  expect((await groups.next()).value).toEqual([1]);
  await expect(groups.next()).rejects.toThrow("bad line");
});
