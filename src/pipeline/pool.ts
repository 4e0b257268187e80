import { Piscina } from "piscina";
import type { Model } from "../parser/model.js";
import type { AnalysisOptions } from "./analyze.js";
import { ask } from "./answers.js";
import type { Draft } from "./drafts.js";

/**
 * Workers that each run the model on one thread, which scales better than one runtime with many. A worker that dies
 * fails its own call and is replaced. Idle workers do not keep the process alive.
 */
export class ParserPool {
  readonly workers: Piscina;

  constructor(
    model: Model,
    readonly size: number,
  ) {
    this.workers = new Piscina({
      filename: new URL("worker.js", import.meta.url).href,
      workerData: model,
      minThreads: size,
      maxThreads: size,
      stricterFIFO: true,
      recordTiming: false,
      // The caller's own flags, such as --input-type, would stop a worker from starting.
      execArgv: [],
      // A worker that waits on atomics never turns to its event loop, where the runtime's tensors are freed.
      atomics: "disabled",
    });
    // The death of an idle worker loses nothing.
    this.workers.on("error", () => {});
  }

  /** Each sentence comes as JSON, which crosses threads faster than objects do, and is what most callers write. */
  analyze(drafts: Draft[], options: AnalysisOptions): Promise<string[]> {
    return ask(this.workers, { drafts, options });
  }

  close(): Promise<void> {
    return this.workers.destroy();
  }
}
