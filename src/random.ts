/** Gives numbers in [0, 1). */
export type Random = () => number;

/** A repeatable generator (a Weyl sequence through MurmurHash3's finaliser). Each list of keys names its own stream. */
export function seededRandom(...keys: number[]): Random {
  let state = keys.reduce((hash, key) => scramble(hash + key + GOLDEN_RATIO), 0);
  return () => {
    state = (state + GOLDEN_RATIO) | 0;
    return scramble(state) / 2 ** 32;
  };
}

/** Shuffles in place and returns the same array. */
export function shuffle<T>(items: T[], random: Random): T[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}

/** A draw from the standard normal distribution, by the Box-Muller transform. */
export function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

const GOLDEN_RATIO = 0x9e3779b9;

function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}
