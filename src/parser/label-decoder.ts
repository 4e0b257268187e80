import type { UdVersion } from "../syntax/word.js";
import { normalizeWord } from "../text/normalize.js";
import type { Labels } from "./config.js";
import { lemmatizer, respell } from "./lemma-rules.js";

/** The place of the highest score among those allowed, or -1 if none is. */
export function argmax(scores: ArrayLike<number>, allowed?: (index: number) => boolean): number {
  let best = -1;
  let highest = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < scores.length; index++) {
    if (scores[index] > highest && (!allowed || allowed(index))) {
      best = index;
      highest = scores[index];
    }
  }
  return best;
}

/** Turns one word's scores into labels. */
export class LabelDecoder {
  readonly #lemmatizers: ((word: string) => string)[];

  constructor(private readonly labels: Labels) {
    this.#lemmatizers = labels.lemma.map(lemmatizer);
  }

  tag(set: keyof Labels, scores: Float32Array): string {
    return this.labels[set][argmax(scores)];
  }

  /** By the best rule that fits the word, with the spelling of an inflected word put right. */
  lemma(text: string, xpos: string, feats: string, scores: Float32Array): string {
    const word = normalizeWord(text);
    const apply = (rule: number): string => this.#lemmatizers[rule]?.(word);
    const predicted = apply(argmax(scores)) || apply(argmax(scores, (rule) => apply(rule) !== "")) || word;
    return respell(word, predicted, xpos, feats);
  }

  /** A word's relation, and its place among the scores: `root` for the root, and for no other word. */
  deprel(ud: UdVersion, head: number, scores: Float32Array): { deprel: string; place: number } {
    const names = this.labels[`deprel${ud}`];
    const place = argmax(scores, (index) => (names[index] === "root") === (head === 0));
    return { deprel: head === 0 ? "root" : names[place], place };
  }
}
