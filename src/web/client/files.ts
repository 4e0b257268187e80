// Files that the user opens or saves.
import type { Sentence } from "../../document.js";
import { type Cell, csvLine } from "../../io/table.js";

/** The file's text. As Windows saves it, it may be UTF-16 with a byte order mark. */
export async function readFile(file: File, maxBytes: number): Promise<string> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const stream = file.name.endsWith(".gz") ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream();
  const reader = stream.getReader();
  for (;;) {
    const { value } = await reader.read().catch(() => {
      throw new Error(`${file.name} cannot be read. It may be a folder, or damaged.`);
    });
    if (!value) break;
    size += value.length;
    if (size > maxBytes) {
      const remedy = "Run it through purport parse, and name the result after purport serve.";
      throw new Error(`${file.name} is over the page's limit of ${maxBytes / 2 ** 20} MB. ${remedy}`);
    }
    chunks.push(value);
  }
  return decoded(new Uint8Array(await new Blob(chunks).arrayBuffer()), file.name);
}

function decoded(bytes: Uint8Array, name: string): string {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()] ?? "utf-8";
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    if (!text.includes("\0")) return text;
  } catch {}
  throw new Error(`${name} is not plain text in UTF-8. Save it as that, or paste its text.`);
}

export function isParseOutput(text: string): boolean {
  return /^\s*\{[^\n]*"tokens"\s*:/.test(text);
}

/** Reads the output of `parse --format json`. The server checks each sentence. */
export function sentencesIn(text: string, name: string): Sentence[] {
  return text.split("\n").flatMap((line, at) => {
    try {
      return line.trim() ? [JSON.parse(line)] : [];
    } catch {
      throw new Error(`${name}:${at + 1}: this line is not JSON. Give the output of purport parse --format json.`);
    }
  });
}

export function save(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function saveTable(name: string, rows: readonly (readonly (Cell | null)[])[]): void {
  save(name, rows.map((row) => csvLine(row.map((cell) => cell ?? undefined))).join(""));
}
