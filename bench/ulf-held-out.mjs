// Scores the converter on the held-out trees. It prints totals only, so that nobody writes rules for these sentences.
// Usage: PURPORT_DATA=DIR node bench/ulf-held-out.mjs
import { resolveDataDir } from "../dist/corpus/layout.js";
import { PurportError } from "../dist/errors.js";
import { scoreUlfs } from "../dist/evaluation/ulf-scores.js";
import { parsePenn } from "../dist/syntax/penn.js";
import { Converter } from "../dist/ulf/convert/index.js";
import { readGold } from "../dist/ulf/gold.js";
import { heldOutTrees } from "../test/ulf/held-out/load.mjs";

const entries = heldOutTrees(await readGold(resolveDataDir(process.env.PURPORT_DATA), "dev"));
const converter = new Converter();

function convert({ tree }) {
  try {
    return converter.convert(parsePenn(tree)[0]).ulf;
  } catch (error) {
    if (error instanceof PurportError) return undefined;
    throw error;
  }
}

const gold = entries.map(({ ulf }) => ulf);
const predicted = entries.map(convert);
const scores = scoreUlfs(gold, predicted);
console.log(`${predicted.filter(Boolean).length} of ${entries.length} trees converted`);
for (const metric of ["semBleu", "elSmatch"]) {
  const [low, high] = scores.intervals[metric].map((end) => end.toFixed(3));
  console.log(`${metric} ${scores[metric].toFixed(3)} (95%: ${low} to ${high})`);
}
