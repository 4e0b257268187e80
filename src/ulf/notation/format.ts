import { upperCase } from "./atom.js";
import { mapAtoms, type Ulf } from "./tree.js";

export interface FormatOptions {
  /** Prints symbols in upper case, as the gold release does. */
  upperCase?: boolean;
  /** Breaks lists over indented lines to keep within this many columns. By default all is on one line. */
  width?: number;
}

export function formatUlf(ulf: Ulf, options: FormatOptions = {}): string {
  const cased = options.upperCase ? mapAtoms(ulf, (atom) => (/^[|"]/.test(atom) ? atom : upperCase(atom))) : ulf;
  return options.width === undefined ? onOneLine(cased) : indented(cased, 0, 0, options.width);
}

function onOneLine(ulf: Ulf): string {
  return typeof ulf === "string" ? ulf : `(${ulf.map(onOneLine).join(" ")})`;
}

/** `closers` counts the brackets that will follow on the form's last line. */
function indented(ulf: Ulf, column: number, closers: number, width: number): string {
  const line = onOneLine(ulf);
  if (typeof ulf === "string" || column + line.length + closers <= width) return line;
  const last = ulf.length - 1;
  const elements = ulf.map((element, at) => indented(element, column + 1, at === last ? closers + 1 : 0, width));
  return `(${elements.join(`\n${" ".repeat(column + 1)}`)})`;
}
