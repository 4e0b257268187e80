import { formatAtom, formatUlf, parseAtom, type Ulf } from "../notation.js";
import { CONTINUES, SILENT, slot } from "./labels.js";
import { stemPattern } from "./stems.js";

/** Words are counted from 0, and `last` is included. */
export interface Span {
  first: number;
  last: number;
}

/** A ULF as labels on its sentence. labels.ts explains them. */
export interface Coding {
  words: string[];
  spans: (Span & { label: string })[];
}

/** A part of the ULF that has words, with the label so far of the node that it ends in. */
interface Node extends Span {
  label: Ulf;
  isWord: boolean;
}

/**
 * Codes a ULF, given the words of each of its atoms in order. Gives nothing if no atom has words, or if the words of
 * two forms are interleaved.
 */
export function encodeUlf(ulf: Ulf, anchors: (Span | undefined)[], texts: string[]): Coding | undefined {
  const coding: Coding = { words: texts.map(() => SILENT), spans: [] };
  let next = 0;
  let interleaved = false;
  const finish = ({ first, last, label, isWord }: Node): void => {
    if (isWord) coding.words.fill(CONTINUES, first, last + 1)[first] = formatUlf(label);
    else coding.spans.push({ first, last, label: formatUlf(label) });
  };
  const visit = (form: Ulf): Node | undefined => {
    if (typeof form === "string") {
      const anchor = anchors[next++];
      if (!anchor) return undefined;
      const parts = parseAtom(form);
      const label = formatAtom({ ...parts, stem: stemPattern(parts, texts[anchor.first]), words: [1] });
      return { ...anchor, label, isWord: true };
    }
    const nodes = form.map(visit);
    const children = nodes.filter((node) => node !== undefined).sort((a, b) => a.first - b.first);
    if (children.length === 0) return undefined;
    if (children.length === 1) return { ...children[0], label: form.map((each, at) => nodes[at]?.label ?? each) };
    interleaved ||= children.some((child, at) => at > 0 && child.first <= children[at - 1].last);
    children.forEach(finish);
    const label = form.map((each, at) => (nodes[at] ? slot(children.indexOf(nodes[at]) + 1) : each));
    for (let child = children.length; child > 1 && label[label.indexOf(slot(child)) - 1] === slot(child - 1); child--)
      label.splice(label.indexOf(slot(child)), 1);
    return { first: children[0].first, last: children[children.length - 1].last, label, isWord: false };
  };
  const root = visit(ulf);
  if (!root || interleaved) return undefined;
  finish(root);
  return coding;
}
