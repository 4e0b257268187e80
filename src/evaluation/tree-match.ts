// The best one-to-one mapping between the nodes of two trees, found exactly. The problem is NP-hard only because two
// nodes may not share an image. Let them, at a price for each image used, and one pass up the tree finds the best
// mapping, whose score is an upper bound (Lagrangian relaxation). Prices then rise on crowded images until the bound
// meets the score of a true mapping. In the rare case that it never does, an integer program settles the matter.
import type { LegacyHighs } from "highs";

/** Nodes are listed with each parent before its children, and no two children of a node have the same role. */
export interface TreeNode {
  /** -1 at the root. */
  parent: number;
  role: string;
}

/** What it earns to map a node of the first tree to an image in the second: a whole number, 0 or more. */
export type NodeGain = (node: number, image: number) => number;

const NONE = -1;
const MAX_ROUNDS = 600;
/** The step is halved after this many rounds without a better bound. */
const PATIENCE = 20;
const TOLERANCE = 1e-6;

/** The highest sum of node gains, plus 1 for each edge that is mapped onto an edge of the same role. */
export async function matchTrees(first: TreeNode[], second: TreeNode[], gain: NodeGain): Promise<number> {
  if (first.length === 0 || second.length === 0) return 0;
  const relaxation = new Relaxation(first, second, gain);
  let [best, bound, step, stalled] = [0, Number.POSITIVE_INFINITY, 1, 0];
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const relaxed = relaxation.solve();
    best = Math.max(best, relaxation.oneToOneScore());
    if (relaxed < bound - TOLERANCE) [bound, stalled] = [relaxed, 0];
    else if (++stalled % PATIENCE === 0) step /= 2;
    if (bound + TOLERANCE < best + 1) return best;
    relaxation.reprice(step * (relaxed - best));
  }
  return solveIntegerProgram(first, second, gain);
}

class Relaxation {
  /** These two hold a row for each node, with a column for each image. */
  private readonly gains: Float64Array;
  /** The best score of a node's subtree if the node has that image. */
  private readonly scores: Float64Array;
  private readonly prices: Float64Array;
  private readonly imageOf: Int32Array;
  /** The best score of each subtree, and the image of its top node that gives it. */
  private readonly tops: { score: number; image: number }[] = [];
  /** For each node, the images that have its role. */
  private readonly sameRole: number[][];

  constructor(
    private readonly first: TreeNode[],
    private readonly second: TreeNode[],
    gain: NodeGain,
  ) {
    const width = second.length;
    this.gains = new Float64Array(first.length * width).map((_, at) => gain(Math.floor(at / width), at % width));
    this.scores = this.gains.slice();
    this.prices = new Float64Array(width);
    this.imageOf = new Int32Array(first.length);
    this.sameRole = first.map((node) => imagesOfEdge(node, second));
  }

  /** Finds the best mapping when images can be shared, and returns its bound on the true score. */
  solve(): number {
    const { first, second, scores, prices, tops, imageOf } = this;
    const width = second.length;
    const childScores = new Float64Array(first.length);
    scores.set(this.gains);
    for (let node = first.length - 1; node >= 0; node--) {
      const row = node * width;
      const top = { score: childScores[node], image: NONE };
      for (let image = 0; image < width; image++) {
        scores[row + image] += childScores[node] - prices[image];
        if (scores[row + image] > top.score) [top.score, top.image] = [scores[row + image], image];
      }
      tops[node] = top;
      const { parent } = first[node];
      if (parent !== NONE) childScores[parent] += top.score;
      for (const image of this.sameRole[node]) {
        scores[parent * width + second[image].parent] += Math.max(0, scores[row + image] + 1 - top.score);
      }
    }
    for (let node = 0; node < first.length; node++) {
      const below = this.imageBelowParent(node, imageOf);
      imageOf[node] = below !== NONE && scores[node * width + below] + 1 >= tops[node].score ? below : tops[node].image;
    }
    return prices.reduce((sum, price) => sum + price, tops[0].score);
  }

