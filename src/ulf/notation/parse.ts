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

/** Where a form and each of its elements start. */
interface Outline {
  offset: number;
  elements: Outline[];
}

const GAP = /\s+|;[^\n\r]*/y;
/** Most atoms need only their case changed. */
const PLAIN = /[a-z*+=?!{}_.-]*[a-z*=?!](?:~[1-9]\d{0,8})?(?![^\s();])/iy;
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
  private line = 1;
  private lineStarts: number[] | undefined;

  constructor(
    private readonly text: string,
    readonly source: string,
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

  /** Where these subforms of the latest ULF start. Finding out takes a second reading, so the first stays quick. */
  placesOf(paths: UlfPath[]): Place[] {
    const end = this.offset;
    this.offset = this.start;
    const root = this.outline();
    this.offset = end;
    return paths.map((path) => this.placeAt(path.reduce((outline, at) => outline.elements[at], root).offset));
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

  private outline(): Outline {
    const isList = this.peek() === "(";
    const outline: Outline = { offset: this.offset, elements: [] };
    if (isList) {
      this.offset++;
      while (this.peek() !== ")") outline.elements.push(this.outline());
      this.offset++;
    } else this.atom();
    return outline;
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
    for (;;) {
      const next = this.text[this.offset];
      if (next === " ") this.offset++;
      else if ((next > " " && next <= "~" && next !== ";") || !this.take(GAP)) return next;
    }
  }

  private take(pattern: RegExp): string {
    pattern.lastIndex = this.offset;
    if (!pattern.test(this.text)) return "";
    const taken = this.text.slice(this.offset, pattern.lastIndex);
    this.offset = pattern.lastIndex;
    return taken;
  }

  private placeAt(offset: number): Place {
    this.lineStarts ??= [0, ...Array.from(this.text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
    // Places are asked for nearly in order, so the search goes on from the last one.
    while (this.lineStarts[this.line] <= offset) this.line++;
    while (this.lineStarts[this.line - 1] > offset) this.line--;
    return { line: this.line, column: offset - this.lineStarts[this.line - 1] + 1 };
  }
}
