import { isAcyclic } from "../syntax/word.js";

/**
 * The heads of the tree with the highest total score, among those that have exactly one root.
 * `scores[i][h]` is for word i+1 taking the head h, where 0 is the root.
 */
export function bestTree(scores: ArrayLike<number>[]): number[] {
  const favourites = scores.map((row, index) => {
    let best = 0;
    for (let head = 1; head <= scores.length; head++) if (head !== index + 1 && row[head] > row[best]) best = head;
    return best;
  });
  const isTree = isAcyclic(favourites) && favourites.indexOf(0) === favourites.lastIndexOf(0);
  return isTree ? favourites : bestArborescence(scores);
}

/** A word, or a cycle of groups contracted into one. */
interface Group {
  /** For each head, the score of the best arc from it into the group, and the word that this arc reaches. */
  scores: Float64Array;
  dependents: Int32Array;
  members: Group[];
  parent?: Group;
  /** The head that the group chose, once it has. */
  head?: number;
}

/**
 * Chu-Liu-Edmonds in Tarjan's O(n²) form. No group may choose the root, so contraction goes on until one group holds
 * every word. That group takes the root, which gives the best tree with a single root (Gabow and Tarjan 1984).
 */
function bestArborescence(scores: ArrayLike<number>[]): number[] {
  const size = scores.length + 1;
  const leaves = scores.map(
    (row, index): Group => ({
      scores: Float64Array.from({ length: size }, (_, head) => row[head]),
      dependents: new Int32Array(size).fill(index + 1),
      members: [],
    }),
  );
  const outermost = [...leaves];
  const path = [leaves[0]];
  for (;;) {
    const group = path[path.length - 1];
    let best = 0;
    for (let head = 1; head < size; head++) {
      if (outermost[head - 1] !== group && (best === 0 || group.scores[head] > group.scores[best])) best = head;
    }
    group.head = best;
    if (best === 0) return expand(group, leaves);
    const next = outermost[best - 1];
    const cycle = next.head === undefined ? next : contract(path.splice(path.lastIndexOf(next)));
    path.push(cycle);
    outermost.forEach((each, index) => {
      if (each.parent) outermost[index] = each.parent;
    });
  }
}

function contract(members: Group[]): Group {
  const size = members[0].scores.length;
  const scores = new Float64Array(size).fill(Number.NEGATIVE_INFINITY);
  const cycle: Group = { scores, dependents: members[0].dependents.slice(), members };
  for (const member of members) {
    member.parent = cycle;
    // An arc from outside would replace the member's own choice, so it counts by the difference.
    const replaced = member.scores[member.head as number];
    for (let head = 0; head < size; head++) {
      if (member.scores[head] - replaced <= scores[head]) continue;
      scores[head] = member.scores[head] - replaced;
      cycle.dependents[head] = member.dependents[head];
    }
  }
  return cycle;
}

/** A group's arc replaces the choice of every group on the way down to its word. The others keep theirs. */
function expand(whole: Group, leaves: Group[]): number[] {
  const heads = leaves.map(() => 0);
  const pending = [whole];
  for (const group of pending) {
    const head = group.head as number;
    const index = group.dependents[head] - 1;
    heads[index] = head;
    for (let inner = leaves[index]; inner !== group; inner = inner.parent as Group) {
      pending.push(...(inner.parent as Group).members.filter((member) => member !== inner));
    }
  }
  return heads;
}
