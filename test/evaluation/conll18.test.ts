import { join } from "node:path";
import { expect, test } from "vitest";
import { scoreConll18 } from "../../src/evaluation/conll18.js";
import { rawDocuments } from "../../src/evaluation/raw-text.js";
import { scoreTrees } from "../../src/evaluation/tree-scores.js";
import { readText } from "../../src/io/read.js";
import { parseConllu, toConlluSentence } from "../../src/syntax/conllu.js";
import { segment } from "../../src/text/segment.js";
import { DATA, describeWithData } from "../support/resources.js";

/** Each row is `ID FORM [HEAD DEPREL [UPOS [LEMMA [FEATS]]]]`, or a comment. Semicolons part the rows. */
function conllu(...sentences) {
  const toLine = (row) => {
    const [id, form, head = "_", deprel = "_", upos = "_", lemma = "_", feats = "_"] = row.split(" ");
    return id === "#" ? row : [id, form, lemma, upos, "_", feats, head, deprel, "_", "_"].join("\t");
  };
  const text = sentences.map((rows) => `${rows.split("; ").map(toLine).join("\n")}\n\n`).join("");
  return parseConllu(text, "sample", { trees: false });
}

const ANN_DID = "1 Ann 4 nsubj PROPN Ann; 2-3 didn't; 2 did 4 aux AUX do; 3 n't 4 advmod PART not; 4 go 0 root VERB go";

test("a file against itself scores 1 everywhere", () => {
  expect(Object.values(scoreConll18(conllu(ANN_DID), conllu(ANN_DID)))).toEqual(Array(13).fill(1));
});

test.each([
  ["a missing range costs tokens, not words", "2-3 didn't; ", "", { tokens: 4 / 7, words: 1, las: 1 }],
  ["a subtype costs nothing", "nsubj", "nsubj:pass", { las: 1, mlas: 1 }],
  ["a function word's tag costs its head", "AUX", "VERB", { upos: 0.75, allTags: 0.75, clas: 1, mlas: 2 / 3, blex: 1 }],
  ["a function word's head costs no CLAS", "did 4", "did 1", { uas: 0.75, clas: 1, mlas: 1 / 3 }],
  ["a lemma costs BLEX", "VERB go", "VERB goes", { lemmas: 0.75, mlas: 1, blex: 2 / 3 }],
  ["a universal feature counts", "PROPN Ann", "PROPN Ann Number=Sing", { uFeats: 0.75, mlas: 2 / 3 }],
  ["another feature does not", "PROPN Ann", "PROPN Ann Typo=Yes", { uFeats: 1 }],
  ["words of a token pair up by their forms", "3 n't", "3 not", { tokens: 1, words: 0.75, las: 0.75 }],
])("%s", (_, before, after, expected) => {
  expect(scoreConll18(conllu(ANN_DID), conllu(ANN_DID.replace(before, after)))).toMatchObject(expected);
});

test("sentences and words may be cut differently", () => {
  const gold = conllu("1 Go 0 root; 2 . 1 punct", "1 Stop 0 root; 2 . 1 punct", "1 Run 0 root");
  const predicted = conllu("1 Go 0 root; 2 . 1 punct; 3 Stop. 1 parataxis", "1 Run 0 root");
  expect(scoreConll18(gold, predicted)).toMatchObject({ sentences: 2 / 5, words: 6 / 9, uas: 6 / 9 });
});

test("different texts are refused, with the place", () => {
  expect(() => scoreConll18(conllu("1 Go", "1 Stop"), conllu("1 Go", "1 Step"))).toThrow(
    'the gold has "op" in sentence 2 (from line 3) where the prediction has "ep"',
  );
  expect(() => scoreConll18(conllu("1 Go", "1 Stop"), conllu("1 Go"))).toThrow("the prediction has ended");
});

test("on given words a relation's subtype counts", () => {
  const [gold, predicted] = [ANN_DID, ANN_DID.replace("nsubj", "nsubj:pass")].map((rows) => [conllu(rows)[0].words]);
  expect(scoreTrees(gold, predicted)).toEqual({ uas: 1, las: 0.75, upos: 1, xpos: 1, feats: 1, lemmas: 1 });
  expect(() => scoreTrees(gold, [[]])).toThrow("different words");
});

test("raw text shows documents and paragraphs, and no sentence ends", () => {
  const gold = conllu("1 One", "1 two", "# newpar; 1 Three", "# newdoc id = b; # newpar; 1 Four");
  expect(rawDocuments(gold)).toEqual(["One two\n\nThree", "Four"]);
});

describeWithData("splitting a treebank's raw text", () => {
  test.each([
    ["uds/ewt-v2/en_ewt-ud-dev.conllu.gz", 0.992, 0.885],
    ["ud/gum-by-dev.conllu.gz", 0.992, 0.94],
  ])("%s reaches word F1 %d and sentence F1 %d", async (file, words, sentences) => {
    const gold = parseConllu(await readText(join(DATA, file)), file);
    const segments = rawDocuments(gold).flatMap((text) => [...segment(text)]);
    const unparsed = ({ text }) => ({ text, lemma: "_", upos: "_", xpos: "_", feats: "_", head: 0, deprel: "_" });
    const scores = scoreConll18(
      gold,
      segments.map(({ tokens }) => toConlluSentence(tokens.map(unparsed))),
    );
    expect(scores.words).toBeGreaterThan(words);
    expect(scores.sentences).toBeGreaterThan(sentences);
  });
});
