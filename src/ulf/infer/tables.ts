import type { Ulf } from "../notation.js";
import type { RuleFile } from "../tt/index.js";
import { Vocabulary } from "../tt/vocabulary.js";
import { contains, headNoun, isAdverb, isClause, isHeaded, isList, isName, QUOTE_MARK, stem, tag } from "./shapes.js";

/** Whether a place keeps entailment (1), reverses it (-1) or does neither (0). */
export type Polarity = 1 | 0 | -1;

export function times(a: Polarity, b: Polarity): Polarity {
  return (a * b || 0) as Polarity;
}

const NUMERAL = /^\|?\d[\d,]*\.d\|?$/i;

/** The `isa` tables of the rule files, and what they say of phrases. A table lists atoms, or stems to cover any tag. */
export class Tables {
  private readonly vocabulary = new Vocabulary();
  private readonly tables = new Map<string, Set<string>>();

  constructor(files: RuleFile[]) {
    for (const { name, members } of files.flatMap((file) => file.features)) this.vocabulary.link(name, members);
  }

  has(table: string, form: Ulf | undefined): boolean {
    if (typeof form !== "string") return false;
    let members = this.tables.get(table);
    if (!members) {
      members = this.vocabulary.reaching([table]);
      this.tables.set(table, members);
    }
    return members.has(form) || members.has(stem(form));
  }

  /** A term that picks out something, as opposed to quantifying. */
  isReferential(term: Ulf): boolean {
    if (!isList(term)) return isName(term) || term === "*h" || tag(term) === "rel" || this.has("PRONOUN", term);
    if (term[0] === "np+preds") return this.isReferential(term[1]);
    if (term.length !== 2 || contains(term, (part) => this.has("QUANTIFYING", part), isPhrase)) return false;
    const [determiner] = term;
    if (isList(determiner)) return determiner[1] === "'s" && this.isReferential(determiner[0]);
    return this.has("DEFINITE", determiner);
  }

  /** Whether a phrase has a question word of its own. */
  asks(phrase: Ulf): boolean {
    return contains(phrase, (part) => this.has("WH", part), isOwnPhrase);
  }

  isNumeral(determiner: Ulf): boolean {
    return typeof determiner === "string" && (NUMERAL.test(determiner) || this.has("NUMERAL", determiner));
  }

  /** What a determiner does to its noun, and to the rest of its clause. */
  signature(determiner: Ulf): [restrictor: Polarity, body: Polarity] {
    if (isList(determiner) && determiner[1] === "'s") return [0, 1];
    if (this.isNumeral(determiner)) return [0, 1];
    const word = isHeaded(determiner, "nquan") && isList(determiner[1]) ? determiner[1][0] : determiner;
    const effect = (part: string): Polarity =>
      this.has(`${part}-UP`, word) ? 1 : this.has(`${part}-DOWN`, word) ? -1 : 0;
    return [effect("RESTRICTOR"), effect("BODY")];
  }

  /** What an argument or modifier does to the rest of its clause. */
  effectOf(part: Ulf): Polarity {
    if (this.has("NO-ONE", part)) return -1;
    const spoils = (inner: Ulf) =>
      this.has("NOT-UPWARD", inner) || (isDetermined(inner) && this.signature(inner[0])[1] !== 1);
    if (isHeaded(part, "=")) return this.effectOf(part[1]);
    if (isDetermined(part)) {
      const inner = isList(part[0]) && part[0][1] === "'s" ? part : part[1];
      return contains(inner, spoils, isPhrase) ? 0 : this.signature(part[0])[1];
    }
    return contains(part, spoils, isPhrase) || this.isHedge(part) ? 0 : 1;
  }

  /** A modifier that leaves open whether the thing happened: *allegedly*, *in a dream*, *according to Ann*. */
  isHedge(part: Ulf): boolean {
    if (!isList(part)) {
      const comments = tag(part) === "adv-s" || tag(part) === "adv-f";
      return isAdverb(part) && (this.has("HEDGE", part) || (comments && !this.has("VERIDICAL", part)));
    }
    if (part[0] === "adv-s" || tag(part[0]) === "ps" || part[0] === "|(|" || part[0] === "qt-attr") return true;
    if (isAdverb(part[0]) || tag(part[0]) === "mod-a") return part.some((inner) => this.isHedge(inner));
    if (typeof part[0] === "string" && part[0].startsWith("adv-")) return this.isHedge(part[1]);
    if (tag(part[0]) !== "p") return false;
    return this.has("HEDGE", part[0]) || (isList(part[1]) && this.has("IMAGINED", headNoun(part[1].at(-1) as Ulf)));
  }
}

/** A determiner with its noun. */
export function isDetermined(form: Ulf): form is [determiner: Ulf, noun: Ulf] {
  if (!isList(form) || form.length !== 2) return false;
  const [head] = form;
  return isList(head)
    ? head[0] === "nquan" || head[0] === "fquan" || head[1] === "'s"
    : head === "k" || tag(head) === "d";
}

/** Not a clause of its own, whose quantifiers and negations would stay inside it. */
export function isPhrase(list: Ulf[]): boolean {
  return !isClause(list);
}

/** Not an embedded clause, question or quotation, whose question words are its own. */
export function isOwnPhrase(list: Ulf[]): boolean {
  return isPhrase(list) && list[0] !== "ans-to" && list[0] !== "sub" && list[0] !== QUOTE_MARK;
}
