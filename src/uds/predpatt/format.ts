import type { Word } from "../../syntax/word.js";
import { CLAUSAL_ARGUMENT, classesOf } from "./relations.js";
import { type Argument, byRoot, type Extraction, type ExtractionOptions, type Predicate } from "./types.js";

/** What PredPatt's own command prints for a sentence. */
export function formatReport(
  label: string,
  words: readonly Word[],
  { instances }: Extraction,
  showDeps = false,
): string {
  const lines = [`label:    ${label}`, `sentence: ${words.map(({ text }) => text).join(" ")}`, ""];
  if (showDeps) {
    lines.push(`tags: ${words.map(({ text, upos }) => `${text}/${upos}`).join(" ")}`, "", dependencyTable(words), "");
  }
  return [...lines, "ppatt:", formatInstances(instances, words), "\n\n"].join("\n");
}

/** A line of JSON with word positions. Under `resolveConj` events hold only leftovers, and are left out. */
export function formatEvents(
  id: string,
  words: readonly Word[],
  { events, instances }: Extraction,
  { resolveConj }: ExtractionOptions,
): string {
  const line = {
    id,
    events: resolveConj ? undefined : events,
    instances: instances.map((instance) => ({
      ...instance,
      args: instance.args.map(({ root, tokens }) => ({ root, tokens })),
    })),
    text: formatInstances(instances, words),
  };
  return `${JSON.stringify(line)}\n`;
}

/** An instance with its words spelled out. */
export function describeInstance(instance: Predicate, words: readonly Word[]) {
  const args = instance.args.map((argument, index) => {
    return { name: argumentName(index), text: phrase(argument, words), root: argument.root, tokens: argument.tokens };
  });
  return { pattern: pattern(instance, words), ...instance, args };
}

/** PredPatt's text form: each instance's pattern after a tab, and then its arguments after two. */
function formatInstances(instances: Predicate[], words: readonly Word[]): string {
  const lines: string[] = [];
  for (const instance of instances) {
    lines.push(`\t${pattern(instance, words)}`);
    for (const [index, argument] of instance.args.entries()) {
      const { head, deprel } = words[argument.root - 1];
      const isClause =
        instance.type === "normal" && classesOf(deprel) & CLAUSAL_ARGUMENT && instance.tokens.includes(head);
      lines.push(`\t\t${argumentName(index)}: ${isClause ? "SOMETHING := " : ""}${phrase(argument, words)}`);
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

function phrase({ tokens }: Argument, words: readonly Word[]): string {
  return tokens.map((position) => words[position - 1].text).join(" ");
}

/** Four columns of `relation(dependent/index, head/index)`. Here PredPatt counts words from 0. */
function dependencyTable(words: readonly Word[]): string {
  const cells = words.map(
    ({ text, head, deprel }, index) => `${deprel}(${text}/${index}, ${words[head - 1]?.text ?? "ROOT"}/${head - 1})`,
  );
  const widths = [0, 0, 0, 0];
  for (const [index, cell] of cells.entries()) widths[index % 4] = Math.max(widths[index % 4], cell.length);
  return cells
    .map((cell, index) => cell.padEnd(widths[index % 4] + 2) + (index % 4 === 3 ? "\n" : ""))
    .join("")
    .replace(/ +$/gm, "")
    .trimEnd();
}
