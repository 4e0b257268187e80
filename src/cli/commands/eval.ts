import { Command, Option } from "commander";
import { ewtPath, resolveDataDir } from "../../corpus/layout.js";
import { DEFAULT_METHOD, evaluateUds, GRAPH_METHODS, type GraphMethod } from "../../evaluation/evaluate-uds.js";
import { readText } from "../../io/read.js";
import type { Predictor } from "../../parser/predictor.js";
import { parseConllu } from "../../syntax/conllu.js";
import type { UdVersion } from "../../syntax/word.js";
import { openPredictor } from "../open-predictor.js";
import { dataOption, modelOption, threadsOption, udOption } from "../options.js";
import { print } from "../print.js";
import { formatScores } from "../score-table.js";

interface Flags {
  data?: string;
  split: "dev" | "test";
  model: string;
  threads: number;
  json?: boolean;
  graph: GraphMethod;
  ud: string;
  ewt?: boolean;
  silver?: string;
}

const uds = evaluation("uds", async (predictor, dataDir, { split, graph }) => {
  const { loadGold } = await import("../../corpus/gold.js");
  const gold = await loadGold(dataDir, split === "dev" ? ["dev"] : ["dev", split]);
  const dev = gold.filter((sentence) => sentence.split === "dev");
  const scored = split === "dev" ? dev : gold.filter((sentence) => sentence.split === split);
  return evaluateUds(predictor, scored, dev, graph);
})
  .description("S-score, attributes and v1 trees on the UDS corpus, given its words")
  .addOption(new Option("--graph <method>", "how graphs are made").choices(GRAPH_METHODS).default(DEFAULT_METHOD));

const syntax = evaluation("syntax", async (predictor, dataDir, { split, ud }) => {
  const { evaluateSyntax } = await import("../../evaluation/evaluate-syntax.js");
  const version = Number(ud) as UdVersion;
  const path = ewtPath(dataDir, version, split);
  return evaluateSyntax(predictor, parseConllu(await readText(path), path), version);
})
  .description("tags and trees on the English Web Treebank, given its words and (for v2) from raw text")
  .addOption(udOption());

const ulf = evaluation("ulf", async (predictor, dataDir, { split, ewt, silver }) => {
  const { readGold } = await import("../../ulf/gold.js");
  const { evaluateUlf } = await import("../../evaluation/evaluate-ulf.js");
  const corpora = await import("../../evaluation/ulf-corpora.js");
  return {
    ...(await evaluateUlf(predictor, await readGold(dataDir, split))),
    ...(split === "test" && { longDevAndTest: await corpora.evaluateLongSentences(predictor, dataDir) }),
    ...(ewt && { ewt: await corpora.checkOnWebText(predictor, dataDir) }),
    ...(silver && { silver: await corpora.evaluateOnSilver(predictor, dataDir, silver) }),
  };
})
  .description("SemBleu, exact EL-Smatch and exact match on the gold ULF corpus, from raw text")
  .option("--ewt", "also check that the ULFs of the English Web Treebank's dev sentences are well formed")
  .option("--silver <dir>", "also score on the held-out pairs of this output of `purport silver`");

export default new Command("eval")
  .description("score a model on a corpus")
  .addCommand(uds)
  .addCommand(syntax)
  .addCommand(ulf);

function evaluation(
  name: string,
  score: (predictor: Predictor, dataDir: string, flags: Flags) => Promise<object>,
): Command {
  return new Command(name)
    .addOption(dataOption())
    .addOption(new Option("--split <name>", "part of the corpus").choices(["dev", "test"]).default("dev"))
    .addOption(modelOption())
    .addOption(threadsOption())
    .option("--json", "print one JSON object")
    .action(async (flags: Flags) => {
      const dataDir = resolveDataDir(flags.data);
      const scores = await score(await openPredictor(flags), dataDir, flags);
      await print(flags.json ? `${JSON.stringify(scores)}\n` : formatScores(scores));
    });
}
