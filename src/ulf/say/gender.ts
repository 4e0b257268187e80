import { headWord, type Phrase } from "./phrase.js";

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

const HE = words(`man boy father dad son brother uncle husband king gentleman grandfather boyfriend mr. sir
  tom john bob bill jim james jack joe george david michael mike paul peter robert richard william henry fred ken`);
const SHE = words(`woman girl mother mom daughter sister aunt wife queen lady grandmother girlfriend mrs. ms. miss
  mary ann anna alice jane susan nancy linda sarah emily betty kate lucy helen elizabeth margaret maria laura`);

/** The pronoun of a singular term, where its noun or first name makes that plain. */
export function pronounFor(term: Phrase): string | undefined {
  const { stem, verbatim } = headWord(term);
  const word = verbatim ? stem.trim().split(" ")[0].toLowerCase() : stem.replace(/-of$/, "");
  if (HE.has(word)) return "he";
  if (SHE.has(word)) return "she";
  return /^(?:k|ka|to|that)$/.test(term.operator) ? "it" : undefined;
}
