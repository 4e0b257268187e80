import type { Graph, Value } from "../nn/graph.js";
import type { Tensors } from "../nn/tensor.js";
import type { ModelConfig } from "./config.js";
import type { SentenceInput } from "./inputs.js";
import { Transformer } from "./transformer.js";
import { WordEncoder } from "./word-encoder.js";

export interface Encoder {
  /** [words, width], where each sentence's words follow a row for its root. */
  words: Value;
  /** Sentences are padded to `size`. */
  feed(feeds: Tensors, sentences: SentenceInput[], size: number): void;
}

/** A pretrained encoder, one over words, or the first as frozen features for the second. */
export function defineEncoder(g: Graph, { encoder, wordEncoder }: ModelConfig, dropoutRate: number): Encoder {
  const pretrained = encoder && new Transformer(g, encoder, wordEncoder ? 0 : dropoutRate);
  const overWords = wordEncoder && new WordEncoder(g, wordEncoder, pretrained?.words, dropoutRate);
  return {
    words: ((overWords ?? pretrained) as Pick<Encoder, "words">).words,
    feed: (feeds, sentences, size) => {
      pretrained?.feed(
        feeds,
        sentences.flatMap(({ pieces }) => pieces ?? []),
        size,
      );
      overWords?.feed(
        feeds,
        sentences.map(({ words }) => words),
        size,
      );
    },
  };
}
