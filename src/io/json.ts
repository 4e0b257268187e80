import { en } from "zod/locales";
import * as z from "zod/mini";
import { PurportError } from "../errors.js";
import { readText } from "./read.js";

/** A JSON file's value. `remedy` ends the message about a file that is not JSON. */
export async function readJson(path: string, remedy: string): Promise<unknown> {
  return parseJson(await readText(path), path, remedy);
}

/** `place` names the file, or the file and line, that `text` came from. */
export function parseJson(text: string, place: string, remedy: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const problem = (error as SyntaxError).message.replace(/\s+/g, " ");
    throw new PurportError(`${place}: not valid JSON (${problem}). ${remedy}`);
  }
}

/** `value`, once it is known to fit the schema. */
export function validate<T>(schema: z.ZodMiniType<T>, value: unknown, place: string, remedy: string): T {
  const result = z.safeParse(schema, value, { error: en().localeError });
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new PurportError(`${place}: ${path.length ? `${path.join(".")}: ` : ""}${message}. ${remedy}`);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
