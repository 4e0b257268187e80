import { HTTPException } from "hono/http-exception";

export const LIMITS = {
  /** A request's body. */
  bodyBytes: 32 * 2 ** 20,
  /** A text to parse, or a ULF. */
  textCharacters: 200_000,
  /** Requests that have come in and are not yet answered, and their bodies together. */
  openRequests: 256,
  openBytes: 128 * 2 ** 20,
  /** Words that wait for the model. */
  queuedWords: 250_000,
  /** For a search, or any other work but parsing. It includes the wait for a worker. */
  querySeconds: 10,
};

export type Limits = typeof LIMITS;

export function tooLarge(what: string, limit: string): HTTPException {
  return new HTTPException(413, { message: `${what} is over the limit of ${limit}. Send it in parts.` });
}

export function busy(cause: string): HTTPException {
  return new HTTPException(429, { message: `The server is busy: ${cause}. Try again shortly.` });
}
