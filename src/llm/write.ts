/** Sentences with UD v1 trees, written by a model around random words (Deng et al. 2024, appendix B). */
import * as z from "zod/mini";
import { ewtPath } from "../corpus/layout.js";
import { PurportError } from "../errors.js";
import { seededRandom } from "../random.js";
import { type ConlluSentence, readConllu, toConlluSentence } from "../syntax/conllu.js";
import { textsOf } from "../syntax/word.js";
import { wordingOf } from "../training/wording.js";
import type { Interview, Question } from "./questions.js";
import { exampleTree, TREE_RULES, type TreeRow, toWords, treeSchema } from "./trees.js";

const WORDS_IN_A_LIST = 4;
const [SHORTEST, LONGEST] = [3, 60];

const EXAMPLE = exampleTree(`We PRON 4 nsubj, did AUX 4 aux, n't PART 4 neg, paint VERB 0 root, the DET 7 det,
  old ADJ 7 amod, fence NOUN 4 dobj, in ADP 9 case, winter NOUN 4 nmod, . PUNCT 4 punct`);

const INSTRUCTIONS = `You are given a few words. Write one natural English sentence that uses most of them, such as \
might stand in a blog, a review or an email, and parse it. Punctuation marks and endings such as n't and 's are words \
of their own.

${TREE_RULES}

Reply with one JSON object and nothing else.
For: fence, winter, paint, old
Reply: ${JSON.stringify({ sentence: "We didn't paint the old fence in winter.", tree: EXAMPLE })}`;

/** The content words of the treebank's training split, each as often as it occurs there. */
export async function treebankWords(dataDir: string): Promise<string[]> {
  const found: string[] = [];
  for await (const { words } of readConllu(ewtPath(dataDir, 1, "train"))) {
    for (const { lemma, upos } of words) {
      if (["NOUN", "VERB", "ADJ", "ADV"].includes(upos) && /^[a-z]{3,}$/.test(lemma)) found.push(lemma);
    }
  }
  return found;
}

/** Asks for `count` sentences, and gives each usable one once. A longer run begins with the lists of a shorter one. */
export async function* writeSentences(
  interview: Interview,
  vocabulary: readonly string[],
  { count, seed }: { count: number; seed: number },
): AsyncGenerator<ConlluSentence> {
  if (new Set(vocabulary).size < WORDS_IN_A_LIST) {
    throw new PurportError(`Give at least ${WORDS_IN_A_LIST} different words to write about.`);
  }
  const random = seededRandom(seed);
  const lists = Array.from({ length: count }, () => {
    const list = new Set<string>();
    while (list.size < WORDS_IN_A_LIST) list.add(vocabulary[Math.floor(random() * vocabulary.length)]);
    return [...list];
  });
  const written = new Set<string>();
  for await (const [, answer] of interview.ask(lists, questionOf)) {
    if (!answer || written.has(wordingOf(answer.sentence))) continue;
    written.add(wordingOf(answer.sentence));
    const words = toWords(answer.tree);
    const comments = [`# sent_id = llm-${seed}-${written.size}`, `# text = ${textsOf(words).join(" ")}`];
    yield toConlluSentence(words, comments);
  }
}

function questionOf(list: string[]): Question<{ sentence: string; tree: TreeRow[] }> {
  const schema = z.object({ sentence: z.string(), tree: treeSchema(SHORTEST, LONGEST) }).check(
    z.refine(({ tree }) => tree.every(({ word }) => /^[^\s\p{C}]+$/u.test(word)), "a word is empty or holds a space"),
    z.refine(
      ({ sentence, tree }) => wordingOf(sentence) === wordingOf(tree.map(({ word }) => word).join("")),
      "the tree's words do not spell the sentence",
    ),
    // By their first letters, since the words may be inflected.
    z.refine(
      ({ tree }) => tree.some(({ word }) => list.some((given) => stem(word).startsWith(stem(given)))),
      "the sentence uses none of the given words",
    ),
  );
  return { instructions: INSTRUCTIONS, input: list.join(", "), schema };
}

const stem = (word: string) => word.toLowerCase().slice(0, 4);
