import { printable } from "../io/table.js";
import type { Value } from "./fields.js";
import type { Match } from "./search.js";

const CONTEXT = 40;
const LABEL = 16;

/** A match in its sentence, with the head word in brackets and at the same column on every line. */
export function concordanceLine({ sentence, node, values }: Match, colour: boolean): string {
  const { tokens, graphId, doc, split } = sentence;
  const spelled = tokens.map(({ text, start }, index) => {
    const touches = index === 0 || (start !== undefined && start === tokens[index - 1].end);
    return printable(touches ? text : ` ${text}`);
  });
  const word = spelled[node.head - 1].trimStart();
  const before = spelled
    .slice(0, node.head)
    .join("")
    .slice(0, -word.length || undefined);
  const after = spelled.slice(node.head).join("");

  const room = Math.max(10, CONTEXT - word.length);
  const left = before.length > CONTEXT ? `…${withoutHalves(before.slice(1 - CONTEXT))}` : before;
  const right = after.length > room ? `${withoutHalves(after.slice(0, room - 1))}…` : after;
  const notes = Object.entries(values).map(([name, found]) => `${name}=${found.map(brief).join("|") || "-"}`);
  const label = printable(split || doc === graphId ? graphId : `${doc}:${sentence.start}`).padEnd(LABEL);
  const keyword = colour ? `\x1b[1;31m[${word}]\x1b[0m` : `[${word}]`;
  return `${`${label} ${left.padStart(CONTEXT)}${keyword}${right.padEnd(room)}  ${notes.join(" ")}`.trimEnd()}\n`;
}

/** A cut can fall inside a character that takes two code units. */
function withoutHalves(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "");
}

function brief(value: Value): string {
  return typeof value === "number" && !Number.isInteger(value) ? value.toFixed(2) : printable(`${value}`);
}
