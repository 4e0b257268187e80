// A parser's tokens: its marks, then the base model's pieces. A mark is one sign of spelling.ts, or a run of signs that
// is common in the training data, such as `symbol.pro ( ( pres`.

import { Tokenizer } from "@huggingface/tokenizers";
import * as z from "zod/mini";
import { adjectiveOf, lemmaOf, positiveOf } from "../text/lemmas.js";
import { normalizeWord } from "../text/normalize.js";
import { tokenize } from "../text/segment.js";
import { atomsOf, type Ulf } from "../ulf/notation.js";
import { BARE, CLOSE, END, isOperator, OPEN, spell, textOfSign } from "./spelling.js";

export interface Pair {
  sentence: string;
  ulf: Ulf;
}

/** What is learned from the training data. */
export const inventorySchema = z.object({
  /** The first marks. */
  signs: z.array(z.string()),
  /** Each further mark is two earlier ones in a row. */
  merges: z.array(z.tuple([z.int().check(z.nonnegative()), z.int().check(z.nonnegative())])),
  /** Pieces that ULFs use although their sentences do not suggest them, as in `you.pro` for an order. */
  unspoken: z.array(z.int().check(z.nonnegative())),
});
export type Inventory = z.infer<typeof inventorySchema>;

/** How often an operator, a run of signs, or an unspoken piece must occur to be kept. */
const LEAST = { operator: 3, run: 40, unspoken: 2 };
const MOST_UNSPOKEN = 200;
const CACHED_WORDS = 50_000;

/** The base model's tokenizer. */
export class Pieces {
  readonly #tokenizer: Tokenizer;
  readonly #cache = new Map<string, number[]>();

  /** `description` is the content of a tokenizer.json. */
  constructor(description: object) {
    // Without added tokens, "<|endoftext|>" in the text stays text.
    this.#tokenizer = new Tokenizer({ ...description, added_tokens: [] }, {});
  }

  /** Every word gets a space before it, so a stem has the pieces that it has within a sentence. */
  ofWords(text: string): number[] {
    return text.split(/\s+/).flatMap((word) => (word ? this.of(` ${word}`) : []));
  }

  of(text: string): number[] {
    if (this.#cache.size >= CACHED_WORDS) this.#cache.clear();
    if (!this.#cache.has(text)) this.#cache.set(text, this.#tokenizer.encode(text, { add_special_tokens: false }).ids);
    return this.#cache.get(text) as number[];
  }

  textOf(pieces: number[]): string {
    return this.#tokenizer.decode(pieces, { clean_up_tokenization_spaces: false });
  }

  /** The pieces of a sentence's words and of whatever stems they might have. */
  suggestedBy(sentence: string): Set<number> {
    const text = normalizeWord(sentence.replace(/\s+/g, " "));
    const tokens = tokenize(text).map((token) => token.text);
    const words = [...text.split(" "), ...tokens, ...(text.match(/[\p{L}\p{N}]+/gu) ?? [])];
    const stems = [...new Set(words)].flatMap((word) => {
      const lower = word.toLowerCase();
      const plain = /e(r|st)$/.test(lower) ? positiveOf(lower) : adjectiveOf(lower);
      return [word, lower, plain, lemmaOf(lower, "NNS"), lemmaOf(word, "NNS"), lemmaOf(lower, "VBD")];
    });
    return new Set(stems.flatMap((stem) => this.ofWords(stem)));
  }
}

export class Vocabulary {
  /** The signs that each mark stands for. */
  readonly marks: string[][];
  readonly #operators: Set<string>;

  constructor(
    readonly pieces: Pieces,
    readonly inventory: Inventory,
  ) {
    this.marks = inventory.signs.map((sign) => [sign]);
    for (const [left, right] of inventory.merges) this.marks.push([...this.marks[left], ...this.marks[right]]);
    this.#operators = new Set(inventory.signs.filter(isOperator));
  }

  /** Finds the signs of these pairs, and up to `merges` runs of them by byte-pair encoding. */
  static learn(pieces: Pieces, pairs: Pair[], merges: number): Vocabulary {
    const atoms = pairs.flatMap(({ ulf }) => atomsOf(ulf));
    const operators = new Set(commonest(atoms, LEAST.operator).filter(isOperator));
    const steps = pairs.map(({ ulf }) => spell(ulf, operators));
    const signs = [...new Set([END, OPEN, CLOSE, BARE, ...steps.flat().filter((step) => typeof step === "string")])];

    const unsuggested = pairs.flatMap(({ sentence }, at) => {
      const suggested = pieces.suggestedBy(sentence);
      const used = steps[at].flatMap((step) => (typeof step === "string" ? [] : pieces.ofWords(step.stem)));
      return [...new Set(used)].filter((piece) => !suggested.has(piece));
    });
    const unspoken = commonest(unsuggested, LEAST.unspoken).slice(0, MOST_UNSPOKEN);

    const inventory: Inventory = { signs, merges: [], unspoken };
    // A stem is -1 here, and ends a run.
    let stream = steps.flatMap((each) => [-1, ...each.map((step) => signs.indexOf(step as string))]);
    while (inventory.merges.length < merges) {
      const size = signs.length + inventory.merges.length;
      const counts = new Int32Array(size * size);
      for (let at = 1; at < stream.length; at++) {
        if (stream[at - 1] >= 0 && stream[at] >= 0) counts[stream[at - 1] * size + stream[at]]++;
      }
      const best = counts.reduce((most, count, cell) => (count > counts[most] ? cell : most), 0);
      if (counts[best] < LEAST.run) break;
      const pair: [number, number] = [Math.floor(best / size), best % size];
      inventory.merges.push(pair);
      stream = merged(stream, pair, size);
    }
    return new Vocabulary(pieces, inventory);
  }

  /** A sentence's tokens, between the base's `start` piece and END. */
  promptOf(sentence: string, start: number): number[] {
    const pieces = this.pieces.ofWords(normalizeWord(sentence.replace(/\s+/g, " ")));
    return [...this.#tokensOf([start, ...pieces]), this.inventory.signs.indexOf(END)];
  }

  /** The tokens of a ULF whose tags are all in the inventory. */
  answerOf(ulf: Ulf): number[] {
    const { signs, merges } = this.inventory;
    const tokens = spell(ulf, this.#operators).flatMap((step) =>
      typeof step === "string" ? signs.indexOf(step) : this.#tokensOf(this.pieces.ofWords(step.stem)),
    );
    return merges.reduce((stream, pair, index) => merged(stream, pair, signs.length + index), tokens);
  }

  /** The tokens, besides marks, that a sentence's ULF can be expected to need. */
  choicesFor(sentence: string): number[] {
    return this.#tokensOf([...new Set([...this.pieces.suggestedBy(sentence), ...this.inventory.unspoken])]);
  }

  /** The pieces whose mean is a mark's first embedding. */
  piecesOfMark(mark: number): number[] {
    return this.pieces.of(this.marks[mark].map(textOfSign).join(""));
  }

  #tokensOf(pieces: number[]): number[] {
    return pieces.map((piece) => this.marks.length + piece);
  }
}

function merged(tokens: number[], [left, right]: [number, number], both: number): number[] {
  const result: number[] = [];
  for (const token of tokens) {
    if (token === right && result[result.length - 1] === left) result[result.length - 1] = both;
    else result.push(token);
  }
  return result;
}

/** The items that occur at least so often, the commonest first. */
function commonest<Item>(items: Item[], least: number): Item[] {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts]
    .filter(([, count]) => count >= least)
    .sort((a, b) => b[1] - a[1])
    .map(([item]) => item);
}
