import { normalizeWord } from "./normalize.js";
import type { TokenSpan } from "./segment.js";

/** Which runs of words are written as one (`do` `n't`, `can` `not`), as [first, last] positions from 1. */
export function multiwordRanges(tokens: TokenSpan[]): [first: number, last: number][] {
  const ranges: [number, number][] = [];
  for (let index = 1; index < tokens.length; index++) {
    if (tokens[index - 1].end !== tokens[index].start) continue;
    if (!/^(?:n't|'(?:s|re|ll|ve|d|m))$/i.test(normalizeWord(tokens[index].text))) continue;
    const previous = ranges.at(-1);
    if (previous?.[1] === index) previous[1]++;
    else ranges.push([index, index + 1]);
  }
  return ranges;
}
