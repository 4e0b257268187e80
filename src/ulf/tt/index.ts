export { failedExamples } from "./examples.js";
export { parseRules, type Rule, type RuleFile } from "./rule-file.js";
export type { OutputFunction } from "./template.js";
export { type Step, Transducer, type TransducerOptions } from "./transducer.js";
