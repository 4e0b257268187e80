// EL-Smatch (Kim & Schubert 2016) counts the triples that two ULF graphs share under the best one-to-one mapping of
// their nodes. Other scorers stop at a local optimum, which varies from run to run. This one proves its count.
import { parseAtom, type Ulf, withoutIndices } from "../ulf/notation.js";
import { COMPLEX, graphOf } from "../ulf/penman.js";
import type { MatchCounts } from "./f-score.js";
import { matchTrees } from "./tree-match.js";

/** The triples are a label for each node but COMPLEX ones, each edge, and the root with its label. */
export function countTriples(gold: Ulf, predicted: Ulf | undefined): MatchCounts & { proven: boolean } {
  const goldNodes = comparableNodes(gold);
  const predictedNodes = predicted === undefined ? [] : comparableNodes(predicted);
  const triples = (nodes: typeof goldNodes) => nodes.length + nodes.filter(({ label }) => label !== COMPLEX).length;
  const { score, proven } = matchTrees(goldNodes, predictedNodes, (node, image) => {
    const { label } = goldNodes[node];
    if (label !== predictedNodes[image].label) return 0;
    return Number(label !== COMPLEX) + Number(node === 0 && image === 0);
  });
  return { matched: score, gold: triples(goldNodes), predicted: triples(predictedNodes), proven };
}

function comparableNodes(ulf: Ulf) {
  return graphOf(withoutIndices(ulf)).map((node) => ({ ...node, label: comparable(node.label) }));
}

/** Case, pipes, quotes and outer spaces do not count. */
function comparable(label: string): string {
  if (!/^[|"]/.test(label)) return label;
  const { kind, stem, tag } = parseAtom(label);
  const text = kind === "string" ? stem.replace(/[():/]/g, "") : stem;
  return `${text}${tag && `.${tag}`}`.trim().toLowerCase();
}
