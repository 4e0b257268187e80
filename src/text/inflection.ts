// The way back from `lemmas.ts`: from a base form to the word as it is written.
import { IRREGULAR_NOUNS, IRREGULAR_VERBS, NOUN_PAIRS, PRINCIPAL_PARTS } from "./irregular-forms.js";

const PARTS = new Map(PRINCIPAL_PARTS.map(([base, past, participle = past]) => [base, { past, participle }]));
const PLURALS = new Map(NOUN_PAIRS.map(([singular, plural]) => [singular, plural]));

const PREFIX = /^(?:.*-|re|under|un|mis|out|over|cross|up|off|with|fore?|be|inter|pre|par)(?=[a-z]{2})/;
const ONLY_LOOKS_PREFIXED = /^(?:behave|relay|belay|rebut|retread)$/;

function irregular(verb: string, part: "past" | "participle"): string | undefined {
  const prefix = PARTS.has(verb) || ONLY_LOOKS_PREFIXED.test(verb) ? "" : (PREFIX.exec(verb)?.[0] ?? "");
  const parts = PARTS.get(verb.slice(prefix.length));
  return parts && prefix + parts[part];
}

/** A last consonant doubles after one stressed vowel: in a word of one syllable, or in one of these. */
const DOUBLES = new RegExp(
  `(?:${[
    "(?:^|-|^(?:un|re|out|over|up|off|be|for|mis|under|retro))(?:s?[^aeiou]|s?[bcdfgkpt][lrw]|[cstw]hr?|s?qu|[gk]n|wr)[aeiou][bdfgklmnprtvz](?<!unit|reckon|revel)",
    "(?:ad|com|e|o|per|re|sub|trans)mit(?<!vomit)|(?:con|de|in|p?re|trans)fer|(?:con|in|oc|re)cur|(?:com|dis|ex|im|pro|re)pel",
    "control|patrol|extol|excel|annul|rebel|regret|acquit|equip|abhor|deter|allot|abet|embed|entrap|kidnap|handicap",
    "program|format|debug|input|worship|zigzag|sidestep",
  ].join("|")})$`,
);

/** Adds a suffix that starts with e. */
function withSuffix(word: string, suffix: "ed" | "er" | "est"): string {
  if (word.endsWith("e")) return word + suffix.slice(1);
  return /[^aeiou]y$/.test(word) ? `${word.slice(0, -1)}i${suffix}` : stemBeforeVowel(word) + suffix;
}

function stemBeforeVowel(word: string): string {
  if (/[aeiou]c$/.test(word)) return `${word}k`;
  return DOUBLES.test(word) ? word + word.at(-1) : word;
}

function withS(word: string): string {
  if (/[^aeiou]y$|quy$/.test(word)) return `${word.slice(0, -1)}ies`;
  const hissing = /(?:[sxz]|sh|ch(?<!stomach|monarch|patriarch|epoch|tech))$/.test(word);
  return hissing || TAKES_OES.test(word) ? `${word}es` : `${word}s`;
}

const TAKES_OES =
  /(?:^(?:re|un|out|over)?do|^(?:under|fore?)?go|hero|echo|veto|potato|tomato|torpedo|embargo|volcano|mosquito|negro)$/;

export function pastOf(verb: string): string {
  // A participle is sometimes given in place of its lemma.
  const isInflected =
    (IRREGULAR_VERBS.get(verb) ?? verb) !== verb &&
    !/^(?:found|ground|wound|bore|saw|fell|rent|bound|smelt)$/.test(verb);
  return irregular(verb, "past") ?? (isInflected ? verb : withSuffix(verb, "ed"));
}

export function participleOf(verb: string): string {
  return irregular(verb, "participle") ?? pastOf(verb);
}

export function thirdPersonOf(verb: string): string {
  if (verb === "be") return "is";
  if (verb === "have") return "has";
  return verb === "quiz" ? "quizzes" : withS(verb);
}

export function gerundOf(verb: string): string {
  if (verb.endsWith("ie")) return `${verb.slice(0, -2)}ying`;
  return /[^eoy]e$/.test(verb) && !/^(?:be|singe)$/.test(verb)
    ? `${verb.slice(0, -1)}ing`
    : `${stemBeforeVowel(verb)}ing`;
}

