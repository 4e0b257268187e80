import type { Draft } from "./drafts.js";

/** Gives a function that recounts offsets in code points. It must see each document's sentences, in order. */
export function codePointOffsets(): <Sentence extends Draft>(sentence: Sentence) => Sentence {
  let previous: Draft | undefined;
  let pairsBefore = 0;
  return (sentence) => {
    if (previous?.doc !== sentence.doc || sentence.start < previous.end) pairsBefore = 0;
    previous = sentence;
    // Only white space lies between sentences, and none of that takes two code units.
    const pairs = Array.from(sentence.text.matchAll(/[^\0-\uffff]/gu), ({ index }) => sentence.start + index);
    const earlier = pairsBefore;
    pairsBefore += pairs.length;
    const recount = (offset: number): number => offset - earlier - 1 - pairs.findLastIndex((pair) => pair < offset);
    const moved = <T extends { start: number; end: number }>(span: T): T => ({
      ...span,
      start: recount(span.start),
      end: recount(span.end),
    });
    return { ...moved(sentence), tokens: sentence.tokens.map(moved) };
  };
}
