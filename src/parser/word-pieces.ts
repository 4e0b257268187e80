import { Tokenizer } from "@huggingface/tokenizers";
import { normalizeWord } from "../text/normalize.js";
import type { EncoderConfig } from "./config.js";

/** A sentence as the encoder reads it: one or more windows, each between a start and an end piece. */
export interface PieceSequence {
  ids: number[];
  /** For each piece, its word's shape and whether it begins that word. */
  shapes: number[];
  /** How many pieces each window has. */
  windows: number[];
  /** Each word's first and last piece. Entry 0 is the root, which the start piece stands for. */
  first: number[];
  last: number[];
}

/** The small encoders are uncased, so they are told of capitals apart from the pieces. The first match counts. */
const SHAPES = [/^\p{Ll}+$/u, /^\p{Lu}\p{Ll}+$/u, /^\p{Lu}$/u, /^\P{L}*$/u, /^\P{Ll}+$/u, /^\p{Lu}/u, /\p{Lu}/u, /^/];
const NO_WORD = 2 * SHAPES.length;
export const SHAPE_COUNT = NO_WORD + 1;

/** A longer word, such as a URL, is read by its two ends. */
const MOST_PIECES = 12;
const MOST_CHARACTERS = 80;
const CACHED_WORDS = 50_000;

export class WordPieces {
  readonly #tokenizer: Tokenizer;
  readonly #cache = new Map<string, { ids: number[]; shape: number }>();

  /** `description` is the content of a tokenizer.json. */
  constructor(
    description: object,
    private readonly encoder: EncoderConfig,
  ) {
    // Without added tokens, a word such as "[SEP]" or "</s>" in the text stays text.
    this.#tokenizer = new Tokenizer({ ...description, added_tokens: [] }, {});
  }

  encode(words: string[]): PieceSequence {
    const { window, special } = this.encoder;
    const sequence: PieceSequence = { ids: [special.start], shapes: [NO_WORD], windows: [], first: [0], last: [0] };
    const { ids, shapes, windows, first, last } = sequence;
    let windowStart = 0;
    const closeWindow = (): void => {
      shapes.push(NO_WORD);
      windows.push(ids.push(special.end) - windowStart);
      windowStart = ids.length;
    };
    for (const word of words) {
      const pieces = this.#split(word);
      if (ids.length - windowStart + pieces.ids.length >= window) {
        closeWindow();
        ids.push(special.start);
        shapes.push(NO_WORD);
      }
      first.push(ids.length);
      for (const [index, id] of pieces.ids.entries()) {
        ids.push(id);
        shapes.push(2 * pieces.shape + Math.min(index, 1));
      }
      last.push(ids.length - 1);
    }
    closeWindow();
    return sequence;
  }

  #split(word: string): { ids: number[]; shape: number } {
    const known = this.#cache.get(word);
    if (known) return known;
    const text = bothEnds([...normalizeWord(word)], MOST_CHARACTERS).join("");
    // Byte-level BPE knows a word's start by the space before it. WordPiece ignores the space.
    const ids: number[] = this.#tokenizer.encode(` ${text}`, { add_special_tokens: false }).ids;
    const pieces = {
      ids: ids.length ? bothEnds(ids, MOST_PIECES) : [this.encoder.special.unknown],
      shape: SHAPES.findIndex((shape) => shape.test(text)),
    };
    if (this.#cache.size >= CACHED_WORDS) this.#cache.clear();
    // A copy, as a slice would keep the whole text that it came from alive.
    if (word.length <= MOST_CHARACTERS) this.#cache.set(structuredClone(word), pieces);
    return pieces;
  }
}

export function bothEnds<T>(items: T[], most: number): T[] {
  return items.length > most ? [...items.slice(0, most / 2), ...items.slice(-most / 2)] : items;
}
