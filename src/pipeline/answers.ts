/** Calls on worker threads. A worker's module exports functions that are wrapped in `answering`. */
import type { Piscina } from "piscina";
import { PurportError } from "../errors.js";

type Answer<Result> = { result: Result } | { fault: string };
export type Handler<Task, Result> = (task: Task) => Promise<Answer<Result>>;

/** An error loses its class between threads, so a fault of the user's travels as data. */
export function answering<Task, Result>(work: (task: Task) => Result | Promise<Result>): Handler<Task, Result> {
  return async (task) => {
    try {
      return { result: await work(task) };
    } catch (error) {
      if (error instanceof PurportError) return { fault: error.message };
      throw error;
    }
  };
}

export async function ask<Result>(pool: Piscina, ...request: Parameters<Piscina["run"]>): Promise<Result> {
  const answer: Answer<Result> = await pool.run(...request);
  if ("fault" in answer) throw new PurportError(answer.fault);
  return answer.result;
}
