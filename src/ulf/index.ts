export { InputError, PurportError } from "../errors.js";
export { toGoldDialect } from "./dialects.js";
export { type GoldEntry, type GoldSplit, readGold } from "./gold.js";
export { expandMacros } from "./macros.js";
export * from "./notation.js";
export { formatPenman, type GraphNode, graphOf } from "./penman.js";
export type { Category } from "./types/categories.js";
export { categoryOfUlf, checkUlf, type UlfTypeError } from "./types/check.js";
