// Cuts a run of text that has no spaces into words, by the conventions of the English Web Treebank in UD v2.
// A final period always comes off here; abbreviations.ts gives it back where the context says so.
import {
  CLIPPED_WORDS,
  FUSED_WORDS,
  HYPHEN_PREFIXES,
  HYPHEN_SUFFIXES,
  HYPHENATED_WORDS,
  NAME_ENDINGS,
  UNITS,
} from "./word-lists.js";

/** The words of a run, which must be plain text (plain-text.ts). Joined, they give the run back. */
export function splitRun(run: string): string[] {
  const simple = SIMPLE_RUN.exec(run);
  if (simple) return simple[2] ? [...splitFused(simple[1]), simple[2]] : splitFused(run);
  const words: string[] = [];
  for (let start = 0; start < run.length; ) {
    const word = readWord(run, start);
    for (const part of splitClitics(word)) words.push(part);
    start += word.length;
  }
  return words;
}

const EMOTICON_SHAPES = String.raw`>?[:;=]['-]?(?:\)+|\(+|[DPpO/|\]])|^\(:|\^_*\^|-_+-|<3`;
export const EMOTICON = new RegExp(`^(?:${EMOTICON_SHAPES})$`);
export const WEB_ADDRESS = /^(?:(?:https?|ftp|file):\/\/|www\.|mailto:)/i;

/** The endings that are words of their own. */
export const CLITIC = /(?:n['`]t|['`](?:s|m|d|re|ve|ll))$/i;

const SIMPLE_RUN = /^([A-Za-z]+)([.,]?)$/;

/** A sticky pattern, and perhaps a check that shortens what it found, or refuses it by giving an empty string. */
type Rule = [pattern: RegExp, check?: (match: RegExpExecArray) => string];

/** Accepts a match whose first group is in the list. */
const listed = (list: Set<string>) => (match: RegExpExecArray) => (list.has(match[1].toLowerCase()) ? match[0] : "");

// The first rule that fits wins. A repetition that may be read and then refused has a bound, to keep the time linear.
const WORD_RULES: Rule[] = [
  // https://example.org/a_(b)?c=d
  [/(?:(?:https?|ftp|file):\/\/|www\.|mailto:|doi:)[\w/][!#-;=?-_a-z|~]*/iy, ([found]) => trimAddress(found)],
  // ann.lee@example.org
  [/[\w.%+-]{1,64}@\w[\w-]*(?:\.\w[\w-]*)*/y],
  // example.org/about, notes-2.txt
  [/[\w.-]{1,64}(?<!\.)\.([a-z][a-z\d]{1,3}|[A-Z]{3})\b(?:\/[\w#%&+./=?~-]{0,255}[\w/])?/y, listed(NAME_ENDINGS)],
  // U.S, a.k.a, Ph.D, M.Sc
  [/(?:Ph|[A-Za-z])(?:\.(?:Sc|[A-Za-z])\b)+/y],
  // os.path.join, console.log(
  [/[a-z]\w{0,31}(?:(?:\.[a-z]\w{1,31}){2,}|\.[a-z]\w{1,31}(?=\())/y],
  // 555-0123, 1-800-555-0123, 212/555-0123, 02134-1234
  [/(?:(?:1-)?\d{3}[-/]\d{3}|\d{3}|\d{5})-\d{4}\b/y],
  // 2024-03-09, 3-9-24, 9/3/2024, 9/11, 1/2
  [/(?:\d{4}[-/]\d\d[-/]\d\d|\d\d?[-/]\d\d?[-/](?:\d\d){1,2}|\d\d?\/\d\d?)(?![\w/])/y],
  // 1990's, 1.5e-3
  [/(?:\d{1,3}0's|\d(?:\.\d{1,20})?e-\d+)\b/y],
  // The number of 5kg or 9:30pm
  [/[\d.,:]{1,20}(?<=\d)(?=([ap]\.m|[a-z]{1,8})\b)/iy, listed(UNITS)],
  // 1,250.75, 10:30, 2.4.1, v1.2, 1,000th
  [/[a-z]{0,3}\d+(?:[.:]\d+|,\d{3}(?!\d))+[a-z\d]*/iy],
  // n/a, w/out, w/, US$, C++, C#
  [/(?:[a-z]\/[a-z]|w\/out)(?![\w/])|w\/|(?:US|[ACU])\$|C\+\+|[CF]#(?!\w)/iy],
  // uh-huh
  [/([a-z]{1,2}-[a-z]{2,4})\b/iy, listed(HYPHENATED_WORDS)],
  // AT&T, R&D
  [/(?:[A-Z]{1,4}&[A-Z]{1,4}|[a-z]&[a-z])s?(?:'s)?\b/y],
  // word, O'Neill, snake_case, d**n
  [/[a-z\d]+(?:(?:['`](?=[a-z])|_+|(?<=[a-z])\*+(?=[a-z]))[a-z\d]+)*/iy],
];

