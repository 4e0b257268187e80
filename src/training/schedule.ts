import type { SentenceInput } from "../parser/inputs.js";
import { WORD_VECTORS } from "../parser/word-encoder.js";
import { type Random, shuffle } from "../random.js";
import type { Recipe } from "./recipe.js";

/** Keys that keep a run's random streams apart. */
export const STREAMS = { sampling: 1, order: 2, noise: 3 };

/** How far a sentence's length is blurred, as a share, before sentences are sorted into batches. */
const LENGTH_BLUR = 0.5;

/**
 * One epoch's batches, as indices into `lengths`. Sentences of roughly one length go together, to spare padding.
 * Batches have about `batchPieces` pieces.
 */
export function epochBatches(lengths: number[], batchPieces: number, random: Random): number[][] {
  const keys = lengths.map((length) => (length + 10) * (1 + LENGTH_BLUR * (2 * random() - 1)));
  const order = lengths.map((_, index) => index).sort((a, b) => keys[a] - keys[b]);
  const batches: number[][] = [];
  let pieces = 0;
  for (const index of order) {
    if (pieces >= batches.length * batchPieces) batches.push([]);
    batches[batches.length - 1].push(index);
    pieces += lengths[index];
  }
  return shuffle(batches, random);
}

/** A parameter's highest learning rate. Frozen layers freeze all below them, so that the backward pass ends there. */
export function rateOf(parameter: string, { start, rates, frozenLayers = 0 }: Recipe): number {
  if (parameter === WORD_VECTORS && !("wordEncoder" in start && !start.wordEncoder.vectors)) return rates.embeddings;
  const [part, place] = parameter.split(".");
  if (part !== "encoder") return rates.heads;
  if (/^\d+$/.test(place)) return Number(place) < frozenLayers ? 0 : rates.encoder;
  if (frozenLayers > 0) return 0;
  if (place === "pieces") return rates.embeddings;
  // Word shapes are as new to the encoder as the heads are.
  return place === "shapes" ? rates.heads : rates.encoder;
}

/** The share of the highest learning rate at a step, from 1: a straight rise, then a straight fall to nothing. */
export function rateShare(step: number, steps: number, warmup: number): number {
  const rising = warmup * steps;
  return step < rising ? step / rising : (steps + 1 - step) / (steps + 1 - rising);
}

/** Hides some of a sentence's words, so that the model learns to go by the context too. */
export function maskWords({ words, pieces }: SentenceInput, rate: number, random: Random, mask = 0): SentenceInput {
  const masked = { words: [...words], pieces: pieces && { ...pieces, ids: [...pieces.ids] } };
  for (let word = 1; word <= words.length; word++) {
    if (random() >= rate) continue;
    masked.words[word - 1] = "";
    masked.pieces?.ids.fill(mask, masked.pieces.first[word], masked.pieces.last[word] + 1);
  }
  return masked;
}
