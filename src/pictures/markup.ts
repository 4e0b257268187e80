// Browsers load this folder too, so only `files.ts` may import Node's modules, and nothing may import a package.

/** HTML or SVG that is safe to write out. Only `markup` and `trusted` make it. */
class Markup {
  constructor(readonly text: string) {}
}

export type { Markup };

export type Content = Markup | string | number | false | undefined | readonly Content[];

/** A template in which every string is escaped, so that users' text stays text. Numbers keep one decimal. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  let text = parts[0];
  for (let at = 0; at < values.length; at++) text += written(values[at]) + parts[at + 1];
  return new Markup(text);
}

/** For our own styles and scripts, which escaping would break. */
export function trusted(text: string): Markup {
  return new Markup(text);
}

function written(content: Content): string {
  if (typeof content === "number") return `${Math.round(content * 10) / 10}`;
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(written).join("");
  return content ? escaped(`${content}`) : "";
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

/** XML has no way to write most control characters, or half a surrogate pair. */
function escaped(text: string): string {
  if (!/[^\n !#-%(-;=?-~]/.test(text)) return text;
  return text.replace(/[&<>"']|[^\P{Cc}\t\n\r]|[\p{Surrogate}\ufffe\uffff]/gu, (found) => ENTITIES[found] ?? "\ufffd");
}
