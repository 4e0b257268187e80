/** The names that a word's relation and tag go by in UD v1 and v2, so that one query serves both. */
import { RENAMED_IN_V2 } from "../syntax/ud-version.js";
import type { Word } from "../syntax/word.js";

const SAME = [...RENAMED_IN_V2, ["remnant", "orphan"], ["foreign", "flat:foreign"]];

const OTHER_NAMES = new Map<string, string[]>([
  ...SAME.flatMap(([v1, v2]): [string, string[]][] => [
    [v1, [v2]],
    [v2, [v1]],
  ]),
  ["nsubj:outer", ["nsubj"]],
  ["csubj:outer", ["csubj"]],
  ["advcl:relcl", ["acl:relcl"]],
  ["nmod:desc", ["compound"]],
  ["nmod:unmarked", ["nmod:tmod", "nmod:npmod"]],
  ["obl", ["nmod"]],
  ["obl:agent", ["obl", "nmod"]],
  ["obl:tmod", ["nmod:tmod", "obl:unmarked"]],
  ["obl:npmod", ["nmod:npmod", "obl:unmarked"]],
  ["obl:unmarked", ["nmod:tmod", "nmod:npmod", "obl:tmod", "obl:npmod"]],
]);

/** The word's own relation first. */
export function relationNames(words: readonly Word[], position: number): string[] {
  const word = words[position - 1];
  const { deprel } = word;
  if (deprel === "neg") return [deprel, word.upos === "DET" ? "det" : "advmod"];
  if (isNegator(word)) return [deprel, "neg"];
  if (/^nmod(:tmod|:npmod)?$/.test(deprel)) return [deprel, ...nominalNames(words, position)];
  return [deprel, ...(OTHER_NAMES.get(deprel) ?? [])];
}

/** v1 has `nmod` under any word. v2 keeps it under nouns, and has `obl` under verbs, adjectives and adverbs. */
function nominalNames(words: readonly Word[], position: number): string[] {
  const { deprel, head } = words[position - 1];
  const modifiesClause = ["VERB", "AUX", "ADJ", "ADV"].includes(words[head - 1]?.upos);
  if (deprel !== "nmod") return modifiesClause ? [deprel.replace("nmod", "obl"), "obl:unmarked"] : ["nmod:unmarked"];
  if (!modifiesClause) return [];
  const isAgent =
    words.some((word) => word.head === position && word.deprel === "case" && word.lemma === "by") &&
    words.some((word) => word.head === head && word.deprel === "auxpass");
  return isAgent ? ["obl", "obl:agent"] : ["obl"];
}

/** v1 marks these words as `neg`, and v2 does not. */
export function isNegator({ deprel, lemma }: Word): boolean {
  return deprel === "neg" || ((deprel === "advmod" || deprel === "det") && /^(not|n['’]?t|never|no)$/i.test(lemma));
}

export function tagNames(upos: string): string[] {
  return upos === "CONJ" ? [upos, "CCONJ"] : upos === "CCONJ" ? [upos, "CONJ"] : [upos];
}
