/** Where things lie in a data folder. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { PurportError } from "../errors.js";
import { cacheFolder } from "../io/cache.js";
import type { UdVersion } from "../syntax/word.js";

export const SPLITS = ["train", "dev", "test"] as const;
export type Split = (typeof SPLITS)[number];

export const GENRES = ["answers", "email", "newsgroup", "reviews", "weblog"];

/** One of the sets of annotation files that UDS publishes. */
export interface Release {
  version: "1.0" | "2.0";
  /** `raw` has each annotator's answer; `normalized` has one value for all of them. */
  format: "normalized" | "raw";
}

/** The folder that `corpus fetch` fills unless told otherwise. */
export function defaultDataDir(): string {
  return cacheFolder("data");
}

/** The given data folder, or `PURPORT_DATA`, or else the default one. It must exist. */
export function resolveDataDir(given = process.env.PURPORT_DATA): string {
  const folder = given || defaultDataDir();
  if (existsSync(folder)) return folder;
  throw new PurportError(
    given
      ? `${given}: no such data folder. Check --data and PURPORT_DATA, or fill it: purport corpus fetch --data ${given}`
      : "The corpora have not been downloaded. Run purport corpus fetch, or name a data folder with --data.",
  );
}

/** The English Web Treebank: release 1.2 for UD v1, which UDS is built on, and 2.16 for v2. */
export function ewtPath(dataDir: string, ud: UdVersion, split: Split): string {
  return join(dataDir, "uds", ud === 1 ? `ewt-r1.2/en-ud-${split}.conllu` : `ewt-v2/en_ewt-ud-${split}.conllu.gz`);
}

/** Release 1.2 has no sentence ids. UDS names its sentences by file and number, from 1: `ewt-dev-1`. */
export function ewtGraphId(path: string, number: number): string | undefined {
  const split = /en-ud-(train|dev|test)\.conllu(\.gz)?$/.exec(path)?.[1];
  return split && `ewt-${split}-${number}`;
}

function annotationRoot(dataDir: string): string {
  return join(dataDir, "uds", "annotations");
}

export function annotationFolder(dataDir: string, release: Release, level: "sentence" | "document"): string {
  return join(annotationRoot(dataDir), release.version, release.format, level, "annotations");
}

/** Whatever zip files the folders of a release hold. */
export function annotationPaths(dataDir: string, release: Release): string[] {
  const folders = [annotationFolder(dataDir, release, "sentence"), annotationFolder(dataDir, release, "document")];
  const paths = folders
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .filter((path) => path.endsWith(".zip"));
  if (paths.length > 0) return paths.sort();
  throw new PurportError(`${folders[0]}: no annotations here. Run purport corpus fetch --data ${dataDir}`);
}

/** The file that gives each graph's document and sentence id. */
export function idsPath(dataDir: string): string {
  return join(annotationRoot(dataDir), "ud_ids.json");
}

export function goldUlfPath(dataDir: string): string {
  return join(dataDir, "ulf", "ulf-1.0.json");
}

/** In recipes and grids, `$DATA` at the start of a path stands for the data folder. */
export function inDataDir(path: string, dataDir: string): string {
  return path.replace(/^\$DATA(?=\/)/, () => dataDir);
}
