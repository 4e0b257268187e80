// The corpus's annotators were divided over negated predicates: for "did not sign", about half rated the signing and
// half the not signing. A model that learns from them is undecided on the plainest denial, so the tree settles it.

import type { Word } from "../syntax/word.js";
import { normalizeWord } from "../text/normalize.js";
import type { UdsGraph } from "./graph.js";

const FACTUAL = "factuality-factual";
/** About what the corpus gives an event that its annotators agree did not happen. */
const DENIED = -1;

const NEGATIVE = /^(not|n't|nt|never|no|neither|nor|nobody|noone|nothing|none|nowhere)$/i;
const NEGATIVE_PRONOUN = /^(nobody|noone|nothing|none|neither)$/i;
const NEGATIVE_DETERMINER = /^(no|neither)$/i;
/** "no longer signs" and "not even signed" deny the predicate; "not surprisingly, signed" does not. */
const PASSES_NEGATION_ON = /^(longer|more|ever|even|yet|once|really|quite)$/i;
/** "not only signed" and "did not sign until May" say that it happened. */
const ADDS = /^(only|merely)$/i;
const UNTIL = /^(until|till)$/i;

/** Makes the factuality of each predicate that the tree negates clearly negative. */
export function applyNegation({ nodes }: UdsGraph, words: readonly Word[]): void {
  if (!words.some(({ text }) => NEGATIVE.test(normalizeWord(text)))) return;
  const tree = new NegationReader(words);
  for (const { type, head, attributes } of nodes) {
    if (type === "predicate" && tree.isDenied(head)) attributes[FACTUAL] = Math.min(attributes[FACTUAL], DENIED);
  }
}

/** PredPatt lends a predicate's "not" to every conjunct, even in "did not sign but left". This takes it back there. */
export function dropLentNegation({ nodes }: UdsGraph, words: readonly Word[]): void {
  for (const node of nodes) {
    const { deprel, head: first } = words[node.head - 1];
    if (node.type !== "predicate" || deprel !== "conj") continue;
    const own = node.span.filter(
      (position) => words[position - 1].deprel !== "neg" || words[position - 1].head !== first,
    );
    if (own.length < node.span.length && !new NegationReader(words).isDenied(node.head)) node.span = own;
  }
}

/** Reads trees of either UD version. */
class NegationReader {
  readonly #dependents: number[][];

  constructor(private readonly words: readonly Word[]) {
    this.#dependents = Array.from({ length: words.length + 1 }, () => []);
    for (const [index, { head }] of words.entries()) this.#dependents[head].push(index + 1);
  }

  isDenied(predicate: number): boolean {
    const modifiers = this.#under(predicate, /^(advcl|nmod|obl)/);
    if (modifiers.some((modifier) => this.#has(modifier, /^(mark|case)/, UNTIL))) return false;
    const adverbs = this.#under(predicate, /^(neg|advmod|det|cc:preconj)/).filter((adverb) =>
      this.#negatesItsHead(adverb),
    );
    const participants = this.#under(predicate, /^(nsubj|dobj|obj)/).filter((noun) => this.#namesNothing(noun));
    // Two negatives may cancel or agree ("didn't see nothing"), which is left to the model.
    const negatives = Math.min(adverbs.length, 1) + participants.length;
    return negatives === 0 ? this.#sharesDenial(predicate) : negatives === 1;
  }

  #negatesItsHead(adverb: number): boolean {
    if (this.#is(adverb, NEGATIVE)) return !this.#is(adverb + 1, ADDS);
    return this.#is(adverb, PASSES_NEGATION_ON) && this.#has(adverb, /^(neg|advmod|det)/, NEGATIVE);
  }

  #namesNothing(noun: number): boolean {
    // "ate nothing but rice" is eating.
    if (this.#is(noun + 1, /^(but|except)$/i)) return false;
    return this.#is(noun, NEGATIVE_PRONOUN) || this.#has(noun, /^(neg|det|cc:preconj)/, NEGATIVE_DETERMINER);
  }

  /** "did not sign or read" denies both, and "did not sign but left" only the first. */
  #sharesDenial(predicate: number): boolean {
    const { head: first, deprel } = this.words[predicate - 1];
    if (deprel !== "conj" || first === 0) return false;
    const coordinators = [first, ...this.#under(first, /^conj/)].flatMap((conjunct) => this.#under(conjunct, /^cc$/));
    const later = coordinators.filter((coordinator) => coordinator > first);
    const coordinator = later.findLast((each) => each < predicate) ?? later[0];
    if (this.#is(coordinator, /^nor$/i)) return true;
    return (
      this.#is(coordinator, /^or$/i) && this.#under(predicate, /^(nsubj|aux)/).length === 0 && this.isDenied(first)
    );
  }

  #under(head: number, relation: RegExp): number[] {
    return this.#dependents[head].filter((dependent) => relation.test(this.words[dependent - 1].deprel));
  }

  #has(head: number, relation: RegExp, spelling: RegExp): boolean {
    return this.#under(head, relation).some((dependent) => this.#is(dependent, spelling));
  }

  #is(position: number, spelling: RegExp): boolean {
    return spelling.test(normalizeWord(this.words[position - 1]?.text ?? ""));
  }
}
