/** The silver corpus: English paired with the ULFs that the converter makes from treebank trees. */
import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { ewtPath } from "../corpus/layout.js";
import { InputError, PurportError } from "../errors.js";
import { parseJson, validate } from "../io/json.js";
import { readLines } from "../io/read.js";
import { writeAtomically } from "../io/write.js";
import { readConllu } from "../syntax/conllu.js";
import { type PennTree, readPenn, wordsOf } from "../syntax/penn.js";
import { Converter, type PlacedAtom, WordlessTreeError } from "../ulf/convert/index.js";
import { joinWords } from "../ulf/convert/spelling.js";
import { readGold } from "../ulf/gold.js";
import { formatUlf } from "../ulf/notation.js";
import { checkUlf } from "../ulf/types/check.js";
import { wordingOf } from "./wording.js";

export interface SilverPair {
  /** The treebank file, and the tree's number in it from 1; or two numbers, for joined trees. */
  id: string;
  document: string;
  text: string;
  words: string[];
  ulf: string;
  ulfAtoms: PlacedAtom[];
}

export interface SilverOptions {
  /** Also reads the files named `nc-*`, whose licences forbid commercial use. */
  nonCommercial?: boolean;
  onBadTree?: (error: InputError) => void;
}

/** What became of a tree: its split, or why it was left out. `joined` counts the further pairs made of two trees. */
type Fate = "train" | "heldOut" | "joined" | "bad" | "wordless" | "scored" | "repeated" | "illTyped";

export interface SilverManifest {
  version: 1;
  nonCommercial: boolean;
  total: Record<Fate, number>;
  files: Record<string, Record<Fate, number>>;
}

/** One document in this many is held out. Its name decides, so the split stays as files come and go. */
const HELD_OUT_ONE_IN = 10;
const MAX_JOINED_WORDS = 9;

/** Writes `train.jsonl`, `held-out.jsonl` and `manifest.json` into a folder, from the `trees` of a data folder. */
export async function buildSilver(
  dataDir: string,
  outDir: string,
  options: SilverOptions = {},
): Promise<SilverManifest> {
  const { nonCommercial = false, onBadTree } = options;
  const folder = join(dataDir, "trees");
  const files = listFiles(folder, /\.mrg(\.gz)?$/).filter((file) => nonCommercial || !file.startsWith("nc-"));
  if (files.length === 0)
    throw new PurportError(`${folder}: no treebank here. Put .mrg or .mrg.gz files of Penn trees in it.`);
  const documents = await readDocuments(folder);
  const corpus = new Corpus(await scoredWordings(dataDir));
  const manifest: SilverManifest = { version: 1, nonCommercial, total: noTrees(), files: {} };

  for (const file of files) {
    const path = join(folder, file);
    const counts = noTrees();
    manifest.files[file] = counts;
    const count = (fate: Fate) => {
      counts[fate]++;
      manifest.total[fate]++;
    };
    let [number, document] = [0, file];
    let earlier: PennTree | undefined;
    for await (const entry of readPenn(path)) {
      const id = `${file}:${++number}`;
      if (documents.has(id)) [document, earlier] = [documents.get(id) as string, undefined];
      const fate = entry.error ?? corpus.add(id, document, entry.value);
      count(fate instanceof PurportError ? "bad" : fate);
      if (fate instanceof PurportError) onBadTree?.(entry.error ?? new InputError(path, entry.line, fate.message));

      // Gold has entries of several short sentences, and treebanks have none, so neighbours are also given together.
      const short = !entry.error && isKept(fate) && isShortSentence(entry.value) ? entry.value : undefined;
      const together = earlier && short && { label: "", children: [earlier, short] };
      if (together && isKept(corpus.add(`${file}:${number - 1}-${number}`, document, together))) count("joined");
      earlier = together ? undefined : short;
    }
  }
  await writeAtomically(join(outDir, "train.jsonl"), inBatches(corpus.lines.train));
  await writeAtomically(join(outDir, "held-out.jsonl"), inBatches(corpus.lines.heldOut));
  await writeAtomically(join(outDir, "manifest.json"), `${JSON.stringify(manifest, undefined, 2)}\n`);
  return manifest;
}

const pairSchema = z.object({ id: z.string(), text: z.string(), words: z.array(z.string()), ulf: z.string() });
const REMEDY = "Name a folder that `purport silver` wrote.";

