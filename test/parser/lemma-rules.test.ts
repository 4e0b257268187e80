import fc from "fast-check";
import { expect, test } from "vitest";
import { lemmaRule, lemmatizer } from "../../src/parser/lemma-rules.js";

test.each([
  ["Cities", "city", "Puppies", "puppy"],
  ["Americans", "American", "Italians", "Italian"],
  ["paris", "Paris", "rome", "Rome"],
  ["took", "take", "undertook", "undertake"],
  ["went", "go", "walked", ""],
])("the rule of %s → %s turns %s into '%s'", (word, lemma, other, expected) => {
  expect(lemmatizer(lemmaRule(word, lemma))(other)).toBe(expected);
});

test("a word's own rule gives its lemma", () => {
  const word = fc.string({ unit: "grapheme", minLength: 1 });
  fc.assert(
    fc.property(word, word, (text, lemma) => lemmatizer(lemmaRule(text, lemma))(text) === lemma),
    { seed: 1 },
  );
});
