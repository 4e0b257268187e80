// A light analysis that accepts every ULF. The type checker gives up on a slip, and a parser's output has many.
import { parseAtom, type Ulf } from "../notation.js";

export type Kind =
  | "term"
  | "determiner"
  | "noun"
  | "adjective"
  | "predicate"
  | "preposition"
  | "verb"
  | "modifier"
  | "adverb"
  | "sentence"
  | "coordinator"
  | "operator";

export interface Phrase {
  kind: Kind;
  /** An atom's stem and tag. Both are empty for a list. */
  stem: string;
  tag: string;
  /** A name or a string, whose letters stay as they are. */
  verbatim: boolean;
  parts: Phrase[];
  /** The operator that starts a list, or the `'s` or speech act that ends it. */
  operator: string;
  /** The part that carries the inflection: the verb of a clause, the noun under its modifiers. */
  head?: Phrase;
  subject?: Phrase;
  tensed: boolean;
  coordinated: boolean;
}

function kinds(table: Partial<Record<Kind, string>>): Map<string, Kind> {
  return new Map(Object.entries(table).flatMap(([kind, keys]) => keys.split(" ").map((key) => [key, kind as Kind])));
}

const KIND_OF_TAG = kinds({
  term: "pro rel name fw",
  determiner: "d",
  noun: "n",
  adjective: "a",
  preposition: "p p-arg ps",
  verb: "v aux aux-s aux-v",
  modifier: "mod-a mod-n",
  adverb: "adv adv-a adv-e adv-s adv-f adv-rel pq prt",
  sentence: "x yn gr sent",
  coordinator: "cc c",
});

/** What each operator makes of its operands. */
const KIND_MADE_BY = kinds({
  term: 'k ka ke to gd that tht whether if ans-to set-of np+preds np+pred ds "',
  determiner: "nquan fquan 's",
  noun: "plur n+preds n+pred n+post",
  predicate: "= poss-by",
  verb: "pres past cf fin pasv",
  modifier: "mod-n mod-a nnp",
  adverb: "adv-a adv-e adv-s adv-f voc voc-o qt-attr (",
  sentence: "pu gr multi-sent ? ! .?",
  operator: "sub rep :l )",
});

const KIND_OF_SYMBOL = kinds({ verb: "perf prog", adverb: "not" });
export const TENSES = new Set(["pres", "past", "cf", "fin"]);
export const SPEECH_ACTS = new Set(["?", "!", ".?"]);

/** `filler` is the kind of phrase that `*h` stands for. */
export function analyse(ulf: Ulf, filler: Kind = "term"): Phrase {
  if (typeof ulf === "string") return analyseAtom(ulf, filler);
  if (ulf.length === 1) return analyse(ulf[0], filler);
  if (ulf[0] !== "sub" || ulf.length < 3) return phraseOf(ulf.map((element) => analyse(element, filler)));
  const moved = analyse(ulf[1], filler);
  return phraseOf([analyse("sub"), moved, ...ulf.slice(2).map((element) => analyse(element, moved.kind))]);
}

function analyseAtom(atom: string, filler: Kind): Phrase {
  const { kind: form, stem, tag } = parseAtom(atom);
  const verbatim = form !== "symbol";
  const symbol = verbatim || tag ? "" : stem;
  const untagged = KIND_MADE_BY.has(symbol) ? "operator" : symbol === "*h" ? filler : KIND_OF_SYMBOL.get(symbol);
  const kind = KIND_OF_TAG.get(tag) ?? untagged ?? "term";
  return { kind, stem, tag, verbatim, parts: [], operator: "", tensed: false, coordinated: false };
}

export function phraseOf(parts: Phrase[]): Phrase {
  const operator = operatorOf(parts);
  const coordinated = !operator && parts.some((part, at) => at > 0 && part.kind === "coordinator");
  const { kind, head, subject } = operator ? applied(operator, parts) : coordinated ? joined(parts) : composed(parts);
  const tensed = TENSES.has(operator) || (kind === "verb" && (head?.tensed ?? false));
  return { kind, stem: "", tag: "", verbatim: false, parts, operator, head, subject, tensed, coordinated };
}

