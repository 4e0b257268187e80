// What a list's category is, given the categories of its elements. A pattern is a regular expression over the names of
// categories and groups. The first rule that matches wins.
import { CATEGORIES, type Category } from "./categories.js";

const GROUPS: Record<string, string> = {
  Any: Object.keys(CATEGORIES).join(" "),
  Quoted: "QuotedSentence QuotedPhrase",
  T: "Term Action DummyIt Quoted",
  N: "Noun PluralNoun RelationalNoun Identity QuotedPhrase",
  A: "Adjective Identity QuotedPhrase",
  P: "PrepPhrase Identity Question",
  Plain: "Verb LinkingVerb Be Passive VerbPhrase",
  V: "Plain ProgPhrase PerfPhrase ModalPhrase",
  Vt: "TensedVerb TensedLinkingVerb TensedBe TensedPhrase",
  TensedAux: "TensedModal TensedPerf TensedProg",
  Displaced: "T Relative",
  Pred: "N A P V",
  Mod: "SentOp AdvA Question",
  Extra: "Mod Arg",
  Sentence: "Tensed Utterance QuotedSentence",
  Phrase: "T Pred Vt Sentence Relative Det Extra ModN ModA",
};

/** What follows a verb, besides modifiers and marked arguments: up to two terms, and a predicate. */
const OBJECTS = "Extra* (T Extra* (T Extra*)? (Pred Extra*)? (T Extra*)? | (A | P) Extra* (T Extra*)?)?";
const OBJECTS_OR_PREDICATE = `(${OBJECTS} | Extra* Pred Extra* (T Extra*)?)`;
const PREDICATE = "Extra* (Pred Extra*)?";

/** `same` gives the list the category of the element in angle brackets. */
const RULES: [result: Category | "same", pattern: string][] = [
  ["Term", "Det (N | PrepPhrase)"],
  ["Term", "K N"],
  ["Action", "ToAction V"],
  ["Term", "Ke Untensed"],
  ["Term", "That (Sentence | Action)"],
  ["Term", "SetOf T T+"],
  ["Term", "NpPreds T (Pred | Relative)+"],
  ["Det", "ToDet (A | PrepPhrase)"],
  ["Det", "T Possessive"],

  ["PluralNoun", "Plur (Noun | RelationalNoun | QuotedPhrase)"],
  ["PluralNoun", "ModN PluralNoun"],
  ["Noun", "ModN N"],
  ["Noun", "RelationalNoun T"],
  ["Noun", "(Noun | PluralNoun | RelationalNoun) (Arg+ | Action)"],
  ["Noun", "NPreds N (Pred | Relative)+"],
  ["Noun", "NPost N (Pred | Relative | T | Extra)+"],
  ["Adjective", "ModA Adjective | Adjective ModA"],
  ["Adjective", "Adjective (Extra+ | Extra* T Extra*)"],
  ["Adjective", "PossBy T"],
  ["PrepPhrase", "Prep T"],
  ["PrepPhrase", "ModA P"],
  ["Identity", "Equals T"],
  ["Arg", "ArgMarker (T | Pred)"],

  ["ModN", "ToModN Pred | Nnp T"],
  ["ModA", "ToModA Pred"],
  ["AdvA", "ToAdvA Pred"],
  ["SentOp", "ToSentOp Pred"],
  ["SentOp", "Subordinator Sentence"],
  ["SentOp", "(ModA | SentOp) SentOp"],
  ["SentOp", "Voc T"],
  ["SentOp", "OpenBracket Phrase+ CloseBracket"],

  ["Passive", "Pasv (Verb | LinkingVerb)"],
  ["TensedVerb", "Tense Verb"],
  ["TensedLinkingVerb", "Tense (LinkingVerb | Passive)"],
  ["TensedBe", "Tense Be"],
  ["TensedModal", "Tense Modal"],
  ["TensedPerf", "Tense Perf"],
  ["TensedProg", "Tense Prog"],
  ["VerbPhrase", `Mod* (Verb ${OBJECTS} | (LinkingVerb | Passive) ${OBJECTS_OR_PREDICATE} | Be ${PREDICATE})`],
  ["TensedPhrase", `Mod* (TensedVerb ${OBJECTS} | TensedLinkingVerb ${OBJECTS_OR_PREDICATE} | TensedBe ${PREDICATE})`],
  ["ProgPhrase", "Mod* Prog Mod* Plain Mod*"],
  ["PerfPhrase", "Mod* Perf Mod* (Plain | ProgPhrase) Mod*"],
  ["ModalPhrase", "Mod* Modal Mod* V Mod*"],
  ["TensedPhrase", "Mod* (TensedProg Mod* Plain | TensedPerf Mod* (Plain | ProgPhrase) | TensedModal Mod* V) Mod*"],
  ["Extraposed", "VerbPhrase Mod* Displaced Mod*"],
  ["TensedExtraposed", "TensedPhrase Mod* Displaced Mod* | TensedAux Mod* Extraposed"],

  ["Untensed", "Mod* T Mod* V Mod*"],
  ["Tensed", "Mod* T Mod* Vt Mod*"],
  ["Tensed", "Mod* TensedAux Mod* T Mod* V Mod*"],
  ["Tensed", "Mod* TensedBe Mod* T Mod* Pred Extra*"],
  ["Tensed", "Mod* DummyIt Mod* TensedExtraposed Mod*"],
  ["Tensed", "Mod* (TensedAux Mod* DummyIt Mod* V | TensedBe Mod* DummyIt Mod* Pred) Mod* Displaced Mod*"],
  ["Utterance", "Mod* Sentence Mod* SpeechAct"],
  ["Utterance", "Pu Phrase | Greeting Phrase"],
  ["Utterance", "MultiSent Sentence+"],
  ["Tensed", "Mod* Sentence Mod* (Sentence Mod*)+"],
  ["QuotedSentence", "QuoteMark Mod* (Sentence Mod*)+ QuoteMark"],
  ["QuotedPhrase", "QuoteMark Phrase QuoteMark"],

  ["same", "Mod* <Tensed | Untensed | Utterance | Relative | V | Vt> Mod*"],
  ["same", "SentOp <Pred | T | Arg>"],

  ["Action", coordination("Action")],
  ["Term", coordination("T")],
  ["Noun", coordination("N")],
  ["Adjective", coordination("A")],
  ["PrepPhrase", coordination("P")],
  ["Verb", coordination("Verb | LinkingVerb")],
  ["VerbPhrase", coordination("V")],
  ["TensedVerb", coordination("TensedVerb | TensedLinkingVerb")],
  ["TensedPhrase", coordination("Vt")],
  ["Untensed", coordination("Untensed")],
  ["Tensed", coordination("Sentence")],
  ["Relative", coordination("Relative")],
  ["Det", coordination("Det")],
  ["Arg", coordination("Arg")],
  ["ModN", coordination("ModN")],
  ["ModA", coordination("ModA")],
  ["SentOp", coordination("SentOp")],
  ["AdvA", coordination("Mod")],
  ["Prep", coordination("Prep")],
  ["TensedModal", coordination("TensedModal")],
  ["Adjective", coordination("Pred")],
  ["Tensed", "Mod* Sentence Mod* (Cc Mod* Sentence Mod*)+"],
  ["TensedPhrase", "Mod* Vt Mod* (Cc Mod* Vt Mod*)+"],
];

