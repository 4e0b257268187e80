import type { Expr } from "../../syntax/brackets.js";
import { lemmaOf } from "../../text/lemmas.js";

/**
 * A word as the rules see it: `(VBD see saw ~2)`. The stem is what its atom will say, and the form is its spelling
 * in the text. A word that a rule supplies, such as `(IN during)`, has neither form nor positions.
 */
export type Leaf = [tag: string, stem: string, form?: string, positions?: string];

export function isLeaf(expr: Expr): expr is Expr & Leaf {
  return typeof expr[1] === "string";
}

export function leavesOf(expr: Expr, found: Leaf[] = []): Leaf[] {
  if (typeof expr === "string") return found;
  if (isLeaf(expr)) found.push(expr);
  else for (const child of expr) leavesOf(child, found);
  return found;
}

export function positionsOf(leaf: Leaf): number[] {
  const positions = leaf[3];
  if (!positions) return [];
  return positions.includes("~", 1) ? positions.slice(1).split("~").map(Number) : [Number(positions.slice(1))];
}

/** Tags whose stems keep their case. */
export const CASED = new Set(["NNP", "NNPS", "STRING"]);

export const PUNCTUATION = new Set(["COMMA", "COLON", "DASH", "STOP", "QUOTE", "PUNCT"]);

/** Curly, or in a clitic the question mark that a wrong encoding left. */
const APOSTROPHE = /’|(?<=^n)\?(?=t$)|^\?(?=(s|re|ve|ll|d|m)$)/;

export function toLeaf(pennTag: string, form: string, position: number): Expr[] {
  const lower = form.toLowerCase().replace(APOSTROPHE, "'");
  const tag = tagFor(pennTag, lower);
  const stem = CASED.has(tag) ? form : tag === "STOP" ? stopStem(form) : (respelt(tag, lower) ?? lemmaOf(lower, tag));
  return [tag, stem, form, `~${position}`];
}

function stopStem(form: string): string {
  return form.includes("?") ? "?" : form.includes("!") ? "!" : ".";
}

const WORD_TAGS = new Set(
  `CC CD DT EX IN JJ JJR JJS MD NN NNS NNP NNPS PDT POS PRP PRP$ RB RBR RBS RP TO UH VB VBD VBG VBN VBP VBZ
   WDT WP WP$ WRB AFX $`.split(/\s+/),
);
const OTHER_TAGS = new Map(Object.entries({ ADD: "NNP", AUXG: "VBG", PP$: "PRP$", "#": "$", LS: "CD" }));

function tagFor(pennTag: string, word: string): string {
  if (!/[\p{L}\p{N}]/u.test(word)) return symbolTag(pennTag, word);
  if (word === "not" || word === "n't" || (word === "nt" && pennTag === "RB")) return "NOT";
  if (pennTag === "NN" && /^\d[\d,.:]*$/.test(word)) return "CD";
  if (WORD_TAGS.has(pennTag)) return pennTag;
  return pennTag === "AUX" ? auxiliaryTag(word) : (OTHER_TAGS.get(pennTag) ?? "NN");
}

function symbolTag(pennTag: string, symbol: string): string {
  if (pennTag === "POS" || pennTag === "$") return pennTag;
  if (/^(["“”‘`']|'')$/.test(symbol)) return "QUOTE";
  if (/^[([{]$/.test(symbol)) return "LRB";
  if (/^[)\]}]$/.test(symbol)) return "RRB";
  if (symbol === "&") return "CC";
  if (pennTag === ",") return "COMMA";
  if (pennTag === "HYPH" || (pennTag === "SYM" && /^[-–/]$/.test(symbol))) return "HYPH";
  if (pennTag === "." || /^[?!]+$/.test(symbol)) return "STOP";
  // Some tokenisers split "2.5" and "Mr." at the dot, and tag it as part of the word.
  if (symbol === "." && WORD_TAGS.has(pennTag)) return "HYPH";
  if (symbol === ":") return "COLON";
  if (symbol === ",") return "COMMA";
  if (/^([-–—;…]|\.\.)/.test(symbol)) return "DASH";
  if (WORD_TAGS.has(pennTag)) return pennTag;
  return /^[%+=<>±×≤≥~]$/.test(symbol) ? "NN" : "PUNCT";
}

/** Some parsers tag every form of be, have and do as AUX. */
function auxiliaryTag(word: string): string {
  if (/^(was|were|had|did|'d)$/.test(word)) return "VBD";
  if (/^(been|done)$/.test(word)) return "VBN";
  if (word.endsWith("ing")) return "VBG";
  return word === "be" ? "VB" : "VBP";
}

/** Clitics and other short spellings, by tag and word. */
const RESPELT: Record<string, Record<string, string> | undefined> = {
  MD: { "'ll": "will", ll: "will", wo: "will", ca: "can", sha: "shall", "'d": "would", d: "would" },
  PRP: { "'s": "us", s: "us", "'em": "them", em: "them", ya: "you", u: "you", "'t": "it" },
  TO: { na: "to", ta: "to" },
  CC: { "&": "and", "'n'": "and", n: "and", "/": "or", "+": "plus" },
  IN: { "'cause": "because", cuz: "because", til: "till", "'til": "till", "@": "at", "-": "to", "–": "to", "/": "per" },
};

function respelt(tag: string, word: string): string | undefined {
  const table = RESPELT[tag];
  return table && Object.hasOwn(table, word) ? table[word] : undefined;
}
