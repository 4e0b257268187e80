import { atomsOf, parseUlf } from "../../src/ulf/notation.js";
import { parsed } from "../query/sentences.js";

/** `words` has the position of each atom's word, or 0 for an unspoken atom. */
export function withUlf(sentence, ulf, words) {
  const ulfAtoms = atomsOf(parseUlf(ulf)).map((atom, at) => ({ atom, words: words[at] ? [words[at]] : [] }));
  return { ...sentence, ulf, ulfAtoms };
}

export const LEASE = withUlf(
  parsed("Ann/PROPN/4/nsubj did/AUX/4/aux/do not/PART/4/advmod sign/VERB/0/root it/PRON/4/obj", {
    "pred-4": { "factuality-factual": -1.2, "genericity-pred-dynamic": 0.8, "genericity-pred-hypothetical": 0.1 },
    "arg-1": { "genericity-arg-particular": 1.5 },
    "pred-4 arg-1": { "protoroles-volition": 1.1, "protoroles-existed_before": 1.4 },
  }),
  "(| Ann| ((past do.aux-s) not (sign.v it.pro)))",
  [1, 2, 2, 3, 4, 5],
);

/** Markup, a formula and control characters, wherever a user's text can stand. */
export const MARKUP = '<img src=x onerror="alert(1)"></svg></script>&amp;';

export const MARKED_UP = withUlf(
  {
    ...LEASE,
    doc: MARKUP,
    text: `${MARKUP} did not \x1b\ud800 =1+1`,
    tokens: LEASE.tokens.map((token, at) => {
      const text = [MARKUP, "did", "not", "\x1b\ud800", "=1+1"][at];
      return { ...token, text, lemma: text, feats: MARKUP };
    }),
  },
  "(|<img src=x>| (past sign.v))",
  [1, 2, 4],
);
