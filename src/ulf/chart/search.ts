// The best tree over some candidate words and spans. A span's children are gathered from left to right, so that lists
// may be of any length, and with a few candidates a word the work grows with the square of the sentence's length.

import type { Ulf } from "../notation.js";
import type { Span } from "./coding.js";
import { fillSpan } from "./labels.js";
import type { ChartType, TypeSequence, Typing } from "./typing.js";

/** One way to read a run of words as a single atom. `form` gives the atom with all that hangs on it. */
export interface Leaf extends Span {
  score: number;
  form: () => Ulf;
}

export interface SpanLabel {
  label: Ulf;
  slots: number;
  /** Of the span's being a constituent with this label. */
  score: number;
}

/** A tree's score is the sum of those of its leaves, its spans and the words that it leaves out. */
export interface Candidates {
  silent: number[];
  leaves: Leaf[];
  /** Labels come best first. */
  spans: (Span & { labels: SpanLabel[] })[];
}

export interface Parse {
  ulf: Ulf;
  score: number;
}

/** With these the search gives only well-typed sentences. */
export interface TypedBeam {
  typing: Typing;
  /** How many readings a span keeps, and how far they may be behind its best. */
  width: number;
  margin: number;
}

interface Item {
  score: number;
  key: ChartType | undefined;
  leaf?: Leaf;
  label?: SpanLabel;
  children?: Children;
}

/** A list of items, linked from its end. */
interface Children {
  score: number;
  key: TypeSequence | undefined;
  count: number;
  last: Item;
  earlier?: Children;
}

/** What it costs to make a sentence of a bare phrase by putting it in `pu`. */
const PHRASE_COST = 3;
const PHRASE_LABEL: Ulf = ["pu", "@1"];

export function bestParse({ silent, leaves, spans }: Candidates, beam?: TypedBeam): Parse | undefined {
  const { typing, width = 1, margin = 0 } = beam ?? {};
  const empty = typing?.start();
  const extend = (earlier: TypeSequence | undefined, { key }: Item) => earlier && key && typing?.extend(earlier, key);
  const [leavesFrom, spansFrom] = [byStart(leaves, silent.length), byStart(spans, silent.length)];
  const endingAt = silent.map((): { first: number; items: Item[] }[] => []);

  for (let first = silent.length - 1; first >= 0; first--) {
    let reach = -1;
    for (const { last } of leavesFrom[first]) reach = Math.max(reach, last);
    for (const { last } of spansFrom[first]) reach = Math.max(reach, last);
    // open[word - first]: children that start at `first`, and after which the next may start at `word`.
    const open: Children[][] = [[]];
    for (let last = first; last <= reach; last++) {
      const lists = new Beam<Children>(width, margin);
      for (const { first: start, items } of endingAt[last]) {
        for (const earlier of open[start - first]) {
          for (const item of items) {
            const score = earlier.score + item.score;
            if (!lists.admits(score)) break;
            lists.add({ score, key: extend(earlier.key, item), count: earlier.count + 1, last: item, earlier });
          }
        }
      }
      const cell = new Beam<Item>(width, margin);
      for (const leaf of leavesFrom[first]) {
        if (leaf.last !== last || !cell.admits(leaf.score)) continue;
        const key = typing?.typeOf(leaf.form());
        if (key || !typing) cell.add({ score: leaf.score, key, leaf });
      }
      for (const label of spansFrom[first].find((span) => span.last === last)?.labels ?? []) {
        for (const children of lists.kept) {
          const score = label.score + children.score;
          if (!cell.admits(score)) break;
          if (children.count < label.slots) continue;
          const key = children.key && typing?.close(children.key, label.label);
          if (key || !typing) cell.add({ score, key, label, children });
        }
      }
      if (cell.kept.length > 0) endingAt[last].push({ first, items: cell.kept });
      for (const item of cell.kept) lists.add({ score: item.score, key: extend(empty, item), count: 1, last: item });
      for (const earlier of open[last - first]) {
        const score = earlier.score + silent[last];
        if (lists.admits(score)) lists.add({ ...earlier, score });
      }
      open.push(lists.kept);
    }
  }
  return bestRoot(endingAt, silent, typing);
}

function bestRoot(cells: { first: number; items: Item[] }[][], silent: number[], typing?: Typing): Parse | undefined {
  const sums = (scores: number[]): number[] => {
    const running = [0];
    for (const score of scores) running.push(running[running.length - 1] + score);
    return running;
  };
  const [before, after] = [sums(silent), sums(silent.toReversed())];
  let best: { score: number; item: Item; isPhrase: boolean } | undefined;
  cells.forEach((ending, last) => {
    for (const { first, items } of ending) {
      const outside = before[first] + after[silent.length - 1 - last];
      if (outside === Number.NEGATIVE_INFINITY) continue;
      for (const item of items) {
        const isPhrase = typing !== undefined && !typing.isSentence(item.key as ChartType);
        const score = outside + item.score - (isPhrase ? PHRASE_COST : 0);
        if (best && score <= best.score) continue;
        const wrapped = isPhrase && typing.typeOf(PHRASE_LABEL, [item.key as ChartType]);
        if (!isPhrase || (wrapped && typing.isSentence(wrapped))) best = { score, item, isPhrase };
      }
    }
  });
  return best && { score: best.score, ulf: best.isPhrase ? ["pu", build(best.item)] : build(best.item) };
}

function build({ leaf, label, children }: Item): Ulf {
  if (!label) return (leaf as Leaf).form();
  const forms: Ulf[] = [];
  for (let link = children; link; link = link.earlier) forms.unshift(build(link.last));
  return fillSpan(label.label, forms, label.slots);
}

function byStart<T extends Span>(spans: T[], length: number): T[][] {
  const groups = Array.from({ length }, (): T[] => []);
  for (const span of spans) groups[span.first].push(span);
  return groups;
}

/** The best few entries, best first, with one for each key. */
class Beam<Entry extends { score: number; key: unknown }> {
  readonly kept: Entry[] = [];

  constructor(
    private readonly width: number,
    private readonly margin: number,
  ) {}

  admits(score: number): boolean {
    const { kept } = this;
    if (kept.length === 0) return score > Number.NEGATIVE_INFINITY;
    return score > kept[0].score - this.margin && (kept.length < this.width || score > kept[kept.length - 1].score);
  }

  add(entry: Entry): void {
    const { kept } = this;
    if (!this.admits(entry.score)) return;
    let at = 0;
    while (at < kept.length && kept[at].key !== entry.key) at++;
    if (at < kept.length && kept[at].score >= entry.score) return;
    for (at = Math.min(at, this.width - 1); at > 0 && kept[at - 1].score < entry.score; at--) kept[at] = kept[at - 1];
    kept[at] = entry;
  }
}
