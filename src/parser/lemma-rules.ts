// A lemma is predicted as a rule that makes it from the word: a casing, an ending to take off and one to put on,
// with tabs between. "lower\ties\ty" makes "city" of "Cities".

import { lemmaOf, positiveOf, singularOf } from "../text/lemmas.js";

const CASINGS: Record<string, (word: string) => string> = {
  lower: (word) => word.toLowerCase(),
  keep: (word) => word,
  title: (word) => word.slice(0, 1).toUpperCase() + word.slice(1).toLowerCase(),
  upper: (word) => word.toUpperCase(),
};

/** The rule that makes `lemma` of `word` and changes the least. */
export function lemmaRule(word: string, lemma: string): string {
  const rules = Object.entries(CASINGS).map(([casing, recase]) => {
    const cased = recase(word);
    let shared = 0;
    while (shared < cased.length && cased[shared] === lemma[shared]) shared++;
    return { shared, rule: `${casing}\t${cased.slice(shared)}\t${lemma.slice(shared)}` };
  });
  return rules.reduce((best, each) => (each.shared > best.shared ? each : best)).rule;
}

/** A function that gives a word's lemma by this rule, or "" where the rule does not fit the word. */
export function lemmatizer(rule: string): (word: string) => string {
  const [casing, removed, added] = rule.split("\t");
  return (word) => {
    const cased = CASINGS[casing](word);
    return cased.endsWith(removed) ? cased.slice(0, cased.length - removed.length) + added : "";
  };
}

/**
 * The network sees word pieces and not letters, so it cannot tell "fired" (fire) from "killed" (kill). An inflected
 * word therefore gets its base form from English spelling and the predicted tags, and only its capitals from `predicted`.
 */
export function respell(word: string, predicted: string, xpos: string, feats: string): string {
  if (!/^(NNP?S|VB[DGNZ]|JJ[RS])$/.test(xpos) || !/^[\p{L}-]{3,}$/u.test(word)) return predicted;
  const lower = word.toLowerCase();
  const base = baseForm(lower, predicted.toLowerCase(), xpos, feats);
  return [...base]
    .map((letter, index) => (predicted[index]?.toLowerCase() === letter ? predicted[index] : letter))
    .join("");
}

function baseForm(word: string, predicted: string, xpos: string, feats: string): string {
  // The treebank takes "people", like nouns that are only plural, for a word of its own.
  if (word === "people" || feats.includes("Number=Ptan")) return word;
  if (xpos === "NNPS") return predicted === word ? word : singularOf(word);
  if (!xpos.startsWith("JJ")) return lemmaOf(word, xpos);
  const isRegular = /e(r|st)$/.test(word) && !/^(better|best|(fur|far)the(r|st))$/.test(word);
  return isRegular ? positiveOf(word) : predicted;
}
