import type { UlfLabels } from "../parser/config.js";
import type { UlfStyle } from "../parser/ulf-heads.js";
import { textsOf } from "../syntax/word.js";
import { tokenize } from "../text/segment.js";
import type { Coding } from "../ulf/chart/coding.js";
import { CONTINUES, SILENT } from "../ulf/chart/labels.js";
import { readGold } from "../ulf/gold.js";
import { parseUlf } from "../ulf/notation.js";
import type { Example } from "./examples.js";
import type { Packed } from "./packed.js";
import { readSilver } from "./silver.js";
import { alignUlf } from "./ulf-alignment.js";

export interface UlfExample extends Coding {
  style: UlfStyle;
}

export interface SilverSource {
  /** The folder that `purport silver` wrote. */
  silver: string;
  /** Takes only the treebank files whose names start with one of these. */
  treebanks?: string[];
  mostWords?: number;
}

/** People leave off the final mark far more often than treebanks do, so one silver sentence in this many loses it. */
const UNMARKED_ONE_IN = 12;

/** A label is kept if it scores enough. One use in gold counts for little unless silver has the label too. */
const LABEL_POINTS = { gold: 5, silver: 1, enough: 6 };
const MOST_LABELS = { words: 280, spans: 320 };

export async function goldUlfExamples(dataDir: string): Promise<Example[]> {
  return (await readGold(dataDir, "train")).flatMap(({ sentence, ulf }) => {
    const texts = textsOf(tokenize(sentence));
    const coding = alignUlf(ulf, texts)?.coding;
    return coding ? [{ texts, trees: {}, ulf: { ...coding, style: "gold" } }] : [];
  });
}

/** A pair is left out if its ULF is not a tree over our words, as when the converter has moved an aside. */
export async function silverUlfExamples({ silver, treebanks = [""], mostWords }: SilverSource): Promise<Example[]> {
  const examples: Example[] = [];
  for await (const { id, text, words, ulf } of readSilver(silver, "train")) {
    if (!treebanks.some((start) => id.startsWith(start)) || (mostWords && words.length > mostWords)) continue;
    const texts = textsOf(tokenize(examples.length % UNMARKED_ONE_IN === 1 ? text.replace(/\b[.?]$/, "") : text));
    const alignment = alignUlf(parseUlf(ulf), texts);
    if (alignment?.complete) examples.push({ texts, trees: {}, ulf: { ...alignment.coding, style: "silver" } });
  }
  return examples;
}

/** The labels worth learning, commonest first, or nothing if no example has a ULF. */
export function collectUlfLabels(examples: Packed<Example>[]): UlfLabels | undefined {
  const required = (...labels: string[]) => new Map(labels.map((label) => [label, Number.MAX_SAFE_INTEGER]));
  const points = { words: required(SILENT, CONTINUES), spans: required("(@1)") };
  let found = false;
  for (const example of examples) {
    const { ulf } = example.unpack();
    if (!ulf) continue;
    found = true;
    const count = (table: Map<string, number>, label: string) =>
      table.set(label, (table.get(label) ?? 0) + LABEL_POINTS[ulf.style]);
    for (const label of ulf.words) count(points.words, label);
    for (const { label } of ulf.spans) count(points.spans, label);
  }
  const commonest = (set: keyof UlfLabels): string[] =>
    [...points[set]]
      .filter(([, total]) => total >= LABEL_POINTS.enough)
      .sort(([, a], [, b]) => b - a)
      .slice(0, MOST_LABELS[set])
      .map(([label]) => label);
  return found ? { words: commonest("words"), spans: commonest("spans") } : undefined;
}
