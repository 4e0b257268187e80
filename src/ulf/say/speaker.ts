import type { Agreement, Bindings } from "./agreement.js";
import { type Phrase, wordsOf } from "./phrase.js";
import type { VerbForm } from "./verbs.js";
import { COMMA, PERIOD, START, type Word } from "./words.js";

/** What its place asks of a phrase. A phrase hands it on to its head. */
export interface Slot {
  /** Of an untensed verb. It overrides a tense, which is a slip in such a place. */
  form?: VerbForm;
  /** Of the verb's subject. Where there is none, the subject may follow the verb. */
  agreement?: Agreement;
  /** What stands between the first auxiliary and the verb: "not", an adverb, or the subject of a question. */
  infix?: Phrase[];
  /** A `question` becomes a `wh-question`, which must be inverted, once its question word has been fronted. */
  mood?: "command" | "question" | "wh-question";
  /** The ULF has put the subject after the verb, and would have written "do" if it had been said. */
  isInverted?: boolean;
  plural?: boolean;
  /** Under `mod-a`, as in "two feet taller". */
  isDegree?: boolean;
  /** Under `fquan`. */
  isProportion?: boolean;
  adverbial?: boolean;
  pronoun?: "subject" | "object";
  /** The verb or preposition whose complement this is. */
  governor?: Phrase;
  /** "Is follow", not "is following", after "all you have to do". */
  isBareAction?: boolean;
  /** "That it be postponed", after "suggest". */
  isMandated?: boolean;
  /** After an auxiliary or "to". */
  mayBeElided?: boolean;
}

/** The words so far, and what the phrases round the present one have bound. */
export class Speaker {
  readonly words: Word[] = [];
  bindings: Bindings = {};
  openQuotations = 0;
  private lastAction = "";

  constructor(private readonly realise: (speaker: Speaker, phrase: Phrase, slot: Slot) => void) {}

  say(phrase: Phrase, slot: Slot = {}): void {
    this.realise(this, phrase, slot);
  }

  sayAll(phrases: Phrase[], slot: Slot = {}): void {
    for (const phrase of phrases) this.say(phrase, slot);
  }

  sentence(phrase: Phrase): void {
    this.add(START);
    this.say(phrase);
    this.add(PERIOD);
  }

  add(...words: (string | Word)[]): void {
    for (const word of words) if (word) this.words.push(typeof word === "string" ? { text: word } : word);
  }

  /** Notes a verb phrase, and says whether it repeats the last one. Gold spells out what "if he can" leaves unsaid. */
  repeats(verbPhrase: Phrase): boolean {
    const last = this.lastAction;
    this.lastAction = wordsOf(verbPhrase).join(" ");
    return this.lastAction === last;
  }

  betweenCommas(speak: () => void): void {
    this.add(COMMA);
    speak();
    this.add(COMMA);
  }

  within(bindings: Bindings, speak: () => void): void {
    const outer = this.bindings;
    this.bindings = { ...outer, ...bindings };
    speak();
    this.bindings = outer;
  }
}
