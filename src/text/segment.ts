// Text is cut from the outside in: paragraphs at blank lines, blocks at the line breaks that are no wraps, sentences.
import { joinAbbreviations } from "./abbreviations.js";
import { splitAtLineBreaks } from "./lines.js";
import { limitLength } from "./long-sentences.js";
import { toPlainText } from "./plain-text.js";
import { splitSentences } from "./sentences.js";
import { isStop, readTokens, type Token, type TokenSpan } from "./tokens.js";
import { splitAtUnmarkedEnds } from "./unmarked-ends.js";

export type { TokenSpan };

/** A sentence. `forcedSplit` says that it was cut for length, and that the next segment goes on with it. */
export interface Segment {
  start: number;
  end: number;
  tokens: TokenSpan[];
  forcedSplit?: true;
}

/** The words of a text that is known to be one sentence. */
export function tokenize(text: string): TokenSpan[] {
  return toSpans(joinAbbreviations(readTokens(text, 0)), text, 0);
}

/** The sentences of a text, found as they are asked for. */
export function segment(text: string): Iterable<Segment> {
  return new Segmenter().read(text, true);
}

/** The same sentences as `segment` gives for the joined chunks, each with its text, in memory that does not grow. */
export async function* segmentStream(chunks: AsyncIterable<string>): AsyncIterable<Segment & { text: string }> {
  const segmenter = new Segmenter();
  function* read(chunk: string, last: boolean) {
    for (const sentence of segmenter.read(chunk, last)) yield { ...sentence, text: segmenter.textOf(sentence) };
  }
  for await (const chunk of chunks) yield* read(chunk, false);
  yield* read("", true);
}

/** A longer paragraph is read in windows of this many code units. Each starts with a sentence. */
const WINDOW = 32_768;
/** A sentence that ends this near the end of a window is read again in the next, with what follows it in view. */
const MARGIN = 1024;

const BLANK_LINE = /(?:[\n\u0085\u2028]|\r(?!\n))(?:[^\S\n\r\u2028]|\u200b)*[\n\r\u0085\u2028]|\u2029/;

/** Where a window lies depends on the text alone, and not on how it arrived, so all chunkings give one result. */
class Segmenter {
  private unread = "";
  /** Where `unread` starts, in the whole text and in its line. */
  private offset = 0;
  private column = 0;

  *read(chunk: string, last: boolean): Generator<Segment> {
    this.unread += chunk;
    if (!last && this.unread.length <= WINDOW && !/[\n\r]/.test(chunk)) return;
    for (;;) {
      this.advance(this.unread.length - this.unread.trimStart().length);
      const window = this.unread.slice(0, WINDOW);
      const paragraphEnd = window.search(BLANK_LINE);
      if (paragraphEnd > 0) yield* this.readParagraph(paragraphEnd);
      else if (paragraphEnd === 0) this.advance(1);
      else if (this.unread.length > WINDOW) yield* this.readPartOfParagraph(window);
      else break;
    }
    if (last) yield* this.readParagraph(this.unread.length);
  }

  /** The text of the sentence that `read` has just given. */
  textOf({ start, end }: Segment): string {
    return this.unread.slice(start - this.offset, end - this.offset);
  }

  private *readParagraph(length: number): Generator<Segment> {
    yield* this.split(this.unread.slice(0, length));
    this.advance(length);
  }

  private *readPartOfParagraph(window: string): Generator<Segment> {
    const length = lastSafeCut(window);
    const segments = this.split(window.slice(0, length));
    if (segments.length > 1) {
      const unsure = Math.max(
        1,
        segments.findLastIndex(({ start }) => start < this.offset + length - MARGIN),
      );
      yield* segments.slice(0, unsure);
      this.advance(segments[unsure].start - this.offset);
      return;
    }
    // Only giant words or a sea of spaces can fill a window with one sentence.
    for (const only of segments)
      yield isStop(readTokens(this.textOf(only), 0).at(-1)) ? only : { ...only, forcedSplit: true };
    this.advance(length);
  }

  private split(text: string): Segment[] {
    const tokens = readTokens(text, this.offset);
    const segments: Segment[] = [];
    for (const block of splitAtLineBreaks(tokens, this.column)) {
      const ruled = splitSentences(joinAbbreviations(block));
      for (const sentence of ruled.flatMap((each, index) => splitAtUnmarkedEnds(each, index === 0))) {
        const parts = limitLength(sentence);
        for (const part of parts) {
          const found = {
            start: part[0].start,
            end: part[part.length - 1].end,
            tokens: toSpans(part, text, this.offset),
          };
          segments.push(part === parts.at(-1) ? found : { ...found, forcedSplit: true });
        }
      }
    }
    return segments;
  }

  private advance(length: number): void {
    const passed = this.unread.slice(0, length);
    const lineEnd = Math.max(passed.lastIndexOf("\n"), passed.lastIndexOf("\r"));
    this.column = lineEnd < 0 ? this.column + length : length - lineEnd - 1;
    this.unread = this.unread.slice(length);
    this.offset += length;
  }
}

/** The end of the last whole run of a window; in a window with no space, the start of its last characters. */
function lastSafeCut(window: string): number {
  let cut = window.length - 1;
  while (cut > 0 && !/\s/.test(window[cut])) cut--;
  if (cut > 0) return cut;
  // The window may end within a surrogate pair, which then seems a character of its own; so two are left.
  return toPlainText(window).offsets.at(-3) || window.length - Number(/[\ud800-\udbff]$/.test(window));
}

function toSpans(tokens: Token[], text: string, offset: number): TokenSpan[] {
  return tokens.map(({ start, end }) => ({ text: text.slice(start - offset, end - offset), start, end }));
}
