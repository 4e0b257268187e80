import { readdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputError } from "../../src/errors.js";
import {
  commentValue,
  formatConllu,
  NO_HEAD,
  parseConllu,
  readConllu,
  surfaceText,
  toConlluSentence,
} from "../../src/syntax/conllu.js";
import { ConlluReader } from "../../src/syntax/conllu-reader.js";
import { detectUdVersion } from "../../src/syntax/ud-version.js";
import { DATA, describeWithData } from "../support/resources.js";
import { isTree } from "../support/trees.js";
import { readPlain } from "../uds/reference.js";
import { anyTree, conllu, JAM_V1, JAM_V2, tree } from "../uds/trees.js";

const tabbed = (text) => text.replace(/^[^#\n].*/gm, (line) => line.replaceAll(" ", "\t"));

const FULL = tabbed(`# newpar
# sent_id = a-1
# text = Bo  didn't go.
1 Bo Bo PROPN NNP _ 4 nsubj 4:nsubj _
2-3 didn't _ _ _ _ _ _ _ _
2 did do AUX VBD Tense=Past 4 aux _ _
3 n't not PART RB _ 4 advmod _ _
4 go go VERB VB _ 0 root _ SpaceAfter=No
4.1 go go VERB VB _ _ _ 0:root _
5 . . PUNCT . _ 4 punct _ _

`);

describe("CoNLL-U", () => {
  const [sentence] = parseConllu(FULL, "a.conllu");

  it("reads words, and writes back ranges, empty nodes and comments", () => {
    expect(sentence.words.map(({ text }) => text)).toEqual(["Bo", "did", "n't", "go", "."]);
    expect(commentValue(sentence, "sent_id")).toBe("a-1");
    expect(formatConllu(sentence)).toBe(FULL);
  });

  it.each([
    ["a BOM", `\uFEFF${FULL}`],
    ["CR LF", FULL.replaceAll("\n", "\r\n")],
    ["CR alone", FULL.replaceAll("\n", "\r")],
    ["no last newline", FULL.trimEnd()],
    ["blank lines around", `\n \n${FULL}\t\n\n`],
    ["spaces after lines", FULL.replaceAll("_\n", "_ \n")],
  ])("reads the same with %s", (_, text) => {
    expect(parseConllu(text, "a.conllu").map(formatConllu)).toEqual([FULL]);
  });

  it("reads the same wherever the text is cut into pieces", () => {
    const text = FULL.replaceAll("\n", "\r\n");
    const reader = new ConlluReader("a", true);
    expect([...text].flatMap((piece) => [...reader.read(piece)]).map(formatConllu)).toEqual([FULL]);
  });

  it("reads nothing from an empty file", () => expect(parseConllu(" \n", "a.conllu")).toEqual([]));

  it("reads back any tree that it wrote", () => {
    const readsBack = (words) => {
      expect(parseConllu(formatConllu(toConlluSentence(words)), "a")[0].words).toEqual(words);
    };
    fc.assert(fc.property(anyTree, readsBack), { seed: 1 });
  });

  it.each([
    [conllu("a/X/0/root b/X/14/dep"), "a:2: HEAD is 14, but this sentence has 2 words."],
    [conllu("a/X/0/root b/X/0/root"), "a:2: HEAD is 0, but word 1 is already the root."],
    [conllu("a/X/0/root b/X/3/dep c/X/2/dep"), "a:2: the heads above word 2 lead back to it."],
    [conllu("a/X/-1/_"), "a:1: HEAD is _, but a tree is needed."],
    [conllu("a/X/0/root").replaceAll("\t", " "), "a:1: expected 10 columns with tabs between them, but found 1"],
    [conllu("a/X/0/root", "b/X/0/root").replace("\n\n", "\n"), 'a:2: ID is "1", but word 2 comes next. Put a blank'],
    [FULL.replace("2-3", "2-9"), "a:5: the range ends at 9, but this sentence has 5 words."],
    [FULL.replace("NNP", ""), "a:4: XPOS is empty."],
  ])("names the line and the cause of fault %#", (text, message) => {
    expect(() => parseConllu(text, "a")).toThrow(message);
  });

  it("keeps missing heads where no tree is needed", () => {
    const text = conllu("a/X/-1/_ b/X/-1/_");
    const [unparsed] = parseConllu(text, "a", { trees: false });
    expect(unparsed.words[0].head).toBe(NO_HEAD);
    expect(formatConllu(unparsed)).toBe(text);
  });

  it("finds the words in the stated text", () => {
    const offsets = [
      [0, 2],
      [4, 7],
      [7, 10],
      [11, 13],
      [13, 14],
    ];
    expect(surfaceText(sentence)).toEqual({ text: "Bo  didn't go.", offsets });
  });

  it("spells the text from the tokens where the stated one differs", () => {
    expect(surfaceText({ ...sentence, comments: ["# text = Bo left."] }).text).toBe("Bo didn't go.");
  });
});

describe("the UD version", () => {
  it("shows in a tree's labels", () => {
    expect([detectUdVersion(tree(JAM_V1), 2), detectUdVersion(tree(JAM_V2), 1)]).toEqual([1, 2]);
  });

  it("is that of the sentence before where nothing shows it", () => {
    const words = tree("Ann/PROPN/2/nsubj left/VERB/0/root");
    expect([detectUdVersion(words), detectUdVersion(words, 1)]).toEqual([2, 1]);
  });
});

describeWithData("public CoNLL-U files", () => {
  const filesIn = (folder) =>
    readdirSync(join(DATA, "formats", folder)).map((name) => join(DATA, "formats", folder, name));

  it("write back unchanged if valid", async () => {
    for (const path of ["conllu-validator/valid", "conllu-real", "conllu-plus"].flatMap(filesIn)) {
      let written = "";
      for await (const sentence of readConllu(path)) {
        written += formatConllu(sentence);
        expect(surfaceText(sentence).text).toBe(commentValue(sentence, "text") ?? expect.any(String));
      }
      expect(written.trimEnd(), path).toBe(readPlain(path).trimEnd());
    }
  });

  it("give true trees or a one-line refusal if invalid", () => {
    const paths = ["1", "2", "3", "4-5"].flatMap((level) => filesIn(`conllu-validator/invalid-level${level}`));
    expect(paths).toHaveLength(87);
    for (const path of paths) {
      let sentences = [];
      try {
        sentences = parseConllu(readPlain(path), "f");
      } catch (error) {
        expect(error, path).toBeInstanceOf(InputError);
        expect(error.message).toMatch(/^f:\d+: .*\.$/);
      }
      for (const sentence of sentences) {
        expect(isTree(sentence.words.map(({ head }) => head)), path).toBe(true);
        expect(surfaceText(sentence).offsets).toHaveLength(sentence.words.length);
      }
    }
  });

  it.each([
    [1, "ewt-r1.2/en-ud-dev.conllu"],
    [2, "ewt-v2/en_ewt-ud-dev.conllu.gz"],
  ])("keep to version %i from the first sentence to the last", (version, name) => {
    const found = parseConllu(readPlain(join(DATA, "uds", name)), name).map(({ words }) =>
      detectUdVersion(words, version),
    );
    expect(found.filter((other) => other !== version)).toEqual([]);
  });
});
