import { isObject } from "../io/json.js";

/** Fields that are not fractions of 1, and so are not shown as percentages. */
const CORRELATION_OR_VALUE = /rho$|threshold$/i;
const COUNT = /count$|^scored|^skipped/i;

/**
 * Scores as aligned text. Plain fields come first, one on each line. A field that holds a record of rows, such as
 * the scores of each attribute, becomes a table; any other object becomes a list under its name.
 */
export function formatScores(scores: object): string {
  const fields = Object.entries(scores).filter(([, value]) => value !== undefined);
  const plain = fields.filter(([, value]) => !isObject(value)).map(([name, value]) => [name, formatValue(name, value)]);
  const sections = fields.filter(([, value]) => isObject(value)).map(([name, value]) => formatSection(name, value));
  return [alignColumns(plain), ...sections].filter(Boolean).join("\n");
}

function formatSection(title: string, section: Record<string, Record<string, unknown>>): string {
  const rows = Object.entries(section);
  if (rows.length === 0) return "";
  const flat = rows.every(([, row]) => isObject(row) && !Object.values(row).some(isObject));
  if (!flat) return `${title}\n${formatScores(section).replace(/^(?=.)/gm, "  ")}`;
  const columns = [...new Set(rows.flatMap(([, row]) => Object.keys(row)))];
  const cells = rows.map(([name, row]) => [name, ...columns.map((column) => formatValue(column, row[column] ?? ""))]);
  return alignColumns([[title, ...columns], ...cells]);
}

function formatValue(name: string, value: unknown): string {
  if (typeof value !== "number" || COUNT.test(name)) return String(value);
  if (CORRELATION_OR_VALUE.test(name)) return value.toFixed(3);
  if (value >= 0 && value <= 1) return `${(100 * value).toFixed(2)}%`;
  return Number.isInteger(value) ? String(value) : value.toFixed(2);
}

function alignColumns(rows: string[][]): string {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number) => (column ? cell.padStart(widths[column]) : cell.padEnd(widths[0]));
  return rows.map((row) => `${row.map(pad).join("  ")}\n`).join("");
}
