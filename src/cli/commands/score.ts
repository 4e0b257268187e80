import { Command } from "commander";
import { PurportError } from "../../errors.js";
import { scoreConll18 } from "../../evaluation/conll18.js";
import { type SentenceGraph, scoreGraphs } from "../../evaluation/graph-scores.js";
import { readSentences } from "../../formats/read-json.js";
import { STDIN, sourceName } from "../../io/read.js";
import { type ConlluSentence, hasConlluName, readConllu } from "../../syntax/conllu.js";
import { detectUdVersion } from "../../syntax/ud-version.js";
import type { UdVersion } from "../../syntax/word.js";
import { graphFromTree } from "../../uds/from-tree.js";
import { encodingOption } from "../options.js";
import { print } from "../print.js";
import { formatScores } from "../score-table.js";
import ulf from "../score-ulf.js";

const syntax = comparison("syntax", "a CoNLL-U file", readTrees, scoreConll18).description(
  "compare two analyses of one text by the CoNLL 2018 scores",
);
const uds = comparison("uds", "JSON Lines from parse, or trees in a .conllu file", readGraphs, scoreGraphs).description(
  "compare the graphs of the same sentences by the S-score, and their attributes",
);

export default new Command("score")
  .description("compare a file of predictions with a gold file")
  .addCommand(syntax)
  .addCommand(uds)
  .addCommand(ulf);

function comparison<Item>(
  name: string,
  kindOfFile: string,
  read: (path: string, encoding: string) => Promise<Item[]>,
  score: (gold: Item[], predicted: Item[]) => object,
): Command {
  return new Command(name)
    .argument("<gold>", kindOfFile)
    .argument("<predicted>", `the same, or ${STDIN} for standard input`)
    .option("--json", "print one JSON object")
    .addOption(encodingOption())
    .action(async (goldPath: string, predictedPath: string, flags: { json?: boolean; encoding: string }) => {
      const gold = await read(goldPath, flags.encoding);
      if (gold.length === 0) throw new PurportError(`${sourceName(goldPath)}: no sentences to score. Check the file.`);
      const scores = score(gold, await read(predictedPath, flags.encoding));
      await print(flags.json ? `${JSON.stringify(scores)}\n` : formatScores(scores));
    });
}

async function readTrees(path: string, encoding: string): Promise<ConlluSentence[]> {
  const sentences: ConlluSentence[] = [];
  for await (const sentence of readConllu(path, { encoding })) sentences.push(sentence);
  return sentences;
}

async function readGraphs(path: string, encoding: string): Promise<SentenceGraph[]> {
  const graphs: SentenceGraph[] = [];
  if (hasConlluName(path)) {
    let version: UdVersion | undefined;
    for await (const { words } of readConllu(path, { encoding })) {
      version = detectUdVersion(words, version);
      graphs.push({ words, graph: graphFromTree(words, version) });
    }
    return graphs;
  }
  for await (const { tokens, uds } of readSentences(path, encoding)) {
    const place = `${sourceName(path)}: sentence ${graphs.length + 1}`;
    if (!uds) throw new PurportError(`${place} has no graph. Parse with the uds layer.`);
    graphs.push({ words: tokens, graph: uds });
  }
  return graphs;
}
