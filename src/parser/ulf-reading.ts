import type { Sentence } from "../document.js";
import type { Value } from "../nn/graph.js";
import { type FloatTensor, rowOf } from "../nn/tensor.js";
import type { Span } from "../ulf/chart/coding.js";
import { ChartDecoder, type WordScores } from "../ulf/chart/decoder.js";
import type { SpelledWord } from "../ulf/chart/stems.js";
import { atomsOf, formatUlf, parseAtom, type Ulf, withoutIndices, withWords } from "../ulf/notation.js";
import type { Batch } from "./batch.js";
import { feedUlfSpans, feedUlfWords, type UlfOutputs } from "./ulf-heads.js";

export type UlfLayer = Required<Pick<Sentence, "ulf" | "ulfAtoms">> & Pick<Sentence, "ulfFlattened">;

/** A longer sentence is parsed in parts, so that time and the depth of nesting stay bounded. */
export const MOST_CHART_WORDS = 100;
/** Where a part may end, best first. */
const BREAKS = [/^[.?!;]+$/, /^(:|--+|[—–])$/, /^,$/];

const decoders = new WeakMap<UlfOutputs, ChartDecoder>();

/** The ULFs of a batch whose words are encoded. */
export async function readUlfs(
  outputs: UlfOutputs,
  batch: Batch,
  compute: (...outputs: Value[]) => Promise<FloatTensor[]>,
  sentences: SpelledWord[][],
): Promise<UlfLayer[]> {
  const decoder = decoders.get(outputs) ?? new ChartDecoder(outputs.labels);
  decoders.set(outputs, decoder);
  feedUlfWords(
    batch.feeds,
    sentences.map(({ length }) => ({ length, style: "gold" })),
  );
  const [labels, brackets] = await compute(outputs.words, outputs.brackets, ...outputs.edges);
  const parts = sentences.map((words, sentence) =>
    partsOf(words).map(({ first, last }) => {
      const row = batch.wordRows[sentence] + 1 + first;
      const spoken = words.slice(first, last + 1);
      const scores: WordScores = {
        words: spoken,
        offset: first,
        labels: spoken.map((_, word) => rowOf(labels, row + word)),
        brackets: spoken.map((_, word) => rowOf(brackets, row + word).subarray(1 + first)),
      };
      return { row, scores, spans: decoder.spansToLabel(scores) };
    }),
  );
  feedUlfSpans(batch.feeds, parts.flat());
  const [spanLabels] = await compute(outputs.spans);
  let next = 0;
  const decode = ({ scores, spans }: (typeof parts)[number][number]): Ulf =>
    decoder.decode(
      scores,
      spans,
      spans.map(() => rowOf(spanLabels, next++)),
    );
  return parts.map((ofSentence) => toLayer(ofSentence.map(decode)));
}

function partsOf(words: SpelledWord[]): Span[] {
  const parts: Span[] = [];
  let first = 0;
  while (words.length - first > MOST_CHART_WORDS) {
    const from = first + MOST_CHART_WORDS / 4;
    const window = words.slice(from, first + MOST_CHART_WORDS);
    const ends = BREAKS.map((mark) => window.findLastIndex(({ text }) => mark.test(text)));
    const last = from + (ends.find((end) => end >= 0) ?? window.length - 1);
    parts.push({ first, last });
    first = last + 1;
  }
  return [...parts, { first, last: words.length - 1 }];
}

function toLayer(parts: Ulf[]): UlfLayer {
  const placed = parts.length === 1 ? parts[0] : ["multi-sent", ...parts];
  return {
    ulf: formatUlf(withoutIndices(placed)),
    ulfAtoms: atomsOf(placed).map((atom) => ({
      atom: withWords(atom, []),
      words: atom.includes("~") ? [...parseAtom(atom).words] : [],
    })),
    ...(parts.length > 1 && { ulfFlattened: true }),
  };
}
