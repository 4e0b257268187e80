import { lemmaOf } from "../../src/text/lemmas.js";

const UPOS = Object.entries({
  PROPN: /^NNP/,
  NOUN: /^NN/,
  PRON: /^(PRP|WP|WDT|EX)/,
  VERB: /^(VB|MD)/,
  ADJ: /^JJ/,
  ADV: /^(RB|WRB)/,
  ADP: /^(IN|RP)/,
  DET: /^DT/,
  NUM: /^CD/,
  CCONJ: /^CC/,
  PART: /^(TO|POS)/,
  PUNCT: /^\W/,
});

/** A parsed sentence with an empty graph, from its text and its tree as word/tag/head/relation. */
export function sentenceOf(text, tree, start = 0) {
  let at = 0;
  const tokens = tree.split(" ").map((word) => {
    const [form, xpos, head, deprel] = word.split("/");
    const from = text.indexOf(form, at);
    at = from + form.length;
    const upos = /^(aux|cop)/.test(deprel) ? "AUX" : (UPOS.find(([, tags]) => tags.test(xpos))?.[0] ?? "X");
    const lemma = upos === "PROPN" ? form : lemmaOf(form.toLowerCase(), xpos);
    return { text: form, start: start + from, end: start + at, lemma, upos, xpos, feats: "_", head: +head, deprel };
  });
  return {
    version: 1,
    doc: "test",
    text,
    start,
    end: start + text.length,
    ud: 2,
    tokens,
    uds: { nodes: [], edges: [] },
  };
}
