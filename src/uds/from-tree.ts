import type { UdVersion, Word } from "../syntax/word.js";
import { createNode, type UdsEdge, type UdsGraph, type UdsNode } from "./graph.js";
import { extract } from "./predpatt/extract.js";
import { ascending } from "./predpatt/phrases.js";
import { UDS_OPTIONS } from "./predpatt/types.js";

/** Relations that came into UD v2 after PredPatt was written, and what its rules should take them for. */
const NEWER_RELATIONS = new Map([
  ["nsubj:outer", "nsubj"],
  ["csubj:outer", "csubj"],
  ["obl:agent", "obl"],
  ["obl:unmarked", "obl"],
]);

/** The graph that UDS would give a tree, without attributes. */
export function graphFromTree(words: readonly Word[], ud: UdVersion): UdsGraph {
  const tree = ud === 1 ? words : words.map(withOlderRelation);
  return buildGraph(tree, (position) => words[position - 1].upos === "NOUN");
}

/** The graph of a UD v1 tree without `predhead` nodes, which in the corpus come from an annotation file. */
export function graphWithoutPredheads(words: readonly Word[]): UdsGraph {
  return buildGraph(words, () => false);
}

function withOlderRelation(word: Word): Word {
  const deprel = NEWER_RELATIONS.get(word.deprel);
  return deprel ? { ...word, deprel } : word;
}

/** A noun predicate that is no argument itself gets a `predhead`, as 98% of those in the corpus do. */
function buildGraph(words: readonly Word[], isNoun: (position: number) => boolean): UdsGraph {
  const { events } = extract(words, UDS_OPTIONS);
  const phrases = new Map<number, number[]>();
  for (const { args } of events) {
    for (const { root, tokens } of args) {
      const phrase = phrases.get(root) ?? [root];
      for (const token of tokens) phrase.push(token);
      phrases.set(root, phrase);
    }
  }

  const nodes: UdsNode[] = [];
  const edges: UdsEdge[] = [];
  const link = (source: string, target: string, type: UdsEdge["type"]) =>
    edges.push({ source, target, type, attributes: {} });
  let next = 0;
  for (let position = 1; position <= words.length; position++) {
    const phrase = phrases.get(position);
    if (phrase) nodes.push(createNode("arg", position, distinct(phrase)));
    if (events[next]?.root !== position) continue;

    const { tokens, args } = events[next++];
    const predicate = createNode("pred", position, distinct([position, ...tokens]));
    nodes.push(predicate);
    if (phrase) link(`arg-${position}`, predicate.id, "head");
    for (const root of distinct(args.map((argument) => argument.root))) link(predicate.id, `arg-${root}`, "dependency");
    if (!phrase && isNoun(position)) {
      nodes.push(createNode("predhead", position, [position]));
      link(predicate.id, `predhead-${position}`, "head");
    }
  }
  return { nodes, edges };
}

function distinct(positions: number[]): number[] {
  return ascending(positions).filter((position, index, all) => index === 0 || position !== all[index - 1]);
}
