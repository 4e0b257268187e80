import { InputError } from "../errors.js";
import { readChunks, sourceName } from "../io/read.js";

/** An S-expression: an atom or a list. Penn trees are written in these, and TT rules rewrite them. */
export type Expr = string | Expr[];

/** One item of a file and the line that it starts on, or why it could not be read. */
export type Entry<T> = { line: number; value: T; error?: undefined } | { line: number; error: InputError };

/** Deeper nesting is refused, which lets all that reads an expression be recursive. */
export const MAX_DEPTH = 500;

const OPEN = 40;
const CLOSE = 41;
const NEWLINE = 10;
const SPACE = 32;

/** Reads every expression of a text. Only ASCII white space parts atoms, since treebank words may hold other spaces. */
export function parseBrackets(text: string, source = "text", firstLine = 1): { line: number; value: Expr }[] {
  const found: { line: number; value: Expr }[] = [];
  // The items of all open lists, end to end, and where each of those lists starts.
  const items: Expr[] = [];
  const starts: number[] = [];
  let count = 0;
  let line = firstLine;
  let startLine = line;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === NEWLINE) line++;
    if (code <= SPACE) continue;
    if (starts.length === 0) startLine = line;
    if (code === OPEN) {
      if (starts.push(count) <= MAX_DEPTH) continue;
      throw new InputError(source, line, `brackets nest more than ${MAX_DEPTH} deep. Split the tree.`);
    }
    let value: Expr;
    if (code === CLOSE) {
      const start = starts.pop();
      if (start === undefined)
        throw new InputError(source, line, 'this ")" closes nothing. Remove it, or add its "(".');
      value = items.slice(start, count);
      count = start;
    } else {
      const start = at;
      while (at + 1 < text.length && continuesAtom(text.charCodeAt(at + 1))) at++;
      value = text.slice(start, at + 1);
    }
    if (starts.length > 0) items[count++] = value;
    else found.push({ line: startLine, value });
  }
  if (starts.length === 0) return found;
  throw new InputError(source, startLine, `what starts here lacks ${starts.length} ")". Close its brackets.`);
}

function continuesAtom(code: number): boolean {
  return code > SPACE && code !== OPEN && code !== CLOSE;
}

export function formatBrackets(expr: Expr): string {
  return typeof expr === "string" ? expr : `(${expr.map(formatBrackets).join(" ")})`;
}

/** The bracketed lists of a file, a batch at a time. One whose brackets do not balance is an error; the rest go on. */
export async function* readBrackets(path: string, encoding?: string): AsyncGenerator<Entry<Expr[]>[]> {
  const splitter = new Splitter(sourceName(path));
  for await (const chunk of readChunks(path, encoding)) yield splitter.read(chunk);
  yield splitter.end();
}

/** What `readBrackets` gives for a text in memory. */
export function splitBrackets(text: string, source = "text"): Entry<Expr[]>[] {
  const splitter = new Splitter(source);
  return [...splitter.read(text), ...splitter.end()];
}

const COMMENT = /^\s*(#|;|%|\*x\*)/;
const ROOT_OPENING = /^\s*\(\s*(\(|(ROOT|TOP|S1)\b)/;
/** How far to look for a missing ")" before giving the tree up. */
const MAX_TREE_LINES = 5000;

/** Cuts lines into records, each normally one tree. Layout says where a tree ends when its brackets fail to. */
class Splitter {
  private entries: Entry<Expr[]>[] = [];
  private unfinished = "";
  private nextLine = 1;
  private record: string[] = [];
  private margin = 0;
  private depth = 0;

  constructor(private readonly source: string) {}

  read(chunk: string): Entry<Expr[]>[] {
    // A CR that ends the chunk may be half of a CR LF, so it waits for the next.
    const text = this.unfinished.endsWith("\r") ? `\r${chunk}` : chunk;
    const lines = text.includes("\r") ? text.split(/\r?\n|\r(?!$)/) : text.split("\n");
    lines[0] = this.unfinished + lines[0];
    this.unfinished = lines.pop() as string;
    for (const line of lines) this.add(line);
    return this.entries.splice(0);
  }

  end(): Entry<Expr[]>[] {
    this.add(this.unfinished);
    this.flush();
    return this.entries.splice(0);
  }

  private add(text: string): void {
    const indent = text.search(/\S/);
    if (indent >= 0 && this.endsBefore(text, indent)) this.flush();
    const line = this.depth === 0 && COMMENT.test(text) ? "" : text;
    this.nextLine++;
    if (this.record.length === 0) {
      if (indent < 0 || line === "") return;
      this.margin = indent;
    }
    this.record.push(line);
    for (let at = Math.max(indent, 0); at < line.length; at++) {
      const code = line.charCodeAt(at);
      if (code === OPEN) this.depth++;
      else if (code === CLOSE) this.depth--;
    }
  }

  private endsBefore(line: string, indent: number): boolean {
    if (this.record.length >= MAX_TREE_LINES) return true;
    if (this.depth <= 0) return (indent <= this.margin && line[indent] !== ")") || ROOT_OPENING.test(line);
    return indent <= this.margin && ROOT_OPENING.test(line);
  }

  /** Parses the record. If it never closed, it may have swallowed later trees: those are read again. */
  private flush(): void {
    while (this.record.length > 0) {
      const { record, margin } = this;
      const startsTree = (line: string, at: number) => at > 0 && line.search(/\S/) <= margin && /^\s*\(/.test(line);
      const cut = this.depth > 0 ? record.findIndex(startsTree) : -1;
      const swallowed = cut < 0 ? [] : record.splice(cut);
      this.nextLine -= swallowed.length;
      this.parse(record.join("\n"), this.nextLine - record.length);
      this.record = [];
      this.depth = 0;
      for (const line of swallowed) this.add(line);
    }
  }

  private parse(text: string, firstLine: number): void {
    try {
      const found = parseBrackets(text, this.source, firstLine);
      const stray = found.find(({ value }) => typeof value === "string");
      if (stray) {
        const problem = `"${stray.value.slice(0, 30)}" stands outside any brackets. Give trees like (S (NP ...) ...).`;
        throw new InputError(this.source, stray.line, problem);
      }
      for (const entry of found) this.entries.push(entry as Entry<Expr[]>);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.entries.push({ line: firstLine, error });
    }
  }
}
