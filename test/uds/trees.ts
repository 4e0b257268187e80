import fc from "fast-check";
import { formatConllu, toConlluSentence } from "../../src/syntax/conllu.js";

/** Words from `text/UPOS/head/relation`, with `/lemma` after it where that is not the text in lower case. */
export function tree(sketch) {
  return sketch.split(" ").map((word) => {
    const [text, upos, head, deprel, lemma = text.toLowerCase()] = word.split("/");
    return { text, lemma, upos, xpos: "_", feats: "_", head: Number(head), deprel };
  });
}

export function conllu(...sketches) {
  return sketches.map((sketch) => formatConllu(toConlluSentence(tree(sketch)))).join("");
}

const RELATIONS = `nsubj nsubjpass csubj dobj obj iobj obl nmod nmod:poss xcomp ccomp advcl acl acl:relcl conj cc case
  mark punct amod appos advmod neg dep aux root constructor`.split(/\s+/);

/** Any tree, with labels that need make no sense. */
export const anyTree = fc
  .array(
    fc.record({
      text: fc.constantFrom("that", "from", "for", "x", "y"),
      upos: fc.constantFrom("VERB", "NOUN", "ADJ", "PUNCT"),
      deprel: fc.constantFrom(...RELATIONS),
      parent: fc.nat(),
      place: fc.nat(),
    }),
    { minLength: 1, maxLength: 14, size: "max" },
  )
  .map((drawn) => {
    const inOrder = drawn.toSorted((first, second) => first.place - second.place);
    return inOrder.map((word) => {
      const index = drawn.indexOf(word);
      const head = index === 0 ? 0 : inOrder.indexOf(drawn[word.parent % index]) + 1;
      return { text: word.text, lemma: word.text, upos: word.upos, xpos: "_", feats: "_", head, deprel: word.deprel };
    });
  });

export const JAM_V2 = "Mia/PROPN/2/nsubj put/VERB/0/root jam/NOUN/2/obj on/ADP/5/case toast/NOUN/2/obl ./PUNCT/2/punct";
export const JAM_V1 = JAM_V2.replace("obj", "dobj").replace("obl", "nmod");
