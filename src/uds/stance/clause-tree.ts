import { RENAMED_IN_V2 } from "../../syntax/ud-version.js";
import type { Word } from "../../syntax/word.js";
import { lemmaOf } from "../../text/lemmas.js";
import { normalizeWord } from "../../text/normalize.js";

/** How a clause's first verb is inflected. A `bare` clause has a plain verb, a participle or no verb. */
export type Form = "finite" | "to" | "ing" | "bare";

const SETS_OFF = /^([,(]|--)$/;

const CLITICS = new Map(
  "n't not, nt not, ca can, wo will, sha shall, 'll will, ll will, 'm am, m am, 're are, re are, 've have, ve have, gon going, wan want, na to"
    .split(", ")
    .map((pair) => pair.split(" ") as [string, string]),
);

/**
 * A tree of either UD version, read as v2. It guesses the lemmas and Penn tags that a user's own tree may lack.
 * Positions count from 1, and 0 stands for "no word" in arguments and results alike.
 */
export class ClauseTree {
  readonly length: number;
  readonly #spellings = [""];
  readonly #relations = [""];
  readonly #heads = [0];
  readonly #dependents: number[][] = [[]];

  constructor(private readonly words: readonly Word[]) {
    this.length = words.length;
    for (const { text, upos, head } of words) {
      this.#heads.push(head);
      const spelling = normalizeWord(text).toLowerCase();
      if (spelling === "'s" && upos === "PRON") this.#spellings.push("us");
      else this.#spellings.push((!/^(PROPN|NOUN|ADP|X|NUM|ADJ)$/.test(upos) && CLITICS.get(spelling)) || spelling);
      this.#dependents.push([]);
    }
    for (let word = 1; word <= words.length; word++) {
      this.#relations.push(this.#relationInV2(word));
      this.#dependents[this.head(word)].push(word);
    }
  }

  /** Moves a word, with all below it. The new head must not be one of those. */
  attach(word: number, head: number, relation: string): void {
    const siblings = this.#dependents[this.head(word)];
    siblings.splice(siblings.indexOf(word), 1);
    this.#dependents[head] = [...this.#dependents[head], word].sort((a, b) => a - b);
    this.#heads[word] = head;
    this.#relations[word] = relation;
  }

  outerSubject(clause: number): number {
    return this.find(clause, /^outer:subject/);
  }

  #relationInV2(word: number): string {
    const { deprel, head } = this.words[word - 1];
    if (deprel === "neg") return this.word(word) === "no" ? "det" : "advmod";

    if (/^nmod(?!:poss)/.test(deprel) && /^(VERB|AUX|ADJ|ADV)$/.test(this.upos(head))) return `obl${deprel.slice(4)}`;
    return RENAMED_IN_V2.get(deprel) ?? deprel;
  }

  /** In lower case, with clitics spelled out. */
  word(word: number): string {
    return this.#spellings[word] ?? "";
  }

  lemma(word: number): string {
    const lemma = this.words[word - 1]?.lemma ?? "_";
    if (lemma !== "_") return lemma.toLowerCase();
    return lemmaOf(this.word(word), this.isVerb(word) ? "VBD" : this.upos(word) === "NOUN" ? "NNS" : "");
  }

  upos(word: number): string {
    return this.words[word - 1]?.upos ?? "";
  }

  /** The Penn tag. Only those of verbs and nouns are guessed. */
  tag(word: number): string {
    const tag = this.words[word - 1]?.xpos ?? "";
    if (tag !== "_") return tag;
    const spelling = this.word(word);
    const isBase = spelling === this.lemma(word);
    if (!this.isVerb(word)) return this.upos(word) === "NOUN" && !isBase ? "NNS" : "";
    if (/^(can|could|may|might|must|shall|should|will|would)$/.test(spelling)) return "MD";
    const isAuxiliary = /^(aux|cop)/.test(this.relation(word));
    const clause = isAuxiliary ? this.head(word) : word;
    const isFirst = this.verbs(clause)[0] === word;
    if (isBase)
      return isFirst && (isAuxiliary || this.find(clause, /^(nsubj|conj)/)) && !this.#hasTo(clause) ? "VBP" : "VB";
    if (/ing$/.test(spelling)) return "VBG";
    if (!isFirst || /^(acl|xcomp)$/.test(this.relation(word))) return "VBN";
    return /^(am|are)$/.test(spelling) ? "VBP" : /(?<!wa)s$/.test(spelling) ? "VBZ" : "VBD";
  }

  isVerb(word: number): boolean {
    return this.upos(word) === "VERB" || this.upos(word) === "AUX";
  }

  head(word: number): number {
    return this.#heads[word] ?? 0;
  }

  relation(word: number): string {
    return this.#relations[word] ?? "";
  }

  is(word: number, spelling: RegExp): boolean {
    return spelling.test(this.word(word));
  }

  dependents(head: number): readonly number[] {
    return (head > 0 && this.#dependents[head]) || [];
  }

  under(head: number, relation: RegExp): number[] {
    return this.dependents(head).filter((word) => relation.test(this.#relations[word]));
  }

  /** The first dependent with this relation and spelling. */
  find(head: number, relation: RegExp, spelling?: RegExp): number {
    for (const word of this.dependents(head)) {
      if (relation.test(this.#relations[word]) && (!spelling || this.is(word, spelling))) return word;
    }
    return 0;
  }

  /** A word and all below it, ascending, less the branches that `cut` picks. */
  subtree(root: number, cut?: (word: number) => boolean): number[] {
    const words = [root];
    for (const word of words) for (const below of this.#dependents[word]) if (!cut?.(below)) words.push(below);
    return words.sort((a, b) => a - b);
  }

  /** A clause's auxiliaries, copula and verb, in order. */
  verbs(clause: number): number[] {
    const auxiliaries = this.under(clause, /^(aux|cop)/).filter((word) => this.word(word) !== "to");
    return this.isVerb(clause) ? [...auxiliaries, clause] : auxiliaries;
  }

  form(clause: number): Form {
    const tag = this.tag(this.verbs(clause)[0] ?? 0);
    if (/^(VB[DPZ]|MD)/.test(tag)) return "finite";
    return this.#hasTo(clause) && tag !== "VBG" ? "to" : tag === "VBG" ? "ing" : "bare";
  }

  #hasTo(clause: number): boolean {
    return this.find(clause, /^(mark|aux)/, /^to$/) > 0;
  }

  isPassive(clause: number): boolean {
    if (this.find(clause, /:pass$/)) return true;
    if (this.tag(clause) !== "VBN" || this.verbs(clause).length > 1) return false;
    if (this.relation(clause) === "conj") return this.isPassive(this.head(clause));
    return !this.find(clause, /^(nsubj|obj)/);
  }

  /** Where a phrase begins, by its chain of leftmost dependents. */
  firstWord(head: number): number {
    let first = head;
    while (this.dependents(first)[0] < first) [first] = this.dependents(first);
    return first;
  }

  /** Whether a comma, dash or bracket sets a phrase off from the words before it. */
  isSetOff(head: number): boolean {
    const start = this.firstWord(head);
    return this.is(start, SETS_OFF) || this.is(start - 1, SETS_OFF);
  }

  /** The words that introduce a clause or phrase, as one string: "as if", "instead of", "in order to". */
  opener(head: number): string {
    return this.under(head, /^(mark|case)/)
      .flatMap((word) => [word, ...this.under(word, /^fixed/)])
      .map((word) => this.word(word))
      .join(" ");
  }

  /** The "and", "or" or "but" that joins a later conjunct to those before it. In a list, the last one serves all. */
  coordinator(conjunct: number): string {
    const first = this.head(conjunct);
    const all = [first, ...this.under(first, /^conj/)].flatMap((each) => this.under(each, /^cc$/));
    const earlier = this.under(first, /^conj/).findLast((each) => each < conjunct) ?? first;
    return this.word(all.find((word) => word > earlier) ?? 0);
  }
}
