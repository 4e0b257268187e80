import { gerundOf, participleOf, pastOf, pluralOf, thirdPersonOf } from "../../text/inflection.js";
import { parseAtom, type Ulf } from "../notation.js";

const INFLECTIONS = new Map<Ulf, (word: string) => string>([
  ["past", pastOf],
  ["cf", pastOf],
  ["pres", thirdPersonOf],
  ["pasv", participleOf],
  ["ka", gerundOf],
  ["plur", pluralOf],
]);

function wordsOf(ulf: Ulf): string[] {
  if (typeof ulf === "string") {
    const { kind, stem, tag } = parseAtom(ulf);
    return kind !== "symbol" || tag || /^(?:that|to|not|whether|\d.*)$/.test(stem) ? [stem.replaceAll("_", " ")] : [];
  }
  const words = ulf.flatMap(wordsOf);
  const inflect = INFLECTIONS.get(ulf[0]);
  return inflect && words.length > 0 ? [inflect(words[0]), ...words.slice(1)] : words;
}

/** The English sentence that a ULF stands for. */
export function say(ulf: Ulf): string {
  const text = wordsOf(ulf).join(" ");
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${ulf.at(-1) === "?" ? "?" : "."}`;
}
