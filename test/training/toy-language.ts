import { Packed } from "../../src/training/packed.js";
import { toCascadeForm } from "../../src/uds/cascade-form.js";
import { graphFromTree } from "../../src/uds/from-tree.js";

const NOUNS = ["cats", "dogs", "owls", "bees", "foxes"];
const VERBS = ["chase", "like", "fear"];
export const WORDS = [...NOUNS, ...VERBS, "the", "never"];
export const HEADS = { hidden: 32, biaffine: 16, pair: 16 };

/** "the cats [never] chase dogs", with what did not happen marked so, and only subjects willing. */
function toySentence(subject, verb, object, denied) {
  const root = denied ? 4 : 3;
  const rows = [
    ["the", "DET", 2, "det"],
    [subject, "NOUN", root, "nsubj"],
    ...(denied ? [["never", "ADV", root, "neg"]] : []),
    [verb, "VERB", 0, "root"],
    [object, "NOUN", root, "dobj"],
  ];
  const words = rows.map(([text, upos, head, deprel]) => ({
    text,
    lemma: text.replace(/e?s$/, ""),
    upos,
    xpos: upos,
    feats: "_",
    head,
    deprel,
  }));
  const graph = graphFromTree(words, 1);
  graph.nodes[1].attributes = { "factuality-factual": denied ? -1 : 1 };
  for (const edge of graph.edges) edge.attributes = { "protoroles-volition": edge.target === "arg-2" ? 1 : -1 };
  return { words, graph };
}

const toy = NOUNS.flatMap((subject) =>
  VERBS.flatMap((verb) =>
    NOUNS.flatMap((object) => [false, true].map((denied) => toySentence(subject, verb, object, denied))),
  ),
);
export const data = {
  dev: toy.filter((_, index) => index % 7 === 0),
  train: toy
    .filter((_, index) => index % 7 !== 0)
    .map(({ words, graph }) => ({
      texts: words.map(({ text }) => text),
      trees: { 1: words, 2: words.map((word) => ({ ...word, deprel: word.deprel.replace("dobj", "obj") })) },
      uds: { graph, form: toCascadeForm(graph, words) },
    })),
};

export const pack = (values) => values.map((value) => new Packed(value));
export const packed = {
  sources: [pack(data.train)],
  dev: pack(data.dev),
  devTrees: pack(data.dev.map(({ words }) => words)),
};

export const RATES = { embeddings: 3e-3, encoder: 3e-3, heads: 1e-2 };
