import { PurportError } from "../errors.js";
import { writeAtomically } from "./write.js";

export interface DownloadOptions {
  headers?: Record<string, string>;
  /** `total` is 0 where the server does not say. */
  onProgress?: (bytes: number, total: number) => void;
}

/** Saves a URL's content at `path`, whole or not at all. */
export async function download(url: string, path: string, options: DownloadOptions = {}): Promise<void> {
  try {
    const response = await fetch(url, { headers: options.headers });
    if (!response.ok) {
      await response.body?.cancel();
      throw new PurportError(`${url}: the server answered ${response.status}. Check the address, or try again later.`);
    }
    await writeAtomically(path, counted(response, options.onProgress));
  } catch (error) {
    // fetch reports every network fault as a TypeError, with the reason as its cause.
    if (!(error instanceof TypeError)) throw error;
    const reason = error.cause instanceof Error && error.cause.message ? error.cause.message : error.message;
    throw new PurportError(`${url}: the download failed (${reason}). Check the connection and try again.`);
  }
}

async function* counted(response: Response, onProgress: DownloadOptions["onProgress"]): AsyncGenerator<Uint8Array> {
  const total = response.headers.has("content-encoding") ? 0 : Number(response.headers.get("content-length"));
  let bytes = 0;
  for await (const chunk of response.body ?? []) {
    bytes += chunk.length;
    onProgress?.(bytes, total);
    yield chunk;
  }
}
