/**
 * An atom is a string in its one canonical spelling, so `===` compares atoms and printing needs no work.
 *
 *   symbol   leave.v  pres  {you}.pro  10  's      lower case
 *            |10.D|  |"|  |A\|B.N|                 upper case in pipes, where a Lisp reader needs them
 *   name     | Tom|  | Bible.N|  | Ph\.D|          a leading space, and the tag inside
 *   string   "five dollars"
 *
 * Word positions end an atom: `give_up.v~2~4`, `| Nora~1|`, `"five dollars"~3~4`.
 */

export interface AtomParts {
  kind: "symbol" | "name" | "string";
  /** Without tag, pipes, quotes or escapes. */
  stem: string;
  /** In lower case and without its dot; empty when there is none. */
  tag: string;
  /** Positions of the words that the atom stands for, from 1. */
  words: readonly number[];
}

/** `(:l x body)` is the predicate that holds of x where the body is true. */
export const LAMBDA = ":l";

const GOLD_TAGS = "v n pro d p a aux-s aux-v p-arg cc ps rel pq x yn gr sent adv-a adv-e adv-s adv-f mod-a mod-n";
const CONVERTER_TAGS = "aux adv prt name fw c adv-rel";
const TAGS = new Set(`${GOLD_TAGS} ${CONVERTER_TAGS}`.split(" "));

/** Any word as an atom that reads back: `wordAtom("A|B", "n")`. Spaces become `_`. */
export function wordAtom(word: string, tag = "", words: readonly number[] = []): string {
  if (tag && /^[a-z][a-z_-]*$/.test(word)) return `${word}.${tag}${indexSuffix(words)}`;
  return formatAtom({ kind: "symbol", stem: word, tag, words });
}

/** Any text as a name, `| Tom|`, or with a tag as a name used as a predicate, `| Bible.N|`. */
export function nameAtom(name: string, tag = "", words: readonly number[] = []): string {
  return formatAtom({ kind: "name", stem: name.replace(/\s+/g, " "), tag, words });
}

/** Any text as the string of a `ds` form. */
export function stringAtom(text: string, words: readonly number[] = []): string {
  return formatAtom({ kind: "string", stem: text.replace(/\s+/g, " "), tag: "", words });
}

export function formatAtom({ kind, stem, tag, words }: AtomParts): string {
  const index = indexSuffix(words);
  if (kind === "string") return `"${stem.replace(/["\\]/g, "\\$&")}"${index}`;
  const dotted = tag && `.${tag}`;
  if (kind === "name") return `|${escapeStem(` ${stem}`, tag)}${upperCase(dotted)}${index}|`;
  const text = escapeStem(stem.toLowerCase().replace(/\s+/g, "_"), tag) + dotted;
  if (!needsPipes(text)) return text + index;
  // In pipes, a word without a tag would read as a name.
  if (!tag && isWordLike(text)) return text.replace(/(\\.)|^\d|[()";,:]/g, (c, done) => done ?? `\\${c}`) + index;
  return `|${upperCase(text)}${index}|`;
}

/** Takes apart an atom in any spelling: `|Earth|.n` and `| Earth.N|` give the same parts. */
export function parseAtom(atom: string): AtomParts {
  if (atom[0] === '"') {
    const end = atom.lastIndexOf('"');
    return { kind: "string", stem: unescaped(atom.slice(1, end)), tag: "", words: positions(atom.slice(end + 1)) };
  }
  const piped = atom.includes("|");
  const unpiped = piped ? atom.replace(/(\\.)|\|/gs, "$1") : atom;
  const indexAt = indexStart(unpiped);
  const words = positions(unpiped.slice(indexAt));
  const text = unpiped.slice(0, indexAt);
  const tag = findTag(text);
  const stem = tag ? text.slice(0, -tag.length - 1) : text;
  if (atom[0] === "|" && isName(stem, tag))
    return { kind: "name", stem: unescaped(stem.replace(/^ /, "")), tag, words };
  return { kind: "symbol", stem: unescaped(stem).toLowerCase(), tag, words };
}

/** The tag of an atom (`v` for `leave.v~2`), or the empty string. */
export function tagOf(atom: string): string {
  if (atom[0] === '"') return "";
  const text = atom[0] === "|" ? atom.slice(0, -1) : atom;
  return findTag(text.slice(0, indexStart(text)));
}

/** The same atom, standing for other word positions, or for none. */
export function withWords(atom: string, words: readonly number[]): string {
  if (words.length === 0 && !atom.includes("~")) return atom;
  const close = atom[0] === "|" ? "|" : "";
  const text = close ? atom.slice(0, -1) : atom;
  return text.slice(0, indexStart(text)) + indexSuffix(words) + close;
}

/** Upper case as gold prints it. Only ASCII changes, since other letters may not come back (ß, SS, ss). */
export function upperCase(text: string): string {
  return text.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}

/** Gold marks a name with a leading space. The guidelines do not, so pipes that nothing else explains mark one too. */
function isName(stem: string, tag: string): boolean {
  if (stem[0] === " " || /[a-z]/.test(stem)) return true;
  if (!isWordLike(stem) || stem === "'S") return false;
  return !tag || stem.includes(" ") || !needsPipes(`${stem}.${tag}`.toLowerCase());
}

function isWordLike(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

function needsPipes(text: string): boolean {
  if (text === LAMBDA) return false;
  if (/[\s()|"\\;,:]|^\.*$/.test(text)) return true;
  // Lisp sets apart whatever might be a number, and gold follows it: `|10.D|`, but `7TH.A`.
  return /^\d[\d.a-z-]*$/.test(text) && /[a-z]$/.test(text) && !/[a-z]{2}/.test(text);
}

/** Escapes the delimiters, and any ending that would read as a tag or as word positions. */
function escapeStem(stem: string, tag: string): string {
  const text = stem.replace(/[|\\]/g, "\\$&");
  if (tag) return text;
  const mark = findTag(text) ? text.lastIndexOf(".") : indexStart(text) < text.length ? text.lastIndexOf("~") : -1;
  return mark < 0 ? text : `${text.slice(0, mark)}\\${text.slice(mark)}`;
}

function unescaped(text: string): string {
  return text.includes("\\") ? text.replace(/\\(.)/gs, "$1") : text;
}

function isEscaped(text: string, at: number): boolean {
  let start = at;
  while (text[start - 1] === "\\") start--;
  return (at - start) % 2 === 1;
}

function findTag(text: string): string {
  const dot = text.lastIndexOf(".");
  if (dot < 1 || isEscaped(text, dot)) return "";
  const tag = text.slice(dot + 1).toLowerCase();
  return TAGS.has(tag) ? tag : "";
}

/** Where the closing run of `~n` starts, or the text's length. */
function indexStart(text: string): number {
  let start = text.length;
  for (;;) {
    const tilde = text.lastIndexOf("~", start - 1);
    if (tilde < 1 || isEscaped(text, tilde) || !/^\d{1,9}$/.test(text.slice(tilde + 1, start))) return start;
    start = tilde;
  }
}

function indexSuffix(words: readonly number[]): string {
  return words.length === 0 ? "" : `~${words.join("~")}`;
}

function positions(suffix: string): number[] {
  return suffix === "" ? [] : suffix.slice(1).split("~").map(Number);
}
