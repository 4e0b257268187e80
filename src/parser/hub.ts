import { existsSync } from "node:fs";
import { join } from "node:path";
import { PurportError } from "../errors.js";
import { cacheFolder } from "../io/cache.js";
import { download } from "../io/download.js";

const HUB_NAME = /^\w[\w.-]*(\/\w[\w.-]*)?$/;

export type DownloadProgress = (file: string, bytes: number, total: number) => void;

/** The folder that holds these files of a model: `source` itself if it is one, or else a cached copy from the hub. */
export async function modelFolder(source: string, files: string[], onProgress?: DownloadProgress): Promise<string> {
  if (existsSync(source)) return source;
  if (!HUB_NAME.test(source)) {
    throw new PurportError(`${source}: no such folder. Name a folder, or a hub model such as FacebookAI/roberta-base.`);
  }
  const { HF_ENDPOINT, HF_TOKEN } = process.env;
  const endpoint = (HF_ENDPOINT || "https://huggingface.co").replace(/\/$/, "");
  const folder = cacheFolder("hub", source);
  for (const file of files.filter((name) => !existsSync(join(folder, name)))) {
    await download(`${endpoint}/${source}/resolve/main/${file}`, join(folder, file), {
      headers: HF_TOKEN ? { authorization: `Bearer ${HF_TOKEN}` } : {},
      onProgress: (bytes, total) => onProgress?.(file, bytes, total),
    });
  }
  return folder;
}
