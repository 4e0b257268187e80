import { nameAtom, stringAtom, type Ulf, wordAtom } from "../notation.js";
import type { Leaf } from "./leaves.js";

/** The type that each part of speech gives. Those after the Penn tags are the ones that rules assign. */
const TYPES = new Map(
  Object.entries({
    v: "VB VBD VBG VBN VBP VBZ VBC",
    n: "NN NNS AFX $",
    a: "JJ JJR JJS",
    d: "DT PDT PRP$ WDT WP$",
    pro: "PRP WP EX",
    p: "IN TO",
    cc: "CC",
    x: "UH",
    pq: "WRB PQ",
    "adv-a": "RB RBR RBS RP ADV-A",
    "adv-e": "ADV-E",
    "adv-s": "ADV-S",
    "adv-f": "ADV-F",
    "aux-s": "MD AUX-S",
    "aux-v": "AUX-V",
    "mod-a": "MOD-A",
    "mod-n": "MOD-N",
    "p-arg": "P-ARG",
    ps: "PS",
    rel: "REL",
    yn: "YN",
    gr: "GR",
    sent: "SENTENCE",
  }).flatMap(([type, tags]) => tags.split(" ").map((tag) => [tag, type] as const)),
);

/** The type of a name, which is none unless it serves as a predicate. */
const NAME_TYPES = new Map(Object.entries({ NNP: "", NNPS: "", "NAME-N": "n", "NAME-A": "a" }));

const TENSES = new Map(Object.entries({ VBD: "past", VBZ: "pres", VBP: "pres", MD: "pres", VBC: "cf" }));
const INFLECTIONS = new Map([...TENSES, ["VBN", "pasv"], ["NNS", "plur"]]);
const MARKS = new Map(Object.entries({ MARK: '"', LRB: "(", RRB: ")" }));

/** Gives an atom its place in the result. */
export type Emit = (atom: string, leaf?: Leaf) => string;

/** The ULF of one word, inflection included, or undefined for a leaf that says nothing. */
export function wordToUlf(leaf: Leaf, emit: Emit): Ulf | undefined {
  const [tag, stem] = leaf;
  const type = TYPES.get(tag);
  if (type) {
    const operator = INFLECTIONS.get(tag);
    return operator ? [emit(operator), emit(wordAtom(stem, type), leaf)] : emit(wordAtom(stem, type), leaf);
  }
  if (tag === "TENSE") return TENSES.has(stem) ? emit(TENSES.get(stem) as string) : undefined;
  const atom = untypedAtom(tag, stem);
  return atom && emit(atom, leaf);
}

function untypedAtom(tag: string, stem: string): string | undefined {
  if (tag === "OP") return stem;
  if (tag === "NOT") return "not";
  if (tag === "STRING") return stringAtom(stem);
  if (tag === "CD") return /^\d[\d,]*(\.\d+)?$/.test(stem) ? stem.replaceAll(",", "") : nameAtom(stem);
  if (NAME_TYPES.has(tag)) return nameAtom(stem, NAME_TYPES.get(tag));
  return MARKS.has(tag) ? wordAtom(MARKS.get(tag) as string) : undefined;
}
