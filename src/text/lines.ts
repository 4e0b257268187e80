// A single line break may be only a wrap, or it may end a heading, a list item or a sentence that has no stop.
// The sign of a wrap is a full line: one to which the next word could not have been added.
import { opensSentence } from "./abbreviations.js";
import { isCapitalised, isIn, isLowerCase, isStop, skipClosingMarks, type Token } from "./tokens.js";
import { LEADING_ABBREVIATIONS, OPEN_WORDS, SALUTATIONS } from "./word-lists.js";

/**
 * Cuts a paragraph at the line breaks that no sentence crosses. `column` is how much of the first line went before,
 * when a long paragraph is read in parts.
 */
export function splitAtLineBreaks(tokens: Token[], column: number): Token[][] {
  if (!tokens.some((token, index) => token.gap === "line" && index > 0)) return [tokens];
  const lines = readLines(tokens);
  lines[0].length += column;
  const breaks = lines.slice(1).map((_, index) => describeBreak(lines, index));
  const layout = describeLayout(breaks, tokens);
  const blocks = [[lines[0].tokens]];
  let inList = startsItem(lines[0].tokens);
  for (const lineBreak of breaks) {
    const item = startsItem(lineBreak.after) && (inList || !(layout === "wrapped" && lineBreak.full));
    inList ||= item;
    if (item || endsBlock(lineBreak, layout)) blocks.push([]);
    blocks[blocks.length - 1].push(lineBreak.after);
  }
  return blocks.map((block) => ([] as Token[]).concat(...block));
}

/** The width of a text is that of the longest line within this many lines. */
const NEARBY_LINES = 3;
/** A line counts as full a little short of the width, since not every wrapping is greedy or counts characters. */
const FULL_SHARE = 0.85;
/** Lines that are narrower are seldom wrapped prose. */
const NARROW = 25;

interface Line {
  tokens: Token[];
  /** In characters as a reader counts them, without the indent. */
  length: number;
  /** The length up to the first space. */
  firstRun: number;
}

interface LineBreak {
  before: Token[];
  after: Token[];
  width: number;
  full: boolean;
  /** The line ends with a stop. */
  stopped: boolean;
  /** The words on its two sides look like the middle of a sentence. */
  midSentence: boolean;
}

/** Wrapped prose; a sentence on each line; items with no punctuation; or none of these for sure. */
type Layout = "wrapped" | "sentences" | "items" | "mixed";

function readLines(tokens: Token[]): Line[] {
  const lines: Line[] = [];
  for (const token of tokens) {
    if (token.gap === "line" || lines.length === 0) lines.push({ tokens: [], length: 0, firstRun: 0 });
    const line = lines[lines.length - 1];
    const spaced = token.gap === "space" && line.tokens.length > 0;
    if (!spaced && line.firstRun === line.length) line.firstRun += token.plain.length;
    line.length += token.plain.length + Number(spaced);
    line.tokens.push(token);
  }
  return lines;
}

function describeBreak(lines: Line[], index: number): LineBreak {
  const [line, next] = [lines[index], lines[index + 1]];
  const nearby = lines.slice(Math.max(0, index - NEARBY_LINES), index + NEARBY_LINES + 1);
  // A line with no space, such as a long address, may have overrun the width.
  const width = Math.max(...nearby.map(({ length, firstRun }) => (length > firstRun ? length : 0)));
  const stopped = endsWithStop(line.tokens);
  return {
    before: line.tokens,
    after: next.tokens,
    width,
    full: width > 0 && line.length + 1 + next.firstRun > FULL_SHARE * width,
    stopped,
    midSentence: needsMore(line.tokens) || (!stopped && isLowerCase(next.tokens[0])),
  };
}

function describeLayout(breaks: LineBreak[], tokens: Token[]): Layout {
  const share = (among: LineBreak[], test: (each: LineBreak) => boolean) => among.filter(test).length / among.length;
  const fullLines = breaks.filter((each) => each.full);
  const runsOn = share(fullLines, (each) => each.midSentence) >= 0.4;
  if (breaks.length === 1) return runsOn ? "wrapped" : "mixed";
  const even = share(breaks, (each) => each.full && each.width >= NARROW) >= 0.9;
  if (tokens.filter(isStop).length < breaks.length / 10) return runsOn && even ? "wrapped" : "items";
  const stopped = share(breaks, (each) => each.stopped);
  if (runsOn || (even && stopped < 0.5)) return "wrapped";
  return stopped >= 0.7 ? "sentences" : "mixed";
}

function endsBlock({ before, after, width, full, stopped, midSentence }: LineBreak, layout: Layout): boolean {
  if (/^#+$/.test(before[0].plain) && before[1]?.gap === "space" && !(full && layout === "wrapped")) return true;
  if (layout === "items") return !needsMore(before);
  if (layout === "sentences" && stopped) return !needsMore(before);
  if (layout === "wrapped" && full) return false;
  if (before[before.length - 1].plain === ",") return !isLowerCase(after[0]) && isGreeting(before);
  if (midSentence) return false;
  if (stopped) return !full && !isLowerCase(after[0]);
  return !full || width < NARROW || layout === "sentences" || isTitle(before) || opensSentence(after, 0);
}

/** Whether a line begins with a bullet, an item number or the mark of a heading. */
function startsItem(line: Token[]): boolean {
  const space = line.findIndex((token, index) => index > 0 && token.gap !== "none");
  const marker = line.slice(0, Math.max(space, 1)).map((token) => token.plain);
  return /^(?:[-*+•◦▪‣●·]|#+|\(?(?:\d\d?|[a-z]|[ivx]+)\)|\d\d?\.)$/.test(marker.join(""));
}

function endsWithStop(line: Token[]): boolean {
  const stop = line.findLastIndex(isStop);
  return stop >= 0 && skipClosingMarks(line, stop + 1) === line.length;
}

/** Whether a line ends with a word that cannot be the last: `the`, `Dr.`, the hyphen of `well-`. */
function needsMore(line: Token[]): boolean {
  const last = line[line.length - 1];
  if (last.plain === ".") return LEADING_ABBREVIATIONS.has(line[line.length - 2]?.plain);
  return OPEN_WORDS.has(last.plain) || (last.plain === "-" && last.gap === "none");
}

/** `Dear Ms Lee,` or `Ann,` or `Thank you,` */
function isGreeting(line: Token[]): boolean {
  return line.length <= 3 || (line.length <= 6 && line.some((token) => isIn(SALUTATIONS, token)));
}

function isTitle(line: Token[]): boolean {
  return line.every((token) => !isLowerCase(token) || isIn(OPEN_WORDS, token)) && isCapitalised(line[0]);
}
