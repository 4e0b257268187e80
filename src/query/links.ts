/** What a filter looks at, and the ways in which it can move from one thing to another. */
import type { CorpusEdge, CorpusNode, CorpusSentence } from "../corpus/sentence.js";

/** A predicate, an argument or a plain word. An argument that was reached from its predicate has the edge. */
export interface Item {
  sentence: CorpusSentence;
  position: number;
  node?: CorpusNode;
  edge?: CorpusEdge;
}

/** Kinds of item, as bits. */
export const PREDICATE = 1;
export const ARGUMENT = 2;
export const WORD = 4;
export const NODE = PREDICATE | ARGUMENT;
export const ANY = NODE | WORD;

export function kindOfItem({ node }: Item): number {
  return node ? (node.type === "predicate" ? PREDICATE : ARGUMENT) : WORD;
}

export interface Link {
  from: number;
  to: number;
  follow(item: Item): Item[];
}

export const LINKS = new Map<string, Link>([
  ["arg", { from: PREDICATE, to: ARGUMENT, follow: argumentsOf }],
  ["subject", { from: PREDICATE, to: ARGUMENT, follow: subjectsOf }],
  ["object", { from: PREDICATE, to: ARGUMENT, follow: (item) => ownArguments(item, /^(d|i)?obj$/) }],
  ["pred", { from: ARGUMENT, to: PREDICATE, follow: predicatesOf }],
  ["complement", { from: PREDICATE, to: PREDICATE, follow: complementsOf }],
  ["matrix", { from: PREDICATE, to: PREDICATE, follow: matricesOf }],
  ["child", { from: ANY, to: WORD, follow: childrenOf }],
  ["parent", { from: ANY, to: WORD, follow: parentOf }],
]);

const wordOf = ({ sentence, position }: Item) => sentence.tokens[position - 1];

function nodeItem(sentence: CorpusSentence, id: string, edge?: CorpusEdge): Item {
  const node = sentence.uds.nodes.find((node) => node.id === id) as CorpusNode;
  return { sentence, position: node.head, node, edge };
}

function argumentsOf({ sentence, node }: Item): Item[] {
  return sentence.uds.edges
    .filter(({ source, type }) => source === node?.id && type === "dependency")
    .map((edge) => nodeItem(sentence, edge.target, edge));
}

/** The edges by which a node is an argument. */
export function edgesTo({ sentence, node }: Item): CorpusEdge[] {
  return sentence.uds.edges.filter(({ target, type }) => target === node?.id && type === "dependency");
}

function predicatesOf(item: Item): Item[] {
  return (item.edge ? [item.edge] : edgesTo(item)).map(({ source }) => nodeItem(item.sentence, source));
}

function ownArguments(predicate: Item, relation: RegExp): Item[] {
  return argumentsOf(predicate).filter((argument) => {
    const { head, deprel } = wordOf(argument);
    return head === predicate.position && relation.test(deprel);
  });
}

/** With no subject of its own, a predicate has the one it shares: Bo in "Ann told Bo to leave", "Bo, who left". */
function subjectsOf(predicate: Item): Item[] {
  const own = ownArguments(predicate, /^[nc]subj/);
  if (own.length > 0) return own;
  const isConjunct = wordOf(predicate).deprel === "conj";
  return argumentsOf(predicate).filter((argument) => {
    const { head, deprel } = wordOf(argument);
    const isShared = head !== predicate.position && predicate.sentence.tokens[head - 1]?.head !== predicate.position;
    return isShared && !(isConjunct && deprel.endsWith("obj"));
  });
}

const COMPLEMENT = /^[cx]comp$/;

function predicateAt(sentence: CorpusSentence, position: number): Item[] {
  const node = sentence.uds.nodes.find(({ head, type }) => head === position && type === "predicate");
  return node ? [{ sentence, position, node }] : [];
}

function complementsOf(item: Item): Item[] {
  return ownArguments(item, COMPLEMENT).flatMap(({ sentence, position }) => predicateAt(sentence, position));
}

function matricesOf(item: Item): Item[] {
  const { head, deprel } = wordOf(item);
  return COMPLEMENT.test(deprel) ? predicateAt(item.sentence, head) : [];
}

function childrenOf({ sentence, position }: Item): Item[] {
  return sentence.tokens.flatMap(({ head }, index) => (head === position ? [{ sentence, position: index + 1 }] : []));
}

function parentOf(item: Item): Item[] {
  const { head } = wordOf(item);
  return head > 0 ? [{ sentence: item.sentence, position: head }] : [];
}