  /** Makes the latest mapping one-to-one: an image goes to the node that earns most by it, and the others try again. */
  oneToOneScore(): number {
    const { first, second, imageOf } = this;
    const earnings = new Float64Array(first.length);
    for (const [node, image] of imageOf.entries()) {
      if (image === NONE) continue;
      const edge = Number(this.imageBelowParent(node, imageOf) === image);
      earnings[node] += this.gains[node * second.length + image] + edge;
      if (edge) earnings[first[node].parent]++;
    }
    const ownerOf = new Int32Array(second.length).fill(NONE);
    for (const [node, image] of imageOf.entries()) {
      if (image !== NONE && (ownerOf[image] === NONE || earnings[node] > earnings[ownerOf[image]]))
        ownerOf[image] = node;
    }
    const mapping = imageOf.map((image, node) => (ownerOf[image] === node ? image : NONE));
    let score = 0;
    for (let node = 0; node < first.length; node++) {
      const below = this.imageBelowParent(node, mapping);
      const worth = (image: number) => this.gains[node * second.length + image] + Number(image === below);
      if (mapping[node] === NONE) {
        mapping[node] = ownerOf.findIndex((owner, image) => owner === NONE && worth(image) > 0);
        if (mapping[node] === NONE) continue;
        ownerOf[mapping[node]] = node;
      }
      score += worth(mapping[node]);
    }
    return score;
  }

  /** One subgradient step, of the size that would close `gap` if the bound were linear (Polyak's rule). */
  reprice(gap: number): void {
    const excess = this.prices.map(() => -1);
    for (const image of this.imageOf) if (image !== NONE) excess[image]++;
    const squares = excess.reduce(
      (sum, each, image) => (each < 0 && this.prices[image] === 0 ? sum : sum + each ** 2),
      0,
    );
    for (const [image, price] of this.prices.entries()) {
      this.prices[image] = Math.max(0, price + (gap * excess[image]) / (squares || 1));
    }
  }

  /** The image at which the edge above a node would match. */
  private imageBelowParent(node: number, mapping: Int32Array): number {
    const above = mapping[this.first[node].parent];
    for (const image of this.sameRole[node]) if (this.second[image].parent === above) return image;
    return NONE;
  }
}

function imagesOfEdge({ parent, role }: TreeNode, second: TreeNode[]): number[] {
  return parent === NONE ? [] : [...second.keys()].filter((image) => image > 0 && second[image].role === role);
}

let solver: Promise<LegacyHighs> | undefined;

/** `x` says that a node has an image, and `y` that the edges above the two match. */
export async function solveIntegerProgram(first: TreeNode[], second: TreeNode[], gain: NodeGain): Promise<number> {
  const x = (node: number, image: number) => `x${node}_${image}`;
  const rows = first.map((_, node) => second.map((_, image) => x(node, image)));
  const columns = second.map((_, image) => rows.map((row) => row[image]));
  const objective = rows.flatMap((row, node) => row.map((name, image) => `${gain(node, image)} ${name}`));
  const constraints = [...rows, ...columns].map((names) => `${names.join(" + ")} <= 1`);
  for (const [node, { parent }] of first.entries()) {
    for (const image of imagesOfEdge(first[node], second)) {
      const y = `y${node}_${image}`;
      objective.push(y);
      constraints.push(`${y} - ${x(node, image)} <= 0`, `${y} - ${x(parent, second[image].parent)} <= 0`);
    }
  }
  const program = ["Maximize", objective.join(" + "), "Subject To", ...constraints, "Binary", ...rows.flat(), "End"];
  solver ??= import("highs").then(({ default: load }) => (load as unknown as () => Promise<LegacyHighs>)());
  const { Status, ObjectiveValue } = (await solver).solve(program.join("\n"), { output_flag: false, mip_rel_gap: 0 });
  if (Status !== "Optimal") throw new Error(`The integer program of a tree match ended as "${Status}".`);
  return Math.round(ObjectiveValue);
}
