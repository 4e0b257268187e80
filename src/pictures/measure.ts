// Pictures are laid out with no browser at hand, so they name fonts whose widths are known: Helvetica and its clones.

/** Widths in em, of the characters that are not as wide as a digit. */
const NOT_DIGIT_WIDE: [width: number, characters: string][] = [
  [0.23, "ijl'|‘’"],
  [0.28, " ft!,./:;I[]\\"],
  [0.34, 'r()-"`{}“”'],
  [0.5, "cksvxyzJ"],
  [0.67, "ABEFKPSTVXYZ&"],
  [0.76, "wCDGHNOQRU"],
  [0.84, "mM"],
  [1, "W%@…—"],
];
const WIDTHS = new Map(NOT_DIGIT_WIDE.flatMap(([width, all]) => [...all].map((one) => [one, width] as const)));
const DIGIT = 0.56;
const MONOSPACED = 0.61;

/** Other scripts come from other fonts, so these are upper bounds. */
function foreignWidth(character: string): number | undefined {
  if (character < "\x80" || WIDTHS.has(character)) return undefined;
  return /\p{M}/u.test(character) ? 0 : character < "\u0590" ? 0.7 : character.length > 1 ? 1.3 : 1.05;
}

/** The width in pixels of text at this font size. */
export function textWidth(text: string, size: number, font: "plain" | "bold" | "code" = "plain"): number {
  let width = 0;
  for (const character of text) {
    width += foreignWidth(character) ?? (font === "code" ? MONOSPACED : (WIDTHS.get(character) ?? DIGIT));
  }
  return width * size * (font === "bold" ? 1.09 : 1);
}

/** The text, or as much of it as fits before an ellipsis. */
export function clipped(text: string, room: number, measure: (text: string) => number): string {
  if (measure(text) <= room) return text;
  let kept = "";
  for (const character of text) {
    if (measure(`${kept}${character}…`) > room) break;
    kept += character;
  }
  return `${kept.trimEnd()}…`;
}

/** Breaks at spaces. What the last line has no room for is clipped. */
export function wrapped(text: string, room: number, maxLines: number, measure: (text: string) => number): string[] {
  const [first, ...words] = text.split(" ");
  const lines = [first];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length === maxLines || measure(longer) <= room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => clipped(line, room, measure));
}
