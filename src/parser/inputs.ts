import type { Model } from "./model.js";
import { type PieceSequence, WordPieces } from "./word-pieces.js";

/** A sentence as the encoders read it. It has pieces if the model has a pretrained encoder. */
export interface SentenceInput {
  words: string[];
  pieces?: PieceSequence;
}

export type InputReader = (words: string[]) => SentenceInput;

export function inputReader({ config, tokenizer }: Pick<Model, "config" | "tokenizer">): InputReader {
  const wordPieces = config.encoder && new WordPieces(tokenizer, config.encoder);
  return (words) => ({ words, pieces: wordPieces?.encode(words) });
}

/** How many rows the sentence gives the encoder. */
export function rowCount({ words, pieces }: SentenceInput): number {
  return pieces?.ids.length ?? words.length + 1;
}

/** The length that a sentence's grids are padded to. Coarse, so that many sentences share one. */
export function paddedSize({ words, pieces }: SentenceInput): number {
  return 4 * Math.ceil(Math.max(words.length + 1, ...(pieces?.windows ?? [])) / 4);
}
