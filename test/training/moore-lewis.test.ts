import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readText } from "../../src/io/read.js";
import { seededRandom, shuffle } from "../../src/random.js";
import { crossEntropyDifferences, NgramModel, rankByDomain } from "../../src/training/moore-lewis.js";
import { DATA, describeWithData } from "../support/resources.js";

const words = (text) => text.match(/[\p{L}\p{N}]+|\S/gu);

describe("the n-gram model", () => {
  it("gives the probability that absolute discounting defines", () => {
    // Trained on "2 3", of four words. Every context has seen each of its followers once.
    const unigram = (0.3 + 0.7 * 3 * 0.25) / 3;
    const bigram = 0.3 + 0.7 * unigram;
    const trigram = 0.3 + 0.7 * bigram;
    expect(new NgramModel([[2, 3]], 4).crossEntropy([2, 3])).toBeCloseTo(-Math.log2(bigram * trigram * trigram) / 3);
  });

  it("shares a probability of 1 among all sentences", () => {
    const model = new NgramModel([[], [], [], [], [], [], [1], [1], [1], [2], [2], [1, 2]], 3);
    const mass = (start) =>
      2 ** (-model.crossEntropy(start) * (start.length + 1)) +
      (start.length < 13 ? mass([...start, 1]) + mass([...start, 2]) : 0);
    expect(mass([])).toBeCloseTo(1, 3);
  });
});

describe("Moore-Lewis selection", () => {
  const domain = ["the dog bit the man", "a dog bit a boy", "the dog saw a man", "a dog saw the boy"].map(words);

  it("tells the same words apart by their order", () => {
    const pool = ["man the bit dog the", "boy a saw dog a", "The dog bit a boy", "man a saw dog the"].map(words);
    expect(rankByDomain(domain, pool)[0]).toBe(2);
  });

  it("takes an empty pool, a pool of one, and an empty sentence", () => {
    expect(rankByDomain(domain, [])).toEqual([]);
    expect(crossEntropyDifferences(domain, [[]]).every(Number.isFinite)).toBe(true);
  });

  it("refuses a domain that it can learn nothing from", () => {
    expect(() => rankByDomain([words("all new words")], domain)).toThrow("No word occurs twice");
  });
});

describeWithData("Moore-Lewis selection on real text", () => {
  it("finds the reviews that are hidden among ten times as much news", async () => {
    const sample = async (name, size) => {
      const lines = (await readText(join(DATA, `text/${name}.txt.gz`))).trim().split("\n");
      return shuffle(lines, seededRandom(1)).slice(0, size).map(words);
    };
    const reviews = await sample("web-reviews", 3500);
    const pool = [...(await sample("news-wikinews", 5000)), ...reviews.slice(3000)];
    const chosen = rankByDomain(reviews.slice(0, 3000), pool).slice(0, 500);
    // Chance would find 45.
    expect(chosen.filter((index) => index >= 5000).length).toBeGreaterThan(350);
  });
});
