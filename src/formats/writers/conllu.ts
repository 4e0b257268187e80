import type { Sentence } from "../../document.js";
import { comment, toConllu } from "../../pipeline/to-conllu.js";
import { type ConlluSentence, formatConllu } from "../../syntax/conllu.js";
import type { Parsed } from "../format.js";

const GRAPH_COMMENT = "# uds = ";

/** CoNLL-U. The graph goes in a comment, as JSON, which leaves every column to its usual purpose. */
export default async function* conllu(results: AsyncIterable<Parsed>): AsyncGenerator<string> {
  let count = 0;
  let doc: string | undefined;
  for await (const { sentence, conllu: source, keptTree } of results) {
    const block = source
      ? keptTree
        ? source
        : withNewTree(source, sentence)
      : fromText(sentence, ++count, sentence.doc !== doc);
    doc = sentence.doc;
    const comments = block.comments.filter((comment) => !comment.startsWith(GRAPH_COMMENT));
    if (sentence.uds) comments.push(GRAPH_COMMENT + JSON.stringify(sentence.uds));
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
