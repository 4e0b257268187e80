/** The sentences that a request searches. It runs in the workers of `tasks.ts`. */
import { type Corpus, loadCorpus } from "../corpus/corpus.js";
import { openFiles } from "../corpus/files.js";
import { fromSentences, type Source } from "../corpus/sentence.js";
import type { Sentence } from "../document.js";
import { PurportError } from "../errors.js";
import { findFault } from "../formats/check-sentence.js";
import type { Where } from "./api.js";

/** What the server was started with. No request can name a file. */
export interface Holdings {
  dataDir?: string;
  files: string[];
  encoding?: string;
}

/** The schema has checked their shape, but not that each reference leads somewhere. */
export function checkedSentences(given: unknown[]): Sentence[] {
  return (given as Sentence[]).map((sentence, index) => {
    const fault = findFault(sentence, "Send what /api/parse gave.");
    if (fault) throw new PurportError(`sentences.${index}: ${fault}`);
    return sentence;
  });
}

export function needLayer(sentences: Sentence[], layer: string): Sentence[] {
  if (sentences.every((sentence) => layer in sentence)) return sentences;
  throw new PurportError(`This needs the ${layer} layer, which a sentence lacks. Parse the text with that layer.`);
}

let corpus: Corpus | undefined;

/** The corpus stays in memory. Files can be of any size, so they are read again each time. */
export async function openWhere({ source, splits, genres, sentences }: Where, held: Holdings): Promise<Source> {
  if (sentences && source) throw new PurportError("Give source or sentences, not both.");
  const chosen = sentences ? "sentences" : (source ?? (held.files.length > 0 ? "files" : "corpus"));
  if (chosen !== "corpus" && (splits || genres)) {
    throw new PurportError("splits and genres apply only to the corpus. Leave them out.");
  }
  if (sentences) return fromSentences(needLayer(checkedSentences(sentences), "uds"));
  if (chosen === "files") {
    if (held.files.length > 0) return openFiles(held.files, held);
    throw new PurportError("This server has no files. Name them when it starts: purport serve FILE.");
  }
  corpus ??= await loadCorpus(held);
  const fits = (names: readonly string[] | undefined, name = "") => !names || names.includes(name);
  return { ...corpus, sentences: corpus.sentences.filter((s) => fits(splits, s.split) && fits(genres, s.genre)) };
}
