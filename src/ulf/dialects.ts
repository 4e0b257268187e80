// Three dialects are in use: that of the gold release, that of the annotation guidelines, and that of Schubert's tree
// converter. Benchmarks and the type checker want the first.
import { formatAtom, mapAtoms, parseAtom, tagOf, type Ulf, withoutIndices, wordAtom } from "./notation.js";
import { categoryOfUlf } from "./types/check.js";
import { categoryTest } from "./types/grammar.js";

/** The auxiliaries that mostly speak of the subject's ability or duty. */
const VERB_PHRASE_AUXILIARIES = new Set(["can", "could", "should", "must", "ought", "need", "dare", "be"]);
const PUNCTUATION = new Set<Ulf>(["|.|", "|,|"]);

const isNoun = categoryTest("Noun | PluralNoun | RelationalNoun");
const isAdjective = categoryTest("Adjective");
const isContentWord = categoryTest("Noun | PluralNoun | Adjective | PrepPhrase | Passive");
const isNounModifier = categoryTest("ModN");
const takesNoun = categoryTest("Det | K");

/**
 * Respells a ULF of any dialect as gold would. It mends no analysis, and where the converter's dialect says less than
 * gold's it takes the commonest reading: `.adv` becomes `.adv-a`, `fin` becomes `pres`, and `.aux` goes by the word.
 */
export function toGoldDialect(ulf: Ulf): Ulf {
  const respelt = mapAtoms(withImperative(withAspect(withoutPunctuation(withoutIndices(ulf)))), goldAtom);
  return withModifiers(respelt);
}

function goldAtom(atom: string): string {
  if (atom === "fin") return "pres";
  const parts = parseAtom(atom);
  const { kind, tag } = parts;
  const stem = kind === "symbol" && tag ? parts.stem.replace(/\{([^{}]+)\}/g, "$1") : parts.stem;
  if (tag === "aux") return wordAtom(stem, VERB_PHRASE_AUXILIARIES.has(stem) ? "aux-v" : "aux-s");
  if (tag === "adv" || tag === "prt") return wordAtom(stem, "adv-a");
  if (tag === "name") return formatAtom({ ...parts, kind: "name", stem: stem.toUpperCase(), tag: "" });
  return formatAtom({ ...parts, stem });
}

function withoutPunctuation(form: Ulf): Ulf {
  if (typeof form === "string") return form;
  const kept = form.filter((element) => !PUNCTUATION.has(element));
  // A mark between quotation marks is being talked about.
  if (kept.length === 0 || (form.length === 3 && form[0] === '|"|')) return form.map(withoutPunctuation);
  return listOf(kept.map(withoutPunctuation));
}

/** The converter keeps `have.aux` and `be.aux`, and marks the next verb as `perf`, `prog` or `pasv`. */
function withAspect(form: Ulf): Ulf {
  if (typeof form === "string") return form;
  const elements = form.map(withAspect);
  const [head] = elements;
  const auxiliary = typeof head === "string" ? head : head?.length === 2 ? head[1] : undefined;
  if (auxiliary !== "have.aux" && auxiliary !== "be.aux") return elements;
  const withHead = (replacement: Ulf) => (typeof head === "string" ? replacement : [head[0], replacement]);
  for (let at = 1; at < elements.length; at++) {
    const marked = markedVerb(elements[at]);
    if (!marked) continue;
    const [mark, verb] = marked;
    const between = elements.slice(1, at);
    if (mark !== "pasv")
      return [withHead(mark), ...between, swap(elements[at], marked, verb), ...elements.slice(at + 1)];
    // Passive `be` stays only where a subject parts it from its verb.
    if (!between.every(isAdverb)) break;
    const phrase = elements[at] === marked ? [marked] : (elements[at] as Ulf[]);
    return listOf([withHead(marked), ...between, ...phrase.slice(1), ...elements.slice(at + 1)]);
  }
  return elements;
}

function isAdverb(form: Ulf): boolean {
  return form === "not" || (typeof form === "string" && tagOf(form).startsWith("adv"));
}

/** The `(perf verb)`, `(prog verb)` or `(pasv verb)` that is this phrase, or starts it. */
function markedVerb(phrase: Ulf): Ulf[] | undefined {
  const isMarked = (form: Ulf): form is Ulf[] =>
    Array.isArray(form) && form.length === 2 && /^(?:perf|prog|pasv)$/.test(String(form[0]));
  return isMarked(phrase) ? phrase : isMarked(phrase[0]) ? phrase[0] : undefined;
}

/** Replaces `part`, which is the phrase itself or its first element. */
function swap(phrase: Ulf, part: Ulf, replacement: Ulf): Ulf {
  return phrase === part ? replacement : [replacement, ...(phrase as Ulf[]).slice(1)];
}

/** The converter's imperative is `({you}.pro verb-phrase)`, with neither tense nor `!`. */
function withImperative(ulf: Ulf): Ulf {
  if (ulf[0] !== "{you}.pro" || ulf.length !== 2) return ulf;
  const phrase = ulf[1];
  const verb = typeof phrase === "string" ? phrase : phrase[0];
  if (typeof verb !== "string" || !/^(?:v|aux)/.test(tagOf(verb))) return ulf;
  return [[ulf[0], swap(phrase, verb, ["pres", verb])], "!"];
}

/** Gold nests each modifier round its noun, and shifts a predicate or name before it modifies anything. */
function withModifiers(form: Ulf): Ulf {
  if (typeof form === "string") return form;
  const elements = form.map(withModifiers);
  if (elements.length < 2 || categoryOfUlf(elements)) return elements;
  const determiner = takesNoun(categoryOfUlf(elements[0])) ? elements.slice(0, 1) : [];
  const modifiers = elements.slice(determiner.length, -1);
  const head = elements[elements.length - 1];
  const category = categoryOfUlf(head);
  const shifter = isNoun(category) ? "mod-n" : isAdjective(category) && !determiner.length ? "mod-a" : undefined;
  if (!shifter) return elements;
  const shifted = modifiers.map((modifier) => {
    const kind = categoryOfUlf(modifier);
    if (isNounModifier(kind)) return modifier;
    const name = typeof modifier === "string" && kind === "Term" && parseAtom(modifier);
    if (name && name.kind === "name" && shifter === "mod-n") return [shifter, formatAtom({ ...name, tag: "n" })];
    return isContentWord(kind) ? [shifter, modifier] : undefined;
  });
  if (!shifted.every((modifier) => modifier !== undefined)) return elements;
  return listOf([...determiner, shifted.reduceRight((modified: Ulf, modifier) => [modifier, modified], head)]);
}

function listOf(elements: Ulf[]): Ulf {
  return elements.length === 1 ? elements[0] : elements;
}
