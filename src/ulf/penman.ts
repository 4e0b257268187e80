import { upperCase } from "./notation/atom.js";
import type { Ulf } from "./notation.js";

/** The label of a list that does not start with a plain symbol. No atom is spelt so, since symbols are lower case. */
export const COMPLEX = "COMPLEX";

/** A node of the graph form (Kim et al. 2021), which is a tree that mirrors the brackets. */
export interface GraphNode {
  /** An atom, or `COMPLEX`. */
  label: string;
  /** The parent's place among the nodes, or -1 at the root. */
  parent: number;
  /** The label of the edge from the parent: `INSTANCE`, `ARG0`, `ARG1`... It is empty at the root. */
  role: string;
}

/** The nodes from left to right, each parent before its children. */
export function graphOf(ulf: Ulf): GraphNode[] {
  const nodes: GraphNode[] = [];
  const add = (form: Ulf, parent: number, role: string): void => {
    const [head, ...operands] = typeof form === "string" ? [form] : form;
    const labelled = typeof head === "string" && (typeof form === "string" || isPlainSymbol(head));
    const place = nodes.push({ label: labelled ? head : COMPLEX, parent, role }) - 1;
    if (!labelled) add(head, place, "INSTANCE");
    for (const [rank, operand] of operands.entries()) add(operand, place, `ARG${rank}`);
  };
  add(ulf, -1, "");
  return nodes;
}

/** The graph form in Penman notation on one line, in upper case like the gold release. */
export function formatPenman(ulf: Ulf): string {
  const open: number[] = [];
  let text = "";
  for (const [place, { label, parent, role }] of graphOf(ulf).entries()) {
    for (; open.length > 0 && open.at(-1) !== parent; open.pop()) text += ")";
    text += `${role && ` :${role} `}(V${place} / ${penmanLabel(label)}`;
    open.push(place);
  }
  return text + ")".repeat(open.length);
}

function isPlainSymbol(atom: string): boolean {
  return !/^[|"]|^(?:'s|[+-]?\d*\.?\d+)(?:~\d+)*$/.test(atom);
}

/** Penman gives a meaning to `/`, `:`, `~` and `#`, so a label that has one goes in quotes. */
function penmanLabel(label: string): string {
  if (/^"[^"]*"$/.test(label)) return label;
  const cased = /^[|"]/.test(label) ? label : upperCase(label);
  return /[|"\\/~#]/.test(label) ? `"${cased.replace(/["\\]/g, "\\$&")}"` : cased;
}
