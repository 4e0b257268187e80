// The first view: a text, its claims, and every layer of the sentence at the caret.
import type { Claim } from "../../claims/claim.js";
import type { Sentence } from "../../document.js";
import { LEGEND, wordsOf } from "../../pictures/panels.js";
import { ask, type Info, send, superseding } from "./api.js";
import { claimRows } from "./claim-list.js";
import { byId, counted, onChoose, render, reporting } from "./dom.js";
import { save } from "./files.js";
import { showPanels } from "./layer-panels.js";
import { type Entry, type Reading, reread } from "./reading.js";

const EXAMPLES = {
  "A dispute":
    "The tenant did not sign the lease, but her lawyer says that she paid.\n\nIf the landlord agrees, she will move in on Monday. Nobody has seen the keys.",
  News: "Officials said on Friday that the storm had destroyed two bridges. The mayor denied that the city ignored the warnings. Repairs may take months.",
  "A review":
    "I wanted to love this camera, but the battery died after an hour. The seller never answered my emails. Do not buy it!",
  Fiction: "Bob pretended to be asleep. He wished that he had locked the door. Who was walking on the stairs?",
};

/** Long enough to fall between the keys of a quick typist. */
const TYPING_PAUSE_MS = 80;

const EXTENSIONS: Record<string, string> = { json: "jsonl", "claims-csv": "csv" };

export class ReadView {
  readonly alert = byId("read-error");
  readonly #box = byId<HTMLTextAreaElement>("text");
  readonly #list = byId("claims");
  readonly #latest = superseding();
  readonly #info: Info;
  #reading: Reading = { text: "", entries: [] };
  #groups = new Map<number, HTMLElement>();
  #shown?: Entry;
  #isEdited = false;

