import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as z from "zod/mini";
import { PurportError } from "../errors.js";
import { DEFAULT_METHOD, GRAPH_METHODS } from "../evaluation/evaluate-uds.js";
import { readJson, validate } from "../io/json.js";
import { headsSchema, wordEncoderShape } from "../parser/config.js";
import { EDGE_ATTRIBUTES, NODE_ATTRIBUTES, subspaceOf } from "../uds/attributes.js";

const ATTRIBUTES = [...NODE_ATTRIBUTES, ...EDGE_ATTRIBUTES];

const count = z.int().check(z.positive());
const amount = (fallback: number) => z._default(z.number().check(z.nonnegative()), fallback);
const share = (fallback: number) => z._default(z.number().check(z.nonnegative(), z.lt(1)), fallback);
const section = <Shape extends z.core.$ZodLooseShape>(shape: Shape) => z.prefault(z.strictObject(shape), {} as never);

const drawing = { perEpoch: z.optional(count), firstEpoch: z.optional(count), lastEpoch: z.optional(count) };
const sourceSchema = z.union(
  [
    z.strictObject({ corpus: z.enum(["ewt", "ulf"]), ...drawing }),
    z.strictObject({
      silver: z.string(),
      treebanks: z.optional(z.array(z.string())),
      mostWords: z.optional(count),
      ...drawing,
    }),
    z.strictObject({ files: z.array(z.string()).check(z.minLength(1)), ...drawing }),
  ],
  "give `corpus`, `silver` or `files`, with optional `perEpoch`, `firstEpoch` and `lastEpoch`",
);
export type Source = z.infer<typeof sourceSchema>;

const layerList = z.array(z.int().check(z.nonnegative())).check(z.minLength(1));

const newModel = {
  layers: z.optional(layerList),
  window: z._default(z.int().check(z.gte(16)), 256),
  heads: z.prefault(
    z.extend(headsSchema, {
      hidden: z._default(count, 384),
      biaffine: z._default(count, 256),
      pair: z._default(count, 128),
    }),
    {},
  ),
};

/** docs/training.md explains each field. */
const recipeSchema = z.strictObject({
  description: z.optional(z.string()),
  start: z.union(
    [
      z.strictObject({ ...newModel, encoder: z.string(), adapterRank: z.optional(count) }),
      z.strictObject({
        ...newModel,
        wordEncoder: z.strictObject({ ...wordEncoderShape, vectors: z.optional(z.string()) }),
        encoder: z.optional(z.string()),
      }),
      z.strictObject({ model: z.string() }),
    ],
    "give `model`, or else `encoder`, `wordEncoder` or both, with the fields that go with them",
  ),
  mixLayers: z.optional(layerList),
  data: z._default(z.array(sourceSchema), [{ corpus: "ewt" }]),
  seed: z._default(z.int(), 1),
  epochs: count,
  trainSentences: z.optional(count),
  devSentences: z.optional(count),
  devGraph: z._default(z.enum(GRAPH_METHODS), DEFAULT_METHOD),
  batchPieces: z._default(count.check(z.lte(4096)), 640),
  rates: section({ embeddings: amount(0), encoder: amount(2e-4), heads: amount(1.5e-3) }),
  frozenLayers: z.optional(count),
  warmup: share(0.05),
  averageSteps: z.optional(count),
  weightDecay: amount(0.05),
  gradientNorm: z._default(z.number().check(z.positive()), 2),
  dropout: section({ pieces: share(0.08), encoder: share(0.1), heads: share(0.2) }),
  losses: section({
    tags: amount(1),
    tree1: amount(1),
    tree2: amount(1),
    classes: amount(1),
    spans: amount(2),
    edges: amount(1),
    nodeValues: amount(1),
    edgeValues: amount(1),
    masks: amount(1),
    ulf: amount(1),
  }),
  attributeWeights: z._default(
    z.partialRecord(z.enum([...ATTRIBUTES, ...new Set(ATTRIBUTES.map(subspaceOf))]), z.number().check(z.nonnegative())),
    {},
  ),
  evenAttributes: z._default(z.boolean(), false),
  valueLoss: z._default(z.enum(["harmonic", "squared"]), "harmonic"),
  confidencePower: amount(0),
  teacherWeight: amount(0.1),
  patience: z.optional(count),
  checkpointSteps: z._default(count, 500),
});

export type Recipe = z.infer<typeof recipeSchema>;

const REMEDY = "Correct the recipe; docs/training.md lists its fields.";

/** Reads a recipe file, or a shipped recipe by its name. */
export async function readRecipe(name: string): Promise<Recipe> {
  const path = recipePath(name);
  return toRecipe(await readJson(path, REMEDY), path);
}

/** The shipped file of this name, in a folder of `recipes/`, or else the name as a path. */
export function recipePath(name: string, folder = ""): string {
  const shipped = join(fileURLToPath(new URL("../../recipes", import.meta.url)), folder, `${name}.json`);
  return existsSync(shipped) ? shipped : name;
}

/** Checks a recipe's fields and fills in the defaults. `source` names it in errors. */
export function toRecipe(fields: unknown, source: string): Recipe {
  const recipe = validate(recipeSchema, fields, source, REMEDY);
  for (let epoch = 1; epoch <= recipe.epochs; epoch++) {
    if (!recipe.data.some((each) => isDrawn(each, epoch)))
      throw new PurportError(`${source}: no source has data for epoch ${epoch}. ${REMEDY}`);
  }
  return recipe;
}

export function isDrawn({ firstEpoch = 1, lastEpoch = Number.POSITIVE_INFINITY }: Source, epoch: number): boolean {
  return firstEpoch <= epoch && epoch <= lastEpoch;
}
