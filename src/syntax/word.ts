/** One word of a dependency tree. Positions count from 1, and the root's head is 0. */
export interface Word {
  text: string;
  lemma: string;
  upos: string;
  /** The Penn Treebank tag, or `_`. */
  xpos: string;
  /** Morphological features as CoNLL-U writes them (`Number=Sing|Person=3`), or `_`. */
  feats: string;
  head: number;
  deprel: string;
}

/** The major version of the Universal Dependencies guidelines that a tree follows. */
export type UdVersion = 1 | 2;
