// The logical form as a tree: atoms at the leaves, and each list under the name of its type.
import { CATEGORIES, type Category } from "../ulf/types/categories.js";
import { type Markup, markup } from "./markup.js";
import { meaningOfAtom } from "./meanings.js";
import { clipped, textWidth } from "./measure.js";
import { explained, linked, type Picture } from "./picture.js";
import { roleOfCategory, type TypedForm } from "./typed-ulf.js";

const LEVEL = 36;
const BOX_HEIGHT = 20;
const GAP = 6;
const MAX_ATOM_WIDTH = 240;

/** Other types go by their own names, as words. */
const LABELS: Partial<Record<Category, string>> = {
  Tensed: "sentence",
  Untensed: "untensed sentence",
  TensedPhrase: "tensed phrase",
  TensedLinkingVerb: "tensed verb",
  TensedModal: "tensed aux",
  Det: "determiner",
  Arg: "marked argument",
  ModN: "noun modifier",
  ModA: "adjective modifier",
  AdvA: "action modifier",
  SentOp: "sentence modifier",
  Relative: "relative clause",
};

interface Subtree {
  form: TypedForm;
  label: string;
  width: number;
  children: Subtree[];
  /** From the middle of the subtree's parent to its own. */
  offset: number;
  /** At each level from its own down, how far the subtree reaches on each side of its middle. */
  left: number[];
  right: number[];
}

export function drawUlfTree(form: TypedForm): Picture {
  const tree = laidOut(form);
  const [left, right] = [Math.min(...tree.left), Math.max(...tree.right)];
  return { width: right - left, height: (tree.left.length - 1) * LEVEL + BOX_HEIGHT, body: drawn(tree, -left, 0) };
}

function labelOf({ atom, category, error }: TypedForm): string {
  if (atom !== undefined) return clipped(atom, MAX_ATOM_WIDTH, (text) => textWidth(text, 12, "code"));
  if (!category) return error ? "type error" : "?";
  return LABELS[category] ?? category.replace(/\B[A-Z]/g, " $&").toLowerCase();
}

/**
 * Packs siblings as close as their outlines allow, after Reingold and Tilford (1981). Packing from both sides
 * and taking the mean keeps a small subtree midway between two large ones.
 */
function laidOut(form: TypedForm): Subtree {
  const label = labelOf(form);
  const width = (form.atom === undefined ? textWidth(label, 11) : textWidth(label, 12, "code")) + 10;
  const children = form.elements.map(laidOut);
  const [left, right]: number[][] = [[], []];
  const negated = (edges: number[]) => edges.map((edge) => -edge);
  const fromLeft = packed(children);
  const fromRight = packed(
    children.map(({ left, right }) => ({ left: negated(right), right: negated(left) })).reverse(),
  );
  for (const [at, child] of children.entries()) {
    child.offset = (fromLeft[at] - fromRight[children.length - 1 - at]) / 2;
    for (const [level, edge] of child.right.entries()) {
      left[level] ??= child.offset + child.left[level];
      right[level] = child.offset + edge;
    }
  }
  return { form, label, width, children, offset: 0, left: [-width / 2, ...left], right: [width / 2, ...right] };
}

/** Where each sibling's middle is, if each goes as far to the left as those before it allow. */
function packed(siblings: Pick<Subtree, "left" | "right">[]): number[] {
  const taken: number[] = [];
  return siblings.map(({ left, right }) => {
    const offset = Math.max(0, ...taken.slice(0, left.length).map((edge, level) => edge + GAP - left[level]));
    for (const [level, edge] of right.entries()) taken[level] = offset + edge;
    return offset;
  });
}

function drawn({ form, label, width, children }: Subtree, x: number, y: number): Markup {
  const isAtom = form.atom !== undefined;
  const branches = children.map(({ offset }) => markup`M${x} ${y + BOX_HEIGHT - 1}L${x + offset} ${y + LEVEL}`);
  const classes = `${isAtom ? "atom" : "form"} ${form.error ? "wrong" : roleOfCategory(form.category)}`;
  const node = explained(
    meaningOfForm(form, label),
    markup`class="${classes}" ${linked(form.words, isAtom ? form.words : [])}`,
    markup`<rect class="${isAtom ? "box" : "area"}" x="${x - width / 2}" y="${y}" width="${width}" height="${BOX_HEIGHT}" rx="5"/><text class="middle ${isAtom ? "code" : "muted tint"}" x="${x}" y="${y + 14}">${label}</text>`,
  );
  const below = children.map((child) => drawn(child, x + child.offset, y + LEVEL));
  return markup`${children.length > 0 && markup`<path class="line" d="${branches}"/>`}${node}${below}`;
}

function meaningOfForm({ atom, category, error }: TypedForm, label: string): string {
  if (atom !== undefined) return meaningOfAtom(atom) + (error ? `\nType error: ${error}` : "");
  if (category) return `${label}\nTogether, the forms under this make ${CATEGORIES[category]}.`;
  return error ? `Type error\n${error}` : "No type\nThere is a type error further down.";
}
