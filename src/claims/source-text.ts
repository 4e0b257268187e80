import type { Sentence } from "../document.js";
import type { Phrase } from "./claim.js";

/** Cuts words out of a sentence, whether its offsets count UTF-16 units or code points. */
export class SourceText {
  readonly #codePoints?: string[];

  constructor(readonly sentence: Sentence) {
    if (sentence.text.length !== sentence.end - sentence.start) this.#codePoints = Array.from(sentence.text);
  }

  phrase(head: number, span: number[]): Phrase {
    const { tokens } = this.sentence;
    const text = span.map((word, index) => (index ? this.gap(span[index - 1], word) : "") + tokens[word - 1].text);
    return {
      text: text.join(""),
      start: tokens[span[0] - 1].start,
      end: tokens[span[span.length - 1] - 1].end,
      head,
      span,
    };
  }

  /** What to write between two words: the source's own white space if they are neighbours. */
  gap(before: number, after: number): string {
    const { tokens, text, start } = this.sentence;
    if (after !== before + 1) return /^[,;.)]$/.test(tokens[after - 1].text) ? "" : " ";
    const [from, to] = [tokens[before - 1].end - start, tokens[after - 1].start - start];
    return this.#codePoints?.slice(from, to).join("") ?? text.slice(from, to);
  }
}
