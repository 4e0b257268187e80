import type { Word } from "../../syntax/word.js";
import { CLAUSAL_ARGUMENT, classesOf } from "./relations.js";
import { type Argument, byRoot, type Predicate } from "./types.js";

/** PredPatt's text form: each instance's pattern after a tab, and then its arguments after two. */
export function formatInstances(instances: Predicate[], words: readonly Word[]): string {
  const lines: string[] = [];
  for (const instance of instances) {
    lines.push(`\t${pattern(instance, words)}`);
    for (const [index, argument] of instance.args.entries()) {
      const { head, deprel } = words[argument.root - 1];
      const isClause =
        instance.type === "normal" && classesOf(deprel) & CLAUSAL_ARGUMENT && instance.tokens.includes(head);
      const phrase = argument.tokens.map((position) => words[position - 1].text).join(" ");
      lines.push(`\t\t${argumentName(index)}: ${isClause ? "SOMETHING := " : ""}${phrase}`);
    }
  }
  return lines.join("\n");
}

/** `?a` to `?z`, and then `?a1`. */
function argumentName(index: number): string {
  return `?${String.fromCharCode(97 + (index % 26))}${Math.floor(index / 26) || ""}`;
}

function pattern({ root, type, tokens, args }: Predicate, words: readonly Word[]): string {
  if (type === "poss") return "?a poss ?b";
  const name = (argument: Argument) => argumentName(args.indexOf(argument));
  const merge = (slots: Argument[]) =>
    [
      ...tokens.map((position) => ({ root: position, text: words[position - 1].text, isSlot: false })),
      ...slots.map((argument) => ({ root: argument.root, text: name(argument), isSlot: true })),
    ].sort(byRoot);
  const { head, deprel, upos } = words[root - 1];

  if (type === "normal") {
    const parts = merge(args);
    const lacksCopula = deprel === "xcomp" && upos !== "VERB" && upos !== "ADJ" && parts[0].isSlot;
    if (lacksCopula) parts[0].text += " is/are";
    return parts.map(({ text }) => text).join(" ");
  }
  const modified = args.findLast((argument) => argument.root === head) ?? args[0];
  const others = args.filter((argument) => argument !== modified && argument.root !== head);
  return [name(modified), "is/are", ...merge(others).map(({ text }) => text)].join(" ");
}
