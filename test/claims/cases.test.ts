// A case is a sentence, its tree as word/tag/head/relation, and then its claims. Some trees have a parser's slips.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { claimsOf } from "../../src/claims/index.js";
import { sentenceOf } from "../support/sentences.js";

const FOLDER = new URL("cases/", import.meta.url);

const lineOf = ({ status, negated, text }) =>
  `  ${status}${negated && status !== "denied" ? ", negated" : ""}: ${text}`;

describe.each(readdirSync(FOLDER))("%s", (file) => {
  const cases = readFileSync(new URL(file, FOLDER), "utf8").trim().split("\n\n");
  test.each(cases.map((block) => block.split("\n")))("%s", (text, tree, ...expected) => {
    expect(claimsOf(sentenceOf(text, tree)).map(lineOf)).toEqual(expected);
  });
});
