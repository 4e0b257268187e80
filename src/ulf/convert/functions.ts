import type { Expr } from "../../syntax/brackets.js";
import { adjectiveOf, lemmaOf, singularOf } from "../../text/lemmas.js";
import type { OutputFunction } from "../tt/index.js";
import { CASED, type Leaf, leavesOf } from "./leaves.js";
import { joinWords } from "./spelling.js";

/** The output functions that the converter's rules may call. All but `conjuncts!` make one leaf. */
export const FUNCTIONS: Record<string, OutputFunction> = {
  /** Joins stems with `_`, as in `give_up`. A verb in what is no longer one keeps its ending: `according_to`. */
  word: (tag, ...items) => {
    const isFrozen = (leaf: Leaf) => leaf[0].startsWith("VB") && !(tag as string).startsWith("VB");
    const stemOf = (leaf: Leaf) => (isFrozen(leaf) ? formOf(leaf).toLowerCase() : leaf[1]);
    return merge(tag, items, (leaves) => leaves.map(stemOf).join("_"));
  },
  /** Keeps the spelling of the text: for names, hyphenated words, and participles used as adjectives. */
  spelt: (tag, ...items) => merge(tag, items, (_, form) => (CASED.has(tag as string) ? form : form.toLowerCase())),
  /** Keeps the spelling of all but the last word, which is inflected: "hand-picked" is `hand-pick`. */
  compound: (tag, ...items) =>
    merge(tag, items, (leaves) => {
      const stem = leaves.map((leaf, at) => (at < leaves.length - 1 ? formOf(leaf) : leaf[1])).join("");
      return stem.toLowerCase();
    }),
  adjective: (tag, ...items) => merge(tag, items, ([adverb]) => adjectiveOf(adverb[1])),
  /** The singular of a name, with its capitals. */
  singular: (tag, ...items) =>
    merge(tag, items, (_, form) =>
      [...singularOf(form.toLowerCase())]
        .map((letter, at) => (form[at]?.toLowerCase() === letter ? form[at] : letter))
        .join(""),
    ),
  /** A verb that was tagged as something else, with the tag that its ending suggests. */
  verb: (word) => {
    const [, stem, ...source] = leavesOf(word)[0] as string[];
    const form = (source[0] ?? stem).toLowerCase();
    const tag = /ing$/.test(form) ? "VBG" : /ed$/.test(form) ? "VBD" : /[^s]s$/.test(form) ? "VBZ" : "VBP";
    return [tag, lemmaOf(form, tag), ...source];
  },
  conjuncts,
};

function formOf(leaf: Leaf): string {
  return leaf[2] ?? leaf[1];
}

function merge(tag: Expr, items: Expr[], stemOf: (leaves: Leaf[], form: string) => string): Expr {
  const leaves = items.flatMap((item) => leavesOf(item));
  const spoken = leaves.filter((leaf) => leaf[3]);
  if (spoken.length === 0) return [tag, leaves.map((leaf) => leaf[1]).join("_") || "ref"];
  const form = spoken.length === 1 ? formOf(spoken[0]) : joinWords(spoken.map(formOf));
  return [tag, stemOf(leaves, form), form, spoken.map((leaf) => leaf[3]).join("")];
}

/** `(conjuncts! OUTER INNER items)`: a phrase OUTER in which each run between commas and coordinators is an INNER. */
function conjuncts(outer: Expr, inner: Expr, ...items: Expr[]): Expr {
  const phrase: Expr[] = [outer];
  let run: Expr[] = [];
  for (const item of [...items, ["COMMA"]]) {
    if (item[0] !== "CC" && item[0] !== "COMMA" && item[0] !== "DASH") {
      run.push(item);
      continue;
    }
    if (run.length > 0) phrase.push(run.length === 1 && run[0][0] === inner ? run[0] : [inner, ...run]);
    if (item[0] === "CC") phrase.push(item);
    run = [];
  }
  return phrase;
}
