import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { type GoldSentence, loadGold } from "../corpus/gold.js";
import { ewtPath, inDataDir, SPLITS } from "../corpus/layout.js";
import { PurportError } from "../errors.js";
import type { SentenceGraph } from "../evaluation/graph-scores.js";
import { commentValue, readConllu } from "../syntax/conllu.js";
import { textsOf, type Word } from "../syntax/word.js";
import { type GoldEntry, readGold } from "../ulf/gold.js";
import { type Example, exampleOf, joinExamples, readExamples } from "./examples.js";
import { Packed } from "./packed.js";
import type { Recipe, Source } from "./recipe.js";
import { goldUlfExamples, silverUlfExamples } from "./ulf-examples.js";
import { wordingOf } from "./wording.js";

export interface TrainingData {
  /** The examples of each of the recipe's sources. */
  sources: Packed<Example>[][];
  dev: Packed<SentenceGraph>[];
  /** The same split's trees in UD v2. */
  devTrees: Packed<Word[]>[];
  devUlf: GoldEntry[];
}

type TreebankSentence = Pick<GoldSentence, "split" | "sentenceId" | "words">;

/** The layers share an encoder, so a sentence that any of them is scored on is left out of every source. */
export class Corpora {
  private constructor(
    private readonly dataDir: string,
    private readonly isUnscored: (example: Example) => boolean,
    private readonly treebank: Packed<Example>[],
    private readonly devSets: Omit<TrainingData, "sources">,
  ) {}

  static async open(dataDir: string): Promise<Corpora> {
    const first = await loadGold(dataDir, SPLITS);
    const second = await readSecondRelease(dataDir);
    const scored = [...first, ...second].filter(({ split }) => split !== "train");
    const scoredWordings = new Set(
      [...scored.map(({ words }) => textsOf(words).join("")), ...(await otherScoredSentences(dataDir))].map(wordingOf),
    );
    const isUnscored = ({ texts }: Example): boolean => !scoredWordings.has(wordingOf(texts.join("")));
    const treebank = treebankExamples(first, second, new Set(scored.map(({ sentenceId }) => sentenceId)));
    const isDev = ({ split }: TreebankSentence): boolean => split === "dev";
    return new Corpora(dataDir, isUnscored, pack(treebank.filter(isUnscored)), {
      dev: pack(first.filter(isDev).map(({ words, graph }) => ({ words, graph }))),
      devTrees: pack(second.filter(isDev).map(({ words }) => words)),
      devUlf: await readGold(dataDir, "dev"),
    });
  }

  async load(sources: Recipe["data"]): Promise<TrainingData> {
    const loaded: TrainingData["sources"] = [];
    for (const source of sources) {
      const isTreebank = "corpus" in source && source.corpus === "ewt";
      const examples = isTreebank ? this.treebank : pack((await this.#read(source)).filter(this.isUnscored));
      if (examples.length === 0) {
        throw new PurportError(`The source ${JSON.stringify(source)} has no sentence outside the dev and test splits.`);
      }
      loaded.push(examples);
    }
    return { ...this.devSets, sources: loaded };
  }

  #read(source: Source): Promise<Example[]> {
    if ("files" in source) return readFiles(source.files.map((path) => inDataDir(path, this.dataDir)));
    return "silver" in source ? silverUlfExamples(source) : goldUlfExamples(this.dataDir);
  }
}

function pack<T>(values: T[]): Packed<T>[] {
  return values.map((value) => new Packed(value));
}

async function readSecondRelease(dataDir: string): Promise<TreebankSentence[]> {
  const sentences: TreebankSentence[] = [];
  for (const split of SPLITS) {
    for await (const sentence of readConllu(ewtPath(dataDir, 2, split))) {
      sentences.push({ split, sentenceId: commentValue(sentence, "sent_id") ?? "", words: sentence.words });
    }
  }
  return sentences;
}

/** Gold ULF's dev and test sentences, and GUM's where the data folder has them. */
async function otherScoredSentences(dataDir: string): Promise<string[]> {
  const ulf = [...(await readGold(dataDir, "dev")), ...(await readGold(dataDir, "test"))];
  const sentences = ulf.map(({ sentence }) => sentence);
  const folder = join(dataDir, "ud");
  for (const file of existsSync(folder) ? await readdir(folder) : []) {
    if (!/^gum-.*-(dev|test)\.conllu/.test(file)) continue;
    for await (const { words } of readConllu(join(folder, file))) sentences.push(textsOf(words).join(""));
  }
  return sentences;
}

/** One example has both releases' trees where they share their words. The releases' splits differ a little. */
function treebankExamples(first: GoldSentence[], second: TreebankSentence[], scoredIds: Set<string>): Example[] {
  const keyed = <T extends TreebankSentence>(sentences: T[], convert: (sentence: T) => Example): [string, Example][] =>
    sentences
      .filter(({ sentenceId }) => !scoredIds.has(sentenceId))
      .map((sentence) => [[sentence.sentenceId, ...textsOf(sentence.words)].join("\t"), convert(sentence)]);
  const annotated = ({ words, graph, confidences }: GoldSentence): Example => {
    const example = exampleOf(words, 1, graph);
    return { ...example, uds: example.uds && { ...example.uds, confidences } };
  };
  return joinExamples([...keyed(first, annotated), ...keyed(second, ({ words }) => exampleOf(words, 2))]);
}

async function readFiles(paths: string[]): Promise<Example[]> {
  const keyed: [string, Example][] = [];
  for (const path of paths) {
    for await (const example of readExamples(path)) keyed.push([example.texts.join("\t"), example]);
  }
  return joinExamples(keyed);
}
