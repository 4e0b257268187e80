import { PurportError } from "../errors.js";
import type { Word } from "../syntax/word.js";
import { ratio } from "./f-score.js";

export type TreeScores = Record<"uas" | "las" | "upos" | "xpos" | "feats" | "lemmas", number>;

/** Accuracies of trees over the gold words. Punctuation counts, and a relation must be right with its subtype. */
export function scoreTrees(gold: Word[][], predicted: Word[][]): TreeScores {
  if (gold.length !== predicted.length || gold.some((words, index) => words.length !== predicted[index].length)) {
    throw new PurportError("The trees are over different words. Score them with scoreConll18, which aligns them.");
  }
  const [goldWords, predictedWords] = [gold.flat(), predicted.flat()];
  const accuracy = (...fields: (keyof Word)[]) => {
    const right = goldWords.filter((word, index) => fields.every((key) => word[key] === predictedWords[index][key]));
    return ratio(right.length, goldWords.length);
  };
  return {
    uas: accuracy("head"),
    las: accuracy("head", "deprel"),
    upos: accuracy("upos"),
    xpos: accuracy("xpos"),
    feats: accuracy("feats"),
    lemmas: accuracy("lemma"),
  };
}
