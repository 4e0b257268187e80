/** What the HTTP API takes and gives. The schemas check requests, and make the OpenAPI description. */
import { z } from "@hono/zod-openapi";
import { GENRES, SPLITS } from "../corpus/layout.js";
import { LAYERS, OUTPUT_VERSION } from "../document.js";
import { FORMATS } from "../formats/index.js";
import { INPUTS } from "../pipeline/drafts.js";

const position = z.int().min(1).describe("A word's position, from 1");
const attributes = z.record(z.string(), z.number());
const confidence = z.number().optional().describe("How likely the model finds this to be right, from 0 to 1");
const offsets = { start: z.int(), end: z.int() };
const udVersion = z.literal([1, 2]);

const token = z
  .looseObject({
    text: z.string(),
    ...offsets,
    lemma: z.string(),
    upos: z.string(),
    xpos: z.string().default("_"),
    feats: z.string().default("_"),
    head: z.int().min(0).describe("The position of its head, or 0 for the root"),
    deprel: z.string(),
    confidence,
  })
  .openapi("Token");

const node = z
  .looseObject({
    id: z.string(),
    type: z.enum(["predicate", "argument"]),
    head: position,
    span: z.array(position),
    attributes,
    confidence,
  })
  .openapi("Node");

const edge = z
  .looseObject({ source: z.string(), target: z.string(), type: z.enum(["dependency", "head"]), attributes, confidence })
  .openapi("Edge");

const sentence = z
  .looseObject({
    version: z.literal(OUTPUT_VERSION),
    doc: z.string(),
    id: z.string().optional(),
    text: z.string(),
    ...offsets,
    forcedSplit: z.literal(true).optional(),
    ud: udVersion,
    tokens: z.array(token).min(1),
    uds: z.object({ nodes: z.array(node), edges: z.array(edge) }).optional(),
    ulf: z.string().optional(),
    ulfAtoms: z.array(z.object({ atom: z.string(), words: z.array(position) })).optional(),
    ulfFlattened: z.literal(true).optional(),
  })
  .openapi("Sentence", { description: "A line of `purport parse --format json`" });

const text = z.string().openapi({ example: "The tenant did not sign the lease." });
const ulf = z.string().openapi({ example: "(| Ann| (past leave.v))" });
const sentences = z.array(sentence).optional().describe("Sentences that were parsed before");

const parsing = {
  id: z.string().optional().describe("The `doc` of the sentences; `text` by default"),
  input: z.enum(INPUTS).optional().describe("What the text is; running `text` by default"),
  layers: z.array(z.enum(LAYERS)).optional().describe("All that the model has, by default"),
  ud: udVersion.optional().describe("The version of Universal Dependencies; 2 by default"),
};

/** A text to parse first, or sentences. */
const given = { text: text.optional(), ...parsing, sentences };

/** What to search. */
const where = {
  source: z.enum(["corpus", "files"]).optional().describe("By default, the server's files if it has any"),
  splits: z.array(z.enum(SPLITS)).min(1).optional(),
  genres: z.array(z.enum(GENRES)).min(1).optional(),
  sentences,
};

const filter = z.string().openapi({ example: "factual < 0 and subject(volition > 0)" });
const fields = z.array(z.string()).max(20).default([]);
const limit = (usual: number) => z.int().min(0).max(10_000).default(usual);
const value = z.union([z.string(), z.number(), z.boolean()]);

