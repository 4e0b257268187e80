import type { PredicateIndex } from "./predicates.js";
import { CLAUSAL_SUBJECT, MODIFIER, NOUN_CLAUSE, OBJECT, SUBJECT } from "./relations.js";
import type { Tree } from "./tree.js";
import {
  type Argument,
  borrowedArgument,
  byRoot,
  type ExtractionOptions,
  ownArgument,
  type Predicate,
} from "./types.js";

/** A sentence's predicates, and the rules by which one gets an argument that is only spoken with another. */
export class Clauses {
  /** The predicates that have not been merged into another, in sentence order. */
  readonly live: Predicate[];
  private readonly merged = new Set<number>();

  constructor(
    readonly tree: Tree,
    private readonly predicateAt: PredicateIndex,
    readonly options: ExtractionOptions,
  ) {
    this.live = predicateAt.filter((predicate) => predicate !== undefined);
    if (!options.cut) this.live = this.live.filter((predicate) => !this.mergeOpenComplement(predicate));
    // Each rule sees what the rules before it did to the whole sentence.
    for (const predicate of this.live) if (this.isRelative(predicate)) this.takeModifiedNoun(predicate, predicate);
    for (const predicate of this.live) this.shareWithConjunct(predicate);
    for (const predicate of this.live) this.shareWithAdverbialClause(predicate, SUBJECT);
    if (options.cut) for (const predicate of this.live) this.shareWithOpenComplement(predicate);
    for (const predicate of this.live) this.shareWithAdverbialClause(predicate, OBJECT);
    for (const predicate of this.live) this.shareSubjectAsLastResort(predicate);
    for (const predicate of this.live) predicate.args.sort(byRoot);
  }

  isLive(word: number): boolean {
    return this.predicateAt[word] !== undefined && !this.merged.has(word);
  }

  /** Whether the predicate modifies a noun, and takes it as an argument. */
  isRelative({ root }: Predicate): boolean {
    const { resolveRelcl = false, borrowArgForRelcl = true } = this.options;
    return resolveRelcl && borrowArgForRelcl && this.tree.is(root, NOUN_CLAUSE);
  }

  /** The predicate at this one's head word. */
  governor({ root }: Predicate): Predicate | undefined {
    return this.predicateAt[this.tree.head[root]];
  }

  /** The governor, or the predicate above a chain of open complements. */
  top({ root }: Predicate): Predicate | undefined {
    let word = this.tree.head[root];
    while (this.tree.relation[word] === "xcomp" && this.predicateAt[word]) word = this.tree.head[word];
    return this.predicateAt[word];
  }

  /** The first argument whose word is a SUBJECT or an OBJECT, of whatever head. */
  find(predicate: Predicate | undefined, role: number): Argument | undefined {
    return predicate?.args.find((argument) => this.tree.is(argument.root, role));
  }

  /** "Ann wants to buy a hat" is one predicate, `?a wants to buy ?b`. */
  private mergeOpenComplement(predicate: Predicate): boolean {
    const top = this.tree.relation[predicate.root] === "xcomp" && this.top(predicate);
    if (!top) return false;
    for (const argument of predicate.args) top.args.push(argument);
    this.merged.add(predicate.root);
    return true;
  }

  /** "the hat that Ann bought": the hat is an argument of "bought". */
  private takeModifiedNoun(predicate: Predicate, modifier: Predicate): void {
    predicate.args.push(ownArgument(this.tree.head[modifier.root]));
  }

  /** "Ann came and left": Ann left. */
  private shareWithConjunct(predicate: Predicate): void {
    const first = this.tree.relation[predicate.root] === "conj" && this.governor(predicate);
    if (!first) return;
    if (!this.find(predicate, SUBJECT)) {
      borrow(predicate, this.find(first, SUBJECT) ?? this.find(this.top(first), SUBJECT));
    }
    if (predicate.args.length === 0) borrow(predicate, this.find(first, OBJECT));
  }

  /** "Ann left after eating": Ann ate. With "from" or "for" it is the object: "Ann kept Bo from eating". */
  private shareWithAdverbialClause(predicate: Predicate, role: number): void {
    const { tree } = this;
    if (tree.relation[predicate.root] !== "advcl" || this.find(predicate, SUBJECT)) return;
    const wantsObject = tree.dependents(predicate.root, "mark").some((mark) => /^(from|for)$/.test(tree.text(mark)));
    if (wantsObject === (role === OBJECT)) borrow(predicate, this.find(this.governor(predicate), role));
  }

  /** "Ann told Bo to leave": Bo leaves. "Ann wants to leave": Ann does. */
  private shareWithOpenComplement(predicate: Predicate): void {
    const { tree } = this;
    if (tree.relation[predicate.root] !== "xcomp") return;
    for (let word = tree.head[predicate.root]; word; word = tree.head[word]) {
      const above = this.predicateAt[word];
      if (!above) continue;
      const controller = this.find(above, OBJECT) ?? this.find(above, SUBJECT);
      if (controller) borrow(predicate, controller);
      else if (tree.is(word, MODIFIER)) this.takeModifiedNoun(predicate, above);
      else continue;
      return;
    }
  }

  private shareSubjectAsLastResort(predicate: Predicate): void {
    if (predicate.type !== "normal" || this.tree.is(predicate.root, CLAUSAL_SUBJECT | NOUN_CLAUSE)) return;
    if (this.find(predicate, SUBJECT) || predicate.args.some((argument) => argument.borrowed)) return;
    const governor = this.governor(predicate);
    if (governor) borrow(predicate, this.find(governor, SUBJECT) ?? this.find(this.top(predicate), SUBJECT));
  }
}

function borrow(predicate: Predicate, argument: Argument | undefined): void {
  if (argument) predicate.args.push(borrowedArgument(argument));
}