  constructor(info: Info) {
    this.#info = info;
    let timer: ReturnType<typeof setTimeout>;
    this.#box.addEventListener("input", () => {
      this.#isEdited = true;
      clearTimeout(timer);
      timer = setTimeout(() => this.#update(), TYPING_PAUSE_MS);
    });
    document.addEventListener("selectionchange", () => {
      if (document.activeElement === this.#box && this.#box.value === this.#reading.text) this.#showAtCaret();
    });
    this.#list.addEventListener("focusin", ({ target }) => {
      const key = Number((target as Element).closest<HTMLElement>("[data-sentence]")?.dataset.sentence);
      if (key) this.#show(this.#reading.entries.find((entry) => entry.key === key));
    });
    render(byId("legend"), LEGEND);
    byId("previous").onclick = () => this.#step(-1);
    byId("next").onclick = () => this.#step(1);
    onChoose(byId("read-view"), "[data-format]", ({ dataset }) => this.#download(dataset.format as string));

    const examples = byId<HTMLSelectElement>("examples");
    examples.append(...Object.entries(EXAMPLES).map(([name, text]) => new Option(name, text)));
    examples.onchange = () => examples.value && this.setText(examples.value);
  }

  start(): Promise<void> {
    // A browser may have kept the text over a reload.
    this.#isEdited = this.#box.value !== "";
    this.#box.value ||= Object.values(EXAMPLES)[0];
    this.#box.setSelectionRange(0, 0);
    return this.#update();
  }

  get sentences(): Sentence[] {
    return this.#reading.entries.map(({ sentence }) => sentence);
  }

  /** What the user had typed is kept among the examples. */
  setText(text: string): Promise<void> {
    const examples = byId<HTMLSelectElement>("examples");
    const typed = this.#isEdited ? this.#box.value.trim() : "";
    if (typed) examples.append(new Option(`Yours: ${typed.slice(0, 24)}…`, this.#box.value));
    if (examples.value !== text) examples.value = "";
    this.#isEdited = false;
    this.#box.value = text;
    this.#box.setSelectionRange(0, 0);
    this.#box.scrollTop = 0;
    return this.#update();
  }

  #update(): Promise<void> {
    const [text, signal, view] = [this.#box.value, this.#latest(), byId("read-view")];
    view.ariaBusy = "true";
    return reporting(this.alert, async () => {
      // Results of an earlier text must not stand beside this one as if they were its own.
      let reading: Reading = { text: "", entries: [] };
      try {
        this.#checkLength(text);
        reading = await reread(this.#reading, text, (part) => this.#analyze(part, signal));
      } finally {
        if (!signal.aborted) {
          this.#showReading(reading);
          view.ariaBusy = "false";
        }
      }
    });
  }

  #checkLength({ length }: string): void {
    const limit = this.#info.limits.textCharacters;
    if (length <= limit) return;
    const remedy = "Run it through purport parse, and open the result under Search.";
    throw new Error(
      `This text has ${counted(length, "character")}, and the page takes ${limit.toLocaleString("en")}. ${remedy}`,
    );
  }

  async #analyze(text: string, signal: AbortSignal) {
    const { sentences } = await ask<{ sentences: Sentence[] }, "parse">("parse", { text }, signal);
    const hasClaims = sentences.length > 0 && this.#info.layers.includes("uds");
    const answer = hasClaims ? await ask<{ claims: Claim[][] }, "claims">("claims", { sentences }, signal) : undefined;
    return sentences.map((sentence, at) => ({ sentence, claims: answer?.claims[at] ?? [] }));
  }

  #showReading(reading: Reading): void {
    const { entries } = reading;
    this.#reading = reading;
    const groups = new Map(entries.map((entry) => [entry.key, this.#groups.get(entry.key) ?? claimGroup(entry)]));
    for (const [key, group] of this.#groups) if (!groups.has(key)) group.remove();
    let next = this.#list.firstChild;
    for (const group of groups.values()) {
      if (group === next) next = group.nextSibling;
      else this.#list.insertBefore(group, next);
    }
    this.#groups = groups;
    const claims = entries.reduce((sum, { claims }) => sum + claims.length, 0);
    byId("read-status").textContent = `${counted(entries.length, "sentence")}, ${counted(claims, "claim")}`;
    for (const id of ["parse-tools", "claim-tools"]) byId(id).hidden = entries.length === 0;
    this.#showAtCaret();
  }

  #showAtCaret(): void {
    const { entries } = this.#reading;
    this.#show(entries.findLast(({ sentence }) => sentence.start <= this.#box.selectionStart) ?? entries[0]);
  }

  #step(by: number): void {
    const { entries } = this.#reading;
    this.#show(entries.at((entries.indexOf(this.#shown as Entry) + by) % entries.length));
  }

  #show(entry: Entry | undefined): void {
    if (entry === this.#shown) return;
    this.#list.querySelector(".shown")?.classList.remove("shown");
    this.#shown = entry;
    byId("layers").hidden = !entry;
    if (!entry) return;
    const { entries } = this.#reading;
    byId("layers").dataset.sentence = `${entry.key}`;
    byId("place").textContent = `${entries.indexOf(entry) + 1} of ${entries.length}`;
    byId("steps").hidden = entries.length === 1;
    render(byId("sentence"), wordsOf(entry));
    showPanels(byId("panels"), entry);

    const group = this.#groups.get(entry.key) as HTMLElement;
    group.classList.add("shown");
    const [frame, own] = [this.#list.getBoundingClientRect(), group.getBoundingClientRect()];
    const isOutside = own.top < frame.top || own.bottom > frame.bottom;
    if (isOutside && !group.contains(document.activeElement)) this.#list.scrollTop += own.top - frame.top;
  }

  #download(format: string): Promise<void> {
    return reporting(this.alert, async () => {
      const response = await send("format", { sentences: this.sentences, format });
      save(
        `${format.startsWith("claims") ? "claims" : "parsed"}.${EXTENSIONS[format] ?? format}`,
        await response.blob(),
      );
    });
  }
}

function claimGroup(entry: Entry): HTMLElement {
  const group = document.createElement("div");
  group.dataset.sentence = `${entry.key}`;
  render(group, claimRows(entry));
  return group;
}
