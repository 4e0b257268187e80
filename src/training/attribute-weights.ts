import { EDGE_ATTRIBUTES, NODE_ATTRIBUTES, subspaceOf } from "../uds/attributes.js";
import type { Example } from "./examples.js";
import type { Packed } from "./packed.js";
import type { Recipe } from "./recipe.js";

/** Keeps an attribute that a few dozen nodes have from outweighing the rest. */
const LEAST_VARIANCE = 0.1;

/**
 * How much each attribute counts in its value loss. A correlation ignores an attribute's scale and a squared error does
 * not, so that without `evenAttributes` rare word senses are hardly learned.
 */
export function weighAttributes(
  { attributeWeights, evenAttributes }: Recipe,
  examples: Packed<Example>[],
): Record<string, number> {
  const names = [...NODE_ATTRIBUTES, ...EDGE_ATTRIBUTES];
  const annotated = new Map(names.map((name): [string, number[]] => [name, []]));
  for (const example of evenAttributes ? examples : []) {
    for (const { attributes } of example.unpack().uds?.confidences?.keys() ?? []) {
      for (const [name, value] of Object.entries(attributes)) annotated.get(name)?.push(value);
    }
  }
  const weightOf = (name: string): number =>
    (attributeWeights[name] ?? attributeWeights[subspaceOf(name)] ?? 1) / varianceOf(annotated.get(name) as number[]);
  return Object.fromEntries(names.map((name) => [name, weightOf(name)]));
}

/** 1 where nothing is known. */
function varianceOf(values: number[]): number {
  if (values.length === 0) return 1;
  const meanOf = (all: number[]): number => all.reduce((sum, value) => sum + value) / all.length;
  const mean = meanOf(values);
  return Math.max(LEAST_VARIANCE, meanOf(values.map((value) => (value - mean) ** 2)));
}