export const REQUESTS = {
  parse: z.strictObject({ text, ...parsing, offsets: z.enum(["utf16", "codepoints"]).default("utf16") }),
  format: z.strictObject({ ...given, format: z.enum(FORMATS) }),
  search: z.strictObject({
    ...where,
    filter,
    show: fields.describe("More fields to read off each match"),
    offset: z.int().min(0).default(0),
    limit: limit(50),
    histogram: z.strictObject({ attribute: z.string(), step: z.number().min(0.01).default(0.5) }).optional(),
  }),
  count: z.strictObject({
    ...where,
    filter,
    by: fields.describe("Fields to group by. An attribute is grouped into ranges of width `step`"),
    mean: fields.describe("Attributes to average in each group"),
    step: z.number().positive().default(1),
    limit: limit(1000),
  }),
  sparql: z.strictObject({
    ...where,
    query: z.string().openapi({ example: "SELECT ?p ?f WHERE { ?p <factual> ?f FILTER (?f < 0) }" }),
    merged: z.boolean().default(false).describe("Ask once of all the sentences, and not of each alone"),
    limit: limit(1000),
  }),
  claims: z.strictObject(given),
  check: z.strictObject({ ulf }),
  say: z.strictObject({ ulf }),
};

const phrase = z.looseObject({
  text: z.string(),
  ...offsets,
  head: z.int().min(0).describe("The position of its head, or 0 for a speaker who is named in an earlier sentence"),
  span: z.array(position),
});

const claim = z
  .looseObject({
    doc: z.string(),
    status: z.string().describe("Only `asserted` and `denied` commit the writer"),
    text: z.string(),
    negated: z.boolean(),
    reportedBy: z.array(phrase),
    predicate: phrase.extend({ lemma: z.string() }),
    arguments: z.array(phrase.extend({ role: z.string(), preposition: z.string().optional() })),
    unresolvedPronoun: z.boolean(),
    sentence: z.object({ text: z.string(), ...offsets }),
  })
  .openapi("Claim");

export const RESPONSES = {
  info: z.object({
    version: z.string(),
    model: z.string(),
    layers: z.array(z.enum(LAYERS)).describe("Those that the model gives"),
    formats: z.array(z.string()),
    sources: z.object({ corpus: z.boolean(), files: z.array(z.string()) }),
    limits: z.record(z.string(), z.number()),
  }),
  parse: z.object({ sentences: z.array(sentence) }),
  search: z.object({
    total: z.int(),
    fields: z.array(z.string()).describe("The keys of each match's `values`"),
    matches: z.array(z.object({ sentence, node, edge: edge.optional(), values: z.record(z.string(), z.array(value)) })),
    histogram: z
      .object({
        bins: z
          .array(z.object({ from: z.number(), to: z.number(), count: z.int() }))
          .describe("Those that are not empty, in order. A bin includes `from` but not `to`"),
        missing: z.int().describe("Matches that could have the attribute, but have no value for it"),
      })
      .optional(),
  }),
  count: z.object({
    total: z.int().describe("The number of groups"),
    groups: z.array(
      z.object({ key: z.array(value.nullable()), count: z.int(), means: z.array(z.number().nullable()) }),
    ),
  }),
  sparql: z.object({
    columns: z.array(z.string()),
    rows: z.array(z.array(value.nullable())),
    truncated: z.boolean().describe("Whether there are more rows than `limit`"),
  }),
  explain: z.object({
    entries: z.array(z.object({ name: z.string(), kind: z.string(), meaning: z.string(), example: z.string() })),
  }),
  claims: z.object({ claims: z.array(z.array(claim)).describe("A list for each sentence") }),
  say: z.object({ text: z.string() }),
  check: z.object({
    errors: z.array(z.object({ path: z.array(z.int()), subform: z.string(), message: z.string() })),
  }),
};

export const failure = z.object({ error: z.string().describe("One line, for the user") }).openapi("Failure");

/** What a client sends, the same with defaults filled in, and what it gets back. */
export type ApiRequest<Name extends keyof typeof REQUESTS> = z.input<(typeof REQUESTS)[Name]>;
export type CheckedRequest<Name extends keyof typeof REQUESTS> = z.output<(typeof REQUESTS)[Name]>;
export type ApiResponse<Name extends keyof typeof RESPONSES> = z.output<(typeof RESPONSES)[Name]>;

export type Given = z.output<z.ZodObject<typeof given>>;
export type Where = z.output<z.ZodObject<typeof where>>;
