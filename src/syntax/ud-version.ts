import type { UdVersion, Word } from "./word.js";

/** The relations that UD v2 renamed, by their v1 names. */
export const RENAMED_IN_V2: ReadonlyMap<string, string> = new Map([
  ["dobj", "obj"],
  ["nsubjpass", "nsubj:pass"],
  ["csubjpass", "csubj:pass"],
  ["auxpass", "aux:pass"],
  ["mwe", "fixed"],
  ["name", "flat"],
]);

const ONLY_V1 = new Set([...RENAMED_IN_V2.keys(), "neg", "remnant", "foreign", "CONJ"]);
const ONLY_V2 = /^(obj|obl|fixed|flat|orphan|clf)\b|:(pass|outer|unmarked)$/;

/**
 * The UD version of a tree, by the relations and tags that only one version has. A tree with none of them is
 * `otherwise`: in a stream, pass the version of the sentence before.
 */
export function detectUdVersion(words: readonly Word[], otherwise: UdVersion = 2): UdVersion {
  let leadOfV2 = 0;
  for (const { deprel, upos, head } of words) {
    if (ONLY_V2.test(deprel) || upos === "CCONJ") leadOfV2++;
    else if (ONLY_V1.has(deprel) || ONLY_V1.has(upos)) leadOfV2--;
    // A weak sign: v2 calls a verb's nominal modifier obl.
    else if (deprel === "nmod" && words[head - 1]?.upos === "VERB") leadOfV2 -= 1 / words.length;
  }
  return leadOfV2 === 0 ? otherwise : leadOfV2 > 0 ? 2 : 1;
}
