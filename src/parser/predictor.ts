import { LAYERS, type Layer } from "../document.js";
import { PurportError } from "../errors.js";
import type { Device } from "../nn/device.js";
import { Graph } from "../nn/graph.js";
import { dequantize } from "../nn/quantize.js";
import { StagedRunner } from "../nn/session.js";
import { Batch } from "./batch.js";
import { Rater } from "./confidence.js";
import type { ModelConfig } from "./config.js";
import { type InputReader, inputReader, paddedSize } from "./inputs.js";
import { LabelDecoder } from "./label-decoder.js";
import type { Model } from "./model.js";
import { defineNetwork, type Network } from "./network.js";
import { parametersOf } from "./parameters.js";
import { Reading } from "./reading.js";

/** Enough rows for the matrix products to run at full speed, and few enough to stay in the processor's cache. */
const BATCH_PIECES = 512;

/** A model, ready to read sentences. */
export class Predictor {
  readonly config: ModelConfig;
  readonly #network: Network;
  readonly #runner: StagedRunner;
  readonly #readInput: InputReader;
  readonly #labels: LabelDecoder;

  constructor({ config, tokenizer, weights }: Model, threads: number, device: Device = "cpu") {
    this.config = config;
    // The int8 operators are for processors only.
    const graph = new Graph(device === "cpu" ? weights : dequantize(weights, parametersOf(config)));
    this.#network = defineNetwork(graph, config);
    this.#runner = new StagedRunner(graph, threads, device);
    this.#readInput = inputReader({ config, tokenizer });
    this.#labels = new LabelDecoder(config.labels);
  }

  /** The layers asked for, which the model must have, or else all that it has. */
  layers(wanted?: readonly Layer[]): readonly Layer[] {
    if (this.#network.ulf) return wanted ?? LAYERS;
    if (wanted?.includes("ulf"))
      throw new PurportError("This model has no ulf layer. Use one that was trained on ULF.");
    return wanted ?? LAYERS.filter((layer) => layer !== "ulf");
  }

  /**
   * Encodes the sentences in batches, lets `decode` take what it wants from each, and gives the results in the
   * sentences' order. A batch holds one padded size only, so that no sum's order, and hence no result, depends on
   * which other sentences are in it.
   */
  async map<Sentence, Result>(
    sentences: Sentence[],
    wordsOf: (sentence: Sentence) => string[],
    decode: (reading: Reading, members: Sentence[]) => Promise<Result[]>,
  ): Promise<Result[]> {
    const words = sentences.map(wordsOf);
    const encoded = words.map(this.#readInput);
    const bySize = new Map<number, number[]>();
    encoded.forEach((sequence, index) => {
      const size = paddedSize(sequence);
      if (!bySize.get(size)?.push(index)) bySize.set(size, [index]);
    });
    const results = new Array<Result>(sentences.length);
    for (const [size, waiting] of bySize) {
      while (waiting.length > 0) {
        const members = waiting.splice(-Math.ceil(BATCH_PIECES / size));
        const pick = <T>(all: T[]): T[] => members.map((index) => all[index]);
        const batch = new Batch(this.#network, pick(encoded));
        await this.#runner.compute([this.#network.encoder.words], batch.feeds);
        const reading = new Reading(
          this.#network,
          this.#runner,
          this.#labels,
          batch,
          pick(words),
          new Rater(this.config.calibration),
        );
        for (const [place, result] of (await decode(reading, pick(sentences))).entries())
          results[members[place]] = result;
      }
    }
    return results;
  }

  release(): Promise<void> {
    return this.#runner.release();
  }
}
