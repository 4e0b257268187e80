// node bench/say.mjs [--splits train,dev,test] [--repeats N]
// How many gold ULFs come back as their sentences, and how fast.
import { parseArgs } from "node:util";
import { hasSameWords } from "../dist/text/wording.js";
import { readGold } from "../dist/ulf/gold.js";
import { expandMacros } from "../dist/ulf/macros.js";
import { say } from "../dist/ulf/say/index.js";

const { values } = parseArgs({
  options: { splits: { type: "string", default: "train,dev,test" }, repeats: { type: "string", default: "50" } },
});
const data = process.env.PURPORT_DATA ?? "../shared/data";

const rows = {};
for (const split of values.splits.split(",")) {
  const gold = await readGold(data, split);
  const share = (prepare) => {
    const same = gold.filter(({ sentence, ulf }) => hasSameWords(sentence, say(prepare(ulf))));
    return `${((100 * same.length) / gold.length).toFixed(1)}%`;
  };
  rows[split] = { ULFs: gold.length, "same words": share((ulf) => ulf), "with macros expanded": share(expandMacros) };
}
console.table(rows);

const ulfs = (await readGold(data, "train")).map(({ ulf }) => ulf);
const start = process.cpuUsage();
for (let round = 0; round < Number(values.repeats); round++) for (const ulf of ulfs) say(ulf);
const { user, system } = process.cpuUsage(start);
console.log(`${Math.round((1e6 * ulfs.length * values.repeats) / (user + system))} ULFs a second of CPU time`);
