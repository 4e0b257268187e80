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
  const [first, second] = list;
  const labelled = typeof first === "string";
  if (labelled && typeof second === "string" && list.length === 2) return { label: first, word: second };
  // Text pasted from a page may be indented with no-break spaces.
  const items = list.slice(labelled ? 1 : 0).filter((item) => typeof item !== "string" || item.trim() !== "");
  if (items.length === 0 || items.some((item) => typeof item === "string")) {
    const found = formatBrackets(list).slice(0, 50);
    throw new PurportError(`expected (TAG word) or a phrase of those, found ${found}. Give each word its own tag.`);
  }
  return { label: labelled ? first : "", children: (items as Expr[][]).map(toTree) };
}
