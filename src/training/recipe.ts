import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as z from "zod/mini";
import { readJson, validate } from "../io/json.js";
import { headsSchema } from "../parser/config.js";
import { EDGE_ATTRIBUTES, NODE_ATTRIBUTES } from "../uds/attributes.js";

const count = z.int().check(z.positive());
const amount = (fallback: number) => z._default(z.number().check(z.nonnegative()), fallback);
const share = (fallback: number) => z._default(z.number().check(z.nonnegative(), z.lt(1)), fallback);
const section = <Shape extends z.core.$ZodLooseShape>(shape: Shape) => z.prefault(z.strictObject(shape), {} as never);

/** docs/training.md explains each field. */
const recipeSchema = z.strictObject({
  description: z.optional(z.string()),
  start: z.union(
    [
      z.strictObject({
        encoder: z.string(),
        layers: z.optional(z.array(z.int().check(z.nonnegative())).check(z.minLength(1))),
        window: z._default(z.int().check(z.gte(16)), 256),
        adapterRank: z.optional(count),
        heads: z._default(headsSchema, { hidden: 384, biaffine: 256, pair: 128 }),
      }),
      z.strictObject({ model: z.string() }),
    ],
    "give either `model`, or `encoder` with optional `layers`, `window`, `adapterRank` and `heads`",
  ),
  seed: z._default(z.int(), 1),
  epochs: count,
  trainSentences: z.optional(count),
  devSentences: z.optional(count),
  batchPieces: z._default(count.check(z.lte(4096)), 640),
  rates: section({ embeddings: amount(0), encoder: amount(2e-4), heads: amount(1.5e-3) }),
  warmup: share(0.05),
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
  }),
  attributeWeights: z._default(
    z.partialRecord(z.enum([...NODE_ATTRIBUTES, ...EDGE_ATTRIBUTES]), z.number().check(z.nonnegative())),
    {},
  ),
  patience: z.optional(count),
  checkpointSteps: z._default(count, 500),
});

export type Recipe = z.infer<typeof recipeSchema>;

const REMEDY = "Correct the recipe; docs/training.md lists its fields.";

/** Reads a recipe file, or a shipped recipe by its name. */
export async function readRecipe(name: string): Promise<Recipe> {
  const shipped = join(fileURLToPath(new URL("../../recipes", import.meta.url)), `${name}.json`);
  const path = existsSync(shipped) ? shipped : name;
  return validate(recipeSchema, await readJson(path, REMEDY), path, REMEDY);
}
