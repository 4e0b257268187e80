import { seededRandom, shuffle } from "../random.js";
import { isDrawn, type Recipe } from "./recipe.js";
import { epochBatches, STREAMS } from "./schedule.js";

/** A seeded sample of at most `most` items, or all of them shuffled. */
export function sampleOf<T>(all: T[], seed: number, most?: number): T[] {
  return shuffle([...all], seededRandom(seed, STREAMS.sampling)).slice(0, most);
}

/**
 * Each epoch's batches, as places among the examples of all sources, laid end to end. `sizes` are the sources' and
 * `lengths` the examples'. A source with `perEpoch` is read round and round, that many sentences at a time.
 */
export function planEpochs(recipe: Recipe, sizes: number[], lengths: number[]): number[][][] {
  return Array.from({ length: recipe.epochs }, (_, epoch) => {
    const drawn = recipe.data.flatMap((drawing, source) => {
      const offset = sizes.slice(0, source).reduce((sum, size) => sum + size, 0);
      const count = isDrawn(drawing, epoch + 1) ? (drawing.perEpoch ?? sizes[source]) : 0;
      return Array.from({ length: count }, (_, place) => offset + ((epoch * count + place) % sizes[source]));
    });
    const random = seededRandom(recipe.seed, STREAMS.order, epoch);
    const batches = epochBatches(
      drawn.map((example) => lengths[example]),
      recipe.batchPieces,
      random,
    );
    return batches.map((members) => members.map((place) => drawn[place]));
  });
}
