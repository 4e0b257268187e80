import { HTTPException } from "hono/http-exception";
import { Piscina } from "piscina";
import { ask, type Handler } from "../pipeline/answers.js";
import type { Limits } from "./limits.js";
import type { Holdings } from "./sources.js";
import type * as tasks from "./tasks.js";

type TaskOf<Name extends keyof typeof tasks> = (typeof tasks)[Name] extends Handler<infer Task, string> ? Task : never;

const HEAP_MEGABYTES = 2048;
const IDLE_MS = 10 * 60_000;

/**
 * Runs `tasks.ts` in up to two workers, so that one slow task does not hold up the rest. Neither a regular expression
 * nor the SPARQL engine can be interrupted, so at the time limit the task's worker is ended.
 */
export class TaskPool {
  readonly workers: Piscina;

  constructor(
    holdings: Holdings,
    private readonly limits: Limits,
  ) {
    this.workers = new Piscina({
      filename: new URL("tasks.js", import.meta.url).href,
      name: "search",
      workerData: holdings,
      minThreads: 0,
      maxThreads: 2,
      idleTimeout: IDLE_MS,
      stricterFIFO: true,
      recordTiming: false,
      execArgv: [],
      atomics: "disabled",
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
    });
    this.workers.on("error", () => {});
  }

  async run<Name extends keyof typeof tasks>(name: Name, task: TaskOf<Name>): Promise<string> {
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), this.limits.querySeconds * 1000);
    try {
      return await ask(this.workers, task, { name, signal: stop.signal });
    } catch (error) {
      if (!stop.signal.aborted) throw error;
      const message = `The ${name} request was stopped at the time limit of ${this.limits.querySeconds} s. Ask something simpler, or start the server with a longer --query-time.`;
      throw new HTTPException(504, { message });
    } finally {
      clearTimeout(timer);
    }
  }

  /** With no time limit. */
  prepareCorpus(): Promise<unknown> {
    return ask(this.workers, {}, { name: "prepareCorpus" });
  }

  close(): Promise<void> {
    return this.workers.destroy();
  }
}
