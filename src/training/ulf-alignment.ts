// Finds the words of a ULF's atoms by their spelling. Silver ULFs come with positions, but those count a treebank's
// words and not ours, and one aligner for both sources gives both the same labels.

import { adjectiveOf, lemmaOf, singularOf } from "../text/lemmas.js";
import { normalizeWord } from "../text/normalize.js";
import { type Coding, encodeUlf, type Span } from "../ulf/chart/coding.js";
import { FUSED_WORDS, MARKER } from "../ulf/chart/stems.js";
import { type AtomParts, atomsOf, parseAtom, type Ulf } from "../ulf/notation.js";

const BE = /^(be|am|is|are|was|were|been|being|'s|'re|'m|ai|s|m|re)$/;

/** The operators that can be spoken, and how. */
const SPOKEN_OPERATORS = new Map(
  Object.entries({
    perf: /^(have|has|had|having|'ve|'s|'d|ve|s)$/,
    prog: BE,
    not: /^(not|n't|'t|nt|t)$/,
    to: /^(to|na|ta)$/,
    that: /^that$/,
    whether: /^(whether|if)$/,
    if: /^if$/,
    "'s": /^('s|'|s)$/,
    "?": /^[?!.]*\?[?!.]*$/,
    ".?": /^\?+$/,
    '"': /^("|``?|''?)$/,
    "(": /^[([{]$/,
    ")": /^[)\]}]$/,
  }),
);

const OTHER_STEMS = new Map(
  Object.entries({
    "'ll": ["will", "shall"],
    "'d": ["will", "would", "had", "have", "do"],
    "'s": ["be", "have", "us", "do"],
    "'em": ["them"],
    wo: ["will"],
    won: ["will"],
    ca: ["can"],
    sha: ["shall"],
    ya: ["you"],
    would: ["will"],
    could: ["can"],
    might: ["may"],
    should: ["shall"],
    an: ["a"],
    a: ["an"],
  }),
);

/** Open classes, whose atoms are spoken unless they stand for something left out. */
const isContent = ({ kind, tag, stem }: AtomParts): boolean =>
  kind !== "symbol" || (/^[nva]$/.test(tag) && !/^(ref\d*|be)$/.test(stem));

interface Match extends Span {
  weight: number;
}

interface Spellings {
  text: string;
  /** The letters and digits of the word, and then of each stem that it could have. */
  keys: string[];
}

export interface Alignment {
  coding: Coding;
  /** Whether every content atom found its words. */
  complete: boolean;
}

export function alignUlf(ulf: Ulf, texts: string[]): Alignment | undefined {
  const words = texts.map(spellingsOf);
  const atoms = atomsOf(ulf).map(parseAtom);
  const matches = atoms.map((atom) => matchesOf(atom, words));
  const anchors = inOrder(matches, texts.length);
  let coding = encodeUlf(ulf, anchors, texts);
  // What is out of order, as in "said he", is kept where swapping whole phrases explains it.
  atoms.forEach((atom, at) => {
    if (anchors[at] || !isContent(atom)) return;
    const isFree = ({ first, last }: Span) => anchors.every((used) => !used || used.last < first || used.first > last);
    for (const match of matches[at].filter(isFree)) {
      const swapped = encodeUlf(ulf, anchors.with(at, match), texts);
      if (swapped) [coding, anchors[at]] = [swapped, match];
      if (swapped) break;
    }
  });
  return coding && { coding, complete: atoms.every((atom, at) => anchors[at] || !isContent(atom)) };
}

const keyOf = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "") || text;

function spellingsOf(word: string): Spellings {
  const text = normalizeWord(word).toLowerCase();
  const stems = [text, lemmaOf(text, "VBD"), singularOf(text), adjectiveOf(text), ...(OTHER_STEMS.get(text) ?? [])];
  return { text, keys: [...new Set(stems.map(keyOf))] };
}

function matchesOf({ kind, stem, tag }: AtomParts, words: Spellings[]): Match[] {
  const single = (test: (text: string) => boolean, weight: number): Match[] =>
    words.flatMap(({ text }, at) => (test(text) ? [{ first: at, last: at, weight }] : []));
  if (kind === "symbol" && !tag && !/\d/.test(stem)) {
    const spoken = SPOKEN_OPERATORS.get(stem);
    return spoken ? single((text) => spoken.test(text), 2) : [];
  }
  const plain = normalizeWord(kind === "symbol" ? stem.replace(MARKER, "") : stem).toLowerCase();
  const key = keyOf(plain);
  const found: Match[] = [];
  const extend = (first: number, at: number, matched: number): void => {
    if (matched === key.length) found.push(withSigns({ first, last: at - 1, weight: 3 + at - first }, plain, words));
    else if (at < words.length) {
      const fitting = words[at].keys.filter((each) => key.startsWith(each, matched));
      for (const each of fitting) extend(first, at + 1, matched + each.length);
      if (matched > 0 && fitting.length === 0 && !/[\p{L}\p{N}]/u.test(words[at].text)) extend(first, at + 1, matched);
    }
  };
  for (let first = 0; first < words.length && key; first++) extend(first, first, 0);
  for (const [fused, part] of FUSED_WORDS) if (part.test(stem)) found.push(...single((text) => fused.test(text), 3));
  return found.length > 0 ? found : single((text) => areAlike(text, key), 1);
}

/** Takes in the sign of "$5" or "5%". */
function withSigns(match: Match, stem: string, words: Spellings[]): Match {
  const isSign = (word: Spellings | undefined, character?: string) =>
    word !== undefined && word.text === character && /[^\p{L}\p{N}]/u.test(character) && stem.length > 1;
  const first = match.first - Number(isSign(words[match.first - 1], stem[0]));
  return { ...match, first, last: match.last + Number(isSign(words[match.last + 1], stem.at(-1))) };
}

/** For misspelt and respelt stems: all but two letters are shared, at the start or the end. */
function areAlike(a: string, b: string): boolean {
  const shorter = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shorter && a[start] === b[start]) start++;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  return start > 0 && start + end >= Math.max(4, a.length - 2, b.length - 2);
}

/** The heaviest choice of matches that keeps the atoms' order. Of equal ones, that with the earliest words. */
function inOrder(matches: Match[][], wordCount: number): (Span | undefined)[] {
  // best[atom][word]: the weight to be had from that atom and word on.
  const best = Array.from({ length: matches.length + 1 }, () => new Float32Array(wordCount + 1));
  for (let atom = matches.length - 1; atom >= 0; atom--) {
    const row = best[atom];
    row.set(best[atom + 1]);
    for (const { first, last, weight } of matches[atom])
      row[first] = Math.max(row[first], weight + best[atom + 1][last + 1]);
    for (let word = wordCount - 1; word >= 0; word--) row[word] = Math.max(row[word], row[word + 1]);
  }
  let word = 0;
  return matches.map((options, atom) => {
    const chosen = options.find(
      ({ first, last, weight }) => first >= word && weight + best[atom + 1][last + 1] === best[atom][word],
    );
    if (chosen) word = chosen.last + 1;
    return chosen && { first: chosen.first, last: chosen.last };
  });
}
