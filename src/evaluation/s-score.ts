// The S-score (Zhang et al. 2018) counts the nodes and edges that two graphs share under the best one-to-one mapping
// of their nodes. A node matches if the labels are equal. An edge matches if its ends map to the ends of an edge with
// the same label, whether or not those nodes match. Finding the best mapping is NP-hard, so we climb hills: pair equal
// labels, move nodes while that helps, then force an unmatched edge into place and climb again.
import { type Random, seededRandom } from "../random.js";
import { type MatchCounts, overlap } from "./f-score.js";

/** Node labels, and edges as [from, to, label] with nodes counted from 0. */
export interface LabelledGraph {
  nodes: string[];
  edges: [number, number, string][];
}

/** The same pair of graphs always gives the same counts. */
export function matchGraphs(gold: LabelledGraph, predicted: LabelledGraph): MatchCounts {
  const size = (graph: LabelledGraph) => graph.nodes.length + graph.edges.length;
  const edgeLabels = (graph: LabelledGraph) => graph.edges.map(([, , label]) => label);
  const ceiling = overlap(gold.nodes, predicted.nodes) + overlap(edgeLabels(gold), edgeLabels(predicted));
  const mapping = new Mapping(indexGraph(gold), indexGraph(predicted));
  const random = seededRandom(0);
  mapping.pairEqualLabels();
  if (mapping.score < ceiling) mapping.climb(gold.nodes.keys());
  for (let tries = TRIES_PER_EDGE * gold.edges.length; tries > 0 && mapping.score < ceiling; tries--) {
    mapping.tryJump(random);
  }
  return { matched: mapping.score, gold: size(gold), predicted: size(predicted) };
}

const TRIES_PER_EDGE = 4;
const NONE = -1;

/** All the edges from one node to another that have one label. */
interface Link {
  from: number;
  to: number;
  label: string;
  count: number;
}

interface IndexedGraph {
  labels: string[];
  links: Link[];
  /** For each node, the links that start or end at it. */
  linksAt: Link[][];
  nodesByLabel: Map<string, number[]>;
}

function indexGraph({ nodes, edges }: LabelledGraph): IndexedGraph {
  const graph: IndexedGraph = { labels: nodes, links: [], linksAt: nodes.map(() => []), nodesByLabel: new Map() };
  for (const [node, label] of nodes.entries()) {
    if (!graph.nodesByLabel.get(label)?.push(node)) graph.nodesByLabel.set(label, [node]);
  }
  for (const [from, to, label] of edges) {
    const known = findLink(graph, from, to, label);
    if (known) {
      known.count++;
      continue;
    }
    const link = { from, to, label, count: 1 };
    graph.links.push(link);
    graph.linksAt[from].push(link);
    if (to !== from) graph.linksAt[to].push(link);
  }
  return graph;
}

function findLink({ linksAt }: IndexedGraph, from: number, to: number, label: string): Link | undefined {
  const fewer = linksAt[from].length < linksAt[to].length ? linksAt[from] : linksAt[to];
  for (const link of fewer) if (link.from === from && link.to === to && link.label === label) return link;
  return undefined;
}

/** A partial one-to-one mapping from gold nodes to their images among the predicted nodes, and its score. */
class Mapping {
  score = 0;
  private readonly imageOf: Int32Array;
  private readonly ownerOf: Int32Array;

  constructor(
    private readonly gold: IndexedGraph,
    private readonly predicted: IndexedGraph,
  ) {
    this.imageOf = new Int32Array(gold.labels.length).fill(NONE);
    this.ownerOf = new Int32Array(predicted.labels.length).fill(NONE);
  }

  /** Pairs the k-th gold node that has a label with the k-th such predicted node. */
  pairEqualLabels(): void {
    for (const [label, nodes] of this.gold.nodesByLabel) {
      const images = this.predicted.nodesByLabel.get(label) ?? [];
      for (const [rank, node] of nodes.entries()) this.move(node, images[rank] ?? NONE);
    }
  }

