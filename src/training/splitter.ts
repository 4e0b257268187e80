// Trains the weights of text/unmarked-ends.ts.

import { rawDocuments } from "../evaluation/raw-text.js";
import { seededRandom, shuffle } from "../random.js";
import { type ConlluSentence, surfaceText } from "../syntax/conllu.js";
import { joinAbbreviations } from "../text/abbreviations.js";
import { splitSentences } from "../text/sentences.js";
import { readTokens } from "../text/tokens.js";
import { gapsOf, type Splitter } from "../text/unmarked-ends.js";

/** A word is common if it occurs so often in small letters. */
const COMMON = 20;
const EPOCHS = 5;
const RATE = 0.2;
/** Where AdaGrad's sums start, which damps the first steps of rare features. */
const DAMPING = 0.3;
const SMALLEST_WEIGHT = 0.08;

/** Learns where a treebank's sentences end within the rules' sentences. */
export function trainSplitter(treebank: ConlluSentence[]): Splitter {
  const counts = new Map<string, number>();
  for (const { text } of treebank.flatMap(({ words }) => words))
    if (/^[a-z]+$/.test(text)) counts.set(text, (counts.get(text) ?? 0) + 1);
  const common = new Set([...counts].filter(([, count]) => count >= COMMON).map(([word]) => word));

  const text = rawDocuments(treebank).join("\n\n");
  let end = 0;
  const starts = new Set<number>();
  for (const sentence of treebank.map((each) => surfaceText(each).text)) {
    const start = text.indexOf(sentence, end);
    starts.add(start);
    end = start + sentence.length;
  }
  const examples = [...text.matchAll(/[^\n]+/g)].flatMap(({ 0: paragraph, index }) =>
    splitSentences(joinAbbreviations(readTokens(paragraph, index))).flatMap((sentence, place) =>
      gapsOf(sentence, place === 0, common).map(({ next, features }) => ({
        features,
        ends: starts.has(sentence[next].start),
      })),
    ),
  );

  const [weights, squares] = [new Map<string, number>(), new Map<string, number>()];
  const random = seededRandom(1);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { features, ends } of shuffle(examples, random)) {
      const score = features.reduce((sum, feature) => sum + (weights.get(feature) ?? 0), 0);
      const error = 1 / (1 + Math.exp(-score)) - Number(ends);
      for (const feature of features) {
        const square = (squares.get(feature) ?? DAMPING) + error ** 2;
        squares.set(feature, square);
        weights.set(feature, (weights.get(feature) ?? 0) - (RATE * error) / Math.sqrt(square));
      }
    }
  }
  const kept = [...weights].filter(([, weight]) => Math.abs(weight) >= SMALLEST_WEIGHT);
  const rounded = kept.map(([feature, weight]) => [feature, Number(weight.toFixed(2))]);
  return { format: 1, common: [...common], weights: Object.fromEntries(rounded) };
}
