import type { Expr } from "../../syntax/brackets.js";
import type { Ulf } from "../notation.js";
import { isLeaf, type Leaf, leavesOf, positionsOf } from "./leaves.js";
import { type Emit, wordToUlf } from "./lexicon.js";
import type { Span } from "./prepare.js";

/** An atom of a ULF and the positions, from 1, of the words that it stands for. An unspoken atom has none. */
export interface PlacedAtom {
  atom: string;
  words: number[];
}

/** The labels of the phrases that bind holes. */
interface Binders {
  sub: boolean;
  attribution: boolean;
}

/** Turns a rewritten tree into its ULF: labels go, brackets stay, and a phrase of one item is that item. */
export function compose(tree: Expr, displaced: Span[]): { ulf: Ulf | undefined; atoms: PlacedAtom[] } {
  const atoms: PlacedAtom[] = [];
  const emit: Emit = (atom, leaf) => {
    atoms.push({ atom, words: leaf ? positionsOf(leaf) : [] });
    return atom;
  };
  const visit = (node: Expr, binders: Binders): Ulf | undefined => {
    if (isLeaf(node)) return wordToUlf(node[0] === "HOLE" ? holeToLeaf(node[1], binders) : node, emit);
    const list: Ulf[] = [];
    for (let at = 1; at < node.length; at++) {
      const ulf = visit(node[at], bindersWithin(node, at, binders));
      if (ulf !== undefined) list.push(ulf);
    }
    return list.length > 1 ? list : list[0];
  };
  return { ulf: visit(displaced.reduce(moveRight, tree), { sub: false, attribution: false }), atoms };
}

function bindersWithin(phrase: Expr, at: number, outer: Binders): Binders {
  if (phrase[0] === "SUB" && at === phrase.length - 1) return { ...outer, sub: true };
  return phrase[0] === "ATTRIBUTION" ? { ...outer, attribution: true } : outer;
}

/** A hole that nothing binds, as in "a book to read", stands for something unnamed. */
function holeToLeaf(kind: string, { sub, attribution }: Binders): Leaf {
  if (kind === "quote" ? attribution : sub) return ["OP", kind === "quote" ? "*qt" : "*h"];
  return kind === "other" ? ["EMPTY", kind] : [kind === "verb" ? "VB" : "PRP", "ref"];
}

/** The rules saw a displaced phrase where it belongs. This restores the word order: `(rep (... *p ...) phrase)`. */
function moveRight(tree: Expr, { first, last }: Span): Expr {
  let pending: Expr | undefined;
  let found = false;
  const visit = (node: Expr): Expr => {
    if (found || typeof node === "string") return node;
    const positions = leavesOf(node).flatMap(positionsOf);
    if (!positions.some((position) => position >= first && position <= last)) return node;
    if (positions.every((position) => position >= first && position <= last)) {
      [found, pending] = [true, node];
      return ["OP", "*p"];
    }
    const rebuilt = isLeaf(node) ? node : node.map(visit);
    if (!pending || node[0] !== "CORE") return rebuilt;
    const moved = ["REP", ["OP", "rep"], rebuilt, pending];
    pending = undefined;
    return moved;
  };
  const moved = visit(tree);
  return pending ? tree : moved;
}
