import { InputError } from "../errors.js";
import { COLUMNS, type ConlluSentence, commentValue, NO_HEAD, toConlluSentence } from "./conllu-sentence.js";

const REMEDY = "Correct the line, or leave the sentence out.";

/** Turns pieces of text into sentences. It checks what other code relies on, and not the annotation guidelines. */
export class ConlluReader {
  private lineNumber = 0;
  private unfinished = "";
  private endedInCr = false;
  private sentence = toConlluSentence([]);
  private wordLines: number[] = [];
  private lastRange = { end: 0, line: 0 };
  /** Set where `# global.columns` names others than the usual ten. */
  private declaredColumns?: string[];

  constructor(
    private readonly source: string,
    private readonly trees: boolean,
  ) {}

  /** The sentences that this piece completes. */
  *read(piece: string): Generator<ConlluSentence> {
    if (piece === "") return;
    // A CR LF may be split between two pieces.
    const lines = (this.endedInCr ? piece.replace(/^\n/, "") : piece).split(/\r\n?|\n/);
    this.endedInCr = piece.endsWith("\r");
    lines[0] = this.unfinished + lines[0];
    this.unfinished = lines.pop() as string;
    for (const raw of lines) {
      this.lineNumber++;
      const line = raw.trim();
      if (line === "") {
        // Comments that stand apart, such as a file's header, go with the sentence after them.
        if (this.sentence.words.length + this.sentence.extras.length > 0) yield this.finishSentence();
        continue;
      }
      this.sentence.line ||= this.lineNumber;
      if (line.startsWith("#")) this.readComment(raw.trimStart());
      else this.readFields(line);
    }
  }

  end(): Generator<ConlluSentence> {
    return this.read("\n\n");
  }

  private readComment(line: string): void {
    if (this.sentence.words.length > 0) {
      this.fail("a comment follows a word. Put a blank line before it, or move it above its sentence.");
    }
    this.sentence.comments.push(line);
    if (!line.includes("global.columns")) return;
    const names = commentValue(toConlluSentence([], [line]), "global.columns")?.split(/\s+/);
    if (!names) return;
    const needed = this.trees ? ["ID", "FORM", "UPOS", "HEAD", "DEPREL"] : ["ID", "FORM"];
    const missing = needed.find((name) => !names.includes(name));
    if (missing) this.fail(`global.columns lacks ${missing}. Add that column.`);
    this.declaredColumns = names.join() === COLUMNS.join() ? undefined : names;
  }

  private readFields(line: string): void {
    const { sentence, declaredColumns } = this;
    const columns = declaredColumns ?? COLUMNS;
    const given = line.split("\t");
    if (given.length !== columns.length) {
      this.fail(
        `expected ${columns.length} columns with tabs between them, but found ${given.length} in ` +
          `${JSON.stringify(line.slice(0, 40))}. Use one tab between columns, and _ for an empty one.`,
      );
    }
    if (given.includes("")) this.fail(`${columns[given.indexOf("")]} is empty. Write _ where there is no value.`);
    const fields = declaredColumns ? COLUMNS.map((name) => given[columns.indexOf(name)] ?? "_") : given;

    const [id, text, lemma, upos, xpos, feats, head, deprel, deps, misc] = fields;
    if (id !== String(sentence.words.length + 1)) {
      this.readExtra(fields, line);
      return;
    }
    sentence.words.push({ text, lemma, upos, xpos, feats, head: this.readHead(head, deprel), deprel });
    sentence.deps.push(deps);
    sentence.misc.push(misc);
    this.wordLines.push(this.lineNumber);
    if (declaredColumns) {
      sentence.plus ??= { columns, rows: [] };
      sentence.plus.rows.push(given);
    }
  }

  private readHead(head: string, deprel: string): number {
    if (this.trees && (head === "_" || deprel === "_")) {
      this.fail(`${head === "_" ? "HEAD" : "DEPREL"} is _, but a tree is needed. Run the file through purport parse.`);
    }
    if (head === "_") return NO_HEAD;
    if (!/^\d+$/.test(head)) this.fail(`HEAD is "${head}", which is not a word's number. ${REMEDY}`);
    return Number(head);
  }

  private readExtra(fields: string[], line: string): void {
    const [id, text] = fields;
    const { words, extras } = this.sentence;
    const after = words.length;
    const [, first, sign, second] = /^(\d+)([-.])(\d+)$/.exec(id) ?? [];
    if (sign === ".") {
      if (Number(first) !== after) this.fail(`empty node ${id} must come straight after word ${first}. ${REMEDY}`);
      extras.push({ after, line });
    } else if (sign === "-") {
      const last = Number(second);
      if (Number(first) !== after + 1 || last <= after || after < this.lastRange.end) {
        this.fail(`range ${id} must run forward from the next word, ${after + 1}, and overlap no other. ${REMEDY}`);
      }
      extras.push({ after, line, token: { text, last, misc: fields[9] } });
      this.lastRange = { end: last, line: this.lineNumber };
    } else {
      const remedy = id === "1" ? "Put a blank line between sentences." : "Number each sentence's words from 1.";
      this.fail(`ID is "${id}", but word ${after + 1} comes next. ${remedy}`);
    }
  }

  private finishSentence(): ConlluSentence {
    const { sentence, lastRange } = this;
    const count = sentence.words.length;
    if (count === 0) this.fail(`this sentence has no words. ${REMEDY}`, sentence.line);
    if (lastRange.end > count) {
      this.fail(`the range ends at ${lastRange.end}, but this sentence has ${count} words. ${REMEDY}`, lastRange.line);
    }
    if (this.trees) this.checkTree();
    this.sentence = toConlluSentence([]);
    this.wordLines = [];
    this.lastRange = { end: 0, line: 0 };
    return sentence;
  }

  private checkTree(): void {
    const { words } = this.sentence;
    const fail = (position: number, problem: string) => this.fail(`${problem} ${REMEDY}`, this.wordLines[position - 1]);
    // For each word, the word from which a climb first reached it. Position 0 stands above the root.
    const reachedFrom: number[] = new Array(words.length + 1).fill(0);
    let root = 0;
    for (let start = 1; start <= words.length; start++) {
      let position = start;
      while (position > 0 && reachedFrom[position] === 0) {
        const { head } = words[position - 1];
        if (head > words.length) fail(position, `HEAD is ${head}, but this sentence has ${words.length} words.`);
        if (head === 0 && root) fail(position, `HEAD is 0, but word ${root} is already the root.`);
        if (head === 0) root = position;
        reachedFrom[position] = start;
        position = head;
      }
      if (reachedFrom[position] === start) fail(position, `the heads above word ${position} lead back to it.`);
    }
  }

  private fail(problem: string, line = this.lineNumber): never {
    throw new InputError(this.source, line, problem);
  }
}
