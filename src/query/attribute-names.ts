import { PurportError } from "../errors.js";
import { EDGE_ATTRIBUTES, NODE_ATTRIBUTES } from "../uds/attributes.js";

/** What an attribute may be called: `time-dur-days`, `dur-days`, `days`. */
export function namesFor(attribute: string): string[] {
  return [attribute, ...[...attribute.matchAll(/[-.]/g)].map(({ index }) => attribute.slice(index + 1))];
}

/**
 * The attribute that a name stands for, if any. Where a short name fits several, one that a model predicts comes
 * first, so that the name means the same in the corpus and in parsed text.
 */
export function findAttribute(name: string, attributes: readonly string[]): string | undefined {
  if (attributes.includes(name)) return name;
  const fitting = attributes.filter((attribute) => namesFor(attribute).includes(name));
  const predicted = fitting.filter((attribute) => [...NODE_ATTRIBUTES, ...EDGE_ATTRIBUTES].includes(attribute));
  const found = predicted.length > 0 ? predicted : fitting;
  if (found.length > 1) throw new PurportError(`"${name}" could be ${found.slice(0, 4).join(" or ")}. Say which.`);
  return found[0];
}
