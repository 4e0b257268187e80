// Single words, and the phrases of nouns, adjectives and prepositions.
import { adverbOf, degreeOf, pluralOf } from "../../text/inflection.js";
import { agreementOf, pronounForms } from "./agreement.js";
import { firstWord, headWord, isRelational, type Phrase, phraseOf } from "./phrase.js";
import type { Slot, Speaker } from "./speaker.js";
import { hasUnspokenNoun, hasUnspokenOf, isTitle, isUnspoken, isUnspokenPreposition, spokenText } from "./unspoken.js";
import { PERIOD, SMALL_NUMBERS } from "./words.js";

const SPOKEN_OPERATORS = new Set(["that", "to", "whether", "if"]);

const FRACTIONS = new Map(Object.entries({ "0.25": "one fourth", "0.5": "half", "0.75": "three fourths" }));

export function sayWord(speaker: Speaker, atom: Phrase, slot: Slot): void {
  const { kind, stem, tag } = atom;
  if (atom.verbatim) {
    const name = stem.trim();
    const ending = !slot.plural || name.endsWith("s") ? "" : /(?:x|ch|sh)$/.test(name) ? "es" : "s";
    if (name) speaker.add({ text: name + ending, role: "verbatim" });
  } else if (stem && !isUnspoken(atom) && (kind !== "operator" || SPOKEN_OPERATORS.has(stem))) {
    const text = spokenText(atom);
    if (tag === "d" && /^an?$/.test(text)) speaker.add({ text, role: "article" });
    else if (tag === "mod-n" && /^(?:non|ex|anti|pro)$/.test(text)) speaker.add({ text: `${text}-`, role: "open" });
    else if (/^[,;:]$/.test(text)) speaker.add({ text, role: "comma" });
    else if (!tag && FRACTIONS.has(text) && slot.isProportion) speaker.add(FRACTIONS.get(text) as string);
    else if (!tag && /^(?:\d|10)$/.test(text) && slot.governor?.kind === "preposition")
      speaker.add(SMALL_NUMBERS[Number(text)]);
    else speaker.add(text === "." ? PERIOD : inflected(atom, text, slot));
  }
  speaker.sayAll(slot.infix ?? []);
}

function inflected({ kind, tag }: Phrase, text: string, slot: Slot): string {
  if (slot.plural && kind === "noun") return text.replace(/[^ ]+?(?=[ -](?:of|in)[ -]|$)/, pluralOf);
  if (slot.adverbial && kind === "adjective") return adverbOf(text);
  if (tag === "rel" && slot.governor?.kind === "preposition")
    return text === "who" ? "whom" : text === "that" ? "which" : text;
  return (tag === "pro" && slot.pronoun && pronounForms(text)?.[slot.pronoun]) || text;
}

/** A noun, adjective or adverb with its determiner, modifiers and arguments. */
export function sayModified(speaker: Speaker, { parts, head }: Phrase, slot: Slot): void {
  const [first, second] = parts;
  const isPair = parts.length === 2;
  const isGraded = isPair && first.tag === "mod-a" && second.tag === "a" && /^mo(?:re|st)$/.test(first.stem);
  const degree =
    isGraded && !second.verbatim && !slot.adverbial && degreeOf(second.stem, first.stem === "more" ? "er" : "est");
  if (degree) speaker.add(degree);
  else if (isPair && hasUnspokenOf(first, second)) speaker.sayAll([first, ...second.parts.slice(1)]);
  else if (isPair && hasUnspokenNoun(first, second))
    speaker.say(phraseOf([second.parts[0], first, ...second.parts.slice(2)]), { plural: first.stem === "those" });
  else if (isPair && first.stem === "the" && isTitle(second)) speaker.say(second);
  else {
    // "Like a stone" and "close to home" are adverbials as they stand.
    const adverbial = slot.adverbial && (head === parts.at(-1) || parts.at(-1)?.stem === "enough");
    for (const [at, part] of parts.entries()) {
      const isOwner = at > 0 && isRelational(parts[at - 1]) && part.kind === "term" && part.operator !== "to";
      // "A panel of judges", with "panel" as the modifier.
      const isMeasured = parts[at - 1]?.operator === "mod-n" && parts[at - 1].parts.some(isRelational);
      if (isMeasured) speaker.add("of");
      if (isOwner && (!isUnspoken(part) || part.stem === "*h")) speaker.add("of");
      const isUntensed = part.kind === "verb" && !part.tensed;
      if (part === head) speaker.say(part, { ...slot, adverbial, form: isUntensed ? "gerund" : undefined });
      else speaker.say(part, { pronoun: "object", form: isUntensed ? "modifier" : undefined });
    }
  }
}