/** `A and B`, `A B and C`, `A and B C`, `A and B and C`, `either A or B`. */
function coordination(member: string): string {
  return `Cc? (${member})+ Cc (${member}) (Cc? (${member}))*`;
}

/** Each category is one character, so that a list's categories are a string that a pattern can match. */
const CODES = new Map(Object.keys(CATEGORIES).map((name, at) => [name, 0xa1 + at]));

function codesOf(name: string): string {
  return CODES.has(name) ? encode([name as Category]) : GROUPS[name].split(" ").map(codesOf).join("");
}

function sourceOf(pattern: string): string {
  return pattern
    .replace(/\w+/g, (name) => `[${codesOf(name)}]`)
    .replace(/[ (<>]/g, (mark) => ({ "(": "(?:", "<": "(", ">": ")" })[mark] ?? "");
}

/** Compiles a pattern. Its test gives the place of the element in angle brackets (0 without any), or -1. */
export function compilePattern(pattern: string): (elements: Category[]) => number {
  const expression = new RegExp(`^(?:${sourceOf(pattern)})$`, "d");
  return (elements) => {
    const match = expression.exec(encode(elements));
    return match ? (match.indices?.[1]?.[0] ?? 0) : -1;
  };
}

/** A test for the categories that a pattern of one element allows, such as `Pred` or `T | Det`. */
export function categoryTest(pattern: string): (category: Category | undefined) => boolean {
  const find = compilePattern(pattern);
  return (category) => category !== undefined && find([category]) >= 0;
}

function encode(elements: Category[]): string {
  return String.fromCharCode(...elements.map((category) => CODES.get(category) as number));
}

const COMPILED = RULES.map(([result, pattern]) => ({ result, find: compilePattern(pattern) }));
/** A parser tries many lists that fit no rule, and this tells so at once. */
const ANY_RULE = new RegExp(`^(?:${RULES.map(([, pattern]) => sourceOf(pattern)).join("|")})$`);

/** Few sequences occur, so nearly every list is one lookup. */
const known = new Map<string, Category | undefined>();
const MAX_KNOWN = 20_000;

/** The category of a list of two or more elements, or nothing if no rule fits. */
export function combine(elements: Category[]): Category | undefined {
  const key = encode(elements);
  const remembered = known.get(key);
  if (remembered || known.has(key)) return remembered;
  const category = ANY_RULE.test(key) ? applyRules(elements) : undefined;
  if (known.size >= MAX_KNOWN) known.clear();
  known.set(key, category);
  return category;
}

function applyRules(elements: Category[]): Category | undefined {
  for (const { result, find } of COMPILED) {
    const at = find(elements);
    if (at >= 0) return result === "same" ? elements[at] : result;
  }
  return undefined;
}