const SAME_IN_PLURAL =
  /(?:^(?:sheep|deer|swine|moose|salmon|trout|bison|cattle|police|offspring|data|media|men|women|yen)|fish|[^d]craft|series|species)$/;

/** The plural of a lower-case noun. One that is plural already stays as it is. */
export function pluralOf(noun: string): string {
  const plural = PLURALS.get(noun);
  if (plural) return plural;
  if (IRREGULAR_NOUNS.has(noun) || SAME_IN_PLURAL.test(noun) || /[^aiosu]s$/.test(noun)) return noun;
  if (/man$/.test(noun) && !/(?:hu|ger|^ro|sha|talis|otto|cai)man$/.test(noun)) return `${noun.slice(0, -2)}en`;
  if (/(?:[ch]al|[sh]el|^el|wol)f$|(?:wi|kni)fe$/.test(noun)) return noun.replace(/fe?$/, "ves");
  if (noun.endsWith("child")) return `${noun}ren`;
  return noun.endsWith("sis") ? `${noun.slice(0, -2)}es` : withS(noun);
}

const DEGREES = new Map([
  ["good", ["better", "best"]],
  ["well", ["better", "best"]],
  ["bad", ["worse", "worst"]],
  ["far", ["farther", "farthest"]],
  ["many", ["more", "most"]],
  ["much", ["more", "most"]],
]);

/** "Taller" or "tallest"; nothing for an adjective that takes "more" and "most". */
export function degreeOf(adjective: string, suffix: "er" | "est"): string | undefined {
  const forms = DEGREES.get(adjective);
  if (forms) return forms[suffix === "er" ? 0 : 1];
  const short = /^[^aeiou]*[aeiouy]+[^aeiouy]*e?$|^[^aeiou]*[aeiou]+[^aeiouy]+y$|^(?:simple|gentle|narrow|clever)$/;
  const isShort =
    short.test(adjective) && !/^(?:real|right|wrong|like|fun|ill|just|likely)$|[^r]ed$|ired$|own$/.test(adjective);
  return isShort ? withSuffix(adjective, suffix) : undefined;
}

const OWN_ADVERB =
  /^(?:fast|hard|late|long|far|high|low|straight|well|much|more|most|less|least|little|alone|soon|often|near|right|wrong|first|last|next|enough|better|best|worse|worst|back|here|there|home|again|ago|up|down|now|then|ever|never|always|abroad|away|ahead|together|twice|once|\w*where|so|close|(?:fast|hard|lat|long|far?th|furth|high|soon|earli)e(?:r|st))$|(?:ly|ed)$|[^a-z]/;

/** The adverb that is made from an adjective: "quick" gives "quickly". */
export function adverbOf(adjective: string): string {
  if (adjective === "good") return "well";
  if (OWN_ADVERB.test(adjective)) return adjective;
  if (/^(?:true|due|undue|whole)$/.test(adjective)) return `${adjective.slice(0, -1)}ly`;
  if (/[^aeiou]le$|ll$/.test(adjective)) return adjective.replace(/e?$/, "y");
  if (adjective.endsWith("ic") && adjective !== "public") return `${adjective}ally`;
  return `${adjective.replace(/(?<=[aeiou].*[^aeiou])y$/, "i")}ly`;
}

/** "A" or "an", by the sound that the next word starts with. */
export function articleFor(word: string): "a" | "an" {
  const bare = word.replace(/^[^\p{L}\p{N}]+/u, "").normalize("NFD");
  if (/^\d/.test(bare)) return /^(?:8|1[18](?:\d\d|(?:,?\d{3})*)(?!\d))/.test(bare) ? "an" : "a";
  const spelledOut = /^(?:[A-Z]{2,3}(?![A-Za-z])|[A-Z][B-DF-HJ-NP-TV-Z]{2}|[A-Za-z](?![\p{L}\p{M}']))/u.test(bare);
  if (spelledOut) return /^[aefhilmnorsx]/i.test(bare) ? "an" : "a";
  if (/^(?:hour|honest|honou?r|heir)/i.test(bare)) return "an";
  const startsWithGlide = /^(?:eu|ewe|one(?!r)|once|uni(?![dmn])|unanim|u[bklrstv][aeiou]|ukr)/i.test(bare);
  return /^[aeiou]/i.test(bare) && !startsWithGlide ? "an" : "a";
}
