export { type LexicalEntry, parseLexicon } from "./lexicon.js";
export type { Premise } from "./premise.js";
export {
  type Chain,
  type Inference,
  type InferOptions,
  infer,
  Reasoner,
  type ReasonerOptions,
  type Statement,
  type Verdict,
} from "./reasoner.js";
export { KINDS as INFERENCE_KINDS, type Kind as InferenceKind, type Strength } from "./rule-book.js";
export { DEFAULT_LIMITS, type Limits } from "./search.js";
