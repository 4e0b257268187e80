import { parseAtom } from "../notation.js";

/** Every category, with what messages call it. Each is a semantic type together with the features that matter here. */
export const CATEGORIES = {
  Term: "a term",
  Action: "an action term",
  DummyIt: "a dummy it",
  Det: "a determiner",
  Noun: "a noun predicate",
  PluralNoun: "a plural noun predicate",
  RelationalNoun: "a relational noun",
  Adjective: "an adjective predicate",
  PrepPhrase: "a prepositional predicate",
  Identity: "an = predicate",
  Question: "a question word",
  Relative: "a relative clause",
  Arg: "a marked argument",
  ModN: "a noun modifier",
  ModA: "an adjective modifier",
  AdvA: "an action adverbial",
  SentOp: "a sentence modifier",

  Verb: "a verb",
  LinkingVerb: "a verb",
  Be: "be.v",
  Passive: "a passive verb",
  TensedVerb: "a tensed verb",
  TensedLinkingVerb: "a tensed verb",
  TensedBe: "tensed be.v",
  VerbPhrase: "an untensed verb phrase",
  ProgPhrase: "a progressive verb phrase",
  PerfPhrase: "a perfect verb phrase",
  ModalPhrase: "a verb phrase under an auxiliary",
  TensedPhrase: "a tensed verb phrase",
  Extraposed: "a verb phrase with a displaced subject",
  TensedExtraposed: "a tensed verb phrase with a displaced subject",
  Modal: "an auxiliary",
  Perf: "perf",
  Prog: "prog",
  TensedModal: "a tensed auxiliary",
  TensedPerf: "tensed perf",
  TensedProg: "tensed prog",

  Untensed: "an untensed sentence",
  Tensed: "a tensed sentence",
  Utterance: "an utterance",
  QuotedSentence: "a quotation",
  QuotedPhrase: "a quotation",

  Prep: "a preposition",
  ArgMarker: "an argument marker",
  Subordinator: "a subordinator",
  Cc: "a coordinator",
  Tense: "a tense",
  SpeechAct: "a speech act",
  Pasv: "pasv",
  Plur: "plur",
  Equals: "=",
  Possessive: "'s",
  PossBy: "poss-by",
  K: "k",
  ToAction: "an action reifier",
  Ke: "ke",
  That: "a sentence reifier",
  ToModN: "mod-n",
  ToModA: "mod-a",
  Nnp: "nnp",
  ToAdvA: "adv-a",
  ToSentOp: "an adverbial shifter",
  ToDet: "a quantifier shifter",
  SetOf: "set-of",
  NPreds: "n+preds",
  NpPreds: "np+preds",
  NPost: "n+post",
  MultiSent: "multi-sent",
  Voc: "voc",
  Pu: "pu",
  Greeting: "gr",
  QuoteMark: "a quotation mark",
  OpenBracket: "an opening bracket",
  CloseBracket: "a closing bracket",
} as const;

export type Category = keyof typeof CATEGORIES;

const BY_TAG = table({
  Term: "pro rel",
  Det: "d",
  Noun: "n",
  Adjective: "a",
  Verb: "v",
  Modal: "aux-s aux-v",
  Prep: "p",
  ArgMarker: "p-arg",
  Subordinator: "ps",
  Question: "pq",
  Cc: "cc",
  ModN: "mod-n",
  ModA: "mod-a",
  AdvA: "adv-a",
  SentOp: "adv-e adv-s adv-f",
  Utterance: "x yn gr",
  Tensed: "sent",
});

const BY_SYMBOL = table({
  Term: "*s *ref",
  SentOp: "not",
  Perf: "perf",
  Prog: "prog",
  Tense: "pres past cf",
  SpeechAct: "? ! .?",
  Pasv: "pasv",
  Plur: "plur",
  Equals: "=",
  Possessive: "'s",
  PossBy: "poss-by",
  K: "k",
  ToAction: "to ka gd",
  Ke: "ke",
  That: "that tht whether if ans-to",
  ToModN: "mod-n",
  ToModA: "mod-a",
  Nnp: "nnp",
  ToAdvA: "adv-a",
  ToSentOp: "adv-e adv-s adv-f",
  ToDet: "nquan fquan",
  SetOf: "set-of",
  NPreds: "n+preds",
  NpPreds: "np+preds",
  NPost: "n+post",
  MultiSent: "multi-sent",
  Voc: "voc voc-o",
  Pu: "pu",
  Greeting: "gr",
  QuoteMark: '"',
  OpenBracket: "(",
  CloseBracket: ")",
});

/** Verbs that can take a noun or verb predicate with no object before it: "became *king*", "kept *running*". */
const LINKING_VERBS = new Set(
  "appear become come feel get go keep look prove remain seem sound stand stay turn".split(" "),
);

/** The category of an atom, if its tag or spelling gives one. Holes take theirs from their fillers. */
export function categoryOf(atom: string): Category | undefined {
  const { kind, stem, tag } = parseAtom(atom);
  if (kind === "string") return undefined;
  if (!tag) return kind === "name" || /^[+-]?\.?\d[\d.,/]*$/.test(stem) ? "Term" : BY_SYMBOL.get(stem);
  const word = stem.replace(/^\{(.*)\}$/, "$1");
  if (tag === "v" && (word === "be" || word === "were")) return "Be";
  if (tag === "v" && LINKING_VERBS.has(word)) return "LinkingVerb";
  if (tag === "n" && /[-_]of\}?$/.test(word)) return "RelationalNoun";
  if (tag === "pro" && (word === "it-extra" || word === "it-cleft")) return "DummyIt";
  return BY_TAG.get(tag);
}

function table(spellings: Partial<Record<Category, string>>): Map<string, Category> {
  return new Map(
    Object.entries(spellings).flatMap(([category, keys]) => keys.split(" ").map((key) => [key, category as Category])),
  );
}
