/** Nodes are listed with each parent before its children, and no two children of a node have the same role. */
export interface TreeNode {
  /** -1 at the root. */
  parent: number;
  role: string;
}

/** What it earns to map a node of the first tree to an image in the second: a whole number, 0 or more. */
export type NodeGain = (node: number, image: number) => number;

const NONE = -1;

/** The matching of two trees when nodes may share an image, and pay its price each time. */
export class Relaxation {
  /** An image that several nodes took in the latest mapping, and the one that kept it. */
  contest: { node: number; image: number } | undefined;

  private readonly width: number;
  /** A row for each node, with a column for each image. A barred pair gains minus infinity. */
  private readonly gains: Float64Array;
  /** In the same shape, the best score of a node's subtree if the node has that image. */
  private readonly scores: Float64Array;
  /** For each node, the best score of its subtree, the image that gives it, and the sum of its children's best. */
  private readonly bestScore: Float64Array;
  private readonly bestImage: Int32Array;
  private readonly childScores: Float64Array;
  private readonly imageOf: Int32Array;
  private readonly prices: Float64Array;
  private readonly imageParents: Int32Array;
  /** For each node, the images at which the edge above it could match. */
  private readonly sameRole: Int32Array[];

  constructor(
    private readonly first: TreeNode[],
    second: TreeNode[],
    gain: NodeGain,
  ) {
    const width = second.length;
    this.width = width;
    this.gains = new Float64Array(first.length * width).map((_, at) => gain(Math.floor(at / width), at % width));
    this.scores = this.gains.slice();
    this.bestScore = new Float64Array(first.length);
    this.bestImage = new Int32Array(first.length);
    this.childScores = new Float64Array(first.length);
    this.imageOf = new Int32Array(first.length);
    this.prices = new Float64Array(width);
    this.imageParents = Int32Array.from(second, ({ parent }) => parent);
    this.sameRole = first.map(({ role }, node) =>
      Int32Array.from(second.keys()).filter((image) => node > 0 && image > 0 && second[image].role === role),
    );
  }

  /** Finds the best mapping at the present prices, and returns its bound on the score of any one-to-one mapping. */
  solve(): number {
    const { first, width, scores, prices, bestScore, bestImage, childScores, imageOf, imageParents } = this;
    scores.set(this.gains);
    childScores.fill(0);
    for (let node = first.length - 1; node >= 0; node--) {
      const row = node * width;
      const unmapped = childScores[node];
      let best = unmapped;
      bestImage[node] = NONE;
      for (let image = 0; image < width; image++) {
        const score = scores[row + image] + unmapped - prices[image];
        scores[row + image] = score;
        if (score <= best) continue;
        best = score;
        bestImage[node] = image;
      }
      bestScore[node] = best;
      const { parent } = first[node];
      if (parent !== NONE) childScores[parent] += best;
      const images = this.sameRole[node];
      for (let at = 0; at < images.length; at++) {
        const bonus = scores[row + images[at]] + 1 - best;
        if (bonus > 0) scores[parent * width + imageParents[images[at]]] += bonus;
      }
    }
    for (let node = 0; node < first.length; node++) {
      const below = this.imageBelowParent(node, imageOf);
      imageOf[node] = below !== NONE && scores[node * width + below] + 1 >= bestScore[node] ? below : bestImage[node];
    }
    return prices.reduce((sum, price) => sum + price, bestScore[0]);
  }

  /** Makes the latest mapping one-to-one: the first node to take an image keeps it, and the others look again. */
  oneToOneScore(): number {
    const { width, gains } = this;
    const mapping = this.imageOf.slice();
    const ownerOf = new Int32Array(width).fill(NONE);
    this.contest = undefined;
    for (let node = 0; node < mapping.length; node++) {
      const image = mapping[node];
      if (image === NONE) continue;
      if (ownerOf[image] === NONE) ownerOf[image] = node;
      else {
        mapping[node] = NONE;
        if (!this.contest || this.prices[image] > this.prices[this.contest.image]) {
          this.contest = { node: ownerOf[image], image };
        }
      }
    }
    let score = 0;
    for (let node = 0; node < mapping.length; node++) {
      const below = this.imageBelowParent(node, mapping);
      const worth = (image: number) => gains[node * width + image] + (image === below ? 1 : 0);
      for (let image = 0; image < width && mapping[node] === NONE; image++) {
        if (ownerOf[image] !== NONE || worth(image) <= 0) continue;
        mapping[node] = image;
        ownerOf[image] = node;
      }
      if (mapping[node] !== NONE) score += worth(mapping[node]);
    }
    return score;
  }

  /** One subgradient step, of the size that would close `gap` if the bound were linear (Polyak's rule). */
  reprice(gap: number): void {
    const { prices } = this;
    const excess = new Int32Array(this.width).fill(-1);
    for (const image of this.imageOf) if (image !== NONE) excess[image]++;
    const squares = excess.reduce((sum, each, image) => (each < 0 && prices[image] === 0 ? sum : sum + each * each), 0);
    for (let image = 0; image < prices.length; image++) {
      prices[image] = Math.max(0, prices[image] + (gap * excess[image]) / (squares || 1));
    }
  }

  /** Runs `work` while some nodes are barred from an image, and then puts the gains and prices back. */
  barring<Result>(image: number, isBarred: (node: number) => boolean, work: () => Result): Result {
    const { gains, width } = this;
    const prices = this.prices.slice();
    const column = this.first.map((_, node) => gains[node * width + image]);
    for (const node of column.keys()) if (isBarred(node)) gains[node * width + image] = Number.NEGATIVE_INFINITY;
    const result = work();
    for (const [node, gain] of column.entries()) gains[node * width + image] = gain;
    this.prices.set(prices);
    return result;
  }

  /** The image at which the edge above a node would match. */
  private imageBelowParent(node: number, mapping: Int32Array): number {
    const images = this.sameRole[node];
    if (images.length === 0) return NONE;
    const above = mapping[this.first[node].parent];
    for (let at = 0; at < images.length; at++) if (this.imageParents[images[at]] === above) return images[at];
    return NONE;
  }
}
