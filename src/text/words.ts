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

export const EMOTICON = /^(?:>?[:;=]['-]?[()DPpO/|\]]+|\(:|\^_*\^|-_+-|<3)$/;
export const WEB_ADDRESS = /^(?:(?:https?|ftp|file):\/\/|www\.|mailto:)/i;

/** The endings that are words of their own. */
export const CLITIC = /(?:n['`]t|['`](?:s|m|d|re|ve|ll))$/i;

const SIMPLE_RUN = /^([A-Za-z]+)([.,]?)$/;

interface Rule {
  pattern: RegExp;
  /** Shortens what the pattern found, or refuses it by giving an empty string. */
  check?: (match: RegExpExecArray) => string;
}

/** In a pattern, `\w` takes in the letters and digits of every script. */
function rule(source: string, check?: Rule["check"]): Rule {
  return { pattern: new RegExp(source.replaceAll("\\w", "0-9A-Za-z\\p{L}\\p{N}"), "uy"), check };
}

const raw = String.raw;
const WORD_END = raw`(?![\w])`;
const keepIf = (test: (match: RegExpExecArray) => boolean) => (match: RegExpExecArray) => (test(match) ? match[0] : "");
const listed = (list: Set<string>) => keepIf((match) => list.has(match[1].toLowerCase()));

// The first rule that fits wins. A repetition that may be read and then refused has a bound, to keep the time linear.
const WORD_RULES: Rule[] = [
  // https://example.org/a_(b)?c=d
  rule(raw`(?:(?:https?|ftp|file|HTTPS?)://|www\.|WWW\.|mailto:)[\w/][\w!#-;=?-_|~]*`, ([found]) => trimAddress(found)),
  // ann.lee@example.org
  rule(raw`[\w][\w._%+\-]{0,63}@[\w][\w_\-]*(?:\.[\w][\w_\-]*)*`),
  // example.org/about, notes-2.txt
  rule(
    raw`[\w][\w._\-]{0,63}\.([A-Za-z][a-z\d]{1,3}|[A-Z]{3})${WORD_END}(?:/[\w#%&+./=?_~\-]{0,255}[\w/])?`,
    listed(NAME_ENDINGS),
  ),
  // U.S, a.k.a, Ph.D
  rule(raw`(?:Ph|[A-Za-z])(?:\.[A-Za-z]${WORD_END})+`),
  // 555-0123, 1-800-555-0123, 212/555-0123, 02134-1234, 2024-03-09, 3-9-24
  rule(
    raw`(?:(?:1-)?\d{3}[\-/]\d{3}-\d{4}|\d{3}-\d{4}|\d{5}-\d{4}|\d{4}-\d\d-\d\d|\d\d?-\d\d?-(?:\d\d){1,2})${WORD_END}`,
  ),
  // 9/3/2024, 9/11, 1/2
  rule(raw`(?:\d\d?/\d\d?(?:/(?:\d\d){1,2})?|\d{4}/\d\d/\d\d)(?![\w/])`),
  // 1990's, 80's
  rule(raw`\d{1,3}0's${WORD_END}`),
  // 5 of 5kg, 9:30 of 9:30pm
  rule(raw`\d[\d.,:]{0,20}(?<=\d)(?=([ap]\.m|[A-Za-z]{1,8})${WORD_END})`, listed(UNITS)),
  // 1,250.75, 10:30, 2.4.1, v1.2, 1,000th
  rule(raw`(?:[A-Za-z]{0,3}\d+(?:[.:]\d+|,\d{3}(?!\d))+)[\w]*`),
  // w/o, b/c, n/a, w/, US$, C++, C#
  rule(raw`(?:[A-Za-z]/[A-Za-z]|w/out)(?![\w/])|w/|(?:US|[ACU])\$|[Cc]\+\+|[CF]#${WORD_END}`),
  // uh-huh
  rule(raw`([A-Za-z]{1,2}-[A-Za-z]{2,4})${WORD_END}`, listed(HYPHENATED_WORDS)),
  // anti-war, O'Neill, AT&T, snake_case, os.path, f**k, Kafka-esque
  rule(
    raw`[\w]+(?:(?:['${"`"}](?=\p{L})|_+|(?<=\p{Lu})&(?=\p{Lu})|(?<=\b\p{L})&(?=\p{L}\b)|(?<=\p{L})\*+(?=\p{Ll}))[\w]+)*`,
  ),
];

const SYMBOL_RULES: Rule[] = [
  // 's after a bracket or a period, '90s, '07
  rule(raw`'(?:s|(?<![\w]')\d\ds?(?!'))${WORD_END}`),
  // 'em
  rule(
    raw`(?<![\w])'([A-Za-z]{1,5})(?![\w'])`,
    keepIf(([, word]) => CLIPPED_WORDS.has(word) || /^Tw?[ai]s$/.test(word)),
  ),
  // .5
  rule(raw`(?<![\w.)])\.\d+`),
  // #tag, @name
  rule(raw`(?<![\w])[#@]\p{L}[\w_]+`),
  // :-) but not the colon and bracket of "(see below:)"
  rule(raw`(?:>?[:;=]['\-]?(?:\)+|\(+|[DPpO/|\]])|^\(:|\^_*\^|-_+-|<3)(?![\w/($])`),
  // ..., ?!
  rule("[.?!…]+"),
  // -->, <=
  rule("[\\-=]{1,8}>+|<[\\-=]+"),
  // Two single quotation marks that stand for a double one; but no other quotation marks or brackets run together.
  rule(raw`''|["'()\[\]{},;:]`),
  // --, ***, and any other symbol
  rule(raw`([^])\1*`),
];

const WORD_START = /[\p{L}\p{N}]/u;

function readWord(run: string, start: number): string {
  const rules = WORD_START.test(run[start]) ? WORD_RULES : SYMBOL_RULES;
  const word = firstMatch(rules, run, start);
  return rules === WORD_RULES ? withAffixes(word, run, start) : word;
}

function firstMatch(rules: Rule[], run: string, start: number): string {
  for (const { pattern, check } of rules) {
    pattern.lastIndex = start;
    const match = pattern.exec(run);
    const word = match && (check ? check(match) : match[0]);
    if (word) return word;
  }
  throw new Error("The last rule of each list takes any character.");
}

/** Takes in what a hyphen joins to a prefix, and a suffix that a hyphen joins to the word. */
function withAffixes(first: string, run: string, start: number): string {
  let [part, end] = [first, start + first.length];
  while (run[end] === "-" && WORD_START.test(run[end + 1] ?? "")) {
    const next = firstMatch(WORD_RULES, run, end + 1);
    const prefixed = HYPHEN_PREFIXES.has(part.toLowerCase()) && !/^(?:the|and|to|in|of)$/.test(next);
    if (!prefixed && !HYPHEN_SUFFIXES.has(next)) break;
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
