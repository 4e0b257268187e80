// Gold writes no braces round the words that were not spoken, so they have to be guessed.
import { firstWord, headWord, isCore, type Phrase } from "./phrase.js";

import type { Slot } from "./speaker.js";

const PLACEHOLDER = /^(?:\{.*\}|\*.*|ref\d*|tht)$/;

export function isUnspoken({ stem, verbatim }: Phrase): boolean {
  return !verbatim && PLACEHOLDER.test(stem);
}

const MARKER = /-(?:of|gen|extra|cleft|em|loc|time)$/;

/** An atom's words, without its marker. */
export function spokenText({ stem, tag }: Phrase): string {
  const hasMarker = stem.endsWith("-of") || (tag !== "n" && tag !== "a" && !tag.startsWith("adv"));
  return (
    (hasMarker ? stem.replace(MARKER, "") : stem)
      .replace(/\{[^{}]*\}[_-]?/g, "")
      .replaceAll("_", " ")
      .trim() || stem
  );
}

const TIME_NOUN =
  /^(?:time|minute|hour|day|night|morning|afternoon|evening|week|weekend|month|year|summer|winter|spring|autumn|fall|season|century|while|\w+day)$/;
/** These make an adverbial of a noun of time: "last week", "all night". */
const DEICTIC = /^(?:this|last|next|every|each|all|one|another|yesterday|tomorrow)$/;

/** "What year", "how many months": these strand no preposition. */
export function isTimeAsked(filler: Phrase): boolean {
  return /^(?:what|how)$/.test(firstWord(filler).stem) && TIME_NOUN.test(headWord(filler).stem);
}

export function isUnspokenPreposition(preposition: Phrase, object: Phrase, { governor, isDegree }: Slot): boolean {
  if (object.stem === "tht") return true;
  if (preposition.stem === "by") return isDegree === true;
  if (preposition.stem === "for" && firstWord(object).stem === "all")
    return headWord(object.parts[1]?.parts[1] ?? object).stem === "way";
  if (/^(?:for|to)$/.test(preposition.stem) && object.operator === "to") return true;
  if (preposition.stem === "to") return object.operator === "k" && object.head?.stem === "home";
  if (preposition.stem === "for")
    return (
      /^(?:wait|hold|hold_on)$/.test(governor?.stem ?? "") && /^(?:moment|minute|second)$/.test(headWord(object).stem)
    );
  if (!/^(?:during|at|on|in|at-time)$/.test(preposition.stem) || preposition.tag !== "p") return false;
  const first = firstWord(object).stem;
  if (/^(?:today|yesterday|tomorrow|tonight)$/.test(first) && object.parts[0]?.parts[1]?.stem !== "'s") return true;
  const noun = headWord(object).stem;
  // The converter writes "during" before every bare phrase of time. "During the night" is likely to have been said.
  if (preposition.stem === "during") {
    const isBare = object.operator === "k" && object.parts[1]?.parts.length === 0;
    const isPlain = object.parts[0]?.stem === "the" && object.parts[1]?.parts.length === 0;
    if (first === "all" || object.operator === "ds" || (TIME_NOUN.test(noun.toLowerCase()) && !isBare && !isPlain))
      return true;
  }
  if (noun === "time" && /^(?:what|several|many|two|three|four|five|ten)$/.test(first)) return true;
  // "The next time".
  if (noun === "time" && first === "the" && /^(?:next|last|first)$/.test(firstWord(object.parts[1]).stem)) return true;
  return TIME_NOUN.test(noun) && DEICTIC.test(first);
}

/** "President Lincoln" has no "the". */
export function isTitle({ operator, parts: [, noun, name] }: Phrase): boolean {
  return operator === "n+preds" && noun?.verbatim && name?.operator === "=" && name.head?.verbatim === true;
}

/** "Those around you", "all he said". */
export function hasUnspokenNoun({ stem }: Phrase, { operator, head, parts }: Phrase): boolean {
  if (operator !== "n+preds" || !head || head.parts[0]?.operator) return false;
  const noun = headWord(head).stem;
  return stem === "those"
    ? noun === "person"
    : stem === "all" && /^(?:thing|action)$/.test(noun) && parts[2]?.operator === "sub";
}

/** "All the time", but "all of us". */
export function hasUnspokenOf(determiner: Phrase, partitive: Phrase): boolean {
  const [of, whole] = partitive.parts;
  if (!/^(?:all|both|half|such)$/.test(determiner.stem) || of?.stem !== "of" || !whole) return false;
  return whole.parts.find(isCore)?.kind === "determiner";
}
