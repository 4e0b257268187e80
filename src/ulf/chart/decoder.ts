import { normalizeWord } from "../../text/normalize.js";
import { depthOf } from "../notation/tree.js";
import { type AtomParts, atomsOf, MAX_DEPTH, nameAtom, parseAtom, parseUlf, type Ulf } from "../notation.js";
import { checkUlf } from "../types/check.js";
import type { Span } from "./coding.js";
import { CONTINUES, fillWord, isOwnAtom, SILENT, slotCount } from "./labels.js";
import { mend } from "./mend.js";
import { bestParse, type Candidates, type Leaf } from "./search.js";
import { type SpelledWord, spellAtom } from "./stems.js";
import { Typing } from "./typing.js";

/** What the network says of a sentence's words. Scores are logarithms, of odds or of unnormalised probabilities. */
export interface WordScores {
  words: SpelledWord[];
  /** How many words of the sentence come before these. */
  offset: number;
  /** For each word, the score of each word label. */
  labels: Float32Array[];
  /** `[first][last]`: the score of that span's being a constituent. */
  brackets: Float32Array[];
}

export const TUNING = {
  /** A span with a lower score is not labelled. */
  lowestBracket: -5,
  spansPerWord: 3,
  /** How many labels of a word or span are tried, and how far they may be behind its best. */
  labels: 8,
  labelMargin: 8,
  beamWidth: 12,
  /** How much score a well-typed ULF may cost. */
  typeWorth: 12,
  bracketBonus: 0,
};

interface WordLabel {
  form: Ulf;
  own: AtomParts;
  operators: string[];
}

/** Turns the network's scores into a ULF whose atoms have word positions. */
export class ChartDecoder {
  readonly #wordLabels: (WordLabel | undefined)[];
  readonly #spanLabels: { label: Ulf; slots: number }[];
  readonly #silent: number;
  readonly #continues: number;
  readonly #typing = new Typing();

  constructor(labels: { words: string[]; spans: string[] }) {
    this.#wordLabels = labels.words.map((label) => {
      const form = parseUlf(label);
      const own = atomsOf(form).find(isOwnAtom);
      return own ? { form, own: parseAtom(own), operators: atomsOf(form) } : undefined;
    });
    this.#spanLabels = labels.spans.map((text) => parseUlf(text)).map((label) => ({ label, slots: slotCount(label) }));
    [this.#silent, this.#continues] = [labels.words.indexOf(SILENT), labels.words.indexOf(CONTINUES)];
  }

  /** The spans worth labelling: the likely ones, and the one that holds all the words that are not silent. */
  spansToLabel({ labels, brackets }: WordScores): Span[] {
    const likely: Span[] = [];
    brackets.forEach((row, first) => {
      for (let last = first + 1; last < labels.length; last++)
        if (row[last] > TUNING.lowestBracket) likely.push({ first, last });
    });
    const most = TUNING.spansPerWord * labels.length;
    if (likely.length > most) likely.sort((a, b) => brackets[b.first][b.last] - brackets[a.first][a.last]).splice(most);
    const isSpoken = (scores: Float32Array): boolean => scores.some((score) => score > scores[this.#silent]);
    const [first, last] = [labels.findIndex(isSpoken), labels.findLastIndex(isSpoken)];
    const known = first === last || likely.some((span) => span.first === first && span.last === last);
    return known ? likely : [...likely, { first, last }];
  }

  /** The best ULF, or the best well-typed one if that is not far behind. `spanScores` has a row for each span. */
  decode(scores: WordScores, spans: Span[], spanScores: Float32Array[]): Ulf {
    const ulf = this.#search(this.#candidates(scores, spans, spanScores));
    return ulf !== undefined && depthOf(ulf) < MAX_DEPTH ? ulf : asPhrase(scores);
  }

  #search(candidates: Candidates): Ulf | undefined {
    const free = bestParse(candidates);
    if (!free) return undefined;
    if (checkUlf(free.ulf).length === 0) return free.ulf;
    const typed = bestParse(candidates, { typing: this.#typing, width: TUNING.beamWidth, margin: TUNING.typeWorth });
    if (typed && typed.score > free.score - TUNING.typeWorth) return typed.ulf;
    return mend(free.ulf);
  }

  #candidates(scores: WordScores, spans: Span[], spanScores: Float32Array[]): Candidates {
    const { labels, brackets } = scores;
    const choices = labels.map(bestFew);
    const cost = (word: number, label: number): number => labels[word][label] - labels[word][choices[word][0]];
    const leaves = choices.flatMap((ids, first) => {
      const found: Leaf[] = [];
      let continued = 0;
      for (let last = first; last === first || choices[last]?.includes(this.#continues); last++) {
        if (last > first) continued += cost(last, this.#continues);
        if (continued < -TUNING.labelMargin) break;
        for (const id of ids) {
          const label = this.#wordLabels[id];
          const form = () => spell(label as WordLabel, scores, { first, last });
          if (label) found.push({ first, last, score: cost(first, id) + continued, form });
        }
      }
      return found;
    });
    return {
      silent: labels.map((_, word) => cost(word, this.#silent)),
      leaves,
      spans: spans.map(({ first, last }, at) => {
        const [row, ids] = [spanScores[at], bestFew(spanScores[at])];
        const offset = brackets[first][last] + TUNING.bracketBonus - row[ids[0]];
        return { first, last, labels: ids.map((id) => ({ ...this.#spanLabels[id], score: offset + row[id] })) };
      }),
    };
  }
}

function spell({ form, own, operators }: WordLabel, { words, offset }: WordScores, { first, last }: Span): Ulf {
  const spoken = words.slice(first, last + 1);
  const positions = spoken.map((_, at) => offset + first + at + 1);
  return fillWord(form, spellAtom(own, operators, spoken, positions));
}

/** The places of the highest scores, best first. */
function bestFew(scores: Float32Array): number[] {
  let highest = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < scores.length; at++) if (scores[at] > highest) highest = scores[at];
  const lowest = highest - TUNING.labelMargin;
  const places: number[] = [];
  for (let at = 0; at < scores.length; at++) if (scores[at] > lowest) places.push(at);
  return places.sort((a, b) => scores[b] - scores[a]).slice(0, TUNING.labels);
}

/** For a sentence such as "* * *", in which no word has an atom. */
function asPhrase({ words, offset }: WordScores): Ulf {
  const positions = words.map((_, at) => offset + at + 1);
  return ["pu", nameAtom(words.map(({ text }) => normalizeWord(text)).join(" "), "", positions)];
}
