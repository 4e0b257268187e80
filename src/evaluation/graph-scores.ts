import { PurportError } from "../errors.js";
import { textsOf, type Word } from "../syntax/word.js";
import { type CascadeForm, toCascadeForm, toScoredGraph } from "../uds/cascade-form.js";
import { type Attributes, kindOf, type UdsGraph } from "../uds/graph.js";
import { type AttributeSample, type AttributeScores, scoreAttributes } from "./attribute-scores.js";
import { fScore } from "./f-score.js";
import { matchGraphs } from "./s-score.js";

export interface SentenceGraph {
  words: Word[];
  graph: UdsGraph;
}

export interface SentenceForm {
  words: Word[];
  form: CascadeForm;
}

export interface StructureScores {
  scoredSentences: number;
  sF1: number;
  sPrecision: number;
  sRecall: number;
  sF1Nodes: number;
  sPrecisionNodes: number;
  sRecallNodes: number;
}

/** The attribute scores are there only if both sides have values for some node or edge. */
export interface GraphScores extends StructureScores {
  attrRho?: number;
  attrF1?: number;
  attributes?: AttributeScores["attributes"];
}

/**
 * Compares two analyses of the same sentences, which may differ in their words. As in Deng et al. 2024, a sentence
 * whose gold graph is empty is left out. With no other data to tune on, every attribute's threshold is 0.
 */
export function scoreGraphs(gold: SentenceGraph[], predicted: SentenceGraph[]): GraphScores {
  checkSameSentences(gold, predicted);
  const pairs = gold.map((truth, index) => [truth, predicted[index]]).filter(([{ graph }]) => graph.nodes.length > 0);
  const samples = sharedAttributes(pairs);
  const { rho, f1, attributes } = scoreAttributes(samples, new Map());
  return {
    ...scoreForms(pairs.map((pair) => pair.map(toSentenceForm))),
    ...(samples.size > 0 && { attrRho: rho, attrF1: f1, attributes }),
  };
}

export function toSentenceForm({ graph, words }: SentenceGraph): SentenceForm {
  return { words, form: toCascadeForm(graph, words) };
}

/** The S-score, with spans and without, of pairs of a gold and a predicted form. */
export function scoreForms(pairs: SentenceForm[][]): StructureScores {
  const [spans, nodes] = [true, false].map((withSpans) => {
    const graphs = pairs.map((pair) => pair.map(({ form, words }) => toScoredGraph(form, textsOf(words), withSpans)));
    return fScore(graphs.map(([truth, guess]) => matchGraphs(truth, guess)));
  });
  return {
    scoredSentences: pairs.length,
    sF1: spans.f1,
    sPrecision: spans.precision,
    sRecall: spans.recall,
    sF1Nodes: nodes.f1,
    sPrecisionNodes: nodes.precision,
    sRecallNodes: nodes.recall,
  };
}

const withoutSpaces = (text: string) => text.replace(/\s/g, "");

function checkSameSentences(gold: SentenceGraph[], predicted: SentenceGraph[]): void {
  const spelling = (sentence?: SentenceGraph) => sentence && withoutSpaces(textsOf(sentence.words).join(""));
  const describe = (sentence?: SentenceGraph) =>
    sentence
      ? `has "${textsOf(sentence.words)
          .join(" ")
          .replace(/(?<=^.{80}).+/su, "…")}"`
      : "has ended";
  for (let index = 0; index < Math.max(gold.length, predicted.length); index++) {
    if (spelling(gold[index]) === spelling(predicted[index])) continue;
    throw new PurportError(
      `Sentence ${index + 1} differs: the gold ${describe(gold[index])} where the prediction ${describe(predicted[index])}. ` +
        "Give the same sentences in the same order; parse keeps them with --input conllu or --input lines.",
    );
  }
}

/** For pairs of a gold and a predicted graph: the values of each attribute, wherever both have one. */
export function sharedAttributes(pairs: SentenceGraph[][]): Map<string, AttributeSample> {
  const samples = new Map<string, AttributeSample>();
  for (const [truths, guesses] of pairs.map((pair) => pair.map(attributesByPlace))) {
    for (const [place, attributes] of truths) {
      for (const [name, value] of Object.entries(attributes)) {
        const guess = guesses.get(place)?.[name];
        if (guess === undefined) continue;
        const sample = samples.get(name) ?? { gold: [], predicted: [] };
        sample.gold.push(value);
        sample.predicted.push(guess);
        samples.set(name, sample);
      }
    }
  }
  return new Map([...samples].sort(([first], [second]) => (first < second ? -1 : 1)));
}

/** Names each node by its kind and by where its head word starts, which does not depend on how words were cut. */
function attributesByPlace({ words, graph }: SentenceGraph): Map<string, Attributes> {
  const starts = [0];
  for (const { text } of words) starts.push(starts[starts.length - 1] + withoutSpaces(text).length);
  const places = new Map(graph.nodes.map((node) => [node.id, `${kindOf(node)}@${starts[node.head - 1]}`]));
  return new Map([
    ...graph.nodes.map(({ id, attributes }) => [`${places.get(id)}`, attributes] as const),
    ...graph.edges.map(
      ({ source, target, attributes }) => [`${places.get(source)} ${places.get(target)}`, attributes] as const,
    ),
  ]);
}
