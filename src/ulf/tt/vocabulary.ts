/** Ids below this say that an atom is one that no rule mentions (0), or that there is no atom (1). */
const FIRST_ID = 2;

/** Numbers the atoms that rules mention, and holds their ISA links. */
export class Vocabulary {
  readonly ids = new Map<string, number>();
  private readonly members = new Map<string, string[]>();

  add(atom: string): number {
    if (!this.ids.has(atom)) this.ids.set(atom, this.ids.size + FIRST_ID);
    return this.ids.get(atom) as number;
  }

  /** One more than the highest id. */
  get size(): number {
    return this.ids.size + FIRST_ID;
  }

  link(feature: string, members: string[]): void {
    this.members.set(feature, [...(this.members.get(feature) ?? []), ...members]);
  }

  isFeature(name: string): boolean {
    return this.members.has(name);
  }

  /** The named atoms, and all that reach one of them by ISA links. */
  reaching(names: string[]): Set<string> {
    const found = new Set(names);
    for (const name of found) for (const member of this.members.get(name) ?? []) found.add(member);
    return found;
  }

  family(names: string[]): number[] {
    return [...this.reaching(names)].map((name) => this.add(name));
  }
}
