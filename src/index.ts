export {
  type Claim,
  type ClaimArgument,
  type ClaimRole,
  type ClaimStatus,
  claimReader,
  claimsOf,
  type Phrase,
} from "./claims/index.js";
export type { Document, Layer, Sentence, Token } from "./document.js";
export { InputError, PurportError } from "./errors.js";
export { type LoadOptions, load, type ParseOptions, type Parser, type Text } from "./pipeline/parser.js";
export type { UdVersion, Word } from "./syntax/word.js";
export type { Attributes, UdsEdge, UdsGraph, UdsNode } from "./uds/graph.js";
