/** Rows as text. A missing value is `undefined`. */
export type Cell = string | number | boolean | undefined;

/** A line of CSV. Text that a spreadsheet would run as a formula gets a `'` in front. */
export function csvLine(cells: readonly Cell[]): string {
  return `${cells.map(csvCell).join(",")}\n`;
}

function csvCell(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const inert = /^\s*[=+\-@]./s.test(cell) ? `'${cell}` : cell;
  return /[",;\s]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** Text that is safe on one line of a terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\s]+/gu, " ");
}

/** Columns lined up with spaces, and those that hold numbers set to the right. Fractions get three decimals. */
export function alignedTable(rows: readonly (readonly Cell[])[]): string {
  const columns = rows[0].map((_, column) => {
    const cells = rows.map((row) => row[column]);
    const digits = cells.some((cell) => typeof cell === "number" && !Number.isInteger(cell)) ? 3 : 0;
    const texts = cells.map((cell) => (typeof cell === "number" ? cell.toFixed(digits) : printable(`${cell ?? "-"}`)));
    const width = texts.reduce((widest, text) => Math.max(widest, text.length), 0);
    const isNumeric = cells.some((cell) => typeof cell === "number");
    return texts.map((text) => (isNumeric ? text.padStart(width) : text.padEnd(width)));
  });
  return rows
    .map(
      (_, row) =>
        `${columns
          .map((texts) => texts[row])
          .join("  ")
          .trimEnd()}\n`,
    )
    .join("");
}