const SYMBOL_RULES: Rule[] = [
  // The 's after a bracket or a period; '90s, '07
  [/(?<!^)'s\b|(?<!\w)'\d\ds?(?![\w'])/y],
  // rock 'n' roll
  [/^'n'/y],
  // 'em, 'Twas
  [/(?<!\w)'([a-z]{1,5}|Tis|Twas)(?![\w'])/y, listed(CLIPPED_WORDS)],
  // .5, -5, .pdf, .NET, +44, #topic, @name
  [/(?<![^("'$])(?:[.+-]\d+(?:[.,]\d+)*|\.[a-z]{2,4}\b|\.NET\b|[#@][A-Za-z]\w+)/y],
  // :-)
  [new RegExp(`(?:${EMOTICON_SHAPES})(?![\\w/($])`, "y")],
  // The period of "U.S.?" or "etc.!"
  [/(?<=[a-z]\.[a-z]|etc)\.(?=[?!])/iy],
  // ..., ?!
  [/[.?!…]+/y],
  // -->, <=, >=
  [/[-=]{1,8}>+|<[-=]+|>=/y],
  // Two single quotation marks stand for a double one. No other quotation marks or brackets run together.
  [/''|["'()[\]{},;:]/y],
];

/** What no rule takes: `--`, `***`, `%`. */
const REPEATED_SYMBOL = /(.)\1*/sy;
const WORD_START = /[a-z\d]/i;

function readWord(run: string, start: number): string {
  if (WORD_START.test(run[start])) return withAffixes(firstMatch(WORD_RULES, run, start), run, start);
  return firstMatch(SYMBOL_RULES, run, start);
}

function firstMatch(rules: Rule[], run: string, start: number): string {
  for (const [pattern, check] of rules) {
    pattern.lastIndex = start;
    const match = pattern.exec(run);
    const word = match && (check ? check(match) : match[0]);
    if (word) return word;
  }
  REPEATED_SYMBOL.lastIndex = start;
  return (REPEATED_SYMBOL.exec(run) as RegExpExecArray)[0];
}

/** Takes in what a hyphen joins to a prefix, and a suffix that a hyphen joins to the word. */
function withAffixes(first: string, run: string, start: number): string {
  let [part, end] = [first, start + first.length];
  while (run[end] === "-" && WORD_START.test(run[end + 1] ?? "")) {
    const next = firstMatch(WORD_RULES, run, end + 1);
    const prefixed = HYPHEN_PREFIXES.has(part.toLowerCase()) && !/^(?:the|and|to|in|of)$/.test(next);
    if (!prefixed && !(HYPHEN_SUFFIXES.has(next) && run[end + 1 + next.length] !== "-")) break;
    [part, end] = [next, end + 1 + next.length];
  }
  return run.slice(start, end);
}

/** Leaves out the punctuation after a web address, but not a bracket that the address itself opened. */
function trimAddress(address: string): string {
  let end = address.length;
  while (".,;:!?'*)]".includes(address[end - 1])) end--;
  const opened = address.lastIndexOf("(", end) > address.lastIndexOf(")", end - 1);
  return address.slice(0, opened && address[end] === ")" ? end + 1 : end);
}

/** `should` `n't` `'ve`. A word has at most two. */
function splitClitics(word: string, most = 2): string[] {
  const clitic = most > 0 && CLITIC.exec(word);
  if (!clitic || clitic.index === 0 || /^\d+0's$/.test(word)) return splitFused(word);
  return [...splitClitics(word.slice(0, clitic.index), most - 1), clitic[0]];
}

function splitFused(word: string): string[] {
  const parts = FUSED_WORDS.get(word.toLowerCase());
  if (!parts || word === "IM") return [word];
  let end = 0;
  return parts.map((part) => {
    end += part.length;
    return word.slice(end - part.length, end);
  });
}
