// The pictures that a sentence has, by name.
import type { Claim } from "../claims/claim.js";
import type { Sentence } from "../document.js";
import { drawArcs } from "./arcs.js";
import { drawGraph, type GraphOptions } from "./graph.js";
import { markup, trusted } from "./markup.js";
import { textWidth, wrapped } from "./measure.js";
import { MARGIN, type Picture, stacked } from "./picture.js";
import { SVG_STYLE } from "./style.js";
import { statusOf } from "./telling.js";
import { typedUlf } from "./typed-ulf.js";
import { drawUlfTree } from "./ulf-tree.js";

/** A sentence to draw, and what to bring out in it. */
export interface Figure extends Pick<GraphOptions, "matched" | "shows" | "narrow"> {
  sentence: Sentence;
  /** With these, each predicate that the writer does not assert says so. */
  claims?: readonly Claim[];
  /** Where the sentence is from. */
  label?: string;
}

export const PICTURES = ["syntax", "uds", "ulf"] as const;
export type PictureName = (typeof PICTURES)[number];

/** Nothing, if the sentence lacks the layer. */
export function drawLayer(name: PictureName, figure: Figure): Picture | undefined {
  const { sentence, claims = [], matched, shows, narrow } = figure;
  if (name === "syntax") return drawArcs(sentence, matchedWords(figure));
  if (name === "ulf") return sentence.ulf ? drawUlfTree(typedUlf(sentence.ulf, sentence.ulfAtoms)) : undefined;
  const status = (head: number) => statusOf(claims, head)?.replace(/^asserted$/, "");
  return sentence.uds && drawGraph(sentence, sentence.uds, { matched, shows, narrow, status });
}

export function matchedWords({ sentence, matched = [] }: Figure): number[] {
  return sentence.uds?.nodes.filter(({ id }) => matched.includes(id)).map(({ head }) => head) ?? [];
}

/** The sentence's text, and under it those of these pictures that it has. */
export function drawFigure(figure: Figure, names: readonly PictureName[]): Picture {
  const pictures = names.flatMap((name) => drawLayer(name, figure) ?? []);
  const measure = (text: string) => textWidth(text, 15);
  const room = Math.max(400, ...pictures.map(({ width }) => width));
  const text = (figure.label ? `${figure.label}: ` : "") + figure.sentence.text.replace(/\s+/g, " ");
  const lines = wrapped(text, room, 20, measure);
  const body = markup`${lines.map((line, at) => markup`<text class="large" y="${15 + 20 * at}">${line}</text>`)}`;
  return stacked([{ width: Math.max(...lines.map(measure)), height: 20 * lines.length, body }, ...pictures], 22);
}

/** A whole SVG file, which needs no other. */
export function svgFile({ width, height, body }: Picture): string {
  const size = markup`width="${Math.ceil(width) + 2 * MARGIN}" height="${Math.ceil(height) + 2 * MARGIN}"`;
  return markup`<svg xmlns="http://www.w3.org/2000/svg" class="picture" ${size} viewBox="0 0 ${Math.ceil(width) + 2 * MARGIN} ${Math.ceil(height) + 2 * MARGIN}">
<style>${trusted(SVG_STYLE)}</style>
<rect class="paper" ${size}/>
<g transform="translate(${MARGIN} ${MARGIN})">${body}</g>
</svg>\n`.text;
}
