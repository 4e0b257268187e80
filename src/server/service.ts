import { existsSync } from "node:fs";
import { openFiles } from "../corpus/files.js";
import { defaultDataDir, idsPath, resolveDataDir } from "../corpus/layout.js";
import { LAYERS, type Layer } from "../document.js";
import { PurportError } from "../errors.js";
import { STDIN } from "../io/read.js";
import type { Model } from "../parser/model.js";
import { asChunks, type Draft, draftsOf } from "../pipeline/drafts.js";
import { ParserPool } from "../pipeline/pool.js";
import type { Given, Where } from "./api.js";
import { Batcher } from "./batcher.js";
import { type Limits, tooLarge } from "./limits.js";
import type { Holdings } from "./sources.js";
import { TaskPool } from "./task-pool.js";
import type { Sentences } from "./tasks.js";

type TextRequest = Given & { text: string };

/** The workers behind the API. Searches have their own, so that a long one never delays a claim or a picture. */
export class Service {
  readonly parsers: ParserPool;
  readonly tasks: TaskPool;
  readonly #searches: TaskPool;
  readonly #batcher: Batcher;
  #corpusReady?: Promise<unknown>;

  constructor(
    model: Model,
    threads: number,
    readonly holdings: Holdings,
    readonly limits: Limits,
  ) {
    this.parsers = new ParserPool(model, threads);
    this.tasks = new TaskPool(holdings, limits);
    this.#searches = new TaskPool(holdings, limits);
    this.#batcher = new Batcher(this.parsers, limits.queuedWords);
  }

  /** Compiles the network in every worker, and gives the layers that the model has. */
  async warmUp(): Promise<Layer[]> {
    const parseOne = () => this.parse({ text: "The tenant did not sign the lease." });
    const [[json]] = await Promise.all(Array.from({ length: this.parsers.size }, parseOne));
    return LAYERS.filter((layer) => layer === "syntax" || layer in JSON.parse(json));
  }

  /** Each sentence as JSON. */
  async parse(request: TextRequest, signal?: AbortSignal): Promise<string[]> {
    return (await this.#parse(request, signal)).results;
  }

  async #parse(request: TextRequest, signal?: AbortSignal): Promise<{ drafts: Draft[]; results: string[] }> {
    const { text, id = "text", input = "text", layers, ud = 2 } = request;
    const drafts: Draft[] = [];
    for await (const draft of draftsOf(asChunks(this.short(text)), id, { input })) drafts.push(draft);
    return { drafts, results: await this.#batcher.analyze(drafts, { layers, ud }, signal) };
  }

  /** `text`, once it is known to be within the limit. */
  short(text: string): string {
    const most = this.limits.textCharacters;
    if (text.length > most) throw tooLarge("The text", `${most} characters`);
    return text;
  }

  /** The request's sentences, or those of its text. */
  async sentencesOf({ text, sentences, id, input, layers, ud }: Given, signal: AbortSignal): Promise<Sentences> {
    if ((text === undefined) === (sentences === undefined)) throw new PurportError("Give either text or sentences.");
    if (text !== undefined) {
      const { drafts, results } = await this.#parse({ text, id, input, layers, ud }, signal);
      return { sentences: `[${results}]`, sources: drafts.map(({ conllu }) => conllu) };
    }
    if ((id ?? input ?? layers ?? ud) === undefined) return { sentences: JSON.stringify(sentences), sources: [] };
    throw new PurportError("id, input, layers and ud apply only to text. Leave them out.");
  }

  /** The pool for a search, once the time limit is fair to it. */
  async searchesOf({ source, sentences }: Where): Promise<TaskPool> {
    if (!sentences && (source === "corpus" || (!source && this.holdings.files.length === 0))) {
      this.#corpusReady ??= this.#searches.prepareCorpus().catch((error) => {
        this.#corpusReady = undefined;
        throw error;
      });
      await this.#corpusReady;
    }
    return this.#searches;
  }

  hasCorpus(): boolean {
    return existsSync(idsPath(this.holdings.dataDir || process.env.PURPORT_DATA || defaultDataDir()));
  }

  async close(): Promise<void> {
    await Promise.all([this.parsers.close(), this.tasks.close(), this.#searches.close()]);
  }
}

/** A wrong path is better told at the start than at the first search. */
export async function checkHoldings(holdings: Holdings): Promise<void> {
  if (holdings.dataDir) resolveDataDir(holdings.dataDir);
  for (const path of holdings.files) {
    if (path === STDIN) throw new PurportError("Each search reads the files again. Save the input, and name its file.");
    for await (const _ of (await openFiles([path], holdings)).sentences) break;
  }
}
