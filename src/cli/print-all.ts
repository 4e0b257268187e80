import { print } from "./print.js";

const BATCH_LENGTH = 1 << 16;

/** Prints many small pieces with few writes. What has gathered goes out whenever the source has to wait, or fails. */
export async function printAll(pieces: AsyncIterable<string> | Iterable<string>): Promise<void> {
  let batch = "";
  const flush = () => {
    const text = batch;
    batch = "";
    return text ? print(text) : undefined;
  };
  try {
    for await (const piece of pieces) {
      if (batch === "") setImmediate(flush);
      batch += piece;
      if (batch.length >= BATCH_LENGTH || process.stdout.writableNeedDrain) await flush();
    }
  } finally {
    await flush();
  }
}
