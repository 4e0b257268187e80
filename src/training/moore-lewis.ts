/** Selection of text that is like a given domain, by Moore and Lewis (2010), as in section 5.4 of Deng et al. 2024. */
import { PurportError } from "../errors.js";
import { seededRandom, shuffle } from "../random.js";

type Sentence = readonly string[];

const ORDER = 3;
const DISCOUNT = 0.7;
const BOUNDARY = 0;
const UNKNOWN = 1;

/** The indexes of the pool's sentences, the most like the domain first. */
export function rankByDomain(inDomain: readonly Sentence[], pool: readonly Sentence[], seed = 1): number[] {
  const scores = crossEntropyDifferences(inDomain, pool, seed);
  return [...pool.keys()].sort((first, second) => scores[first] - scores[second]);
}

/**
 * For each sentence of the pool, its bits a word under a model of the domain, less those under a model of an equally
 * large sample of the pool. Lower is more like the domain.
 */
export function crossEntropyDifferences(
  inDomain: readonly Sentence[],
  pool: readonly Sentence[],
  seed = 1,
): Float64Array {
  const vocabulary = repeatedWords(inDomain);
  if (vocabulary.size === 0) throw new PurportError("No word occurs twice in the in-domain text. Give more of it.");
  const encode = (words: Sentence) => words.map((word) => vocabulary.get(word.toLowerCase()) ?? UNKNOWN);
  const modelOf = (sentences: readonly Sentence[]) => new NgramModel(sentences.map(encode), vocabulary.size + 2);

  // A model favours the sentences that it has seen, so a second sample's model judges those of the first.
  const drawn = shuffle([...pool.keys()], seededRandom(seed));
  const size = Math.min(inDomain.length, Math.ceil(pool.length / 2));
  const [general, spare] = [0, size].map((start) => modelOf(drawn.slice(start, start + size).map((at) => pool[at])));
  const sampled = new Set(drawn.slice(0, size));
  const domain = modelOf(inDomain);
  return Float64Array.from(pool, (words, index) => {
    const ids = encode(words);
    return domain.crossEntropy(ids) - (sampled.has(index) ? spare : general).crossEntropy(ids);
  });
}

/** Numbers the words that occur twice or more. Both models take all others for one unknown word. */
function repeatedWords(sentences: readonly Sentence[]): Map<string, number> {
  const seen = new Set<string>();
  const ids = new Map<string, number>();
  for (const word of sentences.flat().map((text) => text.toLowerCase())) {
    if (seen.has(word) && !ids.has(word)) ids.set(word, UNKNOWN + 1 + ids.size);
    seen.add(word);
  }
  return ids;
}

/** A run of words: how often it occurs, and the runs that are one word longer. */
interface Gram {
  count: number;
  /** The sum of the counts in `longer`. */
  followed: number;
  longer: Map<number, Gram> | undefined;
}

const unseenGram = (): Gram => ({ count: 0, followed: 0, longer: undefined });

/** Interpolated absolute discounting, down to the uniform distribution. Words are numbers below `vocabularySize`. */
export class NgramModel {
  readonly #empty = unseenGram();

  constructor(
    sentences: readonly number[][],
    readonly vocabularySize: number,
  ) {
    for (const sentence of sentences) {
      const ids = [BOUNDARY, ...sentence, BOUNDARY];
      for (let start = 0; start < ids.length; start++) {
        let context = this.#empty;
        for (let at = start; at < Math.min(start + ORDER, ids.length); at++) {
          context.longer ??= new Map();
          const gram = context.longer.get(ids[at]) ?? unseenGram();
          context.longer.set(ids[at], gram);
          // The opening boundary is a context only: it is never predicted.
          if (at > 0) {
            gram.count++;
            context.followed++;
          }
          context = gram;
        }
      }
    }
  }

  /** Bits for each word, the sentence's end being one. */
  crossEntropy(sentence: readonly number[]): number {
    // The runs of 0, 1, … words that end before the word in hand.
    const contexts = [this.#empty, this.#empty.longer?.get(BOUNDARY), ...Array<undefined>(ORDER - 2)];
    let bits = 0;
    for (let at = 0; at <= sentence.length; at++) {
      const word = at < sentence.length ? sentence[at] : BOUNDARY;
      let probability = 1 / this.vocabularySize;
      let extended: Gram | undefined = this.#empty;
      for (let length = 0; length < ORDER; length++) {
        const context = contexts[length];
        contexts[length] = extended;
        extended = context?.longer?.get(word);
        if (!context?.longer) continue;
        const kept = extended ? extended.count - DISCOUNT : 0;
        probability = (kept + DISCOUNT * context.longer.size * probability) / context.followed;
      }
      bits -= Math.log2(probability);
    }
    return bits / (sentence.length + 1);
  }
}
