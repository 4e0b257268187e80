import type { Predictor } from "../parser/predictor.js";
import { analyze } from "../pipeline/analyze.js";
import { asChunks, type Draft, draftsOf } from "../pipeline/drafts.js";
import { toConllu } from "../pipeline/to-conllu.js";
import { type ConlluSentence, commentValue } from "../syntax/conllu.js";
import { textsOf, type UdVersion } from "../syntax/word.js";
import { type Conll18Scores, scoreConll18 } from "./conll18.js";
import { rawDocuments } from "./raw-text.js";
import { scoreTrees, type TreeScores } from "./tree-scores.js";

export interface SyntaxScores extends TreeScores {
  /** The CoNLL 2018 scores, where the parser must find sentences and words itself. */
  rawText?: Conll18Scores;
}

/** Scores every sentence given its words and, if the treebank keeps its text, from raw text too. */
export async function evaluateSyntax(
  predictor: Predictor,
  gold: ConlluSentence[],
  ud: UdVersion,
): Promise<SyntaxScores> {
  const trees = gold.map(({ words }) => words);
  const scores = scoreTrees(trees, await predictor.map(trees, textsOf, (reading) => reading.trees(ud)));
  if (!gold.every((sentence) => commentValue(sentence, "text"))) return scores;
  const drafts: Draft[] = [];
  for (const text of rawDocuments(gold)) {
    for await (const draft of draftsOf(asChunks(text), "treebank", { input: "text" })) drafts.push(draft);
  }
  const sentences = await analyze(predictor, drafts, { ud, layers: ["syntax"] });
  return { ...scores, rawText: scoreConll18(gold, sentences.map(toConllu)) };
}
