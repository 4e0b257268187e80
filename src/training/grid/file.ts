import * as z from "zod/mini";
import { PurportError } from "../../errors.js";
import { isObject, readJson, validate } from "../../io/json.js";
import { LABELLINGS } from "../augment.js";
import { type Recipe, recipePath, toRecipe } from "../recipe.js";

const fields = z.record(z.string(), z.unknown());
const augmentationSchema = z.strictObject({
  model: z.string(),
  files: z.array(z.string()),
  labels: z._default(z.enum(LABELLINGS), "predpatt"),
  sentences: z.optional(z.int().check(z.positive())),
  attributes: z.optional(z.boolean()),
  keepTrees: z.optional(z.boolean()),
  inDomain: z.optional(z.boolean()),
});

/** docs/experiments.md explains each field. */
const gridSchema = z.strictObject({
  description: z.optional(z.string()),
  seeds: z.array(z.int()).check(z.minLength(1)),
  parts: z._default(z.record(z.string(), fields), {}),
  steps: z.record(
    z.string().check(z.regex(/^\w[\w+.-]*$/)),
    z.union([z.array(z.union([z.string(), fields])), augmentationSchema], "give a list of parts, or an augmentation"),
  ),
  tables: z.record(z.string(), z.array(z.strictObject({ run: z.string(), against: z.optional(z.string()) }))),
});

export type Step = { recipe: Recipe } | { augmentation: z.infer<typeof augmentationSchema> };

export interface Grid extends Pick<z.infer<typeof gridSchema>, "seeds" | "tables"> {
  steps: Map<string, Step>;
}

const REMEDY = "Correct the grid; docs/experiments.md lists its fields.";

/** Reads a grid by its path, or a shipped one by its name. Every fault shows now, and not hours into a run. */
export async function readGrid(name: string): Promise<Grid> {
  const path = recipePath(name, "grids");
  const { seeds, parts, steps: written, tables } = validate(gridSchema, await readJson(path, REMEDY), path, REMEDY);
  const fail = (fault: string): never => {
    throw new PurportError(`${path}: ${fault}. ${REMEDY}`);
  };
  const partOf = (part: string | object): unknown =>
    typeof part === "string" ? (parts[part] ?? fail(`no part ${part}`)) : part;
  const steps = new Map<string, Step>();
  for (const [name, each] of Object.entries(written)) {
    const step = Array.isArray(each)
      ? { recipe: toRecipe(each.map(partOf).reduce(overlay, {}), `${path}, step ${name}`) }
      : { augmentation: each };
    const unknown = stepsUsedBy(step).find((used) => !steps.has(used));
    if (unknown) fail(`step ${name} uses ${unknown}, which is not an earlier step`);
    steps.set(name, step);
  }
  for (const { run, against = run } of Object.values(tables).flat()) {
    for (const name of [run, against])
      if (!("recipe" in (steps.get(name) ?? {}))) fail(`no step ${name} trains a model`);
  }
  return { seeds, steps, tables };
}

export function stepsUsedBy(step: Step): string[] {
  return Array.from(JSON.stringify(step).matchAll(/"\$RUNS\/([^"/]+)/g), ([, name]) => name);
}

/** Objects are merged field by field, and any other value replaces the earlier one. */
function overlay(earlier: unknown, later: unknown): unknown {
  if (!isObject(earlier) || !isObject(later)) return later;
  const merged = Object.entries(later).map(([key, value]) => [key, overlay(earlier[key], value)]);
  return { ...earlier, ...Object.fromEntries(merged) };
}
