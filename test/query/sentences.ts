import { fromSentences } from "../../src/corpus/sentence.js";
import { treeConverter } from "../../src/corpus/treebank.js";
import { toConlluSentence } from "../../src/syntax/conllu.js";
import { tree } from "../uds/trees.js";

/** A line of `parse` output. `attributes` go by node id, or by `source target` for an edge. */
export function parsed(sketch, attributes = {}) {
  const { graphId, ...sentence } = treeConverter("a.txt")("", toConlluSentence(tree(sketch)));
  for (const item of [...sentence.uds.nodes, ...sentence.uds.edges]) {
    item.attributes = attributes[item.id ?? `${item.source} ${item.target}`] ?? {};
  }
  return sentence;
}

const factual = (value) => ({ "factuality-factual": value });
const volition = (value) => ({ "protoroles-volition": value });

export const SENTENCES = [
  parsed("It/PRON/2/nsubj leaks/VERB/0/root/leak", { "pred-2": factual(1.2), "pred-2 arg-1": volition(-1) }),
  parsed("It/PRON/4/nsubj does/AUX/4/aux/do n’t/PART/4/advmod/not leak/VERB/0/root", { "pred-4": factual(-1.5) }),
  parsed("Ann/PROPN/2/nsubj refused/VERB/0/root/refuse to/PART/4/mark sign/VERB/2/xcomp it/PRON/4/dobj", {
    "pred-2": factual(1),
    "pred-4": factual(-0.3),
    "arg-1": { "wordsense-supersense-noun.person": 2 },
    "pred-2 arg-1": volition(1.5),
    "pred-4 arg-1": volition(0.5),
    "pred-4 arg-5": volition(-1),
  }),
  parsed("Mia/PROPN/2/nsubj put/VERB/0/root jam/NOUN/2/obj on/ADP/5/case toast/NOUN/2/obl"),
  parsed("Bo/PROPN/3/nsubj never/ADV/3/neg sat/VERB/0/root/sit on/ADP/5/case it/PRON/3/nmod"),
];

export const source = (sentences = SENTENCES) => fromSentences(sentences);

export const jsonLines = (sentences = SENTENCES) => sentences.map((line) => `${JSON.stringify(line)}\n`).join("");

export async function all(items) {
  const gathered = [];
  for await (const item of items) gathered.push(item);
  return gathered;
}
