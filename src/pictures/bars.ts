// Counts: a histogram for the ranges of an attribute, and a bar for each value of anything else.
import { markup } from "./markup.js";
import { clipped, textWidth } from "./measure.js";
import { explained, type Picture } from "./picture.js";

/** A missing value is `undefined`, or `null` once it has been through JSON. */
export interface Count {
  key: (string | number | boolean | null | undefined)[];
  count: number;
}

const WIDTH = 520;
const PLOT_HEIGHT = 150;
const ROW = 20;
const MAX_BARS = 100;

interface Range {
  from: number;
  to: number;
}

/** Reads a range as `count` writes it, `[0, 0.5)`. */
export function rangeOf({ key }: Count): Range | undefined {
  const found = key.length === 1 && /^\[([-+.\de]+), ([-+.\de]+)\)$/.exec(`${key[0]}`);
  return found ? { from: Number(found[1]), to: Number(found[2]) } : undefined;
}

/** Draws what `count` gives. Each bar has its place among the groups in `data-bar`. */
export function drawCounts(groups: readonly Count[], fields: readonly string[], width = WIDTH): Picture {
  const bins = groups.flatMap((group) => {
    const range = rangeOf(group);
    return range ? [{ ...range, count: group.count }] : [];
  });
  // Matches with no value come after all the ranges.
  const [rest] = groups.slice(bins.length);
  return bins.length > 0 && (rest?.key[0] ?? null) === null
    ? drawHistogram(bins, rest?.count, fields[0], width)
    : drawBars(groups, fields.join(", "), width);
}

const withCommas = (count: number) => count.toLocaleString("en");

function drawHistogram(bins: (Range & { count: number })[], missing: number, name: string, width: number): Picture {
  const [low, high] = [bins[0].from, bins[bins.length - 1].to];
  const most = bins.reduce((most, { count }) => Math.max(most, count), 0);
  const xOf = (value: number) => 10 + ((value - low) / (high - low)) * (width - 20);
  const floor = PLOT_HEIGHT + 16;
  const bars = bins.map(({ from, to, count }, place) => {
    const [x, step, height] = [xOf(from), xOf(to) - xOf(from), Math.max(1, (count / most) * PLOT_HEIGHT)];
    const label = withCommas(count);
    return explained(`${name} from ${from} to ${to}\nMatches: ${label}`, markup`class="bar" data-bar="${place}"`, [
      markup`<rect class="area" x="${x}" y="0" width="${step}" height="${floor}"/>`,
      markup`<rect class="${to <= 0 ? "negative" : "positive"}" x="${x + step * 0.04}" y="${floor - height}" width="${Math.max(0.5, step * 0.92)}" height="${height}" rx="2"/>`,
      textWidth(label, 11) < step &&
        markup`<text class="middle" x="${x + step / 2}" y="${floor - height - 4}">${label}</text>`,
    ]);
  });
  let free = -Infinity;
  const marks = new Set([...bins.flatMap(({ from, to }) => [from, to]), ...(low < 0 && high > 0 ? [0] : [])]);
  const ticks = [...marks]
    .sort((a, b) => a - b)
    .map((value) => {
      const half = textWidth(`${value}`, 11) / 2 + 4;
      if (xOf(value) - half < free) return undefined;
      free = xOf(value) + half;
      return markup`<text class="middle muted" x="${xOf(value)}" y="${floor + 15}">${`${value}`}</text>`;
    });
  const caption = name + (missing ? ` (${withCommas(missing)} more have no value)` : "");
  const axis = markup`<path class="line" d="M0 ${floor}H${width}"/><text class="middle" x="${width / 2}" y="${floor + 33}">${caption}</text>`;
  return { width, height: floor + 36, body: markup`${bars}${ticks}${axis}` };
}

function drawBars(groups: readonly Count[], name: string, width: number): Picture {
  const shown = groups.slice(0, MAX_BARS);
  const measure = (text: string) => textWidth(text, 11);
  const keys = shown.map(({ key }) => key.map((value) => value ?? "(none)").join(", ") || "all");
  const left = Math.min(width / 2.5, Math.max(0, ...keys.map(measure))) + 8;
  const most = Math.max(1, ...shown.map(({ count }) => count));
  const bars = shown.map(({ count }, place) => {
    const [y, length] = [(place + 1) * ROW, Math.max(1, (count / most) * (width - left - 50))];
    return explained(
      `${keys[place]}\nMatches: ${withCommas(count)}`,
      markup`class="bar" data-bar="${place}"`,
      markup`<rect class="area" y="${y}" width="${width}" height="${ROW}"/><text class="end" x="${left - 6}" y="${y + 14}">${clipped(keys[place], left - 7, measure)}</text><rect class="positive" x="${left}" y="${y + 3}" width="${length}" height="${ROW - 6}" rx="2"/><text class="muted" x="${left + length + 5}" y="${y + 14}">${withCommas(count)}</text>`,
    );
  });
  const caption =
    name + (shown.length < groups.length ? ` (the first ${MAX_BARS} of ${withCommas(groups.length)})` : "");
  return { width, height: (shown.length + 1) * ROW, body: markup`<text class="muted" y="12">${caption}</text>${bars}` };
}
