import { normalizeWord } from "../../text/normalize.js";
import { depthOf } from "../notation/tree.js";
import { type AtomParts, atomsOf, MAX_DEPTH, nameAtom, parseAtom, parseUlf, type Ulf } from "../notation.js";
import { checkUlf } from "../types/check.js";
import type { Span } from "./coding.js";
import { CONTINUES, fillWord, isOwnAtom, SILENT, slotCount } from "./labels.js";
import { mend } from "./mend.js";
import { bestParse, type Candidates, type Leaf, type Parse, type SpanLabel } from "./search.js";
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

/** Chosen on dev. */
const TUNING = {
  /** A span with a lower score is not labelled. */
  lowestBracket: -3.5,
  spansPerWord: 3,
  /** How many labels of a word or span are tried, and how far they may be behind its best. */
  labels: 8,
  labelMargin: 8,
  /** Each search for a well-typed ULF strays further from the best choices, and takes longer. */
  searches: [
    { margin: 3, width: 3, mostWords: 50 },
    { margin: 9, width: 8, mostWords: 22 },
  ],
  /** How much score a well-typed ULF may cost. */
  typeWorth: 20,
  /** The network is trained on spans one by one, which makes it give too few. */
  bracketBonus: 2.5,
  vocativeWithoutComma: 4,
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
  readonly #vocatives: { words: number[]; spans: number[] };
  readonly #typing = new Typing();

  constructor(labels: { words: string[]; spans: string[] }) {
    this.#wordLabels = labels.words.map((label) => {
      const form = parseUlf(label);
      const own = atomsOf(form).find(isOwnAtom);
      return own ? { form, own: parseAtom(own), operators: atomsOf(form) } : undefined;
    });
    this.#spanLabels = labels.spans.map((text) => parseUlf(text)).map((label) => ({ label, slots: slotCount(label) }));
    [this.#silent, this.#continues] = [labels.words.indexOf(SILENT), labels.words.indexOf(CONTINUES)];
    const vocativesOf = (set: string[]): number[] => [...set.keys()].filter((id) => set[id].includes("(voc "));
    this.#vocatives = { words: vocativesOf(labels.words), spans: vocativesOf(labels.spans) };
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
    this.#applyPriors(scores, spans, spanScores);
    const ulf = this.#search((margin) => this.#candidates(scores, spans, spanScores, margin), scores.words.length);
    return ulf !== undefined && depthOf(ulf) < MAX_DEPTH ? ulf : asPhrase(scores);
  }

  /** Each search for a well-typed ULF strays further from the network's choices, and costs more. */
  /** Dropping a word or calling it a vocative would make almost anything well typed, so both are made harder, in place. */
  #applyPriors({ words, labels }: WordScores, spans: Span[], spanScores: Float32Array[]): void {
    const isWord = words.map(({ text }) => /[\p{L}\p{N}]/u.test(text));
    const doubtVocative = (row: Float32Array, ids: number[], { first, last }: Span): void => {
      const runsOn = (isWord[first - 1] && words[first - 1].xpos !== "UH") || isWord[last + 1];
      if (runsOn) for (const id of ids) row[id] -= TUNING.vocativeWithoutComma;
    };
    labels.forEach((row, at) => {
      doubtVocative(row, this.#vocatives.words, { first: at, last: at });
      if (isWord[at] && row.some((score) => score > row[this.#silent])) row[this.#silent] = Number.NEGATIVE_INFINITY;
    });
    for (const [at, span] of spans.entries()) doubtVocative(spanScores[at], this.#vocatives.spans, span);
  }

  #search(candidatesWithin: (margin: number) => Candidates, words: number): Ulf | undefined {
    const near = candidatesWithin(TUNING.searches[0].margin);
    const free = bestParse(near) ?? bestParse(candidatesWithin(Number.MAX_VALUE));
    if (!free) return undefined;
    if (checkUlf(free.ulf).length === 0) return free.ulf;
    let best: Parse | undefined;
    for (const [round, { mostWords, ...beam }] of TUNING.searches.entries()) {
      if (words > mostWords) break;
      const typed = bestParse(round === 0 ? near : candidatesWithin(beam.margin), { ...beam, typing: this.#typing });
      if (typed && typed.score > (best?.score ?? free.score - TUNING.typeWorth)) best = typed;
      // What this search left out would cost more than it has lost.
      if (best && best.score > free.score - beam.margin) break;
    }
    return best?.ulf ?? mend(free.ulf);
  }

  /** The choices that are at most `margin` behind the best for their word or span, and the spans that could be roots. */
  #candidates(scores: WordScores, spans: Span[], spanScores: Float32Array[], margin: number): Candidates {
    const { labels, brackets } = scores;
    const choices = labels.map((row) => bestFew(row, margin));
    const cost = (word: number, label: number): number => labels[word][label] - labels[word][choices[word][0]];
    const leaves: Leaf[] = [];
    choices.forEach((ids, first) => {
      let continued = 0;
      for (let last = first; last === first || choices[last]?.includes(this.#continues); last++) {
        if (last > first) continued += cost(last, this.#continues);
        if (continued < -Math.min(margin, TUNING.labelMargin)) break;
        for (const id of ids) {
          const label = this.#wordLabels[id];
          if (label) leaves.push(leafOf(label, scores, { first, last }, cost(first, id) + continued));
        }
      }
    });
    const silent = labels.map((_, word) => cost(word, this.#silent));
    const isSpoken = (score: number): boolean => score <= -margin;
    const [firstSpoken, lastSpoken] = [silent.findIndex(isSpoken), silent.findLastIndex(isSpoken)];
    const scoreOf = ({ first, last }: Span): number => brackets[first][last] + TUNING.bracketBonus;
    const labelled: Candidates["spans"] = [];
    spans.forEach((span, at) => {
      const { first, last } = span;
      if (scoreOf(span) <= -margin && (first > firstSpoken || last < lastSpoken)) return;
      const [row, ids] = [spanScores[at], bestFew(spanScores[at], margin)];
      const labelOf = (id: number): SpanLabel => {
        const { label, slots } = this.#spanLabels[id];
        return { label, slots, score: scoreOf(span) + row[id] - row[ids[0]] };
      };
      labelled.push({ first, last, labels: ids.map(labelOf) });
    });
    return {
      silent: silent.map((score) => (isSpoken(score) ? Number.NEGATIVE_INFINITY : score)),
      leaves,
      spans: labelled,
    };
  }
}

/** Spelling waits until a search asks for the form, which for most leaves it never does. */
function leafOf({ form, own, operators }: WordLabel, { words, offset }: WordScores, span: Span, score: number): Leaf {
  const { first, last } = span;
  let spelled: Ulf | undefined;
  const spell = (): Ulf => {
    const spoken = words.slice(first, last + 1);
    const positions = spoken.map((_, at) => offset + first + at + 1);
    spelled = fillWord(form, spellAtom(own, operators, spoken, positions));
    return spelled;
  };
  return { first, last, score, form: () => spelled ?? spell() };
}

/** The places of the highest scores, best first. */
function bestFew(scores: Float32Array, margin: number): number[] {
  let highest = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < scores.length; at++) if (scores[at] > highest) highest = scores[at];
  const lowest = highest - Math.min(margin, TUNING.labelMargin);
  const places: number[] = [];
  for (let at = 0; at < scores.length; at++) if (scores[at] > lowest) places.push(at);
  return places.length > 1 ? places.sort((a, b) => scores[b] - scores[a]).slice(0, TUNING.labels) : places;
}

/** For a sentence such as "* * *", in which no word has an atom. */
function asPhrase({ words, offset }: WordScores): Ulf {
  const positions = words.map((_, at) => offset + at + 1);
  return ["pu", nameAtom(words.map(({ text }) => normalizeWord(text)).join(" "), "", positions)];
}
