/** Puts questions to a model, checks its replies, and keeps count of those that are of no use. */
import { setMaxListeners } from "node:events";
import { pMapIterable } from "p-map";
import * as z from "zod/mini";
import { PurportError } from "../errors.js";
import { parseJson, validate } from "../io/json.js";
import { type Endpoint, type Message, NoReply } from "./endpoint.js";

export interface Question<Answer> {
  /** The same for many questions, so that a server can reuse its work on them. */
  instructions: string;
  input: string;
  /** What the reply's JSON must fit. */
  schema: z.ZodMiniType<Answer>;
}

export interface AskOptions {
  /** Replies to try for each question. A model is told what was wrong with its last one. */
  attempts?: number;
  /** Requests under way at once. */
  concurrency?: number;
  /** `problem` says why a question is left without an answer. */
  onProgress?: (done: number, total: number, problem?: string) => void;
}

export interface Tally {
  questionCount: number;
  /** Questions whose first reply was of no use, but a later one was. */
  correctedCount: number;
  /** Questions whose every reply was of no use. */
  unusableCount: number;
  /** Questions for which the endpoint failed. */
  unansweredCount: number;
}

type Outcome<Answer> = { answer?: Answer; counted?: keyof Tally; problem?: string };

/** This many failures in a row say more about the endpoint than about the questions. */
const FAILURES_IN_A_ROW = 5;

export class Interview {
  readonly tally: Tally = { questionCount: 0, correctedCount: 0, unusableCount: 0, unansweredCount: 0 };

  constructor(
    private readonly endpoint: Endpoint,
    private readonly options: AskOptions = {},
  ) {}

  /** Each item in order, with the answer to its question if there is a usable one. */
  async *ask<Item, Answer>(
    items: readonly Item[],
    questionOf: (item: Item) => Question<Answer>,
  ): AsyncGenerator<[Item, Answer | undefined]> {
    const { concurrency = 4, onProgress } = this.options;
    const stop = new AbortController();
    setMaxListeners(0, stop.signal);
    const outcomes = pMapIterable(items, (item) => this.#askOne(questionOf(item), stop.signal), {
      concurrency,
      backpressure: 8 * concurrency,
    });
    let [done, failures] = [0, 0];
    onProgress?.(0, items.length);
    try {
      for await (const { answer, counted, problem } of outcomes) {
        failures = counted === "unansweredCount" ? failures + 1 : 0;
        if (failures === Math.min(FAILURES_IN_A_ROW, items.length)) {
          throw new PurportError(
            `${problem} - the endpoint keeps failing. Replies so far are kept; run again to go on.`,
          );
        }
        this.tally.questionCount++;
        if (counted) this.tally[counted]++;
        onProgress?.(done + 1, items.length, problem);
        yield [items[done++], answer];
      }
    } finally {
      stop.abort();
    }
  }

  async #askOne<Answer>(
    { instructions, input, schema }: Question<Answer>,
    stop: AbortSignal,
  ): Promise<Outcome<Answer>> {
    const { $schema, ...shape } = z.toJSONSchema(schema);
    const opening: Message[] = [
      { role: "system", content: instructions },
      { role: "user", content: input },
    ];
    let messages = opening;
    for (let attempt = 1; ; attempt++) {
      const reply = await this.endpoint.reply(messages, shape, stop).catch((error) => {
        if (error instanceof NoReply) return error;
        throw error;
      });
      if (reply instanceof NoReply) return { counted: "unansweredCount", problem: reply.message };
      try {
        if (reply.cutOff) throw new PurportError(`reply: cut off at the limit on tokens. ${REMEDY}`);
        const answer = validate(schema, parseJson(jsonIn(reply.text), "reply", REMEDY), "reply", REMEDY);
        return { answer, counted: attempt > 1 ? "correctedCount" : undefined };
      } catch (error) {
        if (!(error instanceof PurportError)) throw error;
        const problem = error.message.slice(0, -REMEDY.length).trim();
        if (attempt >= (this.options.attempts ?? 3)) return { counted: "unusableCount", problem };
        // A reply that ran on is not sent back whole, as it could fill the model's context.
        const last = reply.cutOff ? reply.text.slice(0, 200) : reply.text;
        const complaint = `Attempt ${attempt} is of no use. ${error.message}`;
        messages = [...opening, { role: "assistant", content: last || "…" }, { role: "user", content: complaint }];
      }
    }
  }
}

const REMEDY = "Send the whole JSON object again, put right, and nothing else.";

/** Models that are not held to a schema put their thoughts, a code fence or a remark around the object. */
function jsonIn(reply: string): string {
  const text = reply.split("</think>").at(-1) as string;
  const fenced = text.split(/```(?:json)?/).findLast((part, index) => index % 2 === 1 && part.includes("{")) ?? text;
  return fenced.slice(Math.max(0, fenced.indexOf("{")), fenced.lastIndexOf("}") + 1 || undefined);
}
