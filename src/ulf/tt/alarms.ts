import type { Case } from "./term.js";

/** Lets a rule sleep through a tree until an atom that one of its cases needs turns up there. */
export class Alarms {
  /** By the key of an atom: the rules that it wakes, and the number of the last tree that it was met in. */
  private readonly atoms: ({ wakes: number[]; metIn: number } | undefined)[] = [];
  /** By rule: the number of the last tree that woke it. A rule with a case that needs no atom never sleeps. */
  private readonly awakeUntil: number[] = [];
  private tree = 0;

  add({ rule, matcher: { clue } }: Case): void {
    this.awakeUntil[rule] = clue ? (this.awakeUntil[rule] ?? 0) : Infinity;
    for (const id of clue?.ids ?? []) {
      while (this.atoms.length <= 2 * id) this.atoms.push(undefined);
      const atom = this.atoms[2 * id] ?? { wakes: [], metIn: 0 };
      if (!atom.wakes.includes(rule)) atom.wakes.push(rule);
      this.atoms[2 * id] = atom;
    }
  }

  startTree(): void {
    this.tree++;
  }

  meet(key: number): void {
    const atom = key < this.atoms.length ? this.atoms[key] : undefined;
    if (!atom || atom.metIn === this.tree) return;
    atom.metIn = this.tree;
    for (const rule of atom.wakes) this.awakeUntil[rule] = Math.max(this.awakeUntil[rule], this.tree);
  }

  isAwake(rule: number): boolean {
    return this.awakeUntil[rule] >= this.tree;
  }
}
