import type { AnalysisOptions } from "../pipeline/analyze.js";
import type { Draft } from "../pipeline/drafts.js";
import type { ParserPool } from "../pipeline/pool.js";
import { busy } from "./limits.js";

/** A batch is about this many words, so that a short request waits little behind a long one. */
const BATCH_WORDS = 2000;

interface Job {
  drafts: Draft[];
  options: AnalysisOptions;
  /** Jobs with the same key can share a batch. */
  key: string;
  signal?: AbortSignal;
  /** How many drafts have gone to workers, and how many have come back. */
  sent: number;
  answered: number;
  results: string[];
  resolve(results: string[]): void;
  reject(error: unknown): void;
}

/** The sentences of one job in a batch. */
interface Part {
  job: Job;
  from: number;
  drafts: Draft[];
}

/** Lets requests share batches. A batch goes as soon as a worker is free, with whatever has gathered by then. */
export class Batcher {
  readonly #waiting = new Set<Job>();
  #queuedWords = 0;
  #running = 0;

  constructor(
    private readonly pool: Pick<ParserPool, "analyze" | "size">,
    private readonly mostWords: number,
  ) {}

  /** Each sentence as JSON. Once `signal` aborts, no more of them go to the workers. */
  async analyze(drafts: Draft[], options: AnalysisOptions, signal?: AbortSignal): Promise<string[]> {
    if (drafts.length === 0) return [];
    const words = drafts.reduce((sum, { tokens }) => sum + tokens.length, 0);
    if (this.#queuedWords + words > this.mostWords) {
      throw busy(`${this.#queuedWords} words wait to be parsed, and the limit is ${this.mostWords}`);
    }
    const key = JSON.stringify(options);
    this.#queuedWords += words;
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting.add({ drafts, options, key, signal, sent: 0, answered: 0, results: [], resolve, reject });
        this.#dispatchSoon();
      });
    } finally {
      this.#queuedWords -= words;
    }
  }

  /** Requests that have already reached the socket are read first, and so join the batch. */
  #dispatchSoon(): void {
    setImmediate(() => {
      for (const job of this.#waiting) if (job.signal?.aborted) this.#fail(job, job.signal.reason);
      while (this.#running < this.pool.size && this.#waiting.size > 0) {
        this.#running++;
        this.#run(this.#nextBatch()).then(() => {
          this.#running--;
          this.#dispatchSoon();
        });
      }
    });
  }

  /** Each job gets an equal share, and goes to the back of the queue with what is left of it. */
  #nextBatch(): Part[] {
    const [{ key }] = this.#waiting;
    const mates = [...this.#waiting].filter((job) => job.key === key);
    // Free workers share what waits, or else one would take it all while the others idle.
    const jobs = mates.slice(0, Math.ceil(mates.length / (this.pool.size - this.#running + 1)));
    return jobs.map((job) => {
      const from = job.sent;
      for (let words = 0; job.sent < job.drafts.length && words < BATCH_WORDS / jobs.length; job.sent++) {
        words += job.drafts[job.sent].tokens.length;
      }
      this.#waiting.delete(job);
      if (job.sent < job.drafts.length) this.#waiting.add(job);
      return { job, from, drafts: job.drafts.slice(from, job.sent) };
    });
  }

  /** After a failure each part runs again alone, so that only the request which causes it fails. */
  async #run(parts: Part[]): Promise<void> {
    try {
      await this.#analyze(parts);
    } catch {
      for (const part of parts) await this.#analyze([part]).catch((error) => this.#fail(part.job, error));
    }
  }

  async #analyze(parts: Part[]): Promise<void> {
    const all = parts.flatMap(({ drafts }) => drafts);
    const results = await this.pool.analyze(all, parts[0].job.options);
    for (const { job, from, drafts } of parts) {
      for (const [index, result] of results.splice(0, drafts.length).entries()) job.results[from + index] = result;
      job.answered += drafts.length;
      if (job.answered === job.drafts.length) job.resolve(job.results);
    }
  }

  #fail(job: Job, error: unknown): void {
    this.#waiting.delete(job);
    job.reject(error);
  }
}
