// node bench/infer.mjs [--sentences N]
// How fast inferences are drawn from gold ULFs, how many of each kind, and how long a verdict takes.
import { parseArgs } from "node:util";
import { Reasoner, readGold } from "../dist/ulf/index.js";

const { values } = parseArgs({ options: { sentences: { type: "string", default: "1378" } } });
const gold = await readGold(process.env.PURPORT_DATA ?? "../shared/data", "train");
const ulfs = gold.slice(0, Number(values.sentences)).map(({ ulf }) => ulf);

function timed(run) {
  const start = performance.now();
  return { result: run(), ms: performance.now() - start };
}

const { result: reasoner, ms: startUp } = timed(() => new Reasoner());
const { result: found, ms } = timed(() => ulfs.map((ulf) => reasoner.infer(ulf)));
console.log(`${startUp.toFixed(0)} ms to compile the rules; ${Math.round((1000 * ulfs.length) / ms)} ULFs a second`);

const counts = {};
for (const { kind } of found.flat()) counts[kind] = (counts[kind] ?? 0) + 1;
console.table(counts);

// Each firm inference is put back as a hypothesis, with ten unrelated premises beside its own.
const verdicts = found.flatMap((inferences, at) =>
  inferences
    .filter(({ strength }) => strength !== "suggested")
    .map(({ ulf }) => timed(() => reasoner.decide(ulfs.slice(at, at + 11), ulf))),
);
const times = verdicts.map(({ ms }) => ms).sort((a, b) => a - b);
const proved = verdicts.filter(({ result }) => result.answer === "yes").length;
console.log(
  `${proved} of ${verdicts.length} proved again, in ${times[times.length >> 1]?.toFixed(1)} ms at the median`,
);
