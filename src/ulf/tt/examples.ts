import { InputError } from "../../errors.js";
import { formatBrackets, parseBrackets } from "../../syntax/brackets.js";
import type { Transducer } from "./transducer.js";

/** Runs each rule's examples through all the rules. An example holds if its rule fires and the result is as stated. */
export function failedExamples(transducer: Transducer): InputError[] {
  return transducer.rules.flatMap(({ name, source, line, examples }) =>
    examples.flatMap(({ given, gives }) => {
      const read = (text: string) => parseBrackets(text, source, line).map(({ value }) => value);
      const fired = new Set<string>();
      const results = read(given).map((input) => transducer.rewrite(input, ({ rule }) => fired.add(rule)));
      const [found, expected] = [results, read(gives)].map((exprs) => exprs.map(formatBrackets).join(" "));
      if (found !== expected)
        return new InputError(source, line, `in ${name}, ${given} gives ${found}, not ${expected}.`);
      return fired.has(name) ? [] : new InputError(source, line, `${name} does not fire on its example ${given}.`);
    }),
  );
}
