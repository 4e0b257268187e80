/** A source that keeps us waiting this long may itself be waiting for an answer. */
const PATIENCE_MS = 20;
const STALLED = Symbol("stalled");

/**
 * Gathers items into groups whose weights add up to about `limit`. A group is handed over early when the source
 * stalls or fails, so that what has been read is never held back.
 */
export async function* inGroups<T>(
  source: AsyncIterable<T>,
  weigh: (item: T) => number,
  limit: number,
): AsyncGenerator<T[]> {
  const iterator = source[Symbol.asyncIterator]();
  const group: T[] = [];
  let weight = 0;
  function* handOver(): Generator<T[]> {
    weight = 0;
    if (group.length > 0) yield group.splice(0);
  }
  try {
    for (;;) {
      const pending = iterator.next();
      if (group.length > 0 && (await waitBriefly(pending)) === STALLED) yield* handOver();
      const { done, value } = await pending;
      if (done) break;
      group.push(value);
      weight += weigh(value);
      if (weight >= limit) yield* handOver();
    }
    yield* handOver();
  } finally {
    // Not awaited: a stalled source would answer only after its next item.
    iterator.return?.().catch(() => {});
  }
}

/** A failure counts as a stall. It is thrown once the group has been handed over. */
function waitBriefly(pending: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve) => {
    // If it was we who were busy, the source gets a turn of the event loop to answer.
    const timer = setTimeout(() => setImmediate(resolve, STALLED), PATIENCE_MS);
    pending.then(resolve, () => resolve(STALLED)).then(() => clearTimeout(timer));
  });
}
