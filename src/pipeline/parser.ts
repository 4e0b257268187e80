import * as z from "zod/mini";
import { type Document, LAYERS, type Layer } from "../document.js";
import { validate } from "../io/json.js";
import { DEVICES, type Device } from "../nn/device.js";
import type { DownloadProgress } from "../parser/hub.js";
import { loadModel } from "../parser/load-model.js";
import type { UdVersion } from "../syntax/word.js";
import { DEFAULT_THREADS } from "../threads.js";
import { Analyzer } from "./analyzer.js";
import { asChunks, type Draft, draftsOf } from "./drafts.js";

export interface LoadOptions {
  /** `fast` (the default), `accurate`, or a model's folder. */
  model?: string;
  threads?: number;
  /** `cpu` (the default), or a GPU provider of the runtime. */
  device?: Device;
  /** Called while `accurate` fetches its base encoder, which it does once. */
  onDownload?: DownloadProgress;
}

export interface ParseOptions<Layers extends Layer = Layer> {
  /** Running `text` (the default), a sentence a line (`lines`), or the same with words split at spaces (`tokens`). */
  input?: "text" | "lines" | "tokens";
  /** By default, all that the model has. Tokens always have their syntax. */
  layers?: readonly Layers[];
  /** The version of Universal Dependencies for tags and trees: 2 (the default) or 1. */
  ud?: UdVersion;
}

/** A text, with or without an id for its document. The id is otherwise its place among the texts, from 1. */
export type Text = string | { id: string | number; text: string };

const loadSchema = z.strictObject({
  model: z._default(z.string(), "fast"),
  threads: z._default(z.int().check(z.positive()), DEFAULT_THREADS),
  device: z._default(z.enum(DEVICES), "cpu"),
  onDownload: z.optional(z.custom<DownloadProgress>((value) => typeof value === "function")),
});
const parseSchema = z.strictObject({
  input: z._default(z.enum(["text", "lines", "tokens"]), "text"),
  layers: z.optional(z.array(z.enum(LAYERS))),
  ud: z._default(z.literal([1, 2]), 2),
});
const textSchema = z.object({ id: z.union([z.string(), z.number()]), text: z.string() });
const OPTIONS_REMEDY = "docs/library.md lists the options.";

/** Loads a model. One parser serves any number of calls, at once or in turn. */
export async function load(options: LoadOptions = {}): Promise<Parser> {
  const { model, threads, device, onDownload } = validate(loadSchema, options, "load", OPTIONS_REMEDY);
  return new Parser(new Analyzer(await loadModel(model, onDownload), threads, device));
}

export class Parser {
  readonly #analyzer: Analyzer;

  /** Use `load`. */
  constructor(analyzer: Analyzer) {
    this.#analyzer = analyzer;
  }

  async parse<Layers extends Layer = Layer>(text: Text, options?: ParseOptions<Layers>): Promise<Document<Layers>> {
    const documents: Document<Layers>[] = [];
    for await (const document of this.parseAll([text], options)) documents.push(document);
    return documents[0];
  }

  /** A document for each text, in their order. Sentences of many texts share batches, which is several times faster. */
  async *parseAll<Layers extends Layer = Layer>(
    texts: Iterable<Text> | AsyncIterable<Text>,
    options: ParseOptions<Layers> = {},
  ): AsyncGenerator<Document<Layers>> {
    const settings = validate(parseSchema, options, "parse", OPTIONS_REMEDY);
    // A string is an iterable too, but nobody wants a document for each letter.
    const split = splitEach(typeof texts === "string" ? [texts] : texts, settings.input);
    for await (const [{ id, text }, results] of this.#analyzer.stream(split, ({ drafts }) => drafts, settings))
      yield { id, text, sentences: results.map(({ sentence }) => sentence) } as Document<Layers>;
  }

  /** Frees the runtime's memory now, rather than when the parser is collected. */
  release(): Promise<void> {
    return this.#analyzer.release();
  }
}

interface SplitText {
  id: string;
  text: string;
  drafts: Draft[];
}

async function* splitEach(
  texts: Iterable<Text> | AsyncIterable<Text>,
  input: NonNullable<ParseOptions["input"]>,
): AsyncGenerator<SplitText> {
  let place = 0;
  for await (const item of texts) {
    place++;
    const given = typeof item === "string" ? { id: place, text: item } : item;
    const { id, text } = validate(
      textSchema,
      given,
      `text ${place}`,
      "Give a string, or an object with an id and a text.",
    );
    const drafts: Draft[] = [];
    for await (const draft of draftsOf(asChunks(text), `${id}`, { input })) drafts.push(draft);
    yield { id: `${id}`, text, drafts };
  }
}
