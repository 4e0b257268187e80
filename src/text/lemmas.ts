import { IRREGULAR_NOUNS, IRREGULAR_VERBS } from "./irregular-forms.js";

/** The base form of a lower-case word with a Penn tag. Rules rather than a dictionary, so new words work too. */
export function lemmaOf(word: string, tag: string): string {
  if (tag === "NNS") return singularOf(word);
  if (!tag.startsWith("VB")) return word;
  // "Found", "lay" and "saw" are also base forms.
  if (tag === "VB" || tag === "VBP") return (BASE_FORM_VARIANTS.test(word) && IRREGULAR_VERBS.get(word)) || word;
  return word === "lay" ? "lie" : (irregularVerb(word) ?? regularVerb(word));
}

const BASE_FORM_VARIANTS = /^('|(am|are|were|is|was|has|does|ai|m|re|r|s|ve|did|got|wan|gon|lem|gim|art|hast|dost)$)/;
const VERB_PREFIX = /^(?:.*-|re|under|un|mis|out|over|cross|up|with|fore?|be|inter|pre|par)(?=[a-z]{3})/;

function irregularVerb(word: string): string | undefined {
  const prefix = IRREGULAR_VERBS.has(word) || /^(rel|bel|reach)/.test(word) ? "" : (VERB_PREFIX.exec(word)?.[0] ?? "");
  const base = IRREGULAR_VERBS.get(word.slice(prefix.length));
  return base && prefix + base;
}

function regularVerb(word: string): string {
  if (word.endsWith("s")) return withoutS(word);
  if (word.endsWith("eed")) return /(gre|fre|cre|ante|refere|^pe|^kne)ed$/.test(word) ? word.slice(0, -1) : word;
  if (word.endsWith("ied")) return /^(un)?.ied$/.test(word) ? word.slice(0, -1) : `${word.slice(0, -3)}y`;
  const stem = /^(.*[aeiouy].*)(?:ed|ing|in')$/.exec(word)?.[1];
  if (!stem) return word;
  if (DOUBLED.test(stem)) return stem.slice(0, -1);
  return LOST_E.test(stem) && !KEPT_WHOLE.test(stem) ? `${stem}e` : stem;
}

const anyEnding = (...endings: string[]) => new RegExp(`(?:${endings.join("|")})$`);

/** Stems whose last letter was doubled, or hardened with k, before the suffix. */
const DOUBLED = anyEnding(
  "[^aeio][aeiou](?:bb|dd|gg|kk|mm|nn|pp|tt)(?<!boycott|^butt)",
  "[^aeio][aeiou]rr(?<!purr)",
  "(?:trol|[mxo]pel|[sp]pel(?<!^spel|misspel)|repel|[^w]vel|bel(?<!^bel)|cel|del|nel|fuel|duel|unsel|nal|ual|tot[a]l|dial|annul|fulfil(?!l))l",
  "(?:pan|mim|traff|picn|frol)ick",
);

/** Stems that lost a silent e. */
const LOST_E = anyEnding(
  "[cuv]",
  "[^s]s",
  "[^zt]z",
  "[^gn]g",
  "(?:ch|r|^r)ang|(?:ll|v)eng|(?:fr|cr|^h|mp|^b)ing|(?:pl|^l|xp)ung|loung|spong",
  "[bcdfgkptyz]l",
  "[^aeo][aiouy][bdfkm]",
  "[^aeo][aiouy]l",
  "[^aeo][aiuy]r",
  "[^aeo][iu]n",
  "[^aeo][auy]t",
  "(?:^[^aeiou]*|[^aeo])[aoy]p",
  "^[^aeiou]*[aiou][nprt]",
  "(?:cr|perm|del|naus)eat|[^e]let|delet|rout|pet|cret|^met",
  "(?:[cnv]|wr|qu|xped|trad)it",
  "(?:[mnv]|qu)ot",
  "(?:pl|gn|st|^ad|mpl|sc)or",
  "(?:adh|coh|terf|sev|rev)er",
  "(?:c|mp|rs)ed",
  "(?:v)en|ph?on|^aton|condon|thron|them|schem",
  "(?:^|[twpb])ast",
  "(?:brea|^ba|soo|loa|clo|see|wri|tee|swa)th|^(?:a|ca)ch|[bct]r",
);

/** Stems that only look as if they had. */
const KEPT_WHOLE = anyEnding(
  "focus|bias|combat|develop|envelop|gallop|wallop|gossip|murmur|augur|chat|pilot|pivot|parrot|ballot",
  "[iy]bit|[oe]rbit|debit|[^xren]cit|[^gu]nit|bottom|blossom|custom|ransom|fathom|pencil|imperil|stencil|carol",
  "[^e]tal|nal|val|dal|qual|dial|shal|margin|coffin|debut|trumpet|carpet|[^r]even|^even|[aio]ven|weapon|^ast",
  "(?:c|l|f|o)ast|[^s]tor|[a-z]{2}put(?<!disput|comput|imput|reput|deput)|^sever|sync|ruin|siphon|spiral|log|y",
);

/** The singular of a lower-case plural noun. */
export function singularOf(word: string): string {
  const irregular = IRREGULAR_NOUNS.get(word);
  if (irregular) return irregular;
  if (word.endsWith("men")) return `${word.slice(0, -2)}an`;
  if (word.endsWith("ae")) return word.slice(0, -1);
  if (/(children|wives|knives)$/.test(word)) return word.replace(/ren$/, "").replace(/ves$/, "fe");
  if (/(ss|[^ae]us(?<!menus|gurus)|sis|series|species|^(means|news|thanks|clothes|headquarters))$/.test(word))
    return word;
  if (/(al|el|wol)ves$/.test(word) && !/valves$/.test(word)) return `${word.slice(0, -3)}f`;
  if (/(the|ly|gno|opho|osto|empha|synop|neuro|psycho)ses$/.test(word)) return `${word.slice(0, -2)}is`;
  if (/([^aoebfcm]|^b|nim|nib|rc|oc|thm)uses$/.test(word)) return word.slice(0, -2);
  return withoutS(word.replace(/'s$/, "s"));
}

const ENDS_IN_IE =
  /(^(un)?.|mov|cook|zomb|calor|rook|hipp|self|brown|prair|gen|aunt|bird|bel|underl|neckt|sort|smooth|pink|budg|kidd|newb)ies$/;

function withoutS(word: string): string {
  if (word.endsWith("ies") && (!ENDS_IN_IE.test(word) || /[a-z]genies$/.test(word))) return `${word.slice(0, -3)}y`;
  if (/(ss|sh|x|zz|tz|o|ch(?<!(?:head|^|^c|must|moust)ach|nich|clich|avalanch))es$/.test(word))
    return word.slice(0, -2);
  return word.length > 2 && /[^s]s$/.test(word) ? word.slice(0, -1) : word;
}

/** The plain form of a regular comparative or superlative. Its ending changes the spelling as "-ed" does. */
export function positiveOf(word: string): string {
  return regularVerb(word.replace(/e(r|st)$/, "ed"));
}

const ADJECTIVES_IN_LY =
  /^(early|only|likely|unlikely|daily|weekly|monthly|yearly|hourly|nightly|friendly|lovely|hardly)$/;

/** The adjective that an adverb is made from: "quickly" gives "quick". */
export function adjectiveOf(adverb: string): string {
  if (!adverb.endsWith("ly") || adverb.length < 5 || ADJECTIVES_IN_LY.test(adverb)) return adverb;
  if (/^(tru|undu|whol)ly$/.test(adverb)) return `${adverb.slice(0, -2)}e`;
  if (/(ful|dul|shril)ly$/.test(adverb) && adverb.length < 8) return adverb.slice(0, -1);
  if (/(bas|dramat|specif|automat|scientif|systemat|drast|genet|realist|trag|enthusiast)ically$/.test(adverb))
    return adverb.slice(0, -4);
  return adverb
    .replace(/ily$/, "yly")
    .replace(/([ai]b|[mu]b|[ao]mp|imp|gent|subt)ly$/, "$1lely")
    .slice(0, -2);
}
