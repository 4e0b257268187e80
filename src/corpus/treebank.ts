import { InputError } from "../errors.js";
import { type ConlluSentence, commentValue } from "../syntax/conllu.js";
import { detectUdVersion } from "../syntax/ud-version.js";
import type { UdVersion } from "../syntax/word.js";
import { graphFromTree } from "../uds/from-tree.js";
import type { UdsGraph } from "../uds/graph.js";
import { type CorpusSentence, DocumentLayout } from "./sentence.js";

/** Relations that give away spaCy's English scheme, Stanford's and CoNLL 2008's. */
const NOT_UD = /^(prep|pobj|attr|acomp|dative|relcl|poss|SBJ|OBJ|NMOD)$/;

/** Refuses a tree on which the rules would silently find too little. */
export function checkUd({ words, line }: ConlluSentence, source: string): void {
  const foreign = words.find(({ deprel }) => NOT_UD.test(deprel));
  if (!foreign) return;
  const problem = `"${foreign.deprel}" is not a Universal Dependencies relation.`;
  throw new InputError(source, line, `${problem} Run the file through purport parse for UD trees.`);
}

/** Makes a function that gives each tree of a file, in turn, its document, its UD version and a graph. */
export function treeConverter(
  source: string,
): (graphId: string, tree: ConlluSentence, uds?: UdsGraph) => CorpusSentence {
  const layout = new DocumentLayout();
  let doc = source;
  let ud: UdVersion = 2;
  return (graphId, tree, uds) => {
    doc = commentValue(tree, "newdoc id") ?? doc;
    ud = detectUdVersion(tree.words, ud);
    return layout.place(graphId, doc, tree, ud, uds ?? graphFromTree(tree.words, ud));
  };
}
