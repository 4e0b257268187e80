export { InputError, PurportError } from "../errors.js";
export { type Entry, type Expr, formatBrackets, parseBrackets } from "../syntax/brackets.js";
export { formatPenn, type PennTree, parsePenn, readPenn } from "../syntax/penn.js";
export {
  type Conversion,
  Converter,
  type PlacedAtom,
  readRuleFolder,
  WordlessTreeError,
  withPositions,
} from "./convert/index.js";
export { toGoldDialect } from "./dialects.js";
export { type GoldEntry, type GoldSplit, readGold } from "./gold.js";
export * from "./infer/index.js";
export { expandMacros } from "./macros.js";
export * from "./notation.js";
export { formatPenman, type GraphNode, graphOf } from "./penman.js";
export { say } from "./say/index.js";
export * from "./tt/index.js";
export type { Category } from "./types/categories.js";
export { categoryOfUlf, checkUlf, type UlfTypeError } from "./types/check.js";
