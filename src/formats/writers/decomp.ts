import { writeDecompSentences } from "../../corpus/decomp-writer.js";
import { fromSentences } from "../../corpus/sentence.js";
import type { Parsed } from "../format.js";

/** The JSON that the decomp toolkit loads. */
export default function decomp(results: AsyncIterable<Parsed>): AsyncIterable<string> {
  async function* sentences() {
    for await (const { sentence } of results) yield sentence;
  }
  return writeDecompSentences(fromSentences(sentences()));
}
