import { InputError, PurportError } from "../errors.js";
import { sourceName } from "../io/read.js";
import { type Entry, type Expr, formatBrackets, readBrackets, splitBrackets } from "./brackets.js";

/** A word under its part-of-speech tag, or a phrase. Both are spelt as in the file; a bare outer bracket has label "". */
export type PennTree = PennLeaf | PennPhrase;

export interface PennLeaf {
  label: string;
  word: string;
}

export interface PennPhrase {
  label: string;
  children: PennTree[];
}

/** The trees of a file, one at a time. A bad tree is an entry with an `error`, and the rest go on. */
export async function* readPenn(path: string, encoding?: string): AsyncGenerator<Entry<PennTree>> {
  for await (const entries of readBrackets(path, encoding)) {
    for (const entry of entries) yield toTreeEntry(entry, sourceName(path));
  }
}

/** The trees of a text. Throws at the first bad one. */
export function parsePenn(text: string, source = "text"): PennTree[] {
  return splitBrackets(text, source).map((brackets) => {
    const entry = toTreeEntry(brackets, source);
    if (entry.error) throw entry.error;
    return entry.value;
  });
}

/** A tree on one line, or with `indent` a phrase a line. */
export function formatPenn(tree: PennTree, { indent = false } = {}): string {
  const format = (node: PennTree, margin: string): string => {
    if ("word" in node) return `(${node.label} ${node.word.replaceAll("(", "-LRB-").replaceAll(")", "-RRB-")})`;
    const gap = indent && node.children.some((child) => "children" in child) ? `\n${margin}` : " ";
    return `(${node.label}${node.children.map((child) => gap + format(child, `${margin}  `)).join("")})`;
  };
  return format(tree, "  ");
}

const ESCAPES: Record<string, string> = {
  "-LRB-": "(",
  "-RRB-": ")",
  "-LSB-": "[",
  "-RSB-": "]",
  "-LCB-": "{",
  "-RCB-": "}",
  "\\/": "/",
  "\\*": "*",
  "``": '"',
  "''": '"',
  RSQUO: "'",
};
const ESCAPE = /-[LR][RSC]B-|\\[/*]|^``$|^''$|RSQUO/g;

/** A leaf as it stood in the text, or undefined for what is no word: an empty element or markup. */
export function spokenWord({ label, word }: PennLeaf): string | undefined {
  if (label === "-NONE-" || label === "SU" || (label === "CODE" && !/^-[LR]RB-$/.test(word))) return undefined;
  return word.replace(ESCAPE, (found) => ESCAPES[found]);
}

/** The words of a tree, as they stood in the text. */
export function wordsOf(tree: PennTree): string[] {
  return "word" in tree ? [spokenWord(tree) ?? []].flat() : tree.children.flatMap(wordsOf);
}

function toTreeEntry(entry: Entry<Expr[]>, source: string): Entry<PennTree> {
  if (entry.error) return entry;
  const { line, value } = entry;
  try {
    return { line, value: toTree(value) };
  } catch (error) {
    if (!(error instanceof PurportError)) throw error;
    return { line, error: new InputError(source, line, error.message) };
  }
}

function toTree(list: Expr[]): PennTree {
  const label = typeof list[0] === "string" ? list[0] : "";
  if (label && list.length === 2 && typeof list[1] === "string") return { label, word: list[1] };
  const children: PennTree[] = [];
  for (let at = label ? 1 : 0; at < list.length; at++) {
    const item = list[at];
    if (typeof item !== "string") children.push(toTree(item));
    // Text pasted from a page may be indented with no-break spaces, which are not words.
    else if (item.trim()) throw malformed(list);
  }
  if (children.length === 0) throw malformed(list);
  return { label, children };
}

function malformed(list: Expr[]): PurportError {
  const found = formatBrackets(list).slice(0, 50);
  return new PurportError(`expected (TAG word) or a phrase of those, found ${found}. Give each word its own tag.`);
}
