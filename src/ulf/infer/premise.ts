import type { Sentence } from "../../document.js";
import { PurportError } from "../../errors.js";
import { plainWords } from "../../text/wording.js";
import { parseUlf, type Ulf } from "../notation.js";
import { say } from "../say/index.js";
import type { Tables } from "./tables.js";

/** A ULF as data or as text, or a parsed sentence. */
export type Premise = Ulf | Pick<Sentence, "text" | "ulf" | "ulfFlattened">;

export function ulfOf(premise: Premise): Ulf {
  if (typeof premise === "string") return parseUlf(premise);
  if (Array.isArray(premise)) return premise;
  if (premise.ulf === undefined) throw new PurportError("this sentence has no ULF. Parse it with the ulf layer.");
  return parseUlf(premise.ulf);
}

/** Whether a parse is whole, and has neither lost nor gained a word or mark that could take back what is said. */
export function isFaithful(premise: Premise, tables: Tables): boolean {
  if (typeof premise === "string" || Array.isArray(premise)) return true;
  if (premise.ulfFlattened) return false;
  const english = say(ulfOf(premise));
  if (/\?\W*$/.test(premise.text) && !english.includes("?")) return false;
  const decisive = (sentence: string) =>
    plainWords(sentence)
      .map((word) => (word === "whether" ? "if" : word))
      .filter((word) => tables.has("DECISIVE", word))
      .sort()
      .join();
  return decisive(premise.text) === decisive(english);
}
