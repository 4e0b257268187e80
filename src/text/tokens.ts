import { toPlainText } from "./plain-text.js";
import { AFTER_IT_IS } from "./word-lists.js";
import { splitRun } from "./words.js";

/** A word and its place. `start` and `end` count UTF-16 code units, and `text` is the slice between them. */
export interface TokenSpan {
  text: string;
  start: number;
  end: number;
}

/** A token while the text is being split. */
export interface Token {
  /** What the rules read (plain-text.ts). */
  plain: string;
  start: number;
  end: number;
  /** What parts it from the token before. */
  gap: "none" | "space" | "line";
}

const NOT_ASCII = /[^!-~]/;
const LINE_END = /[\n\r\u0085\u2028]/;

/** A zero-width space, a direction mark or the like that touches no word is as blank as the space around it. */
const BLANK = /^[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069]+$/;

/** The tokens of a text that lies at `offset` in its document. Abbreviations still lack their last period. */
export function readTokens(text: string, offset: number): Token[] {
  const tokens: Token[] = [];
  const runs = /[^\s\u0085]+/g;
  let previousEnd = 0;
  for (let match = runs.exec(text); match; match = runs.exec(text)) {
    const pieces = cutRun(match[0]);
    if (pieces.length === 0) continue;
    const oneSpace = match.index === previousEnd + 1 && text[previousEnd] === " ";
    let gap: Token["gap"] = !oneSpace && LINE_END.test(text.slice(previousEnd, match.index)) ? "line" : "space";
    let start = offset + match.index;
    if (tokens.length > 0) splitMisspeltIts(tokens, pieces);
    for (const { plain, length } of pieces) {
      tokens.push({ plain, start, end: start + length, gap });
      start += length;
      gap = "none";
    }
    previousEnd = runs.lastIndex;
  }
  return tokens;
}

/** A word of a run, and its length in the original text. */
interface Piece {
  plain: string;
  length: number;
}

function cutRun(run: string): Piece[] {
  if (!NOT_ASCII.test(run)) return splitRun(run).map((plain) => ({ plain, length: plain.length }));
  if (BLANK.test(run)) return [];
  const { plain, offsets } = toPlainText(run);
  let end = 0;
  return splitRun(plain).map((word) => {
    end += word.length;
    return { plain: word, length: offsets[end] - offsets[end - word.length] };
  });
}

/** Parts the last token if it is the `its` of `its a pity`; not that of `its so-called friends`. */
function splitMisspeltIts(tokens: Token[], [next, afterNext]: Piece[]): void {
  const last = tokens[tokens.length - 1];
  if (last.plain !== "its" && last.plain !== "Its") return;
  if (!AFTER_IT_IS.has(next.plain) || afterNext?.plain === "-" || last.end - last.start > 3) return;
  const cut = last.start + 2;
  tokens.splice(
    -1,
    1,
    { ...last, plain: last.plain.slice(0, 2), end: cut },
    { plain: "s", start: cut, end: last.end, gap: "none" },
  );
}

function startsWithin(low: string, high: string): (token?: Token) => boolean {
  const [from, to] = [low.charCodeAt(0), high.charCodeAt(0)];
  return (token) => token !== undefined && token.plain.charCodeAt(0) >= from && token.plain.charCodeAt(0) <= to;
}

export const isCapitalised = startsWithin("A", "Z");
export const isLowerCase = startsWithin("a", "z");
export const isNumber = startsWithin("0", "9");
export const isIn = (list: Set<string>, token?: Token) => token !== undefined && list.has(token.plain.toLowerCase());

/** A period, question mark, exclamation mark or ellipsis, or several together. */
export const isStop = (token?: Token) => token !== undefined && !isLowerCase(token) && /^[.?!…。]+$/.test(token.plain);

export const isOpeningMark = (token?: Token) => token !== undefined && /^(?:["'([{]|''|``?)$/.test(token.plain);

/** Skips the quotation marks and brackets from `index` on that close what came before. */
export function skipClosingMarks(tokens: Token[], index: number): number {
  let next = index;
  while (next < tokens.length && isClosingMark(tokens[next], tokens[next + 1])) next++;
  return next;
}

/** Curly and straight quotation marks are read alike, by the side on which they touch a word. */
function isClosingMark({ plain, gap }: Token, next?: Token): boolean {
  if (/^[)\]}」]$/.test(plain)) return true;
  return /^(?:["'*_]|''|\*\*)$/.test(plain) && gap === "none" && !(next?.gap === "none" && isCapitalised(next));
}
