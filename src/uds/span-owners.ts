/**
 * Spans in a UDS graph overlap, but the cascade gives each word one owner. This follows the published
 * preprocessing step by step, accidents included, because scores can only be compared on the same owners.
 */
import type { Word } from "../syntax/word.js";
import { kindOf, type UdsGraph, type UdsNode } from "./graph.js";

interface Descendant {
  word: number;
  distance: number;
}

/** For each word, the node that owns it, if any. */
export function spanOwners(graph: UdsGraph, words: readonly Word[]): (UdsNode | undefined)[] {
  const owners: (UdsNode | undefined)[] = words.map(() => undefined);
  const spans = withoutDeeperSpans(graph);
  // Ids are compared as strings, so arg-10 comes before arg-2.
  const nodes = graph.nodes.toSorted((first, second) => (first.id < second.id ? -1 : 1));

  const taken = new Set<number>();
  for (const node of nodes) {
    taken.add(node.head);
    for (const word of spans.get(node) ?? []) {
      if (!taken.has(word)) owners[word - 1] = node;
      taken.add(word);
    }
  }

  const dependents: number[][] = [[], ...words.map(() => [])];
  for (const [index, { head, upos }] of words.entries()) if (upos !== "PUNCT") dependents[head].push(index + 1);
  const claims = nodes.map((node) => descendants(node.head, dependents).filter(({ word }) => !taken.has(word)));
  for (const first of claims) for (const second of claims) if (first !== second) keepNearer(first, second);
  for (const [index, claim] of claims.entries()) for (const { word } of claim) owners[word - 1] ??= nodes[index];
  return owners;
}

/** Each node that can be reached from the top loses the words of one deeper node: the last that overlaps it. */
function withoutDeeperSpans({ nodes, edges }: UdsGraph): Map<UdsNode, number[]> {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const depths = new Map<UdsNode, number>();
  const visit = (node: UdsNode, depth: number) => {
    if (depths.has(node)) return;
    depths.set(node, depth);
    for (const { source, target } of edges) if (source === node.id) visit(byId.get(target) as UdsNode, depth + 1);
  };
  const targets = new Set(edges.map(({ target }) => target));
  for (const node of nodes) if (kindOf(node) === "pred" && !targets.has(node.id)) visit(node, 0);

  const visited = [...depths].map(([node, depth]) => ({ node, depth, span: node.span }));
  for (const outer of visited) {
    const inner = visited.findLast(
      ({ depth, span }) => depth > outer.depth && span.some((word) => outer.span.includes(word)),
    );
    if (inner) outer.span = outer.span.filter((word) => !inner.span.includes(word));
  }
  return new Map(visited.map(({ node, span }) => [node, span]));
}

/** In post-order. */
function descendants(head: number, dependents: number[][]): Descendant[] {
  const found: Descendant[] = [];
  const stack = [{ word: head, distance: 0 }];
  for (let top = stack.pop(); top; top = stack.pop()) {
    if (top.distance > 0) found.push(top);
    for (const word of dependents[top.word]) stack.push({ word, distance: top.distance + 1 });
  }
  return found.reverse();
}

/** Of two claims on a word, drops the farther. As in the original, the entry after a dropped one is passed over. */
function keepNearer(first: Descendant[], second: Descendant[]): void {
  for (let i = 0; i < first.length; i++) {
    const { word, distance } = first[i];
    const j = second.findIndex((other) => other.word === word);
    if (j < 0) continue;
    if (distance < second[j].distance) second.splice(j, 1);
    else first.splice(i, 1);
  }
}
