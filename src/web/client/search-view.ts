// The second view: a filter over the corpus or parsed text, with its matches, their counts and a histogram.
import type { Claim } from "../../claims/claim.js";
import type { Sentence } from "../../document.js";
import { type Count, drawCounts, rangeOf } from "../../pictures/bars.js";
import { svgFile } from "../../pictures/layers.js";
import { markup } from "../../pictures/markup.js";
import { figureOfMatches } from "../../pictures/matches.js";
import { meaningOf } from "../../pictures/meanings.js";
import { scrolling, wordsOf } from "../../pictures/panels.js";
import { gapBefore } from "../../pictures/telling.js";
import { matchTable } from "../../query/match-table.js";
import type { Match } from "../../query/search.js";
import { bearerOf, EDGE_ATTRIBUTES, NODE_ATTRIBUTES } from "../../uds/attributes.js";
import { ask, type Info, superseding } from "./api.js";
import { byId, counted, onChoose, render, reporting } from "./dom.js";
import { save, saveTable } from "./files.js";
import { showPanels } from "./layer-panels.js";

const FILTERS = {
  "Done by choice": "subject(volition > 0.5)",
  "Willed, but did not happen": "factual < -0.5 and subject(volition > 0.5)",
  "Negated events": "predicate and negated",
  "After fail, manage or refuse": "matrix.lemma = fail|manage|refuse",
  "Causes with no will": "instigation > 0.5 and volition < 0",
  "Kinds of thing": "arg-kind > 0.5",
};

const PAGE = 25;
const BARS = 10;
/** The most rows that the API gives at once. */
const MAX_ROWS = 10_000;
const SAVED_AT_ONCE = 2_000;

type Where = { source: "corpus" | "files" } | { sentences: Sentence[] };
type Query = Where & { filter: string };

interface Found {
  total: number;
  fields: string[];
  matches: Match[];
}

/** One of the two charts: counts of the matches by the field that its menu names. */
class Chart {
  readonly #latest = superseding();
  #groups: Count[] = [];
  #field = "";

  constructor(
    readonly name: "histogram" | "counts",
    readonly menu: HTMLSelectElement,
  ) {}

