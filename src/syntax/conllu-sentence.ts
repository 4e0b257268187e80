import type { Word } from "./word.js";

export const COLUMNS = ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"];

/** A word's head where the file has `_`. */
export const NO_HEAD = -1;

export interface ConlluSentence {
  words: Word[];
  /** Whole lines, each with its `#`. */
  comments: string[];
  /** The sentence's first line in its file, or 0 if it was not read from one. */
  line: number;
  /** Each word's DEPS column, or `_`. */
  deps: string[];
  /** Each word's MISC column, or `_`. */
  misc: string[];
  /** Range lines (`2-3`) and empty nodes (`4.1`), in order. */
  extras: ExtraLine[];
  /** For a CoNLL-U Plus file with columns of its own: their names, and each word's fields. */
  plus?: { columns: string[]; rows: string[][] };
}

export interface ExtraLine {
  /** How many words come before the line. */
  after: number;
  line: string;
  /** For a range: the token as it is spelled, and the position of its last word. */
  token?: { text: string; last: number; misc: string };
}

/** `comments` are whole lines, such as `# text = Ann left.` */
export function toConlluSentence(words: Word[], comments: string[] = [], misc: string[] = []): ConlluSentence {
  const blanks = words.map(() => "_");
  return { words, comments, line: 0, deps: blanks, misc: words.map((_, index) => misc[index] || "_"), extras: [] };
}

/** The value of the first comment of the form `# key = value`. */
export function commentValue({ comments }: ConlluSentence, key: string): string | undefined {
  for (const comment of comments) {
    const sign = comment.indexOf("=");
    if (sign > 0 && comment.slice(1, sign).trim() === key) return comment.slice(sign + 1).trim();
  }
}

export interface SurfaceText {
  text: string;
  /** For each word. Words that do not spell their token (French "du" is "de le") each get the whole token. */
  offsets: [start: number, end: number][];
}

interface Token {
  text: string;
  misc: string;
  words: string[];
}

/** The sentence as it was written: its `# text` if the tokens spell that, or else the tokens with their spacing. */
export function surfaceText(sentence: ConlluSentence): SurfaceText {
  const tokens = tokensOf(sentence);
  const stated = align(commentValue(sentence, "text") ?? "", tokens);
  if (stated) return stated;
  const spaced = tokens.map(({ text, misc }) => (misc.split("|").includes("SpaceAfter=No") ? text : `${text} `));
  return align(spaced.join("").trim(), tokens) as SurfaceText;
}

function tokensOf({ words, misc, extras }: ConlluSentence): Token[] {
  const ranges = new Map(extras.filter(({ token }) => token).map(({ after, token }) => [after, token]));
  const tokens: Token[] = [];
  for (let index = 0; index < words.length; ) {
    const token = ranges.get(index) ?? { text: words[index].text, last: index + 1, misc: misc[index] };
    const parts = words.slice(index, token.last).map(({ text }) => text);
    tokens.push({ text: token.text.trim(), misc: token.misc, words: parts });
    index = token.last;
  }
  return tokens;
}

function align(text: string, tokens: Token[]): SurfaceText | undefined {
  const offsets: SurfaceText["offsets"] = [];
  let start = 0;
  for (const token of tokens) {
    while (/\s/.test(text.charAt(start))) start++;
    if (!text.startsWith(token.text, start)) return undefined;
    const end = start + token.text.length;
    const spelled = token.words.join("") === token.text;
    for (const word of token.words) {
      offsets.push([start, spelled ? start + word.length : end]);
      if (spelled) start += word.length;
    }
    start = end;
  }
  return start === text.length ? { text, offsets } : undefined;
}
