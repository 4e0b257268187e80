import { InputError } from "../errors.js";
import { sourceName } from "../io/read.js";
import { type ConlluSentence, commentValue, readConllu } from "../syntax/conllu.js";
import { detectUdVersion } from "../syntax/ud-version.js";
import type { UdVersion } from "../syntax/word.js";
import { graphFromTree } from "../uds/from-tree.js";
import { type CorpusSentence, DocumentLayout } from "./sentence.js";

/** Relations of the Stanford scheme, as spaCy's English models write them. The rules would pass over them. */
const NOT_UD = new Set(["prep", "pobj", "attr", "acomp", "dative", "relcl", "poss"]);

/** The trees of a CoNLL-U file that the rules can work on. */
export async function* readUdTrees(path: string, encoding?: string): AsyncGenerator<ConlluSentence> {
  for await (const tree of readConllu(path, { encoding })) {
    const foreign = tree.words.find(
      ({ deprel }) => NOT_UD.has(deprel) || (/^[A-Z]+$/.test(deprel) && deprel !== "ROOT"),
    );
    if (foreign) {
      throw new InputError(
        sourceName(path),
        tree.line,
        `"${foreign.deprel}" is not a Universal Dependencies relation. Run the file through purport parse for UD trees.`,
      );
    }
    yield tree;
  }
}

/** Makes a function that gives each tree of a file, in turn, its document, its UD version and its UDS graph. */
export function treeConverter(path: string): (graphId: string, tree: ConlluSentence) => CorpusSentence {
  const layout = new DocumentLayout();
  let doc = sourceName(path);
  let ud: UdVersion = 2;
  return (graphId, tree) => {
    doc = commentValue(tree, "newdoc id") ?? doc;
    ud = detectUdVersion(tree.words, ud);
    return layout.place(graphId, doc, tree, ud, graphFromTree(tree.words, ud));
  };
}
