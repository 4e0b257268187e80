import { InputError } from "../../errors.js";
import { formatAtom, parseAtom } from "./atom.js";
import type { Ulf, UlfPath } from "./tree.js";

/** Lists may nest this deep. Gold reaches about 30, and code that walks a ULF can recurse without fear. */
export const MAX_DEPTH = 200;

/** Lines and columns count from 1. */
export interface Place {
  line: number;
  column: number;
}

export class UlfSyntaxError extends InputError {
  override name = "UlfSyntaxError";
  readonly column: number;

  constructor(source: string, { line, column }: Place, problem: string) {
    super(source, line, problem);
    this.column = column;
    this.message = `${source}:${line}:${column}: ${problem}`;
  }
}

/** Reads one ULF, in the gold, guideline or converter dialect. `source` names the text in errors. */
export function parseUlf(text: string, source = "ulf"): Ulf {
  const reader = new UlfReader(text, source);
  const ulf = reader.next();
  if (ulf === undefined) throw reader.fault("there is no ULF here. Give one, such as (it.pro (pres rain.v)).");
  if (reader.next() !== undefined) throw reader.fault("a second ULF starts here. Check the brackets before it.");
  return ulf;
}

/** Reads any number of ULFs, each on one line or over several. */
export function parseUlfs(text: string, source = "ulf"): Ulf[] {
  return [...new UlfReader(text, source)];
}

const GAP = /(?:\s+|;[^\n\r]*)*/y;
const PLAIN = /[a-z*+=?!{}_.-]*[a-z*=?!](?![^\s();])/iy;
const STRING = /"(?:[^"\\\n\r]+(?![^"\\\n\r])|\\.)*"(?:~\d{1,9})*/y;
const SYMBOL = /(?:[^\s()|";\\]+|\\.|\|(?:[^|\\\n\r]+(?![^|\\\n\r])|\\.)*\|)+/y;

const UNFINISHED: Record<string, string> = {
  "|": "this | is not closed on its line. Close it, or write \\| for the character itself.",
  '"': 'this " is not closed on its line. Close it, or write |"| for a quotation mark.',
  "\\": "this \\ has nothing to escape. Remove it, or write \\\\ for the character itself.",
};

/** Reads the ULFs of a text in turn, and can say where any part of the latest one stands. */
export class UlfReader implements Iterable<Ulf> {
  private offset = 0;
  private start = 0;
  private counted = { offset: 0, line: 1, lineStart: 0 };

  constructor(
    private readonly text: string,
    private readonly source: string,
  ) {}

  *[Symbol.iterator](): Iterator<Ulf> {
    for (let ulf = this.next(); ulf !== undefined; ulf = this.next()) yield ulf;
  }

  next(): Ulf | undefined {
    const first = this.peek();
    this.start = this.offset;
    if (first === ")") throw this.fault("this ) closes nothing. Remove it, or add a ( before it.");
    return first === undefined ? undefined : this.form(0);
  }

  /** Where the latest ULF starts, or one of its subforms. */
  placeOf(path: UlfPath = []): Place {
    const end = this.offset;
    this.offset = this.start;
    for (const elementsBefore of path) {
      this.offset++;
      for (let skipped = 0; skipped < elementsBefore; skipped++) this.form(0);
      this.peek();
    }
    const place = this.placeAt(this.offset);
    this.offset = end;
    return place;
  }

  fault(problem: string, offset = this.start): UlfSyntaxError {
    return new UlfSyntaxError(this.source, this.placeAt(offset), problem);
  }

  /** form = atom | "(" form+ ")" */
  private form(depth: number): Ulf {
    if (this.peek() !== "(") return this.atom();
    const open = this.offset++;
    if (depth === MAX_DEPTH) {
      throw this.fault(`lists nest more than ${MAX_DEPTH} deep here. Look for a missing ) above.`, open);
    }
    const elements: Ulf[] = [];
    for (let next = this.peek(); next !== ")"; next = this.peek()) {
      if (next === undefined) throw this.fault("this ( is never closed. Add the missing ).", open);
      elements.push(this.form(depth + 1));
    }
    if (elements.length === 0) throw this.fault("this list is empty. Fill it, or remove it.", open);
    this.offset++;
    return elements;
  }

  private atom(): string {
    const plain = this.take(PLAIN);
    if (plain) return plain.toLowerCase();
    const first = this.text[this.offset];
    const spelling = this.take(first === '"' ? STRING : SYMBOL);
    if (!spelling) throw this.fault(UNFINISHED[first], this.offset);
    return formatAtom(parseAtom(spelling));
  }

  /** The next character that is neither white space nor comment. */
  private peek(): string | undefined {
    this.take(GAP);
    return this.text[this.offset];
  }

  private take(pattern: RegExp): string {
    pattern.lastIndex = this.offset;
    if (!pattern.test(this.text)) return "";
    const taken = this.text.slice(this.offset, pattern.lastIndex);
    this.offset = pattern.lastIndex;
    return taken;
  }

  /** Lines are counted up to the latest ULF once and for all, so that many places cost one pass over the text. */
  private placeAt(offset: number): Place {
    this.counted = this.countLines(this.start);
    const { line, lineStart } = this.countLines(offset);
    return { line, column: offset - lineStart + 1 };
  }

  private countLines(offset: number): UlfReader["counted"] {
    let { line, lineStart } = this.counted;
    for (let at = this.counted.offset; at < offset; at++) {
      if (this.text[at] !== "\n") continue;
      line++;
      lineStart = at + 1;
    }
    return { offset, line, lineStart };
  }
}
