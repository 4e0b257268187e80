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
  /** How likely the head and the relation are both to be right, where a model chose them. */
  confidence?: number;
}

/** The major version of the Universal Dependencies guidelines that a tree follows. */
export type UdVersion = 1 | 2;

export function textsOf(words: readonly { text: string }[]): string[] {
  return words.map(({ text }) => text);
}

/** Whether every word reaches the root. Each head must be 0 or a word's position. */
export function isAcyclic(heads: readonly number[]): boolean {
  const walkThatSaw = new Int32Array(heads.length + 1);
  for (let walk = 1; walk <= heads.length; walk++) {
    let word = walk;
    for (; word !== 0 && walkThatSaw[word] === 0; word = heads[word - 1]) walkThatSaw[word] = walk;
    if (walkThatSaw[word] === walk) return false;
  }
  return true;
}
