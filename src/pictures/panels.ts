// A sentence as HTML: its words, and a panel for each layer. Standalone pages and `purport serve` both show this.
import { formatUlf, parseUlf } from "../ulf/notation.js";
import { drawLayer, type Figure, matchedWords, type PictureName } from "./layers.js";
import { type Content, type Markup, markup } from "./markup.js";
import { meaningOfAtom, meaningOfWord } from "./meanings.js";
import { inlineSvg, linked, type Picture } from "./picture.js";
import { gapBefore, roleOfWord } from "./telling.js";
import { splitAtAtoms } from "./typed-ulf.js";

const PANELS: Record<PictureName, [title: string, note: string]> = {
  syntax: ["Syntax", "Which word depends on which (Universal Dependencies)"],
  uds: ["Meaning graph", "Events, and who takes part how (UDS)"],
  ulf: ["Logical form", "For logic and inference (ULF)"],
};

export const LEGEND = markup`<p class="note legend">Point at anything, or Tab to it and use the arrow keys, to see what it means and where else it appears. <span class="predicate">Purple</span> is an event or state, and <span class="argument">green</span> takes part in one. Dotted lines are guesses.</p>`;

export function wordsOf(figure: Figure): Markup {
  const { sentence } = figure;
  const matched = matchedWords(figure);
  const words = sentence.tokens.map((token, at) => {
    const classes = roleOfWord(sentence, at + 1) + (matched.includes(at + 1) ? " match" : "");
    return markup`${gapBefore(sentence.tokens, at + 1)}<span class="${classes}" ${linked([at + 1])} data-tip="${meaningOfWord(token)}">${token.text}</span>`;
  });
  return markup`<p tabindex="0" data-arrows>${words}</p>`;
}

export function panel(name: string, title: string, note: string, body: Content, tools?: Content): Markup {
  return markup`<section class="panel ${name}"><header><h2>${title}</h2><p class="note">${note}</p>${tools}</header>${body}</section>`;
}

export function scrolling(picture: Picture, label: string): Markup {
  return markup`<div class="scroll" tabindex="0" data-arrows>${inlineSvg(picture, label)}</div>`;
}

/** Nothing, if the sentence lacks the layer. `tools` go at the end of the heading. */
export function layerPanel(name: PictureName, figure: Figure, tools?: Content): Markup | undefined {
  const picture = drawLayer(name, figure);
  if (!picture) return undefined;
  const [title, note] = PANELS[name];
  if (picture.height === 0)
    return panel(name, title, note, markup`<p class="note">No event or state is named here.</p>`);
  return panel(name, title, note, [name === "ulf" && formula(figure), scrolling(picture, title)], tools);
}

function formula({ sentence: { ulf = "", ulfAtoms = [] } }: Figure): Markup {
  const form = parseUlf(ulf);
  const pieces = splitAtAtoms(formatUlf(form), form).map((piece, at) =>
    at % 2 === 0
      ? piece
      : markup`<span ${linked(ulfAtoms[(at - 1) / 2]?.words ?? [])} data-tip="${meaningOfAtom(piece)}">${piece}</span>`,
  );
  return markup`<div class="formula">${pieces}</div>`;
}
