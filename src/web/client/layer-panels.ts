// The panels of one sentence, with their downloads. Both views show these.
import type { Sentence } from "../../document.js";
import { drawFigure, type Figure, PICTURES, type PictureName, svgFile } from "../../pictures/layers.js";
import { markup } from "../../pictures/markup.js";
import { layerPanel } from "../../pictures/panels.js";
import { spelled } from "../../pictures/telling.js";
import { render } from "./dom.js";
import { save, saveTable } from "./files.js";

/** In a window narrower than this, the graph's three columns do not fit. */
const NARROW = 540;

let showsAll = false;

export function showPanels(container: HTMLElement, plain: Figure): void {
  const figure = { ...plain, shows: showsAll ? () => true : plain.shows, narrow: innerWidth < NARROW };
  const button = (action: string, name: PictureName, label: string) =>
    markup`<button type="button" class="save" data-action="${action}" data-layer="${name}">${label}</button>`;
  const tools = (name: PictureName) => [
    name === "uds" &&
      markup`<button type="button" data-action="all" aria-pressed="${`${showsAll}`}">All attributes</button>`,
    button("svg", name, "SVG"),
    button("data", name, name === "ulf" ? "Text" : "CSV"),
  ];
  render(
    container,
    PICTURES.map((name) => layerPanel(name, figure, markup`<span class="tools">${tools(name)}</span>`)),
  );
  container.onclick = ({ target }) => {
    const { action, layer } = (target as HTMLElement).dataset;
    if (action === "svg")
      save(`${layer}.svg`, svgFile(drawFigure({ ...figure, narrow: false }, [layer as PictureName])));
    if (action === "data") SAVERS[layer as PictureName](figure.sentence);
    if (action !== "all") return;
    showsAll = !showsAll;
    showPanels(container, plain);
    container.querySelector<HTMLElement>("[data-action=all]")?.focus();
  };
}

const TOKEN_COLUMNS = [
  "text",
  "start",
  "end",
  "lemma",
  "upos",
  "xpos",
  "feats",
  "head",
  "deprel",
  "confidence",
] as const;

const SAVERS: Record<PictureName, (sentence: Sentence) => void> = {
  syntax: ({ tokens }) =>
    saveTable("syntax.csv", [
      ["position", ...TOKEN_COLUMNS],
      ...tokens.map((token, at) => [at + 1, ...TOKEN_COLUMNS.map((column) => token[column])]),
    ]),
  uds: ({ tokens, uds: { nodes, edges } = { nodes: [], edges: [] } }) => {
    const phrases = new Map(nodes.map(({ id, span }) => [id, spelled(tokens, span)]));
    const rows = (id: string, predicate: string, attributes: object) =>
      Object.entries(attributes).map((attribute) => [id, phrases.get(id), predicate, ...attribute]);
    saveTable("uds.csv", [
      ["node", "phrase", "predicate", "attribute", "value"],
      ...nodes.flatMap(({ id, attributes }) => rows(id, "", attributes)),
      ...edges.flatMap(({ source, target, attributes }) => rows(target, source, attributes)),
    ]);
  },
  ulf: ({ ulf }) => save("sentence.ulf", `${ulf}\n`),
};
