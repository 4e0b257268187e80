import type { Expr } from "../../syntax/brackets.js";

/**
 * An expression as the rewriter holds it. Terms never change, so a rewrite shares all that it leaves alone.
 *
 * The index lives here. A clue is a set of atoms, one of which some pattern needs, and has one of 128 bits. Each term
 * knows which clues occur in it, so a rule passes over any subtree that lacks one of its clues.
 */
export class Term {
  clues0 = 0;
  clues1 = 0;
  clues2 = 0;
  clues3 = 0;
  /** How many atoms and lists it is made of. */
  size = 1;

  private constructor(
    /** Undefined for an atom. */
    readonly items: Term[] | undefined,
    /** Numbers the atoms that rules mention; 0 for any other term. */
    readonly id: number,
    private plain: Expr | undefined,
  ) {}

  static atom(text: string, id = 0): Term {
    return new Term(undefined, id, text);
  }

  static list(items: Term[]): Term {
    const list = new Term(items, 0, undefined);
    for (const item of items) {
      list.clues0 |= item.clues0;
      list.clues1 |= item.clues1;
      list.clues2 |= item.clues2;
      list.clues3 |= item.clues3;
      list.size += item.size;
    }
    return list;
  }

  get expr(): Expr {
    this.plain ??= (this.items as Term[]).map((item) => item.expr);
    return this.plain;
  }

  addClue(clue: number): void {
    const word = (["clues0", "clues1", "clues2", "clues3"] as const)[(clue >> 5) & 3];
    this[word] |= 1 << (clue & 31);
  }

  hasCluesOf(other: Term): boolean {
    const early = (other.clues0 & ~this.clues0) | (other.clues1 & ~this.clues1);
    return (early | (other.clues2 & ~this.clues2) | (other.clues3 & ~this.clues3)) === 0;
  }

  equals(other: Term): boolean {
    if (this === other) return true;
    const { items } = other;
    if (this.size !== other.size || this.items?.length !== items?.length) return false;
    return this.items && items ? this.items.every((item, at) => item.equals(items[at])) : this.plain === other.plain;
  }
}

/** The atoms that a set of rules mentions, with their ISA links and clues. */
export class Vocabulary {
  private readonly atoms = new Map<string, Term>();
  private readonly members = new Map<string, string[]>();
  private readonly clues = new Map<string, number>();

  /** The one term for an atom that rules mention. */
  intern(text: string): Term {
    const known = this.atoms.get(text);
    if (known) return known;
    const atom = Term.atom(text, this.atoms.size + 1);
    this.atoms.set(text, atom);
    return atom;
  }

  toTerm(expr: Expr): Term {
    if (typeof expr === "string") return this.atoms.get(expr) ?? Term.atom(expr);
    return Term.list(expr.map((item) => this.toTerm(item)));
  }

  link(feature: string, members: string[]): void {
    this.members.set(feature, [...(this.members.get(feature) ?? []), ...members]);
  }

  isFeature(name: string): boolean {
    return this.members.has(name);
  }

  /** The named atoms, and all that reach one of them by ISA links. */
  family(names: string[]): Term[] {
    const found = new Set(names);
    for (const name of found) for (const member of this.members.get(name) ?? []) found.add(member);
    return [...found].map((name) => this.intern(name));
  }

  /** A term that carries the clues of a pattern, given as sets of atoms of which it needs one each. */
  cluesFor(needs: Term[][]): Term {
    const carrier = Term.atom("");
    for (const atoms of needs) {
      const key = atoms.map((atom) => atom.id).join();
      const clue = this.clues.get(key) ?? this.clues.size;
      this.clues.set(key, clue);
      for (const atom of [carrier, ...atoms]) atom.addClue(clue);
    }
    return carrier;
  }
}
