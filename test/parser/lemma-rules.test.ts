import fc from "fast-check";
import { expect, test } from "vitest";
import { lemmaRule, lemmatizer, respell } from "../../src/parser/lemma-rules.js";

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

test.each([
  ["fired", "fir", "VBD", "_", "fire"],
  ["Killed", "kille", "VBN", "_", "kill"],
  ["reaches", "reache", "VBZ", "_", "reach"],
  ["swam", "swam", "VBD", "_", "swim"],
  ["nicer", "nic", "JJR", "_", "nice"],
  ["hottest", "hott", "JJS", "_", "hot"],
  ["better", "good", "JJR", "_", "good"],
  ["Allies", "Allie", "NNPS", "_", "Ally"],
  ["DVDs", "DVD", "NNS", "_", "DVD"],
  ["pants", "pant", "NNS", "Number=Ptan", "pants"],
  ["'s", "have", "VBZ", "_", "have"],
  ["building", "building", "NN", "_", "building"],
])("%s, predicted as %s and tagged %s %s, is respelled %s", (word, predicted, xpos, feats, lemma) => {
  expect(respell(word, predicted, xpos, feats)).toBe(lemma);
});
