// Two analyses of one text may cut it differently. The CoNLL 2018 shared task (Zeman et al. 2018, section 5) lays both
// over the text without its spaces: plain words pair up if they cover the same characters, and the words of multiword
// tokens, which need not spell their token, by the longest common subsequence of their forms.
import { PurportError } from "../errors.js";
import type { ConlluSentence } from "../syntax/conllu.js";
import type { Word } from "../syntax/word.js";

/** A stretch of the text without its spaces. */
export interface Stretch {
  start: number;
  end: number;
}

/** A word with the stretch of its whole token. */
export interface PlacedWord extends Stretch {
  word: Word;
  multiword: boolean;
  /** Its sentence's words, to which heads refer. */
  sentence: PlacedWord[];
}

export interface PlacedText {
  characters: string;
  sentences: (Stretch & { line: number })[];
  tokens: Stretch[];
  words: PlacedWord[];
}

export function placeWords(sentences: ConlluSentence[]): PlacedText {
  const text: PlacedText = { characters: "", sentences: [], tokens: [], words: [] };
  for (const { words, extras, line } of sentences) {
    const sentenceStart = text.characters.length;
    const sentence: PlacedWord[] = [];
    while (sentence.length < words.length) {
      const index = sentence.length;
      const range = extras.find(({ after, token }) => token && after === index)?.token;
      const start = text.characters.length;
      text.characters += (range ?? words[index]).text.replace(/\p{Zs}/gu, "");
      const end = text.characters.length;
      text.tokens.push({ start, end });
      for (const word of words.slice(index, range?.last ?? index + 1)) {
        sentence.push({ start, end, word, multiword: range !== undefined, sentence });
      }
    }
    for (const word of sentence) text.words.push(word);
    text.sentences.push({ start: sentenceStart, end: text.characters.length, line });
  }
  return text;
}

/** The gold word for each predicted word that has one. Both must spell the same text. */
export function alignWords(gold: PlacedText, predicted: PlacedText): Map<PlacedWord, PlacedWord> {
  if (gold.characters !== predicted.characters) throw explainDifference(gold, predicted);
  const goldOf = new Map<PlacedWord, PlacedWord>();
  const cursors = [gold, predicted].map(({ words }): Cursor => ({ words, at: 0 }));
  const [golds, guesses] = cursors;
  while (current(golds) && current(guesses)) {
    const [truth, guess] = [golds.words[golds.at], guesses.words[guesses.at]];
    if (truth.multiword || guess.multiword) {
      for (const [first, second] of commonSubsequence(...takeMultiwordStretch(golds, guesses)))
        goldOf.set(second, first);
    } else if (truth.start === guess.start && truth.end === guess.end) {
      goldOf.set(guess, truth);
      for (const cursor of cursors) cursor.at++;
    } else (truth.start <= guess.start ? golds : guesses).at++;
  }
  return goldOf;
}

interface Cursor {
  words: PlacedWord[];
  at: number;
}

const current = ({ words, at }: Cursor): PlacedWord | undefined => words[at];

/** Takes from each side the words of the shortest stretch that no multiword token sticks out of. */
function takeMultiwordStretch(golds: Cursor, guesses: Cursor): [PlacedWord[], PlacedWord[]] {
  const [opener, other] = golds.words[golds.at].multiword ? [golds, guesses] : [guesses, golds];
  let { start, end } = opener.words[opener.at];
  if (!other.words[other.at].multiword && other.words[other.at].start < start) other.at++;
  const [goldStart, guessStart] = [golds.at, guesses.at];
  const within = (word?: PlacedWord) => word && (word.multiword ? word.start < end : word.end <= end);
  const place = (cursor: Cursor) => current(cursor)?.start ?? Infinity;
  while (within(current(golds)) || within(current(guesses))) {
    const earlier = place(golds) <= place(guesses) ? golds : guesses;
    const word = earlier.words[earlier.at++];
    if (word.multiword) end = Math.max(end, word.end);
  }
  return [golds.words.slice(goldStart, golds.at), guesses.words.slice(guessStart, guesses.at)];
}

/** The pairs of a longest common subsequence of forms, whatever their case. */
function commonSubsequence(first: PlacedWord[], second: PlacedWord[]): [PlacedWord, PlacedWord][] {
  const same = (i: number, j: number) => first[i].word.text.toLowerCase() === second[j].word.text.toLowerCase();
  // longest[i][j] is for what is left from first[i] and second[j] on.
  const longest = Array.from({ length: first.length + 1 }, () => new Array<number>(second.length + 1).fill(0));
  for (let i = first.length - 1; i >= 0; i--) {
    for (let j = second.length - 1; j >= 0; j--) {
      longest[i][j] = same(i, j) ? longest[i + 1][j + 1] + 1 : Math.max(longest[i + 1][j], longest[i][j + 1]);
    }
  }
  const pairs: [PlacedWord, PlacedWord][] = [];
  for (let i = 0, j = 0; i < first.length && j < second.length; ) {
    if (same(i, j)) pairs.push([first[i++], second[j++]]);
    else if (longest[i][j] === longest[i + 1][j]) i++;
    else j++;
  }
  return pairs;
}

function explainDifference(gold: PlacedText, predicted: PlacedText): PurportError {
  let at = 0;
  while (gold.characters[at] === predicted.characters[at]) at++;
  const describe = ({ characters, sentences }: PlacedText) => {
    const index = sentences.findIndex(({ end }) => end > at);
    if (index < 0) return "has ended";
    const { line } = sentences[index];
    return `has "${characters.slice(at, at + 20)}" in sentence ${index + 1}${line ? ` (from line ${line})` : ""}`;
  };
  return new PurportError(
    `The texts differ: the gold ${describe(gold)} where the prediction ${describe(predicted)}. ` +
      "Only spaces may differ, so parse the gold file's own text.",
  );
}
