// Data augmentation (section 4.3 of Deng et al. 2024): a teacher's labels on text that has none.

import type { Sentence } from "../document.js";
import type { Predictor } from "../parser/predictor.js";
import type { Reading } from "../parser/reading.js";
import { GROUP_WORDS, toSentence } from "../pipeline/analyze.js";
import type { Draft } from "../pipeline/drafts.js";
import { inGroups } from "../pipeline/groups.js";
import { seededRandom, shuffle } from "../random.js";
import { textsOf } from "../syntax/word.js";
import { graphFromTree } from "../uds/from-tree.js";
import type { UdsGraph } from "../uds/graph.js";
import { Packed } from "./packed.js";

/** Where graphs come from: PredPatt's rules on the teacher's trees, or the teacher's own cascade (plain distillation). */
export const LABELLINGS = ["predpatt", "distill"] as const;

export interface AugmentOptions {
  labels: (typeof LABELLINGS)[number];
  /** Whether to keep the teacher's attribute values as soft labels. The paper does not. */
  attributes?: boolean;
  /** How many sentences to give. All by default. */
  sentences?: number;
  /** Gives the places of these sentences, best first. By default the order is random. */
  rank?: (pool: string[][]) => number[];
  seed: number;
}

/** A longer sentence costs as much as several, and the teacher's tree for it is seldom right throughout. */
const MOST_WORDS = 60;

/**
 * Labelled sentences to train on. A draft with a kept tree, from any other parser, gets the rules' graph of that tree.
 * As in the paper, a sentence with no predicate is left out.
 */
export async function* augment(
  teacher: Predictor,
  drafts: AsyncIterable<Draft>,
  options: AugmentOptions,
): AsyncGenerator<Sentence> {
  let wanted = options.sentences ?? Number.POSITIVE_INFINITY;
  const groupWords = Math.min(GROUP_WORDS, 10 * wanted);
  for await (const group of inGroups(inOrder(drafts, options), ({ tokens }) => tokens.length, groupWords)) {
    const wordsOf = ({ tokens }: Draft): string[] => textsOf(tokens);
    const sentences = await teacher.map(group, wordsOf, (reading, members) => label(reading, members, options));
    const usable = sentences.filter(({ uds }) => uds?.nodes.length).slice(0, wanted);
    yield* usable;
    wanted -= usable.length;
    if (wanted === 0) return;
  }
}

async function* inOrder(drafts: AsyncIterable<Draft>, { rank, seed }: AugmentOptions): AsyncGenerator<Draft> {
  const pool: Packed<Draft>[] = [];
  const words: string[][] = [];
  for await (const draft of drafts) {
    if (draft.tokens.length > MOST_WORDS) continue;
    pool.push(new Packed(draft));
    if (rank) words.push(textsOf(draft.tokens));
  }
  for (const place of rank?.(words) ?? shuffle([...pool.keys()], seededRandom(seed))) yield pool[place].unpack();
}

async function label(reading: Reading, drafts: Draft[], { labels, attributes }: AugmentOptions): Promise<Sentence[]> {
  const predicted = await reading.trees(1);
  const trees = drafts.map(({ conllu, keptTree }, index) => (keptTree && conllu ? conllu.words : predicted[index]));
  const graphs: UdsGraph[] =
    labels === "distill"
      ? await reading.cascadeGraphs()
      : trees.map((words, index) => graphFromTree(words, drafts[index].keptTree ?? 1));
  if (attributes) await reading.addAttributes(graphs, trees);
  return drafts.map((draft, index) => toSentence(draft, draft.keptTree ?? 1, trees[index], graphs[index]));
}
