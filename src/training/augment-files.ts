import { ewtPath, resolveDataDir } from "../corpus/layout.js";
import { PurportError } from "../errors.js";
import { readChunks } from "../io/read.js";
import { writeAtomically } from "../io/write.js";
import type { Predictor } from "../parser/predictor.js";
import { type Draft, draftsOf } from "../pipeline/drafts.js";
import { hasConlluName, readConllu } from "../syntax/conllu.js";
import { textsOf } from "../syntax/word.js";
import { type AugmentOptions, augment } from "./augment.js";
import { rankByDomain } from "./moore-lewis.js";

export interface Augmentation extends Omit<AugmentOptions, "rank"> {
  /** Text with a sentence a line, or CoNLL-U. */
  files: string[];
  keepTrees?: boolean;
  /** Selects by Moore-Lewis, against the treebank in the folder `data`. */
  inDomain?: boolean;
  data?: string;
}

/** Writes labelled sentences as JSON Lines, and gives their number. */
export async function augmentFiles(
  teacher: Predictor,
  options: Augmentation,
  output: string,
  onSentence?: (count: number) => void,
): Promise<number> {
  const { files, keepTrees, labels, inDomain, data } = options;
  if (keepTrees && (labels === "distill" || !files.every(hasConlluName))) {
    throw new PurportError("Kept trees need .conllu files and PredPatt's labels. Leave out --keep-trees.");
  }
  const domain: string[][] = [];
  if (inDomain) {
    for await (const { words } of readConllu(ewtPath(resolveDataDir(data), 2, "train"))) domain.push(textsOf(words));
  }
  const rank = inDomain ? (pool: string[][]) => rankByDomain(domain, pool, options.seed) : undefined;
  async function* drafts(): AsyncGenerator<Draft> {
    for (const path of files) {
      yield* draftsOf(readChunks(path), path, { input: hasConlluName(path) ? "conllu" : "lines", keepTrees });
    }
  }
  let count = 0;
  async function* lines(): AsyncGenerator<string> {
    for await (const sentence of augment(teacher, drafts(), { ...options, rank })) {
      yield `${JSON.stringify(sentence)}\n`;
      count++;
      onSentence?.(count);
    }
  }
  await writeAtomically(output, lines());
  return count;
}
