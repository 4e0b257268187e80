import type { Analysis } from "../pipeline/analyzer.js";
import type { ConlluSentence } from "../syntax/conllu.js";
import type { UdVersion } from "../syntax/word.js";

export interface Parsed extends Analysis {
  /** Its place in the whole input, from 1. */
  number: number;
  startsDocument: boolean;
  /** What the sentence was read from, if that was CoNLL-U. */
  conllu?: ConlluSentence;
  /** Set if the sentence has the tree of `conllu`. */
  keptTree?: UdVersion;
}

/** Writes results as they come. */
export type Format = (results: AsyncIterable<Parsed>, toTerminal?: boolean) => AsyncIterable<string>;
