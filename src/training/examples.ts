import { type GoldSentence, loadGold } from "../corpus/gold.js";
import { ewtPath, SPLITS } from "../corpus/layout.js";
import type { SentenceGraph } from "../evaluation/graph-scores.js";
import { readText } from "../io/read.js";
import { commentValue, parseConllu } from "../syntax/conllu.js";
import { textsOf, type UdVersion, type Word } from "../syntax/word.js";
import { type CascadeForm, toCascadeForm } from "../uds/cascade-form.js";
import type { UdsGraph } from "../uds/graph.js";
import { readGold } from "../ulf/gold.js";
import { Packed } from "./packed.js";
import { wordingOf } from "./wording.js";

/** A sentence to learn from, with whichever layers are known for it. */
export interface Example {
  texts: string[];
  trees: Partial<Record<UdVersion, Word[]>>;
  uds?: { graph: UdsGraph; form: CascadeForm };
}

export interface TrainingData {
  train: Packed<Example>[];
  dev: Packed<SentenceGraph>[];
}

/**
 * The English Web Treebank's training sentences. One example has both versions' trees where they share their words.
 * The layers share an encoder, so a sentence that any of them is scored on is left out, by id and by wording.
 */
export async function loadTrainingData(dataDir: string): Promise<TrainingData> {
  const first = await loadGold(dataDir, SPLITS);
  const second: Pick<GoldSentence, "split" | "sentenceId" | "words">[] = [];
  for (const split of SPLITS) {
    const path = ewtPath(dataDir, 2, split);
    for (const sentence of parseConllu(await readText(path), path)) {
      second.push({ split, sentenceId: commentValue(sentence, "sent_id") ?? "", words: sentence.words });
    }
  }
  const scored = [...first, ...second].filter(({ split }) => split !== "train");
  const scoredUlf = [...(await readGold(dataDir, "dev")), ...(await readGold(dataDir, "test"))];
  const scoredIds = new Set(scored.map(({ sentenceId }) => sentenceId));
  const scoredWordings = new Set([
    ...scored.map(({ words }) => wordingOf(textsOf(words).join(""))),
    ...scoredUlf.map(({ sentence }) => wordingOf(sentence)),
  ]);

  const examples = new Map<string, Example>();
  const exampleOf = ({ sentenceId, words }: (typeof second)[number]): Example | undefined => {
    const texts = textsOf(words);
    if (scoredIds.has(sentenceId) || scoredWordings.has(wordingOf(texts.join("")))) return undefined;
    const key = [sentenceId, ...texts].join("\t");
    if (!examples.has(key)) examples.set(key, { texts, trees: {} });
    return examples.get(key);
  };
  for (const sentence of first) {
    const example = exampleOf(sentence);
    if (!example) continue;
    example.trees[1] = sentence.words;
    example.uds = { graph: sentence.graph, form: toCascadeForm(sentence.graph, sentence.words) };
  }
  for (const sentence of second) {
    const example = exampleOf(sentence);
    if (example) example.trees[2] = sentence.words;
  }
  return {
    train: Array.from(examples.values(), (example) => new Packed(example)),
    dev: first.filter(({ split }) => split === "dev").map(({ words, graph }) => new Packed({ words, graph })),
  };
}
