import { type Layer, OUTPUT_VERSION, type Sentence } from "../document.js";
import type { Predictor } from "../parser/predictor.js";
import type { Reading } from "../parser/reading.js";
import { textsOf, type UdVersion, type Word } from "../syntax/word.js";
import { graphFromTree } from "../uds/from-tree.js";
import type { UdsGraph } from "../uds/graph.js";
import type { Draft } from "./drafts.js";
import { inGroups } from "./groups.js";

export interface AnalysisOptions {
  ud: UdVersion;
  layers: readonly Layer[];
}

/** Sentences are sorted into batches within groups of this many words: enough to fill batches, little to hold. */
export const GROUP_WORDS = 12_000;

/** Runs the model on sentences, and gives the results in their order. */
export function analyze(predictor: Predictor, drafts: Draft[], { ud, layers }: AnalysisOptions): Promise<Sentence[]> {
  const wordsOf = ({ tokens }: Draft): string[] => textsOf(tokens);
  return predictor.map(drafts, wordsOf, async (reading, members) => {
    const kept = members.map(({ conllu, keptTree }) => keptTree && conllu?.words);
    const trees = kept.every((words) => words !== undefined) ? kept : await reading.trees(ud);
    const graphs = layers.includes("uds") ? await graphsOf(reading, members) : [];
    return members.map((draft, index) => toSentence(draft, draft.keptTree ?? ud, trees[index], graphs[index]));
  });
}

/** The same for a stream, in memory that does not grow with it. */
export async function* analyzeStream(
  predictor: Predictor,
  drafts: AsyncIterable<Draft>,
  options: AnalysisOptions,
): AsyncGenerator<Draft & { sentence: Sentence }> {
  for await (const group of inGroups(drafts, ({ tokens }) => tokens.length, GROUP_WORDS)) {
    const sentences = await analyze(predictor, group, options);
    yield* group.map((draft, index) => ({ ...draft, sentence: sentences[index] }));
  }
}

async function graphsOf(reading: Reading, drafts: Draft[]): Promise<UdsGraph[]> {
  const trees = (await reading.trees(1)).map((predicted, index) => {
    const { conllu, keptTree } = drafts[index];
    return conllu && keptTree ? withTags(conllu.words, predicted) : predicted;
  });
  const graphs = trees.map((words, index) => graphFromTree(words, drafts[index].keptTree ?? 1));
  await reading.addAttributes(graphs, trees);
  return graphs;
}

/** The rules need tags, which a user's own tree may lack. */
function withTags(given: Word[], predicted: Word[]): Word[] {
  return given.map((word, index) => (word.upos === "_" ? { ...word, upos: predicted[index].upos } : word));
}

function toSentence(draft: Draft, ud: UdVersion, words: Word[], uds?: UdsGraph): Sentence {
  const { doc, id, text, start, end, forcedSplit } = draft;
  const tokens = draft.tokens.map(({ text, start, end }, index) => {
    const { lemma, upos, xpos, feats, head, deprel } = words[index];
    return { text, start, end, lemma, upos, xpos, feats, head, deprel };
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
