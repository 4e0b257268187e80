// The best one-to-one mapping between the nodes of two trees, by branch and bound. The problem is NP-hard only because
// two nodes may not share an image. Let them, at a price for each image used, and one pass up the tree finds the best
// mapping, whose score is an upper bound (Lagrangian relaxation). Prices rise on crowded images until the bound meets
// the score of a true mapping. Where it does not, a crowded image is first given to one claimant, and then denied to it.
import { type NodeGain, Relaxation, type TreeNode } from "./tree-relaxation.js";

export interface TreeMatch {
  /** The sum of node gains, plus 1 for each edge that is mapped onto an edge of the same role. */
  score: number;
  /** False if the search was cut short, so that a higher score may exist. */
  proven: boolean;
}

const FIRST_ROUNDS = 200;
const ROUNDS_PER_BRANCH = 30;
/** The step is halved after this many rounds without a better bound. */
const PATIENCE = 10;
/** Early mappings are poor, and steps that aim at their scores would overshoot. */
const MAX_GAP = 2;
const TOLERANCE = 1e-6;
/** Pairs of nodes visited, and branches open at once. Work is counted, not timed, so every machine agrees. */
const MAX_WORK = 2e9;
const MAX_BRANCH_DEPTH = 1000;

export function matchTrees(first: TreeNode[], second: TreeNode[], gain: NodeGain): TreeMatch {
  // With more images than nodes there is less to fight over.
  if (first.length > second.length) return matchTrees(second, first, (node, image) => gain(image, node));
  if (first.length === 0) return { score: 0, proven: true };
  const relaxation = new Relaxation(first, second, gain);
  let best = 0;
  let work = 0;

  /** Raises `best`, and says whether it has shown that no mapping within the present bars beats it. */
  const search = (outerBound: number, depth: number): boolean => {
    let [bound, step, stalled] = [Number.POSITIVE_INFINITY, 1, 0];
    let contest: Relaxation["contest"];
    const rounds = depth === 0 ? FIRST_ROUNDS : ROUNDS_PER_BRANCH;
    // Scores are whole numbers, so a bound below the next one is proof enough.
    for (let round = 0; Math.min(bound, outerBound) + TOLERANCE >= best + 1; round++) {
      if (work > MAX_WORK || depth > MAX_BRANCH_DEPTH) return false;
      if (round >= rounds && contest) {
        const { node, image } = contest;
        const deeper = () => search(Math.min(bound, outerBound), depth + 1);
        return (
          relaxation.barring(image, (other) => other !== node, deeper) &&
          relaxation.barring(image, (other) => other === node, deeper)
        );
      }
      const relaxed = relaxation.solve();
      work += first.length * second.length;
      best = Math.max(best, relaxation.oneToOneScore());
      contest = relaxation.contest ?? contest;
      if (relaxed < bound - TOLERANCE) [bound, stalled] = [relaxed, 0];
      else if (contest && ++stalled % PATIENCE === 0) step /= 2;
      relaxation.reprice(step * Math.min(MAX_GAP, relaxed - best));
    }
    return true;
  };

  const proven = search(Number.POSITIVE_INFINITY, 0);
  return { score: best, proven };
}