  /** Moves each of these nodes to a better image, and then those that the moves affect, until nothing helps. */
  climb(nodes: Iterable<number>): void {
    const waiting = new Set(nodes);
    for (const node of waiting) {
      waiting.delete(node);
      for (const image of this.candidates(node)) {
        const [before, oldImage] = [this.score, this.imageOf[node]];
        if (image === oldImage) continue;
        const displaced = this.move(node, image);
        if (this.score > before) {
          for (const affected of this.around([node, displaced])) waiting.add(affected);
        } else if (displaced === NONE) this.move(node, oldImage);
        else this.move(displaced, image);
      }
    }
  }

  /** Lays an unmatched gold edge on a predicted one and climbs from there. Goes back if that ends lower. */
  tryJump(random: Random): void {
    const pick = (links: Link[]): Link | undefined => links[Math.floor(random() * links.length)];
    const link = pick(this.gold.links.filter((each) => this.linkScore(each) < each.count));
    if (!link) return;
    const alike = this.predicted.links.filter((each) => each.label === link.label);
    const sharesWord = (each: Link) => this.sameLabel(link.from, each.from) || this.sameLabel(link.to, each.to);
    const target = (random() < 0.5 && pick(alike.filter(sharesWord))) || pick(alike);
    if (!target) return;

    const [score, imageOf, ownerOf] = [this.score, this.imageOf.slice(), this.ownerOf.slice()];
    const displaced = [this.move(link.from, target.from), this.move(link.to, target.to)];
    // The forced pair goes last, or the climb would begin by undoing the jump.
    const others = this.around([...displaced, link.from, link.to]).filter((n) => n !== link.from && n !== link.to);
    this.climb([...others, link.from, link.to]);
    if (this.score >= score) return;
    this.score = score;
    this.imageOf.set(imageOf);
    this.ownerOf.set(ownerOf);
  }

  /** The images at which a node would match itself or one of its edges. */
  private candidates(node: number): number[] {
    const images = [...(this.predicted.nodesByLabel.get(this.gold.labels[node]) ?? [])];
    for (const { from, to, label } of this.gold.linksAt[node]) {
      const anchor = this.imageOf[from === node ? to : from];
      if (anchor === NONE) continue;
      for (const link of this.predicted.linksAt[anchor]) {
        const [near, far] = from === node ? [link.to, link.from] : [link.from, link.to];
        if (near === anchor && link.label === label && !images.includes(far)) images.push(far);
      }
    }
    return images;
  }

  /** These nodes and their neighbours. */
  private around(nodes: number[]): number[] {
    const found: number[] = [];
    for (const node of nodes) {
      if (node === NONE) continue;
      found.push(node);
      for (const { from, to } of this.gold.linksAt[node]) found.push(from === node ? to : from);
    }
    return found;
  }

  /** Gives a node a new image. The node that held it, which is returned, gets the old image in exchange. */
  private move(node: number, image: number): number {
    const oldImage = this.imageOf[node];
    if (image === oldImage) return NONE;
    const displaced = image === NONE ? NONE : this.ownerOf[image];
    this.release(node);
    if (displaced !== NONE) {
      this.release(displaced);
      this.assign(displaced, oldImage);
    }
    this.assign(node, image);
    return displaced;
  }

  private release(node: number): void {
    if (this.imageOf[node] === NONE) return;
    this.score -= this.nodeScore(node);
    this.ownerOf[this.imageOf[node]] = NONE;
    this.imageOf[node] = NONE;
  }

  private assign(node: number, image: number): void {
    if (image === NONE) return;
    this.imageOf[node] = image;
    this.ownerOf[image] = node;
    this.score += this.nodeScore(node);
  }

  /** What a mapped node and its edges add to the score. */
  private nodeScore(node: number): number {
    let score = this.sameLabel(node, this.imageOf[node]) ? 1 : 0;
    for (const link of this.gold.linksAt[node]) score += this.linkScore(link);
    return score;
  }

  private linkScore({ from, to, label, count }: Link): number {
    if (this.imageOf[from] === NONE || this.imageOf[to] === NONE) return 0;
    return Math.min(count, findLink(this.predicted, this.imageOf[from], this.imageOf[to], label)?.count ?? 0);
  }

  private sameLabel(node: number, image: number): boolean {
    return this.gold.labels[node] === this.predicted.labels[image];
  }
}
