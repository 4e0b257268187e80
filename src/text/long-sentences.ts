import { opensSentence } from "./abbreviations.js";
import type { Token } from "./tokens.js";

/** The most words in one segment. A parser's time and memory grow with the square of this. */
export const MAX_WORDS = 250;

/** A cut falls within this many words before the limit, and leaves at least this many after it. */
const LEEWAY = 100;

/** Cuts a sentence that is over the limit into parts, each at the best place near the limit. */
export function limitLength(sentence: Token[]): Token[][] {
  const parts: Token[][] = [];
  let start = 0;
  while (sentence.length - start > MAX_WORDS) {
    const latest = Math.min(start + MAX_WORDS, sentence.length - LEEWAY);
    let [cut, best] = [latest, -1];
    for (let place = latest; place > latest - LEEWAY; place--) {
      const strength = strengthOfPause(sentence, place);
      if (strength > best) [cut, best] = [place, strength];
    }
    parts.push(sentence.slice(start, cut));
    start = cut;
  }
  parts.push(start === 0 ? sentence : sentence.slice(start));
  return parts;
}

const CONJUNCTION = /^(?:and|but|or|so|because|while|although|then)$/i;

/** How good a place for a cut there is before the word at `index`. */
function strengthOfPause(tokens: Token[], index: number): number {
  const [before, after] = [tokens[index - 1].plain, tokens[index]];
  const conjunction = CONJUNCTION.test(after.plain) ? 1 : 0;
  if (after.gap === "none") return 0;
  if (/^(?:[;:—]|--|[.?!…]+)$/.test(before)) return 6;
  if (opensSentence(tokens, index) && after.plain !== "I") return 5;
  return (before === "," ? 3 : 1) + conjunction;
}
