import { PurportError } from "../../errors.js";
import type { Expr } from "../../syntax/brackets.js";
import type { OutputFunction } from "./template.js";

/** The output functions that every rule file has. Each makes one atom from all the atoms of its arguments. */
export const FUNCTIONS: Record<string, OutputFunction> = {
  join: (separator, ...items) => atomsOf(items).join(String(separator)),
  concat: (...items) => atomsOf(items).join(""),
  lower: (...items) => atomsOf(items).join("").toLowerCase(),
  upper: (...items) => atomsOf(items).join("").toUpperCase(),
  remove: (expression, ...items) => atomsOf(items).join("").replace(toRegExp(expression), ""),
};

function atomsOf(expr: Expr): string[] {
  return typeof expr === "string" ? [expr] : expr.flatMap(atomsOf);
}

function toRegExp(source: Expr): RegExp {
  try {
    return new RegExp(String(source), "g");
  } catch {
    throw new PurportError(`${source} is not a regular expression, which remove! needs first.`);
  }
}
