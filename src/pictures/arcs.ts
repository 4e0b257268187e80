// The dependency tree, as arcs over the words.
import type { Sentence } from "../document.js";
import { markup } from "./markup.js";
import { meaningOf, meaningOfWord, withConfidence } from "./meanings.js";
import { clipped, textWidth } from "./measure.js";
import { arrowHead, explained, linked, type Picture, type Point, roundedPath } from "./picture.js";
import { isUnsure, roleOfWord } from "./telling.js";

const LEVEL = 21;
const WORD_HEIGHT = 40;
const WORD_GAP = 5;
const MAX_WORD_WIDTH = 240;
/** Arcs leave a word this far from its middle, where its own arrow arrives. */
const SHOULDER = 7;

/** Words are counted from 0 here. Gap `i` lies after word `i`. */
interface Arc {
  dependent: number;
  head: number;
  left: number;
  right: number;
}

export function drawArcs(sentence: Sentence, matched: readonly number[] = []): Picture {
  const { tokens } = sentence;
  const texts = tokens.map(({ text }) => clipped(text, MAX_WORD_WIDTH, (part) => textWidth(part, 15)));
  const widths = tokens.map(({ upos }, at) => Math.max(textWidth(texts[at], 15), textWidth(upos, 11)) + 10);
  const arcs = tokens
    .map(
      ({ head }, at): Arc => ({
        dependent: at,
        head: head - 1,
        left: Math.min(at, head - 1),
        right: Math.max(at, head - 1),
      }),
    )
    .filter(({ head }) => head >= 0)
    .sort((a, b) => a.right - a.left - (b.right - b.left));
  const middles = spread(widths, arcs, ({ dependent }) => textWidth(tokens[dependent].deprel, 11) + SHOULDER + 10);
  const levels = stack(arcs, tokens.length);
  const floor = (Math.max(0, ...levels) + 1) * LEVEL + 12;

  const link = (dependent: number, words: number[], labelX: number, y: number, path: Point[]) => {
    const { deprel } = tokens[dependent];
    const width = textWidth(deprel, 11) + 6;
    const tint = roleOfWord(sentence, dependent + 1);
    return explained(
      withConfidence(meaningOf("relation", deprel), tokens[dependent]),
      markup`class="arc ${tint}${isUnsure(tokens[dependent]) && " unsure"}" ${linked(words, [dependent + 1])}`,
      markup`<path class="line" d="${roundedPath(path)}"/>${arrowHead(middles[dependent], floor - 2, "down")}<rect class="area" x="${labelX - width / 2}" y="${y - 15}" width="${width}" height="18"/><text class="middle muted tint" x="${labelX}" y="${y - 4}">${deprel}</text>`,
    );
  };
  const links = new Map(
    arcs.map(({ dependent, head }, at) => {
      const [from, to] = [middles[head] + SHOULDER * Math.sign(dependent - head), middles[dependent]];
      const y = floor - levels[at] * LEVEL;
      const path: Point[] = [
        [from, floor - 2],
        [from, y],
        [to, y],
        [to, floor - 8],
      ];
      return [dependent, link(dependent, [head + 1, dependent + 1], (from + to) / 2, y, path)];
    }),
  );
  const words = tokens.map((token, at) => {
    const x = middles[at];
    const classes = `word ${roleOfWord(sentence, at + 1)}${matched.includes(at + 1) ? " match" : ""}`;
    const word = explained(
      meaningOfWord(token),
      markup`class="${classes}" ${linked([at + 1])}`,
      markup`<rect class="box" x="${x - widths[at] / 2}" y="${floor}" width="${widths[at]}" height="${WORD_HEIGHT}" rx="6"/><text class="middle large" x="${x}" y="${floor + 18}">${texts[at]}</text><text class="middle muted tint" x="${x}" y="${floor + 33}">${token.upos}</text>`,
    );
    const arc =
      links.get(at) ??
      link(at, [at + 1], x, 14, [
        [x, 14],
        [x, floor - 8],
      ]);
    return [word, arc];
  });
  const width = tokens.length > 0 ? middles[tokens.length - 1] + widths[tokens.length - 1] / 2 : 0;
  return { width, height: floor + WORD_HEIGHT, body: markup`${words}` };
}

/** The middle of each word, with room under each arc for its label. Short arcs come first. */
function spread(widths: number[], arcs: Arc[], roomFor: (arc: Arc) => number): number[] {
  const gaps = widths.slice(1).map((width, at) => (widths[at] + width) / 2 + WORD_GAP);
  for (const arc of arcs) {
    const lack = roomFor(arc) - gaps.slice(arc.left, arc.right).reduce((sum, gap) => sum + gap, 0);
    if (lack > 0) for (let at = arc.left; at < arc.right; at++) gaps[at] += lack / (arc.right - arc.left);
  }
  const middles = [widths[0] / 2];
  for (const [at, gap] of gaps.entries()) middles.push(middles[at] + gap);
  return middles;
}

/** Each arc's level: one above every shorter arc that shares a gap with it. */
function stack(arcs: Arc[], wordCount: number): number[] {
  const highest = new Array<number>(wordCount).fill(0);
  return arcs.map(({ left, right }) => {
    const level = Math.max(0, ...highest.slice(left, right)) + 1;
    highest.fill(level, left, right);
    return level;
  });
}
