import { type Layer, OUTPUT_VERSION, type Sentence, type Token } from "../document.js";
import type { Predictor } from "../parser/predictor.js";
import type { Reading } from "../parser/reading.js";
import { textsOf, type UdVersion, type Word } from "../syntax/word.js";
import { graphFromTree } from "../uds/from-tree.js";
import type { UdsGraph } from "../uds/graph.js";
import type { Draft } from "./drafts.js";

export interface AnalysisOptions {
  ud: UdVersion;
  /** By default, all that the model has. */
  layers?: readonly Layer[];
}

interface KeptTree {
  words: Word[];
  ud: UdVersion;
}

/** Sentences are sorted into batches within groups of this many words: enough to fill batches, little to hold. */
export const GROUP_WORDS = 12_000;

/** Runs the model on sentences, and gives the results in their order. */
export async function analyze(predictor: Predictor, drafts: Draft[], options: AnalysisOptions): Promise<Sentence[]> {
  const [ud, layers] = [options.ud, predictor.layers(options.layers)];
  const wordsOf = ({ tokens }: Draft): string[] => textsOf(tokens);
  return predictor.map(drafts, wordsOf, async (reading, members) => {
    // Trees are kept for all the sentences of a run, or for none.
    const kept = members.flatMap(({ conllu, keptTree }) =>
      conllu && keptTree ? [{ words: conllu.words, ud: keptTree }] : [],
    );
    const trees = kept.length > 0 ? kept.map(({ words }) => words) : await reading.trees(ud);
    const graphs = layers.includes("uds")
      ? await (kept.length > 0 ? graphsOfKeptTrees(reading, kept) : predictGraphs(reading))
      : [];
    const sentences = members.map((draft, index) =>
      toSentence(draft, draft.keptTree ?? ud, trees[index], graphs[index]),
    );
    if (!layers.includes("ulf")) return sentences;
    const ulfs = await reading.ulfs(sentences.map(({ tokens }) => tokens));
    return sentences.map((sentence, index) => Object.assign(sentence, ulfs[index]));
  });
}

async function predictGraphs(reading: Reading): Promise<UdsGraph[]> {
  const graphs = await reading.combinedGraphs();
  await reading.addAttributes(graphs, await reading.trees(1));
  return graphs;
}

/** The user vouches for these trees, so the rules alone give their graphs. */
async function graphsOfKeptTrees(reading: Reading, kept: KeptTree[]): Promise<UdsGraph[]> {
  const trees = (await reading.trees(1)).map((predicted, index) => withTags(kept[index].words, predicted));
  const graphs = trees.map((words, index) => graphFromTree(words, kept[index].ud));
  await reading.addAttributes(graphs, trees);
  return graphs;
}

/** The rules need tags, which a user's own tree may lack. */
function withTags(given: Word[], predicted: Word[]): Word[] {
  return given.map((word, index) => (word.upos === "_" ? { ...word, upos: predicted[index].upos } : word));
}

export function toSentence(draft: Draft, ud: UdVersion, words: Word[], uds?: UdsGraph): Sentence {
  const { doc, id, text, start, end, forcedSplit } = draft;
  const tokens = draft.tokens.map(({ text, start, end }, index) => {
    const { lemma, upos, xpos, feats, head, deprel, confidence } = words[index];
    const token: Token = { text, start, end, lemma, upos, xpos, feats, head, deprel };
    if (confidence !== undefined) token.confidence = confidence;
    return token;
  });
  return {
    version: OUTPUT_VERSION,
    doc,
    ...(id && { id }),
    text,
    start,
    end,
    ...(forcedSplit && { forcedSplit }),
    ud,
    tokens,
    ...(uds && { uds }),
  };
}
