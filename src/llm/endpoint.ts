/** A chat model behind an OpenAI-compatible endpoint. Each request is paid for once: its reply is kept on disk. */
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import OpenAI, { APIConnectionTimeoutError, APIError } from "openai";
import * as z from "zod/mini";
import { PurportError } from "../errors.js";
import { cacheFolder } from "../io/cache.js";
import { printable } from "../io/table.js";
import { writeAtomically } from "../io/write.js";

export interface EndpointOptions {
  /** What comes before `/chat/completions`. */
  url: string;
  model: string;
  key?: string;
  /** Fields to set in every request. A null takes one out. */
  settings?: Record<string, unknown>;
  timeoutSeconds?: number;
  /** How often a request is sent again after a 429, a 5xx, a time-out or a broken connection. */
  retries?: number;
  cache?: string;
}

export interface Message {
  role: "system" | "user" | "assistant";
  content: string;
}

const replySchema = z.object({ format: z.literal(1), text: z.string(), cutOff: z.boolean() });
export type Reply = z.infer<typeof replySchema>;

const completionSchema = z.object({
  choices: z
    .array(z.object({ message: z.object({ content: z.nullish(z.string()) }), finish_reason: z.nullish(z.string()) }))
    .check(z.minLength(1)),
});

/** One request got no reply, though the next one may. */
export class NoReply extends PurportError {
  override name = "NoReply";
}

/** Node's `fetch` waits no longer than this for a reply to begin. */
const LONGEST_WAIT_SECONDS = 300;
/** Shorter keys are the placeholders that local servers ask for, such as "none", which a reply may well hold. */
const SHORTEST_SECRET = 12;

export class Endpoint {
  readonly #client: OpenAI;
  readonly #options: EndpointOptions;
  readonly #key: string;

  constructor(options: EndpointOptions) {
    const { timeoutSeconds = LONGEST_WAIT_SECONDS, retries = 4 } = options;
    if (timeoutSeconds > LONGEST_WAIT_SECONDS) {
      throw new PurportError(`The time-out can be ${LONGEST_WAIT_SECONDS} seconds at most.`);
    }
    this.#options = options;
    this.#key = options.key?.trim() ?? "";
    if (/[^!-~]/.test(this.#key))
      throw new PurportError("The key holds a space or a special character. Copy it again.");
    this.#client = new OpenAI({
      baseURL: checkedUrl(options.url),
      apiKey: "set in #send",
      timeout: Math.ceil(timeoutSeconds * 1000),
      maxRetries: retries,
      logLevel: "off",
      fetch: (url, init) => this.#send(url, init),
    });
  }

  /** `shape` is the JSON Schema that the server is asked to keep the reply to. */
  async reply(messages: Message[], shape: object, signal?: AbortSignal): Promise<Reply> {
    const { model, settings, cache = cacheFolder("llm") } = this.#options;
    const format = { type: "json_schema", json_schema: { name: "reply", strict: true, schema: shape } };
    const fields = { temperature: 0, max_tokens: 4096, response_format: format, ...settings, model, messages };
    const body = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
    const hash = createHash("sha256").update(JSON.stringify([this.#client.baseURL, body]));
    const path = join(cache, `${hash.digest("hex")}.json`);
    try {
      return replySchema.parse(JSON.parse(await readFile(path, "utf8")));
    } catch {
      const reply = await this.#request(body, signal);
      await writeAtomically(path, JSON.stringify(reply));
      return reply;
    }
  }

  async #request(body: object, signal?: AbortSignal): Promise<Reply> {
    const response = await this.#client.post("/chat/completions", { body, signal }).catch((error) => {
      throw this.#explain(error);
    });
    const completion = completionSchema.safeParse(response);
    if (!completion.success) throw new NoReply(`${this.#client.baseURL}: the answer is not a chat completion.`);
    const [{ message, finish_reason }] = completion.data.choices;
    const text = message.content ?? "";
    return {
      format: 1,
      text: this.#key.length < SHORTEST_SECRET ? text : this.#withoutKey(text),
      cutOff: finish_reason === "length",
    };
  }

  async #send(url: string | URL | Request, init?: RequestInit): Promise<Response> {
    // The client's own headers would carry whatever OPENAI_* variables are set, which are meant for another host.
    const headers = { "content-type": "application/json", ...(this.#key && { authorization: `Bearer ${this.#key}` }) };
    const response = await fetch(url, { ...init, headers, redirect: "manual" });
    // Read here, so that the client's time-out and retries cover the body too.
    await response.clone().arrayBuffer();
    return response;
  }

  #explain(error: Error): PurportError {
    const url = this.#client.baseURL;
    if (error instanceof APIConnectionTimeoutError) return new NoReply(`${url}: no reply within the time-out.`);
    if (error instanceof SyntaxError) return new NoReply(`${url}: the answer is not valid JSON.`);
    let cause = error;
    while (cause.cause instanceof Error) cause = cause.cause;
    const said = `${url}: ${printable(this.#withoutKey(cause.message || error.message)).slice(0, 300)}`;
    const status = (error instanceof APIError && error.status) || 0;
    if (status === 401 || status === 403) return new PurportError(`${said} - check the key in PURPORT_LLM_KEY.`);
    if (status === 404)
      return new PurportError(`${said} - check the model's name and the URL, which often ends in /v1.`);
    if (status >= 300 && status < 400) return new PurportError(`${url}: this redirects. Give the final URL.`);
    return new NoReply(said);
  }

  #withoutKey(text: string): string {
    return this.#key ? text.replaceAll(this.#key, "[key]") : text;
  }
}

/** The message does not repeat the URL, which may hold a password. */
function checkedUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw new PurportError(
      "Give the endpoint as an http or https URL with no password or query, such as http://127.0.0.1:8080/v1. " +
        "A key goes in PURPORT_LLM_KEY.",
    );
  }
  return url.origin + url.pathname.replace(/(\/chat\/completions)?\/*$/, "");
}
