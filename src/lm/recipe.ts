import * as z from "zod/mini";
import { readJson, validate } from "../io/json.js";
import { recipePath } from "../training/recipe.js";

const count = z.int().check(z.positive());
const amount = z.number().check(z.nonnegative());
const share = amount.check(z.lt(1));

/** docs/lm.md explains each field. */
const recipeSchema = z
  .strictObject({
    description: z.optional(z.string()),
    base: z.string(),
    adapterRank: z.optional(count),
    loss: z._default(z.enum(["ulf", "joint"]), "ulf"),
    output: z._default(z.enum(["sentence", "all"]), "sentence"),
    merges: z._default(z.int().check(z.nonnegative(), z.lte(1000)), 100),
    silver: z.optional(
      z.strictObject({
        pairs: count,
        longest: z.optional(count),
        without: z._default(z.array(z.string()), []),
        epochs: z._default(count, 1),
      }),
    ),
    epochs: count,
    seed: z._default(z.int(), 1),
    batchTokens: z._default(count.check(z.lte(2048)), 384),
    rates: z.strictObject({ layers: amount, marks: z.number().check(z.positive()), pieces: z._default(amount, 0) }),
    warmup: z._default(share, 0.05),
    weightDecay: z._default(amount, 0.01),
    gradientNorm: z._default(z.number().check(z.positive()), 1),
    dropout: z._default(share, 0.1),
    devEvery: z._default(count, 1),
    checkpointSteps: z._default(count, 100),
  })
  .check(
    z.refine(({ loss, output }) => loss === "ulf" || output === "all", {
      path: ["loss"],
      error: 'a "joint" loss needs the output "all"',
    }),
  );

export type LmRecipe = z.infer<typeof recipeSchema>;

/** Reads a recipe file, or a shipped recipe by its name. */
export async function readLmRecipe(name: string): Promise<LmRecipe> {
  const remedy = "Correct the recipe; docs/lm.md lists its fields.";
  const path = recipePath(name, "lm");
  return validate(recipeSchema, await readJson(path, remedy), path, remedy);
}
