import { PurportError } from "../errors.js";
import { SplitCache } from "./cache.js";
import { GENRES, type Release, resolveDataDir, SPLITS, type Split } from "./layout.js";
import type { CorpusSentence, Source } from "./sentence.js";

export interface CorpusOptions extends Partial<Release> {
  /** By default, `PURPORT_DATA` or else the folder that `corpus fetch` fills. */
  dataDir?: string;
  /** By default, all three. */
  splits?: readonly Split[];
  /** By default, all five. */
  genres?: readonly string[];
}

export interface CorpusDocument {
  id: string;
  genre?: string;
  /** When the text was posted, where the id says: `20041117172713`. */
  timestamp?: string;
  /** The sentences' offsets index this. */
  text: string;
  sentences: CorpusSentence[];
}

export interface Corpus extends Source {
  sentences: CorpusSentence[];
  documents: CorpusDocument[];
}

/** The UDS corpus as a stream of sentences. By default it has the normalized annotations of version 2.0. */
export async function openCorpus(options: CorpusOptions = {}): Promise<Source> {
  const { version = "2.0", format = "normalized", splits = SPLITS, genres = GENRES } = options;
  checkChoices("split", splits, SPLITS);
  checkChoices("genre", genres, GENRES);
  const parts = await openSplits(resolveDataDir(options.dataDir), { version, format }, [...new Set(splits)]);
  async function* sentences() {
    for (const part of parts) {
      for await (const sentence of part.sentences) if (genres.includes(sentence.genre as string)) yield sentence;
    }
  }
  return { ...parts[0], sentences: sentences() };
}

/** The UDS corpus in memory. */
export async function loadCorpus(options?: CorpusOptions): Promise<Corpus> {
  return collect(await openCorpus(options));
}

/** Reads all of a source into memory, and groups its sentences into documents. */
export async function collect(source: Source): Promise<Corpus> {
  const sentences: CorpusSentence[] = [];
  const documents = new Map<string, CorpusDocument>();
  for await (const sentence of source.sentences) {
    const { doc: id, genre, start } = sentence;
    const document = documents.get(id) ?? {
      id,
      genre,
      timestamp: /\d{8}_?\d{6}/.exec(id)?.[0],
      text: "",
      sentences: [],
    };
    documents.set(id, document);
    document.text += "\n".repeat(Math.max(0, start - document.text.length)) + sentence.text;
    document.sentences.push(sentence);
    sentences.push(sentence);
  }
  return { ...source, sentences, documents: [...documents.values()] };
}

async function openSplits(dataDir: string, release: Release, splits: Split[]): Promise<Source[]> {
  // Raw annotations are too large to be worth keeping twice.
  const caches = release.format === "normalized" ? splits.map((split) => new SplitCache(dataDir, release, split)) : [];
  const cached = await Promise.all(splits.map((_, index) => caches[index]?.read()));
  if (cached.every((part) => part !== undefined)) return cached;

  const { buildCorpus } = await import("./build.js");
  const built = await buildCorpus(dataDir, release, splits);
  for (const [index, cache] of caches.entries()) {
    await cache.write(
      built.sentences.filter(({ split }) => split === splits[index]),
      built,
    );
  }
  return [built];
}

function checkChoices(kind: string, given: readonly string[], known: readonly string[]): void {
  const unknown = given.find((name) => !known.includes(name));
  if (given.length > 0 && unknown === undefined) return;
  throw new PurportError(`The corpus has no ${kind} "${unknown ?? ""}". Choose from ${known.join(", ")}.`);
}
