import { Command, Option } from "commander";
import { ewtGraphId } from "../../corpus/layout.js";
import { numberedId } from "../../corpus/sentence.js";
import { checkUd, treeConverter } from "../../corpus/treebank.js";
import { InputError, PurportError } from "../../errors.js";
import { STDIN, sourceName } from "../../io/read.js";
import { type ConlluSentence, commentValue, readConllu } from "../../syntax/conllu.js";
import { extract } from "../../uds/predpatt/extract.js";
import { describeInstance, formatEvents, formatReport } from "../../uds/predpatt/format.js";
import type { Extraction, ExtractionOptions } from "../../uds/predpatt/types.js";
import { encodingOption, positiveInteger } from "../options.js";
import { printAll } from "../print-all.js";

interface Options extends ExtractionOptions {
  format: "predpatt" | "events" | "json";
  num?: number;
  showDeps?: boolean;
  encoding: string;
}

export default new Command("extract")
  .description("find the predicates and arguments of CoNLL-U trees (UD v1 or v2) by PredPatt's rules, with no model")
  .argument("[file]", "a CoNLL-U file; standard input if left out", STDIN)
  .addOption(new Option("-f, --format <format>", "output").choices(["predpatt", "events", "json"]).default("predpatt"))
  .option("-n, --num <count>", "stop after this many sentences", positiveInteger)
  .option("--resolve-relcl", "adverbial and relative clauses are predicates")
  .option("--resolve-appos", "appositions are predicates")
  .option("--resolve-poss", "possessors are predicates")
  .option("--resolve-amod", "adjectives before a noun are predicates")
  .option("--resolve-conj", "one instance for each combination of conjoined arguments")
  .option("--cut", 'an open complement ("wants to leave") is its own predicate')
  .option("--simple", "leave out adverbs, auxiliaries and oblique arguments")
  .option("--big-args", "an argument is its whole subtree")
  .option("--no-strip", "keep conjunctions and punctuation at the ends of phrases")
  .option("--no-borrow-arg-for-relcl", "a modified noun is not an argument of its relative clause")
  .option("--show-deps", "in the predpatt format, also print tags and dependencies")
  .addOption(encodingOption())
  .action((file: string, options: Options) => printAll(outputs(file, options)));

async function* outputs(file: string, options: Options): AsyncGenerator<string> {
  const convert = treeConverter(sourceName(file));
  let number = 0;
  for await (const tree of readConllu(file, options)) {
    checkUd(tree, sourceName(file));
    const { words } = tree;
    const extraction = extractFrom(tree, file, options);
    number++;
    const id = commentValue(tree, "sent_id");
    const graphId = ewtGraphId(file, number) ?? numberedId(number);
    if (options.format === "predpatt") yield formatReport(id ?? `sent_${number}`, words, extraction, options.showDeps);
    else if (options.format === "events") yield formatEvents(id ?? graphId, words, extraction, options);
    else {
      const instances = extraction.instances.map((instance) => describeInstance(instance, words));
      // As in an export, the first line declares the attributes, of which the rules give none.
      const metadata = number === 1 ? {} : undefined;
      yield `${JSON.stringify({ ...convert(graphId, tree), instances, metadata })}\n`;
    }
    if (number === options.num) return;
  }
}

function extractFrom(tree: ConlluSentence, file: string, options: Options): Extraction {
  try {
    return extract(tree.words, options);
  } catch (error) {
    throw error instanceof PurportError ? new InputError(sourceName(file), tree.line, error.message) : error;
  }
}
