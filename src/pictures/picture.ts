import { type Content, type Markup, markup } from "./markup.js";

/** A drawing whose top left corner is at 0, 0. Sizes are in pixels. */
export interface Picture {
  width: number;
  height: number;
  body: Markup;
}

export type Point = [x: number, y: number];

export const MARGIN = 12;

/** The picture as an element of a page, which has the styles. */
export function inlineSvg({ width, height, body }: Picture, label: string): Markup {
  const [outerWidth, outerHeight] = [Math.ceil(width) + 2 * MARGIN, Math.ceil(height) + 2 * MARGIN];
  return markup`<svg class="picture" role="group" aria-label="${label}" width="${outerWidth}" height="${outerHeight}" viewBox="${-MARGIN} ${-MARGIN} ${outerWidth} ${outerHeight}">${body}</svg>`;
}

/** One under another. */
export function stacked(pictures: readonly Picture[], gap: number): Picture {
  let [width, top] = [0, 0];
  const bodies = pictures.map((picture) => {
    const body = markup`<g transform="translate(0 ${top})">${picture.body}</g>\n`;
    width = Math.max(width, picture.width);
    top += picture.height + gap;
    return body;
  });
  return { width, height: Math.max(0, top - gap), body: markup`${bodies}` };
}

/**
 * The attributes by which `interact` links the layers. Pointing at the element lights `words`, and the element is itself
 * lit along with any of its `anchors`.
 */
export function linked(words: readonly number[], anchors: readonly number[] = words): Markup {
  return markup`data-words="${words.join(" ")}" data-anchors="${anchors.join(" ")}"`;
}

/** A group that explains itself, even in a viewer that runs no script. */
export function explained(meaning: string | undefined, attributes: Content, body: Content): Markup {
  return markup`<g ${attributes}>${meaning && markup`<title>${meaning}</title>`}${body}</g>`;
}

export function arrowHead(x: number, y: number, direction: "down" | "right"): Markup {
  return markup`<path class="head" d="M${x} ${y}${direction === "down" ? "l-3.5-7h7z" : "l-7-3.5v7z"}"/>`;
}

/** A path through these corners, each at a right angle, with the corners rounded. */
export function roundedPath(points: readonly Point[]): Markup {
  const toward = (at: number, other: number) => {
    const [[x, y], [toX, toY]] = [points[at], points[other]];
    const radius = Math.min(7, Math.hypot(toX - x, toY - y) / 2);
    return markup`${x + radius * Math.sign(toX - x)} ${y + radius * Math.sign(toY - y)}`;
  };
  return markup`${points.map(([x, y], at) =>
    at === 0 || at === points.length - 1
      ? markup`${at === 0 ? "M" : "L"}${x} ${y}`
      : markup`L${toward(at, at - 1)}Q${x} ${y} ${toward(at, at + 1)}`,
  )}`;
}
