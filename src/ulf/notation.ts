export {
  type AtomParts,
  formatAtom,
  LAMBDA,
  nameAtom,
  parseAtom,
  stringAtom,
  tagOf,
  withWords,
  wordAtom,
} from "./notation/atom.js";
export { type FormatOptions, formatUlf } from "./notation/format.js";
export { MAX_DEPTH, type Place, parseUlf, parseUlfs, UlfReader, UlfSyntaxError } from "./notation/parse.js";
export { atomsOf, mapAtoms, type Ulf, type UlfPath, withoutIndices } from "./notation/tree.js";
