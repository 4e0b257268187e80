// Why a form has no category, in words that say what was expected.
import { tagOf } from "../notation.js";
import { CATEGORIES, type Category } from "./categories.js";
import { compilePattern } from "./grammar.js";

const GOLD_FORMS: Record<string, string> = {
  aux: ".aux-s or .aux-v",
  adv: ".adv-a, .adv-e, .adv-s or .adv-f",
};

export function explainAtom(atom: string): string {
  const tag = tagOf(atom);
  if (tag) return `expected ${GOLD_FORMS[tag] ?? "a tag of the gold dialect"}, but found .${tag}.`;
  if (atom[0] === '"') return 'expected a string only under ds, as in (ds currency "$5").';
  if (/^\|?[.,:;]\|?$/.test(atom)) return "expected no commas or periods. Remove this one.";
  return `expected an operator, or a word with a tag such as .n or .v, but found ${atom}.`;
}

/** For a list that fits no rule: the first pattern that it matches says what was expected, and may give a remedy. */
const EXPECTATIONS: [pattern: string, expected: string, remedy?: string][] = [
  ["Det Adjective N", "one noun predicate after a determiner", "Write ((mod-n ADJECTIVE) NOUN)."],
  ["Det Any*", "one noun predicate after a determiner"],
  ["(K | NPreds | NPost | ModN | Plur) (T | Det) Any*", "a noun predicate", "The determiner goes outside."],
  ["K Any*", "one noun predicate after k"],
  ["Plur Any*", "one singular noun predicate after plur"],
  ["ModN Any*", "one noun predicate after a noun modifier"],
  ["ModA (AdvA | ModA | ModN)", "a predicate after an adjective modifier", "Modify first, then shift the result."],
  ["ModA Any*", "one adjective or prepositional predicate after an adjective modifier"],
  ["NPreds Any*", "a noun predicate, then predicates or relative clauses, after n+preds"],
  ["NPost Any*", "a noun predicate, then what follows the noun, after n+post"],
  ["NpPreds Any*", "a term, then predicates or relative clauses, after np+preds"],
  ["SetOf Any*", "two or more terms after set-of"],
  ["ToAction Any*", "one untensed verb phrase after to or ka"],
  ["Ke Any*", "one untensed sentence after ke"],
  ["That Any*", "one tensed sentence after that, tht, whether or ans-to"],
  ["Subordinator Any*", "one tensed sentence after a subordinator"],
  ["MultiSent Any*", "only tensed sentences after multi-sent"],
  ["(Prep | ArgMarker | Equals) N", "a term", "Give the noun a determiner, or k."],
  ["(Prep | ArgMarker) Any*", "one term after a preposition"],
  ["(Equals | PossBy | Nnp | Voc) Any*", "one term after this operator"],
  ["ToSentOp SentOp", "a predicate after the shifter", "This is a modifier already, so remove the shifter."],
  ["(ToModN | ToModA | ToAdvA | ToSentOp | ToDet) Any*", "one predicate after a type shifter"],
  ["(Pu | Greeting) Any*", "one phrase after this operator"],
  ["Tense Any*", "one untensed verb or auxiliary after a tense", "The tense wraps that word alone."],
  ["Pasv Any*", "one bare verb after pasv"],
  ["Any* QuoteMark Any*", "a phrase or tensed sentences between two quotation marks"],
  ["Any* Possessive Any*", "one term before 's"],
  ["Any* SpeechAct Any*", "one tensed sentence, and then the speech act"],
  ["Any* Cc Any*", "two or more forms of one category round a coordinator"],
  ["Mod* (TensedAux | Modal | Perf | Prog) Any* Vt Any*", "one tense in a clause, on its first verb or auxiliary"],
  [
    "Mod* (TensedAux | Modal | Perf | Prog) Any*",
    "one verb phrase after an auxiliary (order: modal, perf, prog, pasv)",
  ],
  ["Mod* (Be | TensedBe) Any* T Mod*", "one predicate after be.v", "Write a term as (= TERM)."],
  ["Mod* (Be | TensedBe) Any*", "one predicate after be.v"],
  ["Mod* (V | Vt) Any* (Tensed | Untensed) Any*", "no bare sentence after a verb", "Reify it with that, tht or ke."],
  ["Mod* (Verb | TensedVerb) Extra* N Any*", "a term as the verb's object", "Give the noun a determiner, or k."],
  ["Mod* (Verb | TensedVerb) Extra* V Any*", "a term as the verb's object", "Reify the action with to or ka."],
  [
    "Mod* (VerbPhrase | ProgPhrase | PerfPhrase | ModalPhrase | TensedPhrase) Any*",
    "every argument in the verb's own list",
  ],
  ["Mod* (V | Vt) Any*", "terms, marked arguments, modifiers and at most one predicate after a verb"],
  ["Mod* N Mod* (V | Vt) Any*", "a term as the subject", "Give the noun a determiner, or k."],
  ["(Pred | T) N", "a noun modifier before a noun", "Wrap the first element in mod-n, or a name in nnp."],
  ["N (P | Relative | Adjective | V)+", "no bare predicate after a noun", "Join them with n+preds."],
  ["Mod* T TensedExtraposed", "every argument in the verb's own list, unless the subject is it-extra.pro"],
  ["Mod* T Any*", "one verb phrase after a subject"],
  ["Any*", "an operator and its operands, or a subject and its verb phrase"],
];

const COMPILED = EXPECTATIONS.map(([pattern, expected, remedy]) => ({
  find: compilePattern(pattern),
  expected,
  remedy,
}));

const MAX_NAMED = 6;

export function explainList(elements: Category[]): string {
  const { expected, remedy } = COMPILED.find(({ find }) => find(elements) >= 0) as (typeof COMPILED)[number];
  const names = elements.slice(0, MAX_NAMED).map((category) => CATEGORIES[category]);
  const found = names.join(" + ") + (elements.length > MAX_NAMED ? " + ..." : "");
  return `expected ${expected}, but found ${found}.${remedy ? ` ${remedy}` : ""}`;
}
