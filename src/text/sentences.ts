import { opensSentence } from "./abbreviations.js";
import { EMOJI } from "./plain-text.js";
import { isCapitalised, isIn, isLowerCase, isNumber, isStop, skipClosingMarks, type Token } from "./tokens.js";
import { SALUTATIONS, SENTENCE_OPENERS, SPEECH_VERBS } from "./word-lists.js";
import { EMOTICON, WEB_ADDRESS } from "./words.js";

/** Cuts a stretch of prose, with its abbreviations joined, into sentences. */
export function splitSentences(tokens: Token[]): Token[][] {
  const sentences: Token[][] = [];
  let start = 0;
  for (let index = 0; index < tokens.length; ) {
    const stop = isStop(tokens[index]);
    const next = stop ? skipTrailers(tokens, index + 1) : index + 1;
    const place = { tokens, start, last: index, next };
    if (next === tokens.length || (stop ? endsAtStop(place) : endsWithoutStop(place))) {
      sentences.push(tokens.slice(start, next));
      start = next;
    }
    index = next;
  }
  return sentences;
}

/** A place where the sentence that began at `start` may end: after `last` and its trailers, before `next`. */
interface Place {
  tokens: Token[];
  start: number;
  last: number;
  next: number;
}

/** Skips what stays with a sentence after its stop: closing marks, more stops, a smiley, a footnote such as `[3]`. */
function skipTrailers(tokens: Token[], index: number): number {
  let next = skipClosingMarks(tokens, index);
  while (next < tokens.length) {
    const { plain, gap } = tokens[next];
    const leadsOn = gap !== "none" && tokens[next + 1]?.gap === "none" && /^\w/.test(tokens[next + 1].plain);
    if (plain === "[" && isNumber(tokens[next + 1]) && tokens[next + 2]?.plain === "]") next += 3;
    else if ((isStop(tokens[next]) && !leadsOn) || EMOTICON.test(plain) || plain === EMOJI) next++;
    else break;
    next = skipClosingMarks(tokens, next);
  }
  return next;
}

function endsAtStop(place: Place): boolean {
  const { tokens, start, last, next } = place;
  const [stop, following] = [tokens[last].plain, tokens[next]];
  if (last === start || /^[,;:]$/.test(following.plain)) return false;
  if (stop === "。") return true;
  if (stop === "." && isItemNumber(place)) return false;
  const ellipsis = /^(?:\.\.+|…\.*)$/.test(stop) || (stop === "." && tokens[last + 1].plain === ".");
  if (following.gap === "none") return isCapitalised(following) && !ellipsis && tokens[last - 1].plain.length > 1;
  if (WEB_ADDRESS.test(following.plain)) return true;
  if (ellipsis) return isCapitalised(following);
  if (stop === "!" && tokens[last - 1].plain === "Yahoo") return opensSentence(tokens, next);
  if (tokens.slice(last + 1, next).some((token) => /^["')\]]/.test(token.plain))) {
    if (isLowerCase(following) || (stop !== "." && DASH.test(following.plain))) return false;
    return stop === "." || !namesSpeaker(tokens, next);
  }
  if (!isLowerCase(following)) return true;
  // Before a small letter: is this a writer who uses no capitals, or a stop within a sentence?
  if (isLowerCase(tokens[start]) || following.plain === "i") return true;
  if (stop === ".") return tokens[last - 1].plain.length > 4 || isIn(SENTENCE_OPENERS, following);
  return last - start > 2;
}

const DASH = /^(?:-+|—+)$/;

/** The `2` of `2. Stir well.` or of `Figure 2. Sales by year.` */
function isItemNumber({ tokens, start, last }: Place): boolean {
  const labelled = last === start + 2 && /^(?:[*#-]+|Figure|Fig\.|Table|Step)$/.test(tokens[start].plain);
  if (!labelled && last !== start + 1) return tokens[last - 1].plain === "1" && tokens[last - 2].plain === ":";
  return /^(?:\d\d?(?:\.\d\d?)*|[a-z]|[IVX]{1,4})$/.test(tokens[last - 1].plain);
}

/** `"Why?" Mr. Lee asked.` is one sentence, and `"Why?" Mr. Lee said nothing.` is two. */
function namesSpeaker(tokens: Token[], index: number): boolean {
  let verb = index;
  while (verb < index + 3 && isCapitalised(tokens[verb])) verb++;
  if (verb === index || !isIn(SPEECH_VERBS, tokens[verb]) || /^(?:He|She|They|We|The)$/.test(tokens[index].plain))
    return false;
  return /^(?:[.,;]|[a-z]+ly|with|in|as|to|at|me|us|him|her|them)$/.test(tokens[verb + 1]?.plain ?? ".");
}

/** Mail and web text end many a sentence with no stop. */
function endsWithoutStop({ tokens, start, last, next }: Place): boolean {
  const [word, following] = [tokens[last].plain, tokens[next]];
  if (following.gap === "none") return false;
  if (isRule(word) !== isRule(following.plain)) return true;
  if (WEB_ADDRESS.test(word)) return isCapitalised(following) || WEB_ADDRESS.test(following.plain);
  if (isTimeStamp(tokens, next)) return !isLowerCase(tokens[last]);
  if (isLowerCase(following)) return false;
  if (last >= start + 2 && isTimeStamp(tokens, last - 2)) return last === start + 2;
  if (EMOTICON.test(word) || word === ">>") return last > start + 1 && isCapitalised(following);
  if (word === ",") return isSalutation(tokens, start, last) && isCapitalised(following) && following.plain !== "I";
  return false;
}

/** A line of dashes, stars or the like. */
function isRule(word: string): boolean {
  return word.length >= 8 && /^[-=*~]+$/.test(word);
}

/** `03/09/2024 10:15 AM`, as at the head of a mail. */
function isTimeStamp(tokens: Token[], index: number): boolean {
  return (
    isNumber(tokens[index]) &&
    /^\d\d\/\d\d\/\d+$/.test(tokens[index].plain) &&
    /^\d\d:\d\d/.test(tokens[index + 1]?.plain ?? "") &&
    /^[AP]M$/.test(tokens[index + 2]?.plain ?? "")
  );
}

/** `Best regards,` or `Dear Ann,` */
function isSalutation(tokens: Token[], start: number, comma: number): boolean {
  if (comma - start > 4) return false;
  if (/^(?:regards|sincerely|wishes)$/i.test(tokens[comma - 1]?.plain ?? "")) return true;
  return comma > start + 1 && isIn(SALUTATIONS, tokens[start]) && opensSentence(tokens, comma + 1);
}
