/** decomp names a node by its graph, its domain and the rest: `ewt-dev-1-semantics-pred-4`, `ewt-dev-1-syntax-4`. */

/** An edge's id is its source's and its target's with this between them. */
export const EDGE_SEPARATOR = "%%";

export function semanticsId(graph: string, node: string): string {
  return `${graph}-semantics-${node}`;
}

export function documentNodeId(graph: string, node: string): string {
  return `${graph}-document-${node}`;
}

/** Position 0 is the node above the tree's root. */
export function syntaxId(graph: string, position: number): string {
  return position === 0 ? `${graph}-root-0` : `${graph}-syntax-${position}`;
}

export function splitId(id: string): { graph: string; domain: string; node: string } | undefined {
  const [, graph, domain, node] = /^(.*)-(semantics|document|syntax|root)-(.+)$/.exec(id) ?? [];
  return node === undefined ? undefined : { graph, domain, node };
}
