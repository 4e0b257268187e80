import { describe, expect, it } from "vitest";
import { Converter, Reasoner, readRuleFolder } from "../../src/ulf/index.js";

const rules = readRuleFolder("rules/inference").flatMap((file) => file.rules);

describe("the inference rules", () => {
  it("give what their examples state", () => {
    expect(new Reasoner({ wordnet: false }).failedExamples().map(({ message }) => message)).toEqual([]);
  });

  it("each have a purpose, an example and a name of their own", () => {
    expect(rules.filter(({ purpose, examples }) => !purpose || examples.length === 0)).toEqual([]);
    expect(new Set(rules.map(({ name }) => name)).size).toBe(rules.length);
  });

  it("are not among the converter's", () => {
    expect(new Converter().rules.filter(({ source }) => source.includes("inference"))).toEqual([]);
  });
});
