import { isCapitalised, isIn, isLowerCase, isNumber, isOpeningMark, skipClosingMarks, type Token } from "./tokens.js";
import {
  ABBREVIATIONS,
  BEFORE_A_LETTER,
  LEADING_ABBREVIATIONS,
  MONTHS,
  NUMBER_ABBREVIATIONS,
  SENTENCE_OPENERS,
  STATE_ABBREVIATIONS,
  TRAILING_ABBREVIATIONS,
} from "./word-lists.js";

/**
 * Gives each abbreviation its period, unless that period also ends the sentence: the treebank has `U.S.` within a
 * sentence and `U.S` `.` at its end. Every period that is still a token of its own is thus likely to be a full stop.
 */
export function joinAbbreviations(tokens: Token[]): Token[] {
  const joined: Token[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    if (token.plain === "." && token.gap === "none" && index > 0 && belongsToWord(tokens, index)) {
      joined[joined.length - 1] = { ...tokens[index - 1], plain: `${tokens[index - 1].plain}.`, end: token.end };
    } else joined.push(token);
  }
  return joined;
}

/** Whether the word at `index` is a common first word, with a capital. The `A` of `J. A. Lee` is not. */
export function opensSentence(tokens: Token[], index: number): boolean {
  const at = isOpeningMark(tokens[index]) ? index + 1 : index;
  const [word, next] = [tokens[at], tokens[at + 1]];
  if (!isCapitalised(word) || !isIn(SENTENCE_OPENERS, word)) return false;
  return !(word.plain.length === 1 && next?.plain === ".");
}

const DOTTED = /^(?:Ph|[A-Za-z])(?:\.(?:Sc|[A-Za-z]))+$/;

function belongsToWord(tokens: Token[], period: number): boolean {
  const [before, word] = [tokens[period - 2], tokens[period - 1]];
  const following = skipClosingMarks(tokens, period + 1);
  const next = tokens[following];
  if (!next) return false;
  if (word.plain === "Dr" && isCapitalised(before)) return !opensSentence(tokens, following);
  if (word.plain === "no" && /^(?:is|was|said|says?)$/.test(before?.plain)) return false;
  if (LEADING_ABBREVIATIONS.has(word.plain)) return true;
  if (isIn(NUMBER_ABBREVIATIONS, word) && following === period + 1) {
    if (
      isNumber(next) ||
      (/^[#(]$/.test(next.plain) && isNumber(tokens[following + 1])) ||
      ((isCapitalised(word) || word.plain.length === 1) && isIn(MONTHS, next))
    )
      return true;
  }
  if (isIn(TRAILING_ABBREVIATIONS, word)) return !isCapitalised(isOpeningMark(next) ? tokens[following + 1] : next);
  const state = before?.plain === "," && isCapitalised(word) && isIn(STATE_ABBREVIATIONS, word);
  if (state && isCapitalised(tokens[period - 3])) return !isCapitalised(next);
  if (isIn(ABBREVIATIONS, word) || DOTTED.test(word.plain)) return !opensSentence(tokens, following);
  if (word.plain.length === 1 && isCapitalised(word)) {
    return isInitial(before, word) && !opensSentence(tokens, following);
  }
  // An abbreviation that we do not know shows itself by the sentence going on.
  const goesOn = next.gap === "none" && /^[,;:]$/.test(next.plain);
  return goesOn && following === period + 1 && /^[a-z]{1,6}$/i.test(word.plain);
}

/** Not the letter of `so did I.`, `Plan B.` or `20°C.` */
function isInitial(before: Token | undefined, letter: Token): boolean {
  if (letter.plain === "I" && isLowerCase(before)) return false;
  if (letter.gap === "none" && (isNumber(before) || before?.plain === "°")) return false;
  return !isIn(BEFORE_A_LETTER, before);
}
