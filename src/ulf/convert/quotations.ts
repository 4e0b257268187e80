import type { Expr } from "../../syntax/brackets.js";
import { isLeaf, type Leaf, leavesOf, PUNCTUATION } from "./leaves.js";

interface Quotation {
  open: Leaf;
  close: Leaf;
  /** The first and last words between the marks. */
  first: Leaf;
  last: Leaf;
}

/**
 * Wraps each quoted clause or noun phrase as `(QUOTED open phrase close)`, in place. Treebanks hang the two marks
 * wherever they fall, so they are paired by word order. Marks round anything else are left to be dropped.
 */
export function markQuotations(root: Expr[]): void {
  const leaves = leavesOf(root).filter((leaf) => leaf[3]);
  const quotations = pairMarks(leaves);
  if (quotations.length === 0) return;
  const words = leaves.filter(isWord);
  const [first, last] = [quotations[0], quotations[quotations.length - 1]];
  // In `"A," she said, "B"` the two parts are one quotation.
  const isInterrupted = quotations.length === 2 && first.first === words[0] && last.last === words.at(-1);
  const joined =
    isInterrupted && hasParenthetical(root) ? [{ ...first, close: last.close, last: last.last }] : quotations;
  for (const quotation of joined) wrap(root, quotation);
}

function isWord(leaf: Leaf): boolean {
  return leaf[3] !== undefined && !PUNCTUATION.has(leaf[0]);
}

function hasParenthetical(node: Expr): boolean {
  return typeof node !== "string" && (node[0] === "PRN" || (!isLeaf(node) && node.some(hasParenthetical)));
}

const DOUBLE = /^["“”]/;
const SINGLE = /^[`'‘’]$/;
const UNSPOKEN_MARK: Leaf = ["QUOTE", '"'];

function pairMarks(leaves: Leaf[]): Quotation[] {
  const quotations: Quotation[] = [];
  for (const kind of [DOUBLE, SINGLE]) {
    const marks = leaves.flatMap((leaf, at) => (leaf[0] === "QUOTE" && kind.test(leaf[1]) ? [at] : []));
    if (kind === DOUBLE && marks.length % 2 === 1) supplyMark(marks, leaves);
    for (let at = 0; at + 1 < marks.length; at += 2) {
      const words = leaves.slice(Math.max(marks[at], 0), marks[at + 1]).filter(isWord);
      const [open, close] = [leaves[marks[at]] ?? UNSPOKEN_MARK, leaves[marks[at + 1]] ?? UNSPOKEN_MARK];
      if (words.length > 0) quotations.push({ open, close, first: words[0], last: words[words.length - 1] });
    }
  }
  return quotations;
}

/**
 * A quotation may begin in an earlier sentence or end in a later one. If the sentence also has words outside it, the
 * missing mark is supplied at the sentence's edge, as gold does. Otherwise the lone mark is left unpaired.
 */
function supplyMark(marks: number[], leaves: Leaf[]): void {
  const [first, last] = [marks[0], marks[marks.length - 1]];
  const opensInside = leaves.slice(0, last).some(isWord) && isWord(leaves[last + 1] ?? UNSPOKEN_MARK);
  const closesFirst = first > 0 && /^(COMMA|STOP)$/.test(leaves[first - 1][0]);
  if (closesFirst && !leaves.slice(first).some(isWord)) marks.shift();
  else if (closesFirst && !(marks.length === 1 && hasSaying(leaves.slice(0, first)))) marks.unshift(-1);
  else if (opensInside) marks.push(leaves.length);
}

/** As in `She said, "`, where the mark opens a quotation although it follows a comma. */
function hasSaying(leaves: Leaf[]): boolean {
  return leaves.some(([tag, stem]) => tag.startsWith("VB") && /^(say|ask|reply|answer|add|tell|write|cry)$/.test(stem));
}

const QUOTABLE_CLAUSE = /^(S|S-IMP|S-CLF|S-CLR|SQ|SBARQ|SINV|FRAG|INTJ)$/;

/** Finds the highest phrase that has exactly the quoted words. */
function wrap(node: Expr[], quotation: Quotation, parent = ""): boolean {
  // Marks round a parenthetical close one quotation and open the next.
  if (isLeaf(node) || node[0] === "PRN") return false;
  const words = leavesOf(node).filter(isWord);
  if (!words.includes(quotation.first) || !words.includes(quotation.last)) return false;
  const [label, ...children] = node as [string, ...Expr[][]];
  const quoted = (phrase: Expr) =>
    ["QUOTED", ["MARK", ...quotation.open.slice(1)], phrase, ["MARK", ...quotation.close.slice(1)]] as Expr[];
  if (words[0] === quotation.first && words.at(-1) === quotation.last) {
    if (label === "ROOT" || label.startsWith("NP")) {
      node.splice(1, children.length, quoted([label === "ROOT" ? "FRAG" : "NP", ...children]));
      return true;
    }
    // A phrase of any kind can be what someone said.
    const isSaid = parent === "TOPIC" || (/^(S|SINV)$/.test(parent) && /^(ADVP|ADJP|PP)$/.test(label));
    if (isSaid && !QUOTABLE_CLAUSE.test(label)) {
      node.splice(0, node.length, ...quoted(["FRAG", [label, ...children]]));
      return true;
    }
    if (QUOTABLE_CLAUSE.test(label)) {
      node.splice(0, node.length, ...quoted([label === "S-CLR" ? "S" : label, ...children]));
      return true;
    }
  }
  return children.some((child) => wrap(child, quotation, label));
}
