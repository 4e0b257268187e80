import type { UdVersion, Word } from "../syntax/word.js";
import { createNode, type UdsEdge, type UdsGraph, type UdsNode } from "./graph.js";
import { extract } from "./predpatt/extract.js";
import { ascending } from "./predpatt/phrases.js";
import { type Predicate, UDS_OPTIONS } from "./predpatt/types.js";

/** Relations that came into UD v2 after PredPatt was written, and what its rules should take them for. */
const NEWER_RELATIONS = new Map([
  ["nsubj:outer", "nsubj"],
  ["csubj:outer", "csubj"],
  ["advcl:relcl", "acl:relcl"],
  ["obl:agent", "obl"],
]);

/** The graph that UDS would give a tree, without attributes. */
export function graphFromTree(words: readonly Word[], ud: UdVersion): UdsGraph {
  const tree =
    ud === 1 ? words : words.map((word) => ({ ...word, deprel: NEWER_RELATIONS.get(word.deprel) ?? word.deprel }));
  return graphFromEvents(extract(tree, UDS_OPTIONS).events, words);
}

/**
 * `hasPredhead` says which predicates also stand for a noun. The corpus lists them; by default they are the noun
 * predicates that are not arguments themselves, which is so for 98% of these in the corpus.
 */
export function graphFromEvents(
  events: Predicate[],
  words: readonly Word[],
  hasPredhead?: (position: number) => boolean,
): UdsGraph {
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
    if (hasPredhead ? hasPredhead(position) : !phrase && words[position - 1].upos === "NOUN") {
      nodes.push(createNode("predhead", position, [position]));
      link(predicate.id, `predhead-${position}`, "head");
    }
  }
  return { nodes, edges };
}

function distinct(positions: number[]): number[] {
  return ascending(positions).filter((position, index, all) => index === 0 || position !== all[index - 1]);
}
