import { type InputError, PurportError } from "../errors.js";
import type { Rule } from "../ulf/tt/index.js";

/** Says how the examples of some rules fared. Any failure fails the command. */
export function reportExamples(rules: Rule[], failures: InputError[]): void {
  const total = rules.flatMap((rule) => rule.examples).length;
  if (total === 0) throw new PurportError('These rules have no examples. Add "given" and "gives" lines to a rule.');
  for (const failure of failures) console.error(failure.message);
  console.error(`${total - failures.length} of ${total} examples hold`);
  if (failures.length > 0) process.exitCode = 1;
}
