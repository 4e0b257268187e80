import type { GoldSentence } from "../corpus/gold.js";
import { readSentences } from "../formats/read-json.js";
import { hasConlluName, readConllu } from "../syntax/conllu.js";
import { detectUdVersion } from "../syntax/ud-version.js";
import { textsOf, type UdVersion, type Word } from "../syntax/word.js";
import { type CascadeForm, toCascadeForm } from "../uds/cascade-form.js";
import type { UdsGraph } from "../uds/graph.js";
import type { UlfExample } from "./ulf-examples.js";

/** A sentence to learn from, with whichever layers are known for it. */
export interface Example {
  texts: string[];
  trees: Partial<Record<UdVersion, Word[]>>;
  /** Attributes without `confidences` are a teacher's, not annotators'. */
  uds?: { graph: UdsGraph; form: CascadeForm; confidences?: GoldSentence["confidences"] };
  ulf?: UlfExample;
}

export function exampleOf(words: Word[], ud: UdVersion, graph?: UdsGraph): Example {
  return {
    texts: textsOf(words),
    trees: { [ud]: words },
    ...(graph && { uds: { graph, form: toCascadeForm(graph, words) } }),
  };
}

/** From CoNLL-U, or from the JSON that `parse` and `augment` write. */
export async function* readExamples(path: string): AsyncGenerator<Example> {
  if (!hasConlluName(path)) {
    for await (const { tokens, ud, uds } of readSentences(path)) yield exampleOf(tokens, ud, uds);
    return;
  }
  let ud: UdVersion | undefined;
  for await (const { words } of readConllu(path)) {
    ud = detectUdVersion(words, ud);
    yield exampleOf(words, ud);
  }
}

/** Makes one example of those that have the same key. Where two have the same layer, the earlier one's stands. */
export function joinExamples(keyed: Iterable<[key: string, example: Example]>): Example[] {
  const joined = new Map<string, Example>();
  for (const [key, example] of keyed) {
    const earlier = joined.get(key);
    joined.set(key, { ...example, ...earlier, trees: { ...example.trees, ...earlier?.trees } });
  }
  return [...joined.values()];
}
