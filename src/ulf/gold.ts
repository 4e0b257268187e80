import { join } from "node:path";
import { z } from "zod";
import { PurportError } from "../errors.js";
import { readText } from "../io/read.js";
import { parseUlf, type Ulf } from "./notation.js";

export type GoldSplit = "train" | "dev" | "test";

/** One sentence of the gold release of Kim et al. 2021. */
export interface GoldEntry {
  id: string;
  sentence: string;
  ulf: Ulf;
}

const Release = z.array(z.tuple([z.string(), z.string(), z.string(), z.string()]));

/** The official split deals out blocks of ten entries: one to test, one to dev, eight to train. */
const BLOCK_SIZE = 10;

/** Reads a split of `ulf/ulf-1.0.json` in the data folder, in the release's order. */
export function readGold(dataFolder: string, split: GoldSplit): Promise<GoldEntry[]> {
  return readGoldFile(join(dataFolder, "ulf", "ulf-1.0.json"), split);
}

export async function readGoldFile(path: string, split: GoldSplit): Promise<GoldEntry[]> {
  return parseRelease(await readText(path), path)
    .filter((_, at) => splitAt(at) === split)
    .map(([id, sentence, ulf]) => ({ id, sentence, ulf: parseUlf(ulf, `${path}, entry ${id}`) }));
}

function splitAt(position: number): GoldSplit {
  return (["test", "dev"] as const)[Math.floor(position / BLOCK_SIZE) % 10] ?? "train";
}

function parseRelease(text: string, path: string): z.infer<typeof Release> {
  try {
    return Release.parse(JSON.parse(text));
  } catch {
    throw new PurportError(`${path}: this is not the gold ULF release, or it is cut short. Fetch the file again.`);
  }
}
