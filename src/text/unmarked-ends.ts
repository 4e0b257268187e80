// Headings, signatures and hasty writers end sentences where the rules see no end. A logistic regression over the words
// around a gap finds some of those. It only adds ends, and never takes one of the rules' away.

import { readFileSync } from "node:fs";
import { isLowerCase, type Token } from "./tokens.js";

export const SPLITTER_PATH = new URL("../../models/sentence-ends.json", import.meta.url);

export interface Splitter {
  format: 1;
  /** Words that are features themselves. Any other counts by its shape. */
  common: string[];
  weights: Record<string, number>;
}

/** The log odds that an end needs. A wrong cut costs a user more than a missed one. */
const SURE = 0.7;
const DASH = /^(?:--?|[–—])$/;
let shipped: { common: Set<string>; weights: Map<string, number> } | undefined;

/** Cuts one of the rules' sentences. */
export function splitAtUnmarkedEnds(sentence: Token[], startsBlock: boolean): Token[][] {
  if (!shipped) {
    const { common, weights }: Splitter = JSON.parse(readFileSync(SPLITTER_PATH, "utf8"));
    shipped = { common: new Set(common), weights: new Map(Object.entries(weights)) };
  }
  const { common, weights } = shipped;
  const starts = gapsOf(sentence, startsBlock, common)
    .filter(({ features }) => features.reduce((sum, feature) => sum + (weights.get(feature) ?? 0), 0) > SURE)
    .map(({ next }) => next);
  return [0, ...starts].map((start, index) => sentence.slice(start, starts[index]));
}

export interface Gap {
  /** The place of the word after it. */
  next: number;
  features: string[];
}

/** The spaces of a sentence that are neither before a small letter nor after a dash. */
export function gapsOf(sentence: Token[], startsBlock: boolean, common: Set<string>): Gap[] {
  const mayStart = (at: number): boolean =>
    at > 0 && sentence[at].gap !== "none" && !isLowerCase(sentence[at]) && !DASH.test(sentence[at - 1].plain);
  const places = [...sentence.keys()].filter(mayStart);
  if (places.length === 0) return [];
  const shapeAt = (at: number): string => shapeOf(sentence[at]?.plain);
  const isCommon = (at: number): boolean => common.has(sentence[at]?.plain.toLowerCase());
  const wordAt = (at: number): string => (isCommon(at) ? sentence[at].plain : shapeAt(at));
  // A stretch with no long word in small letters looks like a heading or a name.
  const isProse = ({ plain }: Token): boolean => /^[a-z]{4}/.test(plain);
  const [proseFrom, proseTo] = [sentence.findIndex(isProse), sentence.findLastIndex(isProse)];
  const hasStop = /^[.?!]/.test(sentence[sentence.length - 1].plain);
  return places.map((next) => {
    const [earlier, before, after, later] = [-2, -1, 0, 1].map((offset) => shapeAt(next + offset));
    const [last, first] = [wordAt(next - 1), wordAt(next)];
    const [headingBefore, headingAfter] = [proseFrom < 0 || proseFrom >= next, proseTo < next];
    const smallAfter = sentence.slice(next + 1, next + 4).filter(isLowerCase).length;
    const features = [
      "",
      last,
      first,
      before,
      after,
      `${before} ${after}`,
      `${earlier} ${before} ${after}`,
      `${before} ${after} ${later}`,
      `${before} ${first}`,
      `${last} ${after}`,
      `${wordAt(next - 2)} ${before}`,
      `${after} ${wordAt(next + 1)}`,
      `${first} ${later}`,
      `${+isCommon(next)} ${after} ${later}`,
      `${+isCommon(next)} ${before} ${after} ${smallAfter}`,
      `${sizeOf(next)} ${before}`,
      `${sizeOf(sentence.length - next)} ${+hasStop} ${after}`,
      `${+headingBefore} ${+headingAfter} ${before} ${after}`,
      `${+headingBefore} ${smallAfter} ${+startsBlock} ${+isCommon(next)}`,
      `${wordAt(0)} ${before}`,
    ];
    return { next, features: features.map((value, kind) => `${kind}:${value}`) };
  });
}

function shapeOf(word: string | undefined): string {
  if (word === undefined || word === "I") return word ?? "";
  if (/^[a-z]/.test(word)) return "a";
  if (/^[A-Z]/.test(word)) return (/[a-z]/.test(word) ? "Aa" : "AA") + (word.endsWith(".") ? "." : "");
  return /^\d/.test(word) ? word.slice(0, 16).replace(/\d+/g, "0").slice(0, 5) : word.slice(0, 3);
}

function sizeOf(words: number): number {
  return [1, 2, 3, 4, 5, 8, 14, 25].findLast((least) => words >= least) as number;
}