/** The pairs of a folder that `buildSilver` wrote. */
export async function* readSilver(
  folder: string,
  split: "train" | "held-out",
): AsyncGenerator<z.infer<typeof pairSchema>> {
  const path = join(folder, `${split}.jsonl`);
  if (!existsSync(path)) throw new PurportError(`${path}: no such file. ${REMEDY}`);
  let number = 0;
  for await (const line of readLines(path)) {
    const place = `${path}:${++number}`;
    if (line.trim()) yield validate(pairSchema, parseJson(line, place, REMEDY), place, REMEDY);
  }
}

/** Converts trees, and keeps those that make a new, well-typed pair on which nothing is scored. */
class Corpus {
  readonly lines = { train: [] as string[], heldOut: [] as string[] };
  private readonly converter = new Converter();
  private readonly seen = new Set<string>();

  constructor(private readonly scored: Set<string>) {}

  add(id: string, document: string, tree: PennTree): Fate | PurportError {
    try {
      const { words, ulf, atoms } = this.converter.convert(tree);
      const wording = wordingOf(words.join(""));
      if (this.scored.has(wording)) return "scored";
      if (this.seen.has(wording)) return "repeated";
      if (checkUlf(ulf).length > 0) return "illTyped";
      this.seen.add(wording);
      const pair: SilverPair = { id, document, text: joinWords(words), words, ulf: formatUlf(ulf), ulfAtoms: atoms };
      const split = splitOf(document);
      this.lines[split].push(`${JSON.stringify(pair)}\n`);
      return split;
    } catch (error) {
      if (!(error instanceof PurportError)) throw error;
      return error instanceof WordlessTreeError ? "wordless" : error;
    }
  }
}

function isKept(fate: Fate | PurportError): boolean {
  return fate === "train" || fate === "heldOut";
}

function isShortSentence(tree: PennTree): boolean {
  if ("word" in tree) return false;
  if (tree.children.length === 1) return isShortSentence(tree.children[0]);
  const words = wordsOf(tree);
  return (
    tree.label.startsWith("S") &&
    words.length <= MAX_JOINED_WORDS &&
    /^[.?!]$/.test(words[words.length - 1]) &&
    !words.includes('"')
  );
}

function noTrees(): Record<Fate, number> {
  return { train: 0, heldOut: 0, joined: 0, bad: 0, wordless: 0, scored: 0, repeated: 0, illTyped: 0 };
}

function splitOf(document: string): "train" | "heldOut" {
  return createHash("sha256").update(document).digest().readUInt32BE() % HELD_OUT_ONE_IN === 0 ? "heldOut" : "train";
}

function* inBatches(lines: string[]): Generator<string> {
  for (let at = 0; at < lines.length; at += 1000) yield lines.slice(at, at + 1000).join("");
}

function listFiles(folder: string, name: RegExp): string[] {
  return existsSync(folder)
    ? readdirSync(folder)
        .filter((file) => name.test(file))
        .sort()
    : [];
}

/** The document that starts at each `file:tree`. A file that `documents.tsv.gz` does not list is one document. */
async function readDocuments(folder: string): Promise<Map<string, string>> {
  const starts = new Map<string, string>();
  for (const table of listFiles(folder, /^documents\.tsv(\.gz)?$/)) {
    for await (const line of readLines(join(folder, table))) {
      const [file, document, firstTree] = line.split("\t");
      starts.set(`${file}:${firstTree}`, document);
    }
  }
  return starts;
}

/** Every gold ULF sentence, and the dev and test sentences of each dependency treebank, since the layers share an encoder. */
async function scoredWordings(dataDir: string): Promise<Set<string>> {
  const texts: string[] = [];
  for (const split of ["train", "dev", "test"] as const) {
    for (const { sentence } of await readGold(dataDir, split))
      texts.push(sentence, ...sentence.split(/(?<=[.?!]) (?=\p{Lu})/u));
  }
  const ewt = ([1, 2] as const).flatMap((ud) => [ewtPath(dataDir, ud, "dev"), ewtPath(dataDir, ud, "test")]);
  const others = listFiles(join(dataDir, "ud"), /-(dev|test)\.conllu(\.gz)?$/).map((file) => join(dataDir, "ud", file));
  for (const path of [...ewt, ...others]) {
    for await (const { words } of readConllu(path, { trees: false }))
      texts.push(words.map(({ text }) => text).join(""));
  }
  return new Set(texts.map(wordingOf));
}
