// The page's start: its two views, the theme, and files that are opened or dropped.
import { interact } from "../../pictures/interact.js";
import { getInfo } from "./api.js";
import { byId, reporting } from "./dom.js";
import { isParseOutput, readFile, sentencesIn } from "./files.js";
import { ReadView } from "./read-view.js";
import { SearchView } from "./search-view.js";

const viewName = () => (location.hash === "#search" ? "search" : "read");

function showView(): void {
  for (const name of ["read", "search"]) {
    byId(`${name}-view`).hidden = name !== viewName();
    document.querySelector(`nav [href="#${name}"]`)?.setAttribute("aria-current", `${name === viewName()}`);
  }
}

/** The system's theme, until the user chooses the other. */
function offerThemes(): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (localStorage.theme ? localStorage.theme === "dark" : system.matches);
  const apply = () => {
    document.documentElement.style.colorScheme = isDark() ? "dark" : "light";
    byId("theme").ariaPressed = `${isDark()}`;
  };
  byId("theme").onclick = () => {
    localStorage.theme = isDark() === system.matches ? (isDark() ? "light" : "dark") : "";
    apply();
  };
  system.onchange = apply;
  apply();
}

function acceptFiles(open: (files: File[]) => unknown): void {
  const picker = byId<HTMLInputElement>("file");
  for (const id of ["open-text", "open-parsed"]) byId(id).onclick = () => picker.click();
  picker.onchange = () => {
    open([...(picker.files ?? [])]);
    picker.value = "";
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") open([...event.dataTransfer.files]);
    });
  }
}

showView();
offerThemes();
interact();
await reporting(byId(`${viewName()}-error`), async () => {
  const info = await getInfo();
  byId("about").textContent = `Model: ${info.model}${info.layers.includes("ulf") ? "" : " (no logical forms)"}`;
  const read = new ReadView(info);
  const search = new SearchView(info, () => read.sentences);
  const enter = () => {
    showView();
    if (viewName() === "search") search.refresh();
  };
  addEventListener("hashchange", enter);
  const goTo = (name: string) => {
    history.replaceState(null, "", `#${name}`);
    showView();
  };
  acceptFiles((files) =>
    reporting(byId(`${viewName()}-error`), async () => {
      if (files.length !== 1) throw new Error("Give one file at a time.");
      const [{ name }, text] = [files[0], await readFile(files[0], info.limits.bodyBytes)];
      if (/^(# *(sent_id|text|newdoc)\b|1\t.*\t.*\t)/.test(text)) {
        throw new Error(`${name} is CoNLL-U. To search it, name it after purport serve.`);
      }
      const sentences = isParseOutput(text) && sentencesIn(text, name);
      goTo(sentences ? "search" : "read");
      await (sentences ? search.searchIn(name, sentences) : read.setText(text));
    }),
  );
  await read.start();
  enter();
});
