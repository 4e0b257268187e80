import type { ConlluSentence } from "../syntax/conllu.js";
import { fScore } from "./f-score.js";
import { alignWords, type PlacedWord, placeWords, type Stretch } from "./word-alignment.js";

/** Each is an F1, as a fraction of 1. */
export type Conll18Scores = Record<
  | "tokens"
  | "sentences"
  | "words"
  | "upos"
  | "xpos"
  | "uFeats"
  | "allTags"
  | "lemmas"
  | "uas"
  | "las"
  | "clas"
  | "mlas"
  | "blex",
  number
>;

/** The scores of the CoNLL 2018 shared task (Zeman et al. 2018). The two sides may cut the same text differently. */
export function scoreConll18(gold: ConlluSentence[], predicted: ConlluSentence[]): Conll18Scores {
  const [goldText, predictedText] = [placeWords(gold), placeWords(predicted)];
  const goldOf = alignWords(goldText, predictedText);

  const head: Agreement = (truth, guess) => {
    const [goldHead, guessedHead] = [headOf(truth), headOf(guess)];
    return goldHead && guessedHead ? goldOf.get(guessedHead) === goldHead : truth.word.head === guess.word.head;
  };
  const functionWords: Agreement = (truth, guess) => {
    const [truths, guesses] = [functionWordsOf(truth), functionWordsOf(guess)];
    const agree = (each: PlacedWord, index: number) =>
      goldOf.get(guesses[index]) === each && [relation, upos, features].every((test) => test(each, guesses[index]));
    return truths.length === guesses.length && truths.every(agree);
  };
  const score = (tests: Agreement[], counts: (word: PlacedWord) => boolean = () => true) => {
    let matched = 0;
    for (const [guess, truth] of goldOf) if (counts(truth) && tests.every((test) => test(truth, guess))) matched++;
    const [gold, predicted] = [goldText, predictedText].map(({ words }) => words.filter(counts).length);
    return fScore([{ matched, gold, predicted }]).f1;
  };

  return {
    tokens: scoreStretches(goldText.tokens, predictedText.tokens),
    sentences: scoreStretches(goldText.sentences, predictedText.sentences),
    words: score([]),
    upos: score([upos]),
    xpos: score([xpos]),
    uFeats: score([features]),
    allTags: score([upos, xpos, features]),
    lemmas: score([lemma]),
    uas: score([head]),
    las: score([head, relation]),
    clas: score([head, relation], isContentWord),
    mlas: score([head, relation, upos, features, functionWords], isContentWord),
    blex: score([head, relation, lemma], isContentWord),
  };
}

const CONTENT_RELATIONS = new Set(
  `nsubj obj iobj csubj ccomp xcomp obl vocative expl dislocated advcl advmod discourse nmod appos nummod acl amod conj
   fixed flat compound list parataxis orphan goeswith reparandum root dep`.split(/\s+/),
);
const FUNCTION_RELATIONS = new Set(["aux", "cop", "mark", "det", "clf", "case", "cc"]);
const UNIVERSAL_FEATURE =
  /^(?:PronType|NumType|Poss|Reflex|Foreign|Abbr|Gender|Animacy|Number|Case|Definite|Degree|VerbForm|Mood|Tense|Aspect|Voice|Evident|Polarity|Person|Polite)=/;

/** Whether a predicted word has something right that its gold word has. */
type Agreement = (truth: PlacedWord, guess: PlacedWord) => boolean;

const upos: Agreement = (truth, guess) => truth.word.upos === guess.word.upos;
const xpos: Agreement = (truth, guess) => truth.word.xpos === guess.word.xpos;
const lemma: Agreement = (truth, guess) => truth.word.lemma === "_" || truth.word.lemma === guess.word.lemma;
const relation: Agreement = (truth, guess) => universalRelation(truth) === universalRelation(guess);
const features: Agreement = (truth, guess) =>
  truth.word.feats === guess.word.feats || universalFeatures(truth) === universalFeatures(guess);

const headOf = ({ sentence, word }: PlacedWord): PlacedWord | undefined => sentence[word.head - 1];
const isContentWord = (word: PlacedWord) => CONTENT_RELATIONS.has(universalRelation(word));

function functionWordsOf(word: PlacedWord): PlacedWord[] {
  return word.sentence.filter((other) => headOf(other) === word && FUNCTION_RELATIONS.has(universalRelation(other)));
}

function universalRelation({ word: { deprel } }: PlacedWord): string {
  const colon = deprel.indexOf(":");
  return colon < 0 ? deprel : deprel.slice(0, colon);
}

function universalFeatures({ word }: PlacedWord): string {
  const universal = word.feats.split("|").filter((feature) => UNIVERSAL_FEATURE.test(feature));
  return universal.sort().join("|");
}

function scoreStretches(gold: Stretch[], predicted: Stretch[]): number {
  const ends = new Map(gold.map(({ start, end }) => [start, end]));
  const matched = predicted.filter(({ start, end }) => ends.get(start) === end).length;
  return fScore([{ matched, gold: gold.length, predicted: predicted.length }]).f1;
}
