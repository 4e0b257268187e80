// Inferences and verdicts for the terminal.
import type { Inference, Verdict } from "../ulf/infer/index.js";
import type { Premise } from "./premises.js";

const REASONS: Record<NonNullable<Verdict["reason"]>, string> = {
  "no-proof": "neither it nor its opposite follows by the rules",
  contradiction: "the premises give both it and its opposite",
  misparsed: "the parser misread the hypothesis. Reword it, or give it as a ULF",
  depth: "no chain was found within --depth steps",
  sentences: "no chain was found within --sentences sentences",
  milliseconds: "no chain was found within --milliseconds",
};

export function showInferences({ text, ulf, ulfFlattened }: Premise, inferences: Inference[]): string {
  const none = ulfFlattened ? "  (too long to reason from)" : "  (no inferences)";
  const lines = inferences.flatMap((inference) => stepLines(inference, inference.premise.ulf !== ulf));
  return `${[oneLine(text), ulf, ...(lines.length > 0 ? lines : [none])].join("\n")}\n`;
}

export function showVerdict({ answer, reason, chains }: Verdict): string {
  const lines = chains.flatMap(({ premise, steps }) => [
    premise.english,
    premise.ulf,
    ...steps.flatMap((step) => stepLines(step, false)),
  ]);
  return `${[reason ? `${answer}: ${REASONS[reason]}` : answer, ...lines].join("\n")}\n`;
}

function stepLines(step: Inference, namesPremise: boolean): string[] {
  const { english, ulf, kind, strength, rule, premise, support, knowledge } = step;
  const grounds = [
    `${kind}, ${strength}, by ${rule}`,
    ...(namesPremise ? [`from "${premise.english}"`] : []),
    ...(support ? [`with "${support.english}"`] : []),
    ...(knowledge ? [`with ${knowledge.join(", ")}`] : []),
  ];
  return [`  => ${english}`, `     ${ulf}`, `     ${grounds.join(" ")}`];
}

function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ");
}
