// Greedy decoding, many sentences at a time, over the tokens that keep each ULF well formed.

import { PurportError } from "../errors.js";
import { KeyValueCache } from "../nn/causal-attention.js";
import { Session } from "../nn/session.js";
import { rowOf } from "../nn/tensor.js";
import type { Ulf } from "../ulf/notation.js";
import { type LanguageModel, networkOf } from "./model.js";
import type { Network, Sequence } from "./network.js";
import { END, OPEN, UlfBuilder } from "./spelling.js";

export interface LmParse {
  ulf: Ulf;
  /** The model had not ended when its tokens ran out, so what was open has been closed for it. */
  cutOff: boolean;
}

/** A ULF may take this many tokens for each of its sentence's. */
const ANSWER_TOKENS_EACH = 6;
const LONGEST_PROMPT = 512;
/** A batch has about this many tokens of English. More would only make the cache outgrow the processor's. */
const BATCH_TOKENS = 512;

/** A sentence that is being decoded. */
interface Job extends Sequence {
  builder: UlfBuilder;
  /** How many more tokens it may take. */
  budget: number;
  ended: boolean;
}

export class LmParser {
  private constructor(
    private readonly model: LanguageModel,
    private readonly network: Network,
    private readonly session: Session,
  ) {}

  /** The parser reads `model.weights` in place, so it follows a run of training. */
  static async create(model: LanguageModel, threads: number): Promise<LmParser> {
    const { graph, network } = networkOf(model, { cached: true });
    const session = await Session.compile(graph, [network.logits, ...network.attention.fresh], threads);
    return new LmParser(model, network, session);
  }

  /** Refuses a sentence that would leave no room for its ULF. `place` names it in the message. */
  check(sentence: string, place = "a sentence"): number[] {
    const { vocabulary, architecture } = this.model;
    const tokens = vocabulary.promptOf(sentence, architecture.start);
    const most = Math.min(LONGEST_PROMPT, Math.floor(architecture.window / 3));
    if (tokens.length <= most) return tokens;
    throw new PurportError(`${place} has ${tokens.length} tokens, and this model takes ${most}. Split it.`);
  }

  /** A well-formed ULF for each sentence. */
  async parse(sentences: string[]): Promise<LmParse[]> {
    const jobs = sentences.map((sentence) => this.#jobFor(sentence));
    const waiting = jobs.toSorted((a, b) => a.tokens.length - b.tokens.length);
    while (waiting.length > 0) {
      const longest = waiting[waiting.length - 1].tokens.length;
      await this.#decode(waiting.splice(-Math.ceil(BATCH_TOKENS / longest)));
    }
    return jobs.map(({ builder, ended }) => ({ ulf: builder.finish() as Ulf, cutOff: !ended }));
  }

  release(): Promise<void> {
    return this.session.release();
  }

  #jobFor(sentence: string): Job {
    const { vocabulary, architecture, config } = this.model;
    const tokens = this.check(sentence);
    return {
      tokens,
      position: 0,
      scored: 1,
      choices: config.allPieces ? undefined : vocabulary.choicesFor(sentence),
      builder: new UlfBuilder((pieces) => vocabulary.pieces.textOf(pieces)),
      budget: Math.min(ANSWER_TOKENS_EACH * tokens.length, architecture.window - tokens.length),
      ended: false,
    };
  }

  /** The first run reads the sentences, and each later one the token that came out last. */
  async #decode(jobs: Job[]): Promise<void> {
    const cache = new KeyValueCache(this.network.attention, jobs.length);
    const feeds = new Map(this.model.weights);
    while (jobs.length > 0) {
      const columnOf = this.network.feed(feeds, jobs);
      cache.feed(feeds);
      const [logits, ...fresh] = await this.session.run(feeds);
      cache.add(
        fresh,
        jobs.map(({ tokens }) => tokens.length),
      );
      for (let at = jobs.length - 1; at >= 0; at--) {
        const job = jobs[at];
        const scores = rowOf(logits, at);
        this.#take(
          job,
          this.#choose(job, (token) => scores[columnOf(token)]),
        );
        job.position = cache.lengths[at];
        if (!job.ended && job.budget > 0) continue;
        cache.remove(at);
        jobs[at] = jobs[jobs.length - 1];
        jobs.pop();
      }
    }
  }

  #choose({ builder, choices, budget }: Job, scoreOf: (token: number) => number): number {
    const { vocabulary, architecture } = this.model;
    const { marks } = vocabulary;
    let [best, bestScore] = [-1, Number.NEGATIVE_INFINITY];
    const consider = (token: number): void => {
      const score = scoreOf(token);
      if (score <= bestScore) return;
      const signs = marks[token];
      if (signs ? !builder.allows(signs) : !builder.allowsPiece()) return;
      // Were the last token a bracket too, a ULF might have no atom at all.
      if (budget === 1 && signs?.every((sign) => sign === OPEN)) return;
      [best, bestScore] = [token, score];
    };
    const always = marks.length + (choices ? 0 : architecture.vocabulary);
    for (let token = 0; token < always; token++) consider(token);
    choices?.forEach(consider);
    return best;
  }

  #take(job: Job, token: number): void {
    const { marks } = this.model.vocabulary;
    if (token >= marks.length) job.builder.addPiece(token - marks.length);
    else for (const sign of marks[token]) job.builder.addSign(sign);
    job.ended = marks[token]?.at(-1) === END;
    job.tokens = [token];
    job.budget--;
  }
}
