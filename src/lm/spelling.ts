// How a language model spells a ULF. Stems are text, written with the base model's own pieces. All else is a sign:
//
//   ULF      (| Ann| ((past give_up.v) (k hope.n)))
//   spelt    (  "Ann" name.  (  (  past  "give up" symbol.v  )  (  k  "hope" symbol.n  END
//
// A tag ends its stem, a common operator is a sign by itself, and END closes whatever is open.

import { type AtomParts, formatAtom, parseAtom, type Ulf } from "../ulf/notation.js";

export const [OPEN, CLOSE, END] = ["(", ")", "END"];

/** A sign, or a stem. */
export type Step = string | { stem: string };

/** The tag of an untagged symbol, which any stem can take. */
export const BARE = "symbol.";
const TAG = /^(symbol|name|string)\.(.*)$/;
const OPERATOR = /^[a-z*+=?!'.-]+$|^\|"\|$/;
/** Deeper than any real ULF, and well within what the reader takes. */
const DEEPEST = 100;

export function isOperator(atom: string): boolean {
  return OPERATOR.test(atom) && !TAG.test(atom) && parseAtom(atom).tag === "";
}

/** `operators` are the atoms that have a sign. Word positions are left out, and so are brackets round one element. */
export function spell(ulf: Ulf, operators: ReadonlySet<string>): Step[] {
  const steps = stepsOf(ulf, operators);
  return [...steps.slice(0, steps.findLastIndex((step) => step !== CLOSE) + 1), END];
}

function stepsOf(ulf: Ulf, operators: ReadonlySet<string>): Step[] {
  if (typeof ulf !== "string") {
    const inside = ulf.flatMap((element) => stepsOf(element, operators));
    return ulf.length === 1 ? inside : [OPEN, ...inside, CLOSE];
  }
  if (operators.has(ulf)) return [ulf];
  const { kind, stem, tag } = parseAtom(ulf);
  return [{ stem: kind === "symbol" ? stem.replace(/(?<=[^_])_(?=[^_])/g, " ") : stem }, `${kind}.${tag}`];
}

/** A sign as text that a pretrained model can make something of. */
export function textOfSign(sign: string): string {
  if (sign === END) return "\n";
  if (sign === CLOSE) return sign;
  const [, kind, tag] = TAG.exec(sign) ?? [];
  return kind ? `.${tag}` : ` ${sign}`;
}

/** Builds a ULF step by step, and knows which steps keep it well formed. */
export class UlfBuilder {
  /** The lists that are open, outermost first, after one that holds the whole ULF. */
  readonly #lists: Ulf[][] = [[]];
  /** The pieces of a stem that still lacks its tag. */
  #pieces: number[] = [];

  constructor(private readonly textOf: (pieces: number[]) => string) {}

  allowsPiece(): boolean {
    return this.#lists[0].length === 0;
  }

  /** Whether these signs can come next. */
  allows(signs: readonly string[]): boolean {
    const counts = this.#lists.map((list) => list.length);
    let inStem = this.#pieces.length > 0;
    for (const sign of signs) {
      const count = counts[counts.length - 1];
      if (inStem !== TAG.test(sign)) return false;
      inStem = false;
      if (sign === END) return count > 0;
      if (counts[0] > 0) return false;
      if (sign === OPEN) {
        if (counts.push(0) > DEEPEST) return false;
        continue;
      }
      if (sign === CLOSE) {
        // Only END closes the outermost list, so that nothing can follow it.
        if (count < 2 || counts.length === 2) return false;
        counts.pop();
      }
      counts[counts.length - 1]++;
    }
    return true;
  }

  addPiece(piece: number): void {
    this.#pieces.push(piece);
  }

  addSign(sign: string): void {
    if (sign === OPEN) this.#lists.push([]);
    else if (sign === CLOSE) this.#close();
    else if (sign !== END) this.#lists[this.#lists.length - 1].push(TAG.test(sign) ? this.#endStem(sign) : sign);
  }

  /** The ULF so far, with all that is open closed. There is none before the first atom or piece. */
  finish(): Ulf | undefined {
    if (this.#pieces.length > 0) this.addSign(BARE);
    while (this.#lists.length > 1) this.#close();
    return this.#lists[0][0];
  }

  #close(): void {
    const list = this.#lists.pop() as Ulf[];
    if (list.length > 0) this.#lists[this.#lists.length - 1].push(list.length === 1 ? list[0] : list);
  }

  #endStem(sign: string): string {
    const [, kind, tag] = TAG.exec(sign) as string[];
    const stem = this.textOf(this.#pieces).trim().replace(/\s+/g, " ") || "_";
    this.#pieces = [];
    return formatAtom({ kind: kind as AtomParts["kind"], stem, tag, words: [] });
  }
}
