import { PurportError } from "../errors.js";
import { readLines } from "../io/read.js";
import { type FloatTensor, rowOf, zeros } from "../nn/tensor.js";
import { RESERVED_WORDS } from "../parser/word-encoder.js";
import { normalizeWord } from "../text/normalize.js";

export interface WordVectors {
  vocabulary: string[];
  /** Absent if the vectors are to be learned. */
  table?: FloatTensor;
}

/** Files list the commonest words first. Of the rest, only those of the training data are kept. */
const COMMON_WORDS = 50_000;
const REMEDY = "Give a file in GloVe's text format: a word and its numbers on each line.";

/** The vectors of a file or, without one, a vocabulary of the words that occur more than once. */
export async function chooseWordVectors(sentences: string[][], path?: string): Promise<WordVectors> {
  const counts = new Map<string, number>();
  for (const word of sentences.flat()) {
    const key = normalizeWord(word).toLowerCase();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  if (path) return readGlove(path, (word) => counts.has(word.toLowerCase()));
  return { vocabulary: [...counts].filter(([, count]) => count > 1).map(([word]) => word) };
}

async function readGlove(path: string, isUsed: (word: string) => boolean): Promise<WordVectors> {
  const vectors = new Map<string, Float32Array>();
  let [number, width] = [0, 0];
  for await (const line of readLines(path)) {
    const fields = line.trim().split(/[ \t]+/);
    // word2vec and fastText write the same format under a line that gives the table's size.
    if ((++number === 1 && /^\d+ \d+\s*$/.test(line)) || !line.trim()) continue;
    width ||= fields.length - 1;
    // A few of GloVe's words have spaces in them.
    const word = fields.slice(0, -width).join(" ");
    if (word && vectors.size >= COMMON_WORDS && !isUsed(word)) continue;
    const vector = Float32Array.from(fields.slice(-width), Number);
    if (!word || vector.some(Number.isNaN))
      throw new PurportError(`${path}:${number}: expected a word and ${width || "its"} numbers. ${REMEDY}`);
    if (!vectors.has(word)) vectors.set(word, vector);
  }
  if (vectors.size === 0) throw new PurportError(`${path}: no vectors. ${REMEDY}`);
  const table = zeros(RESERVED_WORDS + vectors.size, width);
  for (const [index, vector] of [...vectors.values()].entries()) rowOf(table, RESERVED_WORDS + index).set(vector);
  return { vocabulary: [...vectors.keys()], table };
}
