// Stems are not predicted. They are copied from the words, or derived from them by rule.

import type { Word } from "../../syntax/word.js";
import { adjectiveOf, lemmaOf, singularOf } from "../../text/lemmas.js";
import { normalizeWord } from "../../text/normalize.js";
import type { TokenSpan } from "../../text/segment.js";
import { type AtomParts, formatAtom } from "../notation.js";
import { STEM } from "./labels.js";

/** A word with its place in the text and, where the syntax layer has given them, its lemma and Penn tag. */
export type SpelledWord = TokenSpan & Partial<Pick<Word, "lemma" | "xpos">>;

/** What gold attaches to a stem without its having been spoken. */
export const MARKER = /-(of|gen|em|extra|cleft)$/;

/** Words that stand for several atoms, and the stem of the one that is taken as theirs. */
export const FUSED_WORDS: [word: RegExp, stem: RegExp][] = [
  [/^(some|any|no|every)thing$/, /^thing$/],
  [/^(some|any|no|every)(one|body)$/, /^(person|one|body)$/],
  [/^(some|any|no|every)where$/, /^place$/],
  [/^(where|when|why|whose)$/, /^(which|who)$/],
];

/** An atom's stem as its label has it. */
export function stemPattern({ kind, stem, tag }: AtomParts, firstWord: string): string {
  if (kind !== "symbol") return STEM;
  if (!tag) return /\d/.test(stem) ? STEM : stem;
  const word = firstWord.toLowerCase();
  if (stem === "be-to" || FUSED_WORDS.some(([fused, part]) => part.test(stem) && fused.test(word))) return stem;
  return STEM + (MARKER.exec(stem)?.[0] ?? "");
}

const CLIPPED = new Map(
  Object.entries({ "'ll": "will", wo: "will", ca: "can", sha: "shall", "'d": "would", "'em": "them", ya: "you" }),
);
const PRESENT_MODALS = new Map(Object.entries({ would: "will", could: "can" }));

/** The atom that a label's own atom stands for on these words. `operators` are the label's other atoms. */
export function spellAtom(pattern: AtomParts, operators: string[], words: SpelledWord[], positions: number[]): string {
  if (!pattern.stem.startsWith(STEM)) return formatAtom({ ...pattern, words: positions });
  const texts = words.map(({ text }) => normalizeWord(text));
  const stems = pattern.kind === "symbol" ? symbolStems(pattern.tag, operators, words, texts) : texts;
  const last = stems.length - 1;
  // The plur of "members of the club" is in the label of the whole phrase.
  const isPlural = operators.includes("plur") || (pattern.stem.endsWith("-of") && words[last].xpos === "NNS");
  if (pattern.tag === "n" && isPlural) stems[last] = singular(stems[last]);
  const joined = stems.map((stem, at) => (at > 0 && words[at].start > words[at - 1].end ? ` ${stem}` : stem)).join("");
  return formatAtom({ ...pattern, stem: joined + pattern.stem.slice(STEM.length), words: positions });
}

function symbolStems(tag: string, operators: string[], words: SpelledWord[], texts: string[]): string[] {
  const stems = texts.map((text) => text.toLowerCase());
  if (!tag) return stems.map((stem) => stem.replaceAll(",", ""));
  const first = CLIPPED.get(stems[0]) ?? stems[0];
  if (tag === "v") {
    const head = texts[1] === "-" ? stems.length - 1 : 0;
    const subjunctive = first === "were" && operators.includes("cf");
    if (!subjunctive && stems[1] !== "to") stems[head] = verbStem(stems[head], words[head], operators);
  } else if (tag.startsWith("aux")) {
    const shifted = operators.includes("past") || operators.includes("cf");
    if (stems[1] === "better") stems[0] = "had";
    else if (/ould$/.test(first)) stems[0] = (shifted && PRESENT_MODALS.get(first)) || first;
    else stems[0] = /^(might|ought|used)$/.test(first) ? first : lemmaOf(first, "VBZ");
  } else if (tag === "pro") {
    stems[0] = first === "'s" ? "us" : first;
  } else if (tag === "a" && (words[0].xpos === "RB" || operators.includes("adv-a"))) {
    stems[0] = adjectiveOf(first);
  }
  return stems;
}

function verbStem(text: string, { xpos }: SpelledWord, operators: string[]): string {
  if (operators.includes("past") || operators.includes("pasv")) return lemmaOf(text, "VBD");
  if (xpos?.startsWith("VB")) return lemmaOf(text, xpos);
  return lemmaOf(text, /^(found|lay|saw)$|[^aeiou]eed$/.test(text) ? "VB" : "VBD");
}

/** Keeps the capitals of a name. */
function singular(plural: string): string {
  const lower = singularOf(plural.toLowerCase());
  return [...lower].map((letter, at) => (plural[at]?.toLowerCase() === letter ? plural[at] : letter)).join("");
}