export function sayOwner(speaker: Speaker, operands: Phrase[], use: "determiner" | "predicate"): void {
  const [{ stem, tag }] = operands;
  const pronoun = tag === "rel" ? pronounForms("who") : tag === "pro" ? pronounForms(stem) : undefined;
  if (pronoun) speaker.add(pronoun[use]);
  else {
    speaker.sayAll(operands);
    speaker.add({ text: agreementOf(operands[0], speaker.bindings) === "plural" ? "'" : "'s", role: "possessive" });
  }
}

/** A noun or term and the predicates after it. */
export function sayPostmodified(speaker: Speaker, [noun, ...predicates]: Phrase[], slot: Slot, isTerm: boolean): void {
  speaker.say(noun, slot);
  const antecedent = slot.plural ? "plural" : agreementOf(noun, speaker.bindings);
  const isTime = /^(?:time|moment|instant)$/.test(headWord(noun).stem);
  speaker.within({ antecedent, isTime }, () => {
    for (const predicate of predicates) {
      const speak = () =>
        speaker.say(predicate, { form: hasTense(predicate) ? undefined : "modifier", governor: noun });
      const isClause = predicate.kind === "sentence" && !/^th?a?t$/.test(firstWord(predicate).stem);
      if (predicate.tensed) {
        speaker.add("that");
        speaker.say(predicate, { agreement: antecedent });
      } else if (isTerm && (isClause || predicate.operator === "=")) speaker.betweenCommas(speak);
      else speak();
    }
  });
}

function hasTense(phrase: Phrase): boolean {
  return phrase.tensed || (phrase.head !== undefined && hasTense(phrase.head));
}

export function sayPrepositional(speaker: Speaker, { parts, head }: Phrase, slot: Slot): void {
  const preposition = head as Phrase;
  const { stem, tag } = preposition;
  const object = parts[parts.length - 1];
  const pronoun = object.operator === "np+preds" ? object.parts[1] : object;
  const isOpen = pronoun.tag === "rel" || /^(?:which|what)$/.test(pronoun.stem);
  // "The time he left" says neither "at" nor "which".
  if (speaker.bindings.isTime && /^(?:at|at-time|during)$/.test(stem) && (object.tag === "rel" || object.stem === "*h"))
    return;
  if (speaker.bindings.isTimeFiller && object.stem === "*h" && tag === "p" && /^(?:at|in|on|for|during)$/.test(stem))
    return;
  if (isOpen && /^at-(?:loc|time)$/.test(stem)) {
    speaker.add(stem === "at-loc" ? "where" : "when");
    speaker.sayAll(object.parts.slice(2));
    return;
  }
  const isInfinitive = stem === "to" && (object.kind === "verb" || (tag === "p" && slot.governor?.kind !== "verb"));
  const objectSlot: Slot = {
    pronoun: /^(?:than|as|but)$/.test(stem) ? undefined : "object",
    form: hasTense(object) || object.subject ? undefined : isInfinitive ? "base" : tag === "ps" ? "modifier" : "gerund",
    governor: preposition,
    isBareAction: isInfinitive && object.operator === "ka",
  };
  for (const part of parts) {
    if (part !== preposition || !isUnspokenPreposition(preposition, object, slot))
      speaker.say(part, part === object ? objectSlot : {});
  }
}
