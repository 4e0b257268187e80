import { PurportError } from "../errors.js";
import { type Labels, labelsSchema } from "../parser/config.js";
import { lemmaRule } from "../parser/lemma-rules.js";
import type { Word } from "../syntax/word.js";
import { normalizeWord } from "../text/normalize.js";
import type { Example } from "./examples.js";

/** Each word's gold label in one set: undefined for a word, or for the whole example, that has none. */
export function labelsOfWords({ trees }: Example, set: keyof Labels): (string | undefined)[] | undefined {
  if (set === "lemma") return trees[2]?.map(ruleOf);
  if (set === "xpos") return trees[2]?.map(({ xpos }) => xpos);
  const field = set.slice(0, -1) as "upos" | "feats" | "deprel";
  return trees[set.endsWith("1") ? 1 : 2]?.map((word) => word[field]);
}

/** The labels that the examples use, commonest first. */
export function collectLabels(examples: Example[]): Labels {
  const sets = Object.keys(labelsSchema.shape) as (keyof Labels)[];
  const entries = sets.map((set) => {
    const counts = new Map<string, number>();
    for (const label of examples.flatMap((example) => labelsOfWords(example, set) ?? [])) {
      if (label !== undefined) counts.set(label, (counts.get(label) ?? 0) + 1);
    }
    if (counts.size === 0) {
      throw new PurportError(
        `A new model needs trees in UD v1 and v2, and the data has no ${set} labels. Add the source {"corpus": "ewt"}, or start from a model.`,
      );
    }
    return [set, [...counts].sort(([, a], [, b]) => b - a).map(([label]) => label)];
  });
  return Object.fromEntries(entries);
}

/** The treebank corrects misspellings in its lemmas. Those would make hundreds of rules that fit one word each. */
function ruleOf({ text, lemma, feats }: Word): string | undefined {
  const corrected = feats.includes("Typo=Yes") || (lemma === "_" && text !== "_");
  return corrected ? undefined : lemmaRule(normalizeWord(text), normalizeWord(lemma));
}
