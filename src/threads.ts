import { availableParallelism } from "node:os";

/** A batch is small, so more threads than four would mostly wait for each other. */
export const DEFAULT_THREADS = Math.min(4, availableParallelism());
