import { PurportError } from "../errors.js";
import { writeDecompDocuments, writeDecompSentences } from "./decomp-writer.js";
import { encodeName, toTriples } from "./rdf.js";
import type { Source } from "./sentence.js";
import { writeTable } from "./tables.js";

export interface ExportOptions {
  /** What goes before decomp's bare names to make IRIs of them. */
  base?: string;
}

export const DEFAULT_BASE = "http://example.org/uds/";

/** Each gives a file's text, piece by piece. */
export const EXPORTS = {
  json: writeJsonLines,
  decomp: writeDecompSentences,
  "decomp-documents": writeDecompDocuments,
  turtle: writeTurtle,
  nquads: writeQuads,
  nodes: (source) => writeTable(source, "nodes"),
  edges: (source) => writeTable(source, "edges"),
  relations: (source) => writeTable(source, "relations"),
  responses: (source) => writeTable(source, "responses"),
} satisfies Record<string, (source: Source, options: ExportOptions) => AsyncIterable<string>>;

export type ExportFormat = keyof typeof EXPORTS;

export function exportAs(source: Source, format: ExportFormat, options: ExportOptions = {}): AsyncIterable<string> {
  return EXPORTS[format](source, options);
}

/** The first line also carries the metadata. */
async function* writeJsonLines({ sentences, metadata, documentMetadata }: Source): AsyncGenerator<string> {
  let declarations: object = { metadata, documentMetadata };
  for await (const sentence of sentences) {
    yield `${JSON.stringify({ ...sentence, ...declarations })}\n`;
    declarations = {};
  }
}

async function* writeTurtle({ sentences }: Source, options: ExportOptions): AsyncGenerator<string> {
  yield `@base <${checkedBase(options)}> .\n`;
  for await (const sentence of sentences) yield `\n${toTriples(sentence, { base: "", ending: " .\n" })}`;
}

/** Each sentence is a named graph. */
async function* writeQuads({ sentences }: Source, options: ExportOptions): AsyncGenerator<string> {
  const base = checkedBase(options);
  for await (const sentence of sentences) {
    yield toTriples(sentence, { base, ending: ` <${base}${encodeName(sentence.graphId)}> .\n` });
  }
}

function checkedBase({ base = DEFAULT_BASE }: ExportOptions): string {
  if (/^[a-z][a-z\d+.-]*:[^\s<>"{}|\\^`?#]*\/$/i.test(base)) return base;
  throw new PurportError(`"${base}" cannot be the base. Give an address that ends in /, such as ${DEFAULT_BASE}`);
}
