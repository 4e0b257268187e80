import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { PurportError } from "../errors.js";
import { download } from "../io/download.js";
import { writeAtomically } from "../io/write.js";
import { annotationFolder, ewtPath, goldUlfPath, idsPath, type Release, SPLITS } from "./layout.js";

export interface FetchOptions {
  /** Serves the same paths as GitHub's raw files do: `OWNER/REPOSITORY/REVISION/PATH`. */
  mirror?: string;
  /** `file` counts from 1 among those that are missing. `total` is 0 where the server does not say. */
  onProgress?: (progress: { path: string; file: number; files: number; bytes: number; total: number }) => void;
}

export const UPSTREAM = "https://raw.githubusercontent.com";

const EWT = "UniversalDependencies/UD_English-EWT";
const DECOMP = "decompositional-semantics-initiative/decomp/973705b0c8f0c82701126ac4d8e1e2186bdcab21/decomp/data";
const ULF = "genelkim/ulf-transition-parser/cd30eef/initial-ulf-data";

const FIRST_LAYERS = ["factuality", "genericity", "protoroles", "time", "wordsense"];
const SECOND_LAYERS = [...FIRST_LAYERS, "event_structure_distributivity", "event_structure_natural_parts"];

const ANNOTATIONS: [Release["version"], Release["format"], "sentence" | "document", string[]][] = [
  ["1.0", "normalized", "sentence", FIRST_LAYERS],
  ["1.0", "raw", "sentence", FIRST_LAYERS],
  ["2.0", "normalized", "sentence", SECOND_LAYERS],
  ["2.0", "raw", "sentence", SECOND_LAYERS],
  ["2.0", "normalized", "document", ["event_structure_mereology"]],
  ["2.0", "raw", "document", ["event_structure_mereology", "time"]],
];

/** Every file of a full data folder: its address below the mirror, and where it goes. */
export function corpusFiles(dataDir: string): { address: string; path: string }[] {
  return [
    ...SPLITS.flatMap((split) => [
      { address: `${EWT}/r1.2/en-ud-${split}.conllu`, path: ewtPath(dataDir, 1, split) },
      { address: `${EWT}/r2.16/en_ewt-ud-${split}.conllu`, path: ewtPath(dataDir, 2, split) },
    ]),
    { address: `${DECOMP}/ud_ids.json`, path: idsPath(dataDir) },
    ...ANNOTATIONS.flatMap(([version, format, level, layers]) =>
      layers.map((layer) => ({
        address: `${DECOMP}/${version}/${format}/${level}/annotations/${layer}.zip`,
        path: join(annotationFolder(dataDir, { version, format }, level), `${layer}.zip`),
      })),
    ),
    { address: `${ULF}/ulf-1.0.json`, path: goldUlfPath(dataDir) },
  ];
}

/** Downloads the files that the folder lacks, and returns their paths. Run again, it goes on where it stopped. */
export async function fetchCorpora(dataDir: string, options: FetchOptions = {}): Promise<string[]> {
  const { mirror = UPSTREAM, onProgress } = options;
  const missing = corpusFiles(dataDir).filter(({ path }) => !existsSync(path));
  for (const [index, { address, path }] of missing.entries()) {
    const url = `${mirror.replace(/\/$/, "")}/${address}`;
    const unchecked = `${path}.download`;
    try {
      await download(url, unchecked, {
        onProgress: (bytes, total) => onProgress?.({ path, file: index + 1, files: missing.length, bytes, total }),
      });
      const content = await readFile(unchecked);
      checkKind(content, url);
      await writeAtomically(path, path.endsWith(".gz") ? gzipSync(content) : content);
    } finally {
      await rm(unchecked, { force: true });
    }
  }
  return missing.map(({ path }) => path);
}

const BEGINNINGS: Record<string, RegExp> = { zip: /^PK/, json: /^\s*[[{]/, conllu: /^[#1]/ };

/** A proxy or a hotel's network may answer any address with its own page, which must not be kept as data. */
function checkKind(content: Buffer, url: string): void {
  const kind = url.slice(url.lastIndexOf(".") + 1);
  if (BEGINNINGS[kind].test(content.toString("latin1", 0, 64))) return;
  throw new PurportError(
    `${url}: the answer is not a ${kind} file. Check the connection and any proxy, and try again.`,
  );
}