  async update(query: Query): Promise<void> {
    const [element, field] = [byId(this.name), this.menu.value];
    const request = { ...query, by: [field], step: 0.25, limit: MAX_ROWS };
    this.#groups = [];
    try {
      this.#groups = (await ask<{ groups: Count[] }, "count">("count", request, this.#latest())).groups;
      this.#field = field;
      const picture = this.#picture(Math.max(260, element.clientWidth - 40));
      render(element, this.#groups.length > 0 && scrolling(picture, `Matches by ${field}`));
    } catch (error) {
      if ((error as Error).name !== "AbortError")
        render(element, markup`<p class="note">${(error as Error).message}</p>`);
    }
  }

  #picture(width?: number) {
    return drawCounts(this.name === "counts" ? this.#groups.slice(0, BARS) : this.#groups, [this.#field], width);
  }

  /** The condition that a bar's matches meet. */
  conditionOf(bar: number): string | undefined {
    const [field, group] = [this.#field, this.#groups[bar]];
    const [range, [value]] = [this.name === "histogram" && rangeOf(group), group.key];
    if (range) {
      const [link, attribute] =
        field.startsWith("subject.") || field.startsWith("pred.") ? field.split(/\.(.*)/) : ["", field];
      const condition = `${attribute} >= ${range.from} and ${attribute} < ${range.to}`;
      return link ? `${link}(${condition})` : condition;
    }
    const quote = `${value}`.includes('"') ? "'" : '"';
    return value === null ? undefined : `${field} = ${quote}${value}${quote}`;
  }

  save(file: string): void {
    if (file.endsWith(".svg")) save(file, svgFile(this.#picture()));
    else saveTable(file, [[this.#field, "count"], ...this.#groups.map(({ key, count }) => [...key, count])]);
  }
}

export class SearchView {
  readonly alert = byId("search-error");
  readonly #filter = byId<HTMLInputElement>("filter");
  readonly #source = byId<HTMLSelectElement>("source");
  readonly #sources = new Map<string, () => Where>();
  readonly #charts = [new Chart("histogram", byId("attribute")), new Chart("counts", byId("field"))];
  readonly #latest = superseding();
  #query?: Query;
  #matches: Match[] = [];

  constructor({ sources }: Info, typed: () => Sentence[]) {
    if (sources.files.length > 0) this.#addSource(sources.files.join(", "), () => ({ source: "files" }));
    if (sources.corpus) this.#addSource("the UDS corpus", () => ({ source: "corpus" }));
    this.#addSource("your text", () => ({ sentences: typed() }));
    this.#source.onchange = () => this.search();
    byId("search-form").onsubmit = (event) => {
      event.preventDefault();
      this.search();
    };
    render(
      byId("filters"),
      Object.entries(FILTERS).map(([name, filter]) => markup`<button type="button" value="${filter}">${name}</button>`),
    );
    onChoose(byId("filters"), "button", (button) => this.search((button as HTMLButtonElement).value));
    for (const chart of this.#charts) {
      chart.menu.onchange = () => this.#query && chart.update(this.#query);
      onChoose(byId(chart.name), "[data-bar]", ({ dataset }) => this.#narrow(chart.conditionOf(Number(dataset.bar))));
    }
    byId("attribute").addEventListener("change", explainAttribute);
    onChoose(byId("results"), "[data-save]", ({ dataset }) => this.#save(dataset.save as string));
    byId("more").onclick = () => reporting(this.alert, () => this.#more(this.#query as Query));
    byId("matches").addEventListener("toggle", ({ target }) => this.#open(target as HTMLDetailsElement), true);
  }

  /** Searches a file that the user opened. */
  searchIn(name: string, sentences: Sentence[]): Promise<void> {
    this.#addSource(name, () => ({ sentences }));
    this.#source.value = name;
    return this.search();
  }

  /** On coming to the view: the first search, or the same again if the text may have changed. */
  refresh(): void {
    if (!this.#query || this.#source.value === "your text") this.search();
  }

  search(filter = this.#filter.value): Promise<void> {
    this.#filter.value = filter;
    const query = { ...(this.#sources.get(this.#source.value) as () => Where)(), filter };
    this.#query = query;
    this.#matches = [];
    byId("search-view").ariaBusy = "true";
    return reporting(this.alert, async () => {
      try {
        await this.#more(query);
        offerAttributes(this.#matches[0]?.node.type);
        await Promise.all(this.#charts.map((chart) => chart.update(query)));
      } catch (error) {
        if (query === this.#query) byId("results").hidden = true;
        throw error;
      } finally {
        if (query === this.#query) byId("search-view").ariaBusy = "false";
      }
    });
  }

  #addSource(name: string, where: () => Where): void {
    if (!this.#sources.has(name)) this.#source.append(new Option(name, name));
    this.#sources.set(name, where);
  }

  #narrow(condition: string | undefined): void {
    const { filter } = this.#query as Query;
    if (!condition) return;
    this.search(`${/\bor\b/i.test(filter) ? `(${filter})` : filter} and ${condition}`);
    this.#filter.focus();
  }

  async #more(query: Query): Promise<void> {
    const offset = this.#matches.length;
    const { total, matches } = await ask<Found, "search">("search", { ...query, offset, limit: PAGE }, this.#latest());
    this.#matches.push(...matches);
    const rows = document.createElement("div");
    render(
      rows,
      matches.map((match, at) => matchRow(match, offset + at)),
    );
    if (offset === 0) byId("matches").replaceChildren();
    byId("matches").append(...rows.children);
    byId("total").textContent = counted(total, "match", "matches");
    byId("more").hidden = this.#matches.length === total;
    byId("results").hidden = false;
    byId("results").classList.toggle("empty", total === 0);
  }

  #open(row: HTMLDetailsElement): void {
    const [words, panels] = row.querySelectorAll<HTMLElement>(".words, .panels");
    if (!row.open || panels.hasChildNodes()) return;
    const figure = figureOfMatches([this.#matches[Number(row.dataset.match)]]);
    reporting(this.alert, async () => {
      const { claims } = await ask<{ claims: Claim[][] }, "claims">("claims", { sentences: [figure.sentence] });
      render(words, wordsOf(figure));
      showPanels(panels, { ...figure, claims: claims[0] });
    });
  }

  #save(file: string): void {
    const chart = this.#charts.find(({ name }) => file.startsWith(name));
    const query = this.#query as Query;
    reporting(this.alert, async () => {
      if (chart) return chart.save(file);
      const rows = [];
      for (let total = 1; rows.length <= total; ) {
        const offset = Math.max(0, rows.length - 1);
        const found: Found = await ask<Found, "search">("search", { ...query, offset, limit: SAVED_AT_ONCE });
        const { columns, rowOf } = matchTable(found.fields);
        rows.push(...(offset === 0 ? [columns] : []), ...found.matches.map(rowOf));
        total = found.total;
      }
      saveTable(file, rows);
    });
  }
}

/** Fills the histogram's menu with what such matches have, themselves or by a link. It keeps the choice if it can. */
function offerAttributes(type: "predicate" | "argument" = "predicate"): void {
  const menu = byId<HTMLSelectElement>("attribute");
  const all = [...NODE_ATTRIBUTES, ...EDGE_ATTRIBUTES];
  const own = all.filter((name) => (bearerOf(name) === "predicate") === (type === "predicate"));
  const link = type === "predicate" ? "subject." : "pred.";
  const names = [...own, ...all.filter((name) => !own.includes(name)).map((name) => link + name)];
  const chosen = menu.value;
  menu.replaceChildren(...names.map((name) => new Option(name, name, false, name === chosen)));
  explainAttribute();
}

function explainAttribute(): void {
  const name = byId<HTMLSelectElement>("attribute").value.replace(/^(subject|pred)\./, "");
  byId("attribute-meaning").textContent = `Above 0: ${meaningOf("attribute", name).split("\n")[1]}`;
}

function matchRow(match: Match, place: number) {
  const { sentence, node, values } = match;
  const words = sentence.tokens.map(({ text }, at) => [
    gapBefore(sentence.tokens, at + 1),
    at + 1 === node.head ? markup`<mark>${text}</mark>` : text,
  ]);
  const brief = (value: unknown) => (typeof value === "number" ? value.toFixed(2) : `${value}`);
  const notes = Object.entries(values).map(([name, found]) => `${name} ${found.map(brief).join(", ") || "–"}`);
  return markup`<details data-match="${place}" data-sentence="match-${place}"><summary><span>${words}</span><span class="note">${[...notes, figureOfMatches([match]).label].join(" · ")}</span></summary>
<div class="sentence"><div class="words"></div><div class="panels"></div></div></details>`;
}
