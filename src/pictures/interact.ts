/**
 * Brings a page of pictures to life. Pointing at or focusing a thing lights its words throughout its sentence, and shows
 * what it means. Each `data-arrows` group is one stop for Tab, and the arrow keys move within it.
 *
 * Standalone pages hold this function's own source, so it must use nothing from outside itself.
 */
export function interact(): void {
  const ITEMS = "[data-words], [data-tip], g:has(> title)";
  const tip = Object.assign(document.createElement("div"), {
    className: "tip",
    id: "tip",
    role: "tooltip",
    hidden: true,
  });
  document.body.append(tip);
  const positions = (element: Element | null | undefined, name: string) =>
    element?.getAttribute(name)?.split(" ").filter(Boolean) ?? [];

  function light(item: Element | null): void {
    for (const element of document.querySelectorAll(".lit")) element.classList.remove("lit");
    const source = item?.closest("[data-words]");
    if (!source) return;
    const words = positions(source, "data-words");
    const sentence = CSS.escape(source.closest("[data-sentence]")?.getAttribute("data-sentence") ?? "");
    for (const element of document.querySelectorAll(`[data-sentence="${sentence}"] [data-anchors]`)) {
      if (positions(element, "data-anchors").some((word) => words.includes(word))) element.classList.add("lit");
    }
    source.classList.add("lit");
    for (const scroller of document.querySelectorAll(".scroll:has(.lit)")) {
      if (scroller.contains(source)) continue;
      const [frame, lit] = [scroller, scroller.querySelector(".lit>.box") ?? scroller].map((e) =>
        e.getBoundingClientRect(),
      );
      if (lit.left < frame.left || lit.right > frame.right)
        scroller.scrollLeft += lit.left - frame.left - frame.width / 3;
    }
  }

  function explain(item: Element | null): void {
    // The browser would show a <title> too, later and only for the pointer.
    const title = item?.querySelector(":scope > title");
    if (item && title) {
      for (const name of ["data-tip", "aria-label"]) item.setAttribute(name, title.textContent ?? "");
      title.remove();
    }
    tip.textContent = item?.getAttribute("data-tip") ?? "";
    tip.hidden = !tip.textContent;
    if (!item || tip.hidden) return;
    const { left, width, top, bottom } = (item.querySelector(":scope > rect") ?? item).getBoundingClientRect();
    const rightmost = document.documentElement.clientWidth - tip.offsetWidth - 8;
    tip.style.left = `${Math.max(8, Math.min(rightmost, left + (width - tip.offsetWidth) / 2))}px`;
    const fitsBelow = bottom + tip.offsetHeight + 16 < innerHeight;
    tip.style.top = `${fitsBelow ? bottom + 8 : Math.max(8, top - tip.offsetHeight - 8)}px`;
  }

  function point(item: Element | null): void {
    light(item);
    explain(item);
  }

  // A page that scrolls under a resting pointer must not take the light from the keyboard, so only movement counts.
  let pointed: Element | undefined;
  const follow = ({ type, target }: Event) => {
    if (type === "pointermove" && target === pointed) return;
    pointed = target as Element;
    point(pointed.closest(ITEMS));
  };
  for (const type of ["pointermove", "pointerdown", "focusin"]) document.addEventListener(type, follow);
  document.addEventListener("scroll", () =>
    explain(pointed?.matches(":focus, :hover") ? pointed.closest(ITEMS) : null),
  );
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") return point(null);
    const group = (event.target as Element).closest("[data-arrows]");
    if (!group || event.altKey || event.ctrlKey || event.metaKey) return;
    const items = [...group.querySelectorAll<HTMLElement | SVGElement>(ITEMS)];
    const at = items.indexOf(event.target as HTMLElement);
    const moves = {
      ArrowRight: at + 1,
      ArrowDown: at + 1,
      ArrowLeft: at - 1,
      ArrowUp: at - 1,
      Home: 0,
      End: items.length - 1,
    };
    const next = items[moves[event.key as keyof typeof moves]];
    if (!next) return;
    event.preventDefault();
    next.tabIndex = -1;
    next.focus();
  });
}

/** Lets pictures shrink while they stay legible, so that two panels can share a row. Past that, a panel scrolls. */
export function keepLegible(within: ParentNode = document): void {
  for (const picture of within.querySelectorAll<SVGSVGElement>(".scroll > svg")) {
    const least = Math.round(0.8 * picture.width.baseVal.value);
    picture.style.minWidth = `${least}px`;
    picture.closest<HTMLElement>(".uds, .ulf")?.style.setProperty("flex", `${least} 1 ${Math.max(least, 440)}px`);
  }
}
