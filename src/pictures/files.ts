// Standalone SVG and HTML, for `parse` and `query`.
import { createHash } from "node:crypto";
import { claimsOf } from "../claims/index.js";
import { PurportError } from "../errors.js";
import type { Group } from "../query/search.js";
import { drawCounts } from "./bars.js";
import { interact, keepLegible } from "./interact.js";
import { drawFigure, type Figure, PICTURES, type PictureName, svgFile } from "./layers.js";
import { type Markup, markup, trusted } from "./markup.js";
import { LEGEND, layerPanel, panel, scrolling, wordsOf } from "./panels.js";
import { type Picture, stacked } from "./picture.js";
import { PAGE_STYLE } from "./style.js";

export { figuresOf } from "./matches.js";

type Figures = AsyncIterable<Figure> | Iterable<Figure>;

/** An SVG file begins with its size, so it is made in memory. Past this, it is also too tall to view. */
export const MAX_SVG_SENTENCES = 200;

/** One SVG with each sentence under the last. With `only`, it has that picture of each, and otherwise all three. */
export async function* toSvg(figures: Figures, only?: PictureName): AsyncGenerator<string> {
  const pictures: Picture[] = [];
  for await (const figure of figures) {
    if (pictures.length === MAX_SVG_SENTENCES) {
      throw new PurportError(`An SVG holds at most ${MAX_SVG_SENTENCES} sentences. Give fewer, or use --format html.`);
    }
    if (only && only !== "syntax" && !figure.sentence[only]) {
      throw new PurportError(
        `This sentence has no ${only} layer to draw. Parse it with a model and --layers that give it.`,
      );
    }
    pictures.push(drawFigure(withClaims(figure), only ? [only] : PICTURES));
  }
  yield svgFile(stacked(pictures, 48));
}

/** One page with each sentence under the last, written as they come. */
export function toHtml(figures: Figures): AsyncGenerator<string> {
  async function* sections() {
    let number = 0;
    for await (const plain of figures) {
      const figure = withClaims(plain);
      const label = figure.label && markup`<p class="note">${figure.label}</p>`;
      yield markup`<article class="sentence" data-sentence="${++number}"><div class="words">${label}${wordsOf(figure)}</div>
<div class="panels">${PICTURES.map((name) => layerPanel(name, figure))}</div></article>\n`;
    }
    yield number > 0 ? LEGEND : markup`<p>There are no sentences to show.</p>`;
  }
  return htmlFile(sections());
}

export function chartFile(groups: Group[], fields: string[], filter: string, asHtml: boolean) {
  const chart = drawCounts(groups, fields);
  return asHtml ? htmlFile([panel("chart", "Counts", filter, scrolling(chart, "Counts"))]) : [svgFile(chart)];
}

function withClaims(figure: Figure): Figure {
  return { ...figure, claims: figure.claims ?? (figure.sentence.uds && claimsOf(figure.sentence)) };
}

const SCRIPT = `(${interact})();(${keepLegible})();`;

/** The policy lets the page run its own script and style, and load nothing. */
async function* htmlFile(sections: AsyncIterable<Markup> | Markup[]): AsyncGenerator<string> {
  const hash = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  let head = markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${hash(SCRIPT)}; style-src ${hash(PAGE_STYLE)}">
<title>Purport</title><style>${trusted(PAGE_STYLE)}</style></head><body><main>\n`.text;
  // The head waits for the first section, so that bad input leaves no half of a page behind.
  for await (const { text } of sections) {
    yield head + text;
    head = "";
  }
  yield `</main><script>${SCRIPT}</script></body></html>\n`;
}
