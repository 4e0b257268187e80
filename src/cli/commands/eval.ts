import { Command, Option } from "commander";
import { ewtPath, resolveDataDir } from "../../corpus/layout.js";
import { PurportError } from "../../errors.js";
import { DEFAULT_METHOD, evaluateUds, GRAPH_METHODS, type GraphMethod } from "../../evaluation/evaluate-uds.js";
import { readText } from "../../io/read.js";
import type { Predictor } from "../../parser/predictor.js";
import { type ConlluSentence, parseConllu } from "../../syntax/conllu.js";
import type { UdVersion } from "../../syntax/word.js";
import { openPredictor } from "../open-predictor.js";
import { dataOption, deviceOption, modelOption, splitOption, threadsOption, udOption } from "../options.js";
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
  treebank?: string;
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

const syntax = evaluation("syntax", async (predictor, dataDir, { split, ud, treebank }) => {
  const { evaluateSyntax } = await import("../../evaluation/evaluate-syntax.js");
  const version = Number(ud) as UdVersion;
  return evaluateSyntax(predictor, await readTreebank(treebank ?? ewtPath(dataDir, version, split)), version);
})
  .description("tags and trees on the English Web Treebank, given its words and (for v2) from raw text")
  .option("--treebank <file>", "score on this CoNLL-U file instead")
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

const confidence = evaluation("confidence", async (predictor, dataDir, { split, model }) => {
  if (!predictor.config.calibration) throw new PurportError(`${model}: no confidences. Let its training run finish.`);
  const { loadGold } = await import("../../corpus/gold.js");
  const { judgeDecisions, scoreConfidence } = await import("../../evaluation/decisions.js");
  const trees = (await readTreebank(ewtPath(dataDir, 2, split))).map(({ words }) => words);
  const verdicts = await judgeDecisions(predictor, await loadGold(dataDir, [split]), trees);
  return Object.fromEntries(Object.entries(verdicts).map(([kind, ofKind]) => [kind, scoreConfidence(ofKind)]));
}).description("how well the confidences of arcs, nodes and edges are calibrated");

export default new Command("eval")
  .description("score a model on a corpus")
  .addCommand(uds)
  .addCommand(syntax)
  .addCommand(ulf)
  .addCommand(confidence);

async function readTreebank(path: string): Promise<ConlluSentence[]> {
  return parseConllu(await readText(path), path);
}

function evaluation(
  name: string,
  score: (predictor: Predictor, dataDir: string, flags: Flags) => Promise<object>,
): Command {
  return new Command(name)
    .addOption(dataOption())
    .addOption(splitOption())
    .addOption(modelOption())
    .addOption(threadsOption())
    .addOption(deviceOption())
    .option("--json", "print one JSON object")
    .action(async (flags: Flags) => {
      const dataDir = resolveDataDir(flags.data);
      const scores = await score(await openPredictor(flags), dataDir, flags);
      await print(flags.json ? `${JSON.stringify(scores)}\n` : formatScores(scores));
    });
}
