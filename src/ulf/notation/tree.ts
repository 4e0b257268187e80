import { withWords } from "./atom.js";

/** An Unscoped Logical Form: an atom in its canonical spelling, or a list. */
export type Ulf = string | Ulf[];

/** The way down to a subform: at each list, the place of the element to enter, from 0. */
export type UlfPath = number[];

/** The atoms, from left to right. */
export function atomsOf(ulf: Ulf, found: string[] = []): string[] {
  if (typeof ulf === "string") found.push(ulf);
  else for (const element of ulf) atomsOf(element, found);
  return found;
}

export function mapAtoms(ulf: Ulf, replace: (atom: string) => Ulf): Ulf {
  return typeof ulf === "string" ? replace(ulf) : ulf.map((element) => mapAtoms(element, replace));
}

export function depthOf(ulf: Ulf): number {
  return typeof ulf === "string" ? 0 : 1 + Math.max(...ulf.map(depthOf));
}

/** Removes every `~n`. */
export function withoutIndices(ulf: Ulf): Ulf {
  return mapAtoms(ulf, (atom) => withWords(atom, []));
}