type Structure = Pick<Phrase, "kind" | "head" | "subject">;

function operatorOf(parts: Phrase[]): string {
  const [first, last] = [parts[0], parts.at(-1)];
  if (last?.kind === "operator" && (last.stem === "'s" || SPEECH_ACTS.has(last.stem))) return last.stem;
  return first?.kind === "operator" ? first.stem : "";
}

function applied(operator: string, parts: Phrase[]): Structure {
  const operands = parts.filter((part) => part.kind !== "operator");
  const head = operator === "sub" ? operands.at(-1) : operands[0];
  const kind = KIND_MADE_BY.get(operator) as Kind;
  if (SPEECH_ACTS.has(operator) && operands.length > 1) return { kind, head: phraseOf(operands) };
  if (kind !== "operator") return { kind, head };
  // What is left after fronting is a whole clause, even where it starts with its verb.
  return { kind: head?.tensed && operator === "sub" ? "sentence" : (head?.kind ?? "term"), head };
}

function joined(parts: Phrase[]): Structure {
  const head = parts.find(isCore) ?? parts.find((part) => part.kind !== "coordinator");
  return { kind: head?.kind ?? "term", head };
}

/** Whether it is more than a modifier of something else. */
export function isCore({ kind }: Phrase): boolean {
  return kind !== "adverb" && kind !== "modifier" && kind !== "coordinator" && kind !== "operator";
}

function composed(parts: Phrase[]): Structure {
  const core = parts.filter(isCore);
  const [first] = core;
  const last = core[core.length - 1];
  if (!first) return { kind: parts.at(-1)?.kind === "modifier" ? "modifier" : "adverb", head: parts.at(-1) };
  if (first.kind === "preposition" && parts.length > 1 && first !== parts.at(-1))
    return { kind: first.tag === "ps" ? "adverb" : "predicate", head: first };
  // "Had I known, I would have come".
  if (first.tensed && first.parts.length > 2 && last.kind === "sentence") return { kind: "sentence", head: last };
  const verbAt = core.findIndex((part) => part.kind === "verb");
  const before = core[verbAt - 1];
  if (before && before.kind !== "sentence" && (before.kind === "term" || core[verbAt].tensed))
    return { kind: "sentence", head: core[verbAt], subject: before };
  if (first.kind === "determiner" && core.length > 1) return { kind: "term", head: last };
  // The guidelines let a bare adjective, name or noun modify a noun.
  const modifiesNoun = first.kind !== "verb" && !isRelational(first) && core.every((part) => part.kind !== "sentence");
  const head = last.kind === "noun" && modifiesNoun ? last : first;
  return { kind: head.kind, head };
}

/** `life-of.n`, or its plural. */
export function isRelational(phrase: Phrase): boolean {
  const word = phrase.operator === "plur" ? phrase.head : phrase;
  return word !== undefined && !word.verbatim && word.stem.endsWith("-of");
}

/** The atom at the end of the chain of heads. */
export function headWord(phrase: Phrase): Phrase {
  return phrase.head ? headWord(phrase.head) : phrase;
}

/** The first atom that is a word. */
export function firstWord(phrase: Phrase): Phrase {
  const first = phrase.parts.find(({ kind }) => kind !== "operator");
  return first ? firstWord(first) : phrase;
}

/** The stems of the atoms that are words. */
export function wordsOf({ kind, stem, parts, head }: Phrase): string[] {
  return head ? parts.flatMap(wordsOf) : kind === "operator" ? [] : [stem];
}

/** Whether an operator is applied anywhere along the chain of heads. */
export function isUnder(operator: string, phrase: Phrase): boolean {
  return phrase.operator === operator || (phrase.head !== undefined && isUnder(operator, phrase.head));
}

export function isNot(phrase: Phrase): boolean {
  return phrase.stem === "not" && !phrase.verbatim;
}
