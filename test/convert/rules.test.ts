import { expect, test } from "vitest";
import { parsePenn } from "../../src/syntax/penn.js";
import { Converter } from "../../src/ulf/convert/index.js";
import { checkUlf, formatUlf } from "../../src/ulf/index.js";

const converter = new Converter();

test("rule names are distinct", () => {
  expect(new Set(converter.rules.map(({ name }) => name)).size).toBe(converter.rules.length);
});

test.each(converter.rules)(
  "$name fires on its examples, which give their well-typed ULFs",
  ({ name, purpose, examples }) => {
    expect(purpose).not.toBe("");
    expect(examples).not.toEqual([]);
    for (const { given, gives } of examples) {
      const fired = [];
      const { ulf } = converter.convert(parsePenn(given)[0], ({ rule }) => fired.push(rule));
      expect(formatUlf(ulf)).toBe(gives);
      expect(fired).toContain(name);
      expect(checkUlf(ulf)).toEqual([]);
    }
  },
);
