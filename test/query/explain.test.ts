import { describe, expect, it } from "vitest";
import { explain, loadCorpus } from "../../src/corpus/index.js";
import { ewtPath } from "../../src/corpus/layout.js";
import { attributeNames } from "../../src/corpus/sentence.js";
import { GLOSSARY } from "../../src/query/explain.js";
import { FEATURES } from "../../src/query/glossary/syntax.js";
import { parseConllu } from "../../src/syntax/conllu.js";
import { purport } from "../support/cli.js";
import { DATA, describeWithData } from "../support/resources.js";
import { readPlain } from "../uds/reference.js";

describe("purport explain", () => {
  it("gives a meaning and an example", () => {
    expect(purport(["explain", "dobj"]).stdout).toBe(
      "dobj (relation)\n  A direct object (obj in v2, dobj in v1).\n  Example: She signed the [lease].\n",
    );
  });

  it("gives every meaning of a short name", () => {
    expect(explain("location").map(({ name }) => name)).toEqual([
      "wordsense-supersense-noun.location",
      "protoroles-location",
    ]);
  });

  it("offers the nearest name", () => expect(() => explain("volitin")).toThrow('Did you mean "volition"?'));

  it("has a sentence and a marked example in every entry", () => {
    expect(GLOSSARY.filter(({ meaning, example }) => !meaning.endsWith(".") || !/\[.+\]/.test(example))).toEqual([]);
  });
});

describeWithData("the glossary", () => {
  const known = new Set(GLOSSARY.map(({ name }) => name));

  it("has every label of the treebanks that models learn from", () => {
    const features = FEATURES.flatMap(({ name, values }) => values.map((value) => `${name}=${value}`));
    const labels = new Set();
    for (const ud of [1, 2]) {
      for (const { words } of parseConllu(readPlain(ewtPath(DATA, ud, "train")), "train")) {
        for (const { upos, xpos, deprel, feats } of words) {
          for (const label of [upos, xpos, deprel, ...feats.split("|")]) labels.add(label);
        }
      }
    }
    expect([...labels].filter((label) => !known.has(label) && !features.includes(label))).toEqual(["_"]);
  });

  it("has every attribute of the corpus", async () => {
    const { metadata, documentMetadata } = await loadCorpus({ dataDir: DATA, splits: ["dev"] });
    expect([metadata, documentMetadata].flatMap(attributeNames).filter((name) => !known.has(name))).toEqual([]);
  });
});
