// Rewrites models/sentence-ends.json from the training splits of the English Web Treebank and of GUM's CC BY part.
// Usage: PURPORT_DATA=DIR node scripts/train-splitter.mjs
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ewtPath, resolveDataDir } from "../dist/corpus/layout.js";
import { readConllu } from "../dist/syntax/conllu.js";
import { SPLITTER_PATH } from "../dist/text/unmarked-ends.js";
import { trainSplitter } from "../dist/training/splitter.js";

const data = resolveDataDir(process.env.PURPORT_DATA);
const treebank = [];
for (const path of [ewtPath(data, 2, "train"), join(data, "ud", "gum-by-train.conllu.gz")]) {
  for await (const sentence of readConllu(path)) treebank.push(sentence);
}
writeFileSync(SPLITTER_PATH, `${JSON.stringify(trainSplitter(treebank))}\n`);
