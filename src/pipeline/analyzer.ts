import type { Sentence } from "../document.js";
import type { Device } from "../nn/device.js";
import type { Model } from "../parser/model.js";
import { Predictor } from "../parser/predictor.js";
import { type AnalysisOptions, analyze, GROUP_WORDS } from "./analyze.js";
import type { Draft } from "./drafts.js";
import { inGroups } from "./groups.js";
import type { ParserPool } from "./pool.js";

/** A result. One from a worker has its `json` already, and becomes an object only if `sentence` is read. */
export interface Analysis {
  readonly sentence: Sentence;
  json?: string;
}

/**
 * Runs a model over streams. Small jobs stay on this thread, which starts sooner. Once one is large, a worker for each
 * thread takes over, which scales better than one runtime with many threads.
 */
export class Analyzer {
  readonly #predictor: Predictor;
  #pool?: Promise<ParserPool>;
  readonly #workers: number;

  constructor(
    private readonly model: Model,
    threads: number,
    device: Device = "cpu",
  ) {
    this.#predictor = new Predictor(model, threads, device);
    this.#workers = threads > 1 && device === "cpu" ? threads : 0;
  }

  /** Each item with the results of its sentences, in order, and in memory that does not grow with the stream. */
  async *stream<Item>(
    items: AsyncIterable<Item>,
    draftsOf: (item: Item) => Draft[],
    options: AnalysisOptions,
  ): AsyncGenerator<[Item, Analysis[]]> {
    const weigh = (item: Item): number => draftsOf(item).reduce((sum, { tokens }) => sum + tokens.length, 0) || 1;
    const answer = async (group: Item[]): Promise<[Item, Analysis[]][]> => {
      const results = await this.#analyze(group.flatMap(draftsOf), options);
      let next = 0;
      return group.map((item) => [item, draftsOf(item).map(() => results[next++])]);
    };
    const groups = inGroups(items, weigh, GROUP_WORDS);
    if (this.#workers === 0) {
      for await (const group of groups) yield* await answer(group);
      return;
    }
    const { pMapIterable } = await import("p-map");
    // One more than the workers, so that none waits for us to write.
    for await (const answers of pMapIterable(groups, answer, { concurrency: this.#workers + 1 })) yield* answers;
  }

  async release(): Promise<void> {
    const pool = this.#pool;
    this.#pool = undefined;
    await Promise.all([this.#predictor.release(), (await pool)?.close()]);
  }

  async #analyze(drafts: Draft[], options: AnalysisOptions): Promise<Analysis[]> {
    const parts: Draft[][] = [[]];
    let words = 0;
    for (const draft of drafts) {
      if (words >= parts.length * GROUP_WORDS) parts.push([]);
      parts[parts.length - 1].push(draft);
      words += draft.tokens.length;
    }
    if (this.#workers > 0 && words >= GROUP_WORDS)
      this.#pool ??= import("./pool.js").then(({ ParserPool }) => new ParserPool(this.model, this.#workers));
    const pool = await this.#pool;
    if (!pool) return (await analyze(this.#predictor, drafts, options)).map((sentence) => ({ sentence }));
    return (await Promise.all(parts.map((part) => pool.analyze(part, options)))).flat().map(fromJson);
  }
}

function fromJson(json: string): Analysis {
  return {
    json,
    get sentence(): Sentence {
      return JSON.parse(json);
    },
  };
}
