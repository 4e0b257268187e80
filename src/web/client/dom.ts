import { keepLegible } from "../../pictures/interact.js";
import { type Content, markup } from "../../pictures/markup.js";

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** The only way in which the page writes HTML, so that nothing goes unescaped. */
export function render(element: Element, content: Content): void {
  element.innerHTML = markup`${content}`.text;
  keepLegible(element);
}

/** Calls back when something that fits the selector is clicked, or has the focus when Enter or Space is pressed. */
export function onChoose(within: HTMLElement, selector: string, choose: (chosen: HTMLElement) => unknown): void {
  const handle = (event: MouseEvent | KeyboardEvent) => {
    const chosen = (event.target as Element).closest<HTMLElement>(selector);
    if (!chosen || ("key" in event && event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    choose(chosen);
  };
  within.addEventListener("click", handle);
  within.addEventListener("keydown", handle);
}

/** Does the work, and writes in `alert` why if it fails. Work that was aborted has not failed. */
export async function reporting(alert: HTMLElement, work: () => unknown): Promise<void> {
  try {
    alert.textContent = "";
    await work();
  } catch (error) {
    if ((error as Error).name !== "AbortError") alert.textContent = (error as Error).message;
  }
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}
