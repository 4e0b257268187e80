import type { Sentence } from "../document.js";
import { type ConlluSentence, formatConllu, toConlluSentence } from "../syntax/conllu.js";
import { multiwordRanges } from "../text/multiword.js";
import type { Parsed } from "./format.js";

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

function fromText(
  { doc, text, tokens, ud, forcedSplit }: Sentence,
  number: number,
  startsDocument: boolean,
): ConlluSentence {
  const comments = [`# sent_id = ${number}`, `# text = ${oneLine(text)}`];
  if (startsDocument) comments.unshift(`# newdoc id = ${oneLine(doc)}`);
  if (forcedSplit) comments.push("# forced_split = yes");
  const misc: string[] = tokens.map(({ end }, index) => (tokens[index + 1]?.start === end ? "SpaceAfter=No" : "_"));
  // The English treebanks have multiword tokens only since v2.
  const extras = (ud === 2 ? multiwordRanges(tokens) : []).map(([first, last]) => {
    const spelling = tokens.slice(first - 1, last).map((token) => token.text);
    const line = [`${first}-${last}`, spelling.join(""), ..."_______", misc[last - 1]].join("\t");
    misc.fill("_", first - 1, last);
    return { after: first - 1, line };
  });
  return { ...toConlluSentence(tokens, comments, misc), extras };
}

function oneLine(text: string): string {
  return text.replace(/[\s\u0085]+/g, " ");
}
