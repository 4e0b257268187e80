/**
 * A model's scores on the UDS corpus, by the metrics of `eval uds`. Deng et al. 2024 drop unusable replies and keep
 * the best of nine for each sentence (appendix B). Here the first usable reply counts, and without one the answer is empty.
 */
import { scoreAttributes } from "../evaluation/attribute-scores.js";
import { ratio } from "../evaluation/f-score.js";
import { type SentenceGraph, scoreForms, sharedAttributes, toSentenceForm } from "../evaluation/graph-scores.js";
import { scoreTrees } from "../evaluation/tree-scores.js";
import { textsOf } from "../syntax/word.js";
import { attributeQuestion, toAttributes } from "./attributes.js";
import type { Interview } from "./questions.js";
import { STRUCTURE_PROMPTS, toSentenceGraph } from "./structure.js";

export type PromptName = keyof typeof STRUCTURE_PROMPTS | "attr";

export async function evaluateLlm(interview: Interview, prompt: PromptName, gold: SentenceGraph[]) {
  const scores = await (prompt === "attr" ? scoreVerdicts(interview, gold) : scoreStructure(interview, prompt, gold));
  return { ...interview.tally, ...scores };
}

async function scoreStructure(interview: Interview, prompt: keyof typeof STRUCTURE_PROMPTS, gold: SentenceGraph[]) {
  const predicted: SentenceGraph[] = [];
  const sentences = gold.map(({ words }) => textsOf(words));
  for await (const [texts, answer] of interview.ask(sentences, STRUCTURE_PROMPTS[prompt])) {
    predicted.push(toSentenceGraph(texts, answer ?? { predicates: [] }));
  }
  const scores = scoreForms(gold.map((truth, index) => [truth, predicted[index]].map(toSentenceForm)));
  if (prompt === "casc") return scores;
  // A word of a missing tree must not pass for the root.
  const trees = predicted.map(({ words }) => words.map((word) => (word.deprel === "_" ? { ...word, head: -1 } : word)));
  const { uas, las, upos } = scoreTrees(
    gold.map(({ words }) => words),
    trees,
  );
  return { ...scores, uas, las, upos };
}

async function scoreVerdicts(interview: Interview, gold: SentenceGraph[]) {
  const predicted = gold.map(({ words, graph }) => ({ words, graph: structuredClone(graph) }));
  const annotated = predicted.flatMap((sentence) =>
    [...sentence.graph.nodes, ...sentence.graph.edges]
      .filter(({ attributes }) => Object.keys(attributes).length > 0)
      .map((item) => ({ sentence, item })),
  );
  const answers = interview.ask(annotated, ({ sentence, item }) => attributeQuestion(sentence, item));
  for await (const [{ item }, verdicts] of answers) item.attributes = toAttributes(item, verdicts);

  const samples = sharedAttributes(gold.map((truth, index) => [truth, predicted[index]]));
  const { rho, f1, attributes } = scoreAttributes(samples, new Map());
  let accuracies = 0;
  for (const sample of samples.values()) {
    accuracies += sample.gold.filter((value, at) => value > 0 === sample.predicted[at] > 0).length / sample.gold.length;
  }
  const attrAccuracy = ratio(accuracies, samples.size);
  return { scoredSentences: gold.length, attrRho: rho, attrF1: f1, attrAccuracy, attributes };
}
