// What parsing gives: plain data, the same in the library and in JSON output.

import type { UdVersion, Word } from "./syntax/word.js";
import type { UdsGraph } from "./uds/graph.js";

/** The version of this shape, which every sentence carries so that stored output stays readable. */
export const OUTPUT_VERSION = 1;

export const LAYERS = ["syntax", "uds", "ulf"] as const;
export type Layer = (typeof LAYERS)[number];

export interface Token extends Word {
  /** `document.text.slice(start, end)` is the token's text. */
  start: number;
  end: number;
}

export interface Sentence {
  version: typeof OUTPUT_VERSION;
  /** The id of the document that the sentence is from. */
  doc: string;
  /** Its `sent_id`, where it was read from CoNLL-U with one. */
  id?: string;
  text: string;
  /** Offsets in the document, in UTF-16 code units. */
  start: number;
  end: number;
  /** Set where a run of words with no sentence end was cut for length. The next sentence goes on with it. */
  forcedSplit?: true;
  /** The guidelines that the tokens' tags and tree follow. */
  ud: UdVersion;
  tokens: Token[];
  /** Absent if the layer was left out. */
  uds?: UdsGraph;
  /** The logical form, on one line. Absent if the layer was left out, or if the model has none. */
  ulf?: string;
  /** The atoms of `ulf` in reading order, each with the positions, from 1, of its words. An unspoken atom has none. */
  ulfAtoms?: { atom: string; words: number[] }[];
  /** Set where the sentence was too long to be parsed whole, so that `ulf` is a list of its parts' forms. */
  ulfFlattened?: true;
}

/** `Layers` are those that were asked for. */
export interface Document<Layers extends Layer = Layer> {
  id: string;
  text: string;
  sentences: ("uds" extends Layers ? Sentence & { uds: UdsGraph } : Sentence)[];
}
