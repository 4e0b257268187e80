// A ULF is a tree over a sentence's words, with operators and unspoken words hung on its nodes. A label is a piece of
// ULF that says what hangs on one node:
//
//   Dogs              (k (plur @.n~1))       a word's label: ~1 marks its own atom, and @ stands for its stem
//   have              (pres perf~1)
//   dogs that bark    (k (n+preds @1))       a span's label: @1 stands for its children
//   want _ now        (@1 *h @2)             @n is child n, and the highest takes all that are left
//   said he           (@2 @1)

import { atomsOf, formatUlf, mapAtoms, parseAtom, parseUlf, type Ulf } from "../notation.js";

/** The label of a word that has no atom, such as a comma. */
export const SILENT = "silent";
/** The label of a word that belongs to the atom of the word before, as the second word of a name does. */
export const CONTINUES = "continues";
export const STEM = "@";

export const isOwnAtom = (atom: string): boolean => /~1\|?$/.test(atom);
export const slot = (child: number): string => `@${child}`;

/** The child that an atom of a span's label stands for, from 1, or 0. */
export function childOf(atom: string): number {
  return /^@\d+$/.test(atom) ? Number(atom.slice(1)) : 0;
}

/** How many children a span needs for this label. */
export function slotCount(label: Ulf): number {
  return Math.max(...atomsOf(label).map(childOf));
}

/** A span's ULF. There must be a child for each slot. */
export function fillSpan(label: Ulf, children: Ulf[], slots = slotCount(label)): Ulf {
  if (typeof label === "string") return label;
  return label.flatMap((element) => {
    const child = typeof element === "string" ? childOf(element) : 0;
    if (child === 0) return [fillSpan(element, children, slots)];
    return children.slice(child - 1, child === slots ? undefined : child);
  });
}

export function fillWord(label: Ulf, atom: string): Ulf {
  return mapAtoms(label, (each) => (isOwnAtom(each) ? atom : each));
}

/** What a label has in common with others: its atoms, its own atom's tag, and each of its lists apart from the rest. */
export function partsOf(label: string): string[] {
  const form = parseUlf(label);
  const parts = new Set(atomsOf(form));
  const own = atomsOf(form).find(isOwnAtom);
  if (own) parts.add(`tag ${parseAtom(own).tag}`).add(`kind ${parseAtom(own).kind}`);
  const isInner = (element: Ulf): boolean => atomsOf(element).some((atom) => isOwnAtom(atom) || childOf(atom) > 0);
  for (let list: Ulf | undefined = form; Array.isArray(list); list = list.find(isInner)) {
    const layer = formatUlf(list.map((element) => (isInner(element) ? STEM : element)));
    parts.add(layer);
    if (list === form) parts.add(`outermost ${layer}`);
  }
  return [...parts];
}
