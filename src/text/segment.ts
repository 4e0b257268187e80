/** A word and its place. `start` and `end` count UTF-16 code units, and `text` is the slice between them. */
export interface TokenSpan {
  text: string;
  start: number;
  end: number;
}

/** A sentence. `forcedSplit` says that it was cut for length, and that the next segment goes on with it. */
export interface Segment {
  start: number;
  end: number;
  tokens: TokenSpan[];
  forcedSplit?: true;
}

export function tokenize(text: string): TokenSpan[] {
  return [...text.matchAll(/\w+(?=n['’]t\b)|n['’]t\b|['’](?:s|re|ll|ve|d|m)\b|[\p{L}\p{M}\p{N}]+|\S/gu)].map(
    (match) => ({
      text: match[0],
      start: match.index,
      end: match.index + match[0].length,
    }),
  );
}

export function* segment(text: string): Iterable<Segment> {
  const all = tokenize(text);
  for (let first = 0, last = 0; last < all.length; last++) {
    if (!".!?".includes(all[last].text) && last < all.length - 1) continue;
    yield { start: all[first].start, end: all[last].end, tokens: all.slice(first, last + 1) };
    first = last + 1;
  }
}

export async function* segmentStream(chunks: AsyncIterable<string>): AsyncIterable<Segment & { text: string }> {
  let text = "";
  for await (const chunk of chunks) text += chunk;
  for (const sentence of segment(text)) yield { ...sentence, text: text.slice(sentence.start, sentence.end) };
}
