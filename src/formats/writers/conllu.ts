import type { Sentence } from "../../document.js";
import { comment, toConllu } from "../../pipeline/to-conllu.js";
import { type ConlluSentence, formatConllu } from "../../syntax/conllu.js";
import type { Parsed } from "../format.js";

const OUR_COMMENTS = /^# (uds|ulf) = /;

/** CoNLL-U. The graph, as JSON, and the ULF go in comments, which leaves every column to its usual purpose. */
export default async function* conllu(results: AsyncIterable<Parsed>): AsyncGenerator<string> {
  for await (const { sentence, conllu: source, keptTree, number, startsDocument } of results) {
    const block = source
      ? keptTree
        ? source
        : withNewTree(source, sentence)
      : fromText(sentence, number, startsDocument);
    const comments = block.comments.filter((line) => !OUR_COMMENTS.exec(line)?.some((layer) => layer in sentence));
    if (sentence.uds) comments.push(`# uds = ${JSON.stringify(sentence.uds)}`);
    if (sentence.ulf) comments.push(`# ulf = ${sentence.ulf}`);
    yield formatConllu({ ...block, comments });
  }
}

/** Enhanced dependencies and empty nodes belong to the old tree, so they go with it. */
function withNewTree(source: ConlluSentence, { tokens }: Sentence): ConlluSentence {
  return { ...source, words: tokens, deps: tokens.map(() => "_"), extras: source.extras.filter(({ token }) => token) };
}

function fromText(sentence: Sentence, number: number, startsDocument: boolean): ConlluSentence {
  const block = toConllu(sentence);
  block.comments.unshift(comment("sent_id", `${number}`));
  if (startsDocument) block.comments.unshift(comment("newdoc id", sentence.doc));
  if (sentence.forcedSplit) block.comments.push(comment("forced_split", "yes"));
  return block;
}
