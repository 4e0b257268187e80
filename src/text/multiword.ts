import { normalizeWord } from "./normalize.js";
import type { TokenSpan } from "./tokens.js";
import { FUSED_WORDS } from "./word-lists.js";
import { CLITIC } from "./words.js";

/** The runs of words that form one multiword token (`do` `n't`, `can` `not`), as [first, last] positions from 1. */
export function multiwordRanges(tokens: TokenSpan[]): [first: number, last: number][] {
  const words = tokens.map((token) => normalizeWord(token.text).toLowerCase());
  const ranges: [number, number][] = [];
  let openQuotes = 0;
  for (let index = 0; index < tokens.length; index++) {
    const touches = tokens[index - 1]?.end === tokens[index].start && /[\p{L}\p{N}.]$/u.test(words[index - 1]);
    let joins = touches && (CLITIC.exec(words[index])?.index === 0 || isFused(words, index));
    if (words[index] === "'") {
      // The apostrophe of "the cats' bowls", unless it closes a quotation.
      joins = touches && openQuotes === 0 && /[sxz]$/.test(words[index - 1]);
      openQuotes = tokens[index + 1]?.start === tokens[index].end && /^[\p{L}\p{N}]/u.test(words[index + 1]) ? 1 : 0;
    }
    if (!joins) continue;
    const previous = ranges.at(-1);
    if (previous?.[1] === index) previous[1]++;
    else ranges.push([index, index + 1]);
  }
  return ranges;
}

/** Whether the word at `index` and the one before are neighbouring parts of a fused word. */
function isFused(words: string[], index: number): boolean {
  return NEIGHBOURS.has(`${words[index - 1]} ${words[index]}`);
}

const NEIGHBOURS = new Set(
  [...FUSED_WORDS.values(), ["it", "s"]].flatMap((parts) =>
    parts.slice(1).map((part, index) => `${parts[index]} ${part}`),
  ),
);
