import { PurportError } from "../../errors.js";
import { type Expr, formatBrackets } from "../../syntax/brackets.js";
import type { Pattern } from "./pattern.js";
import { Term, type Vocabulary } from "./term.js";

/** Called by `(name! ...)` in a template, with sequences spliced into its arguments. */
export type OutputFunction = (...items: Expr[]) => Expr;

/** Appends to `output` what a template stands for, just after its pattern has matched `input`. */
type Fill = (input: Term, output: Term[]) => void;

export interface TemplateScope {
  pattern: Pattern;
  vocabulary: Vocabulary;
  functions: Map<string, OutputFunction>;
}

export function compileTemplate(source: Expr, scope: TemplateScope): (input: Term) => Term {
  const fill = compileItem(source, scope);
  return (input) => {
    const output = fillAll([fill], input);
    if (output.length === 1) return output[0];
    throw new PurportError(`its template gave ${output.length} items in place of one. Put them in a list.`);
  };
}

function compileItem(source: Expr, scope: TemplateScope): Fill {
  if (typeof source === "string") {
    if (source === "0") return (input, output) => output.push(input);
    if (/^\d+(\.\d+)*$/.test(source)) return compilePath(source, scope.pattern);
    const atom = scope.vocabulary.intern(source.replace(/^\\(?=.)/, ""));
    return (_, output) => output.push(atom);
  }
  const [head, ...rest] = source;
  if (typeof head === "string" && /^[^\\].*!$/.test(head)) return compileCall(head.slice(0, -1), rest, scope);
  const fills = source.map((item) => compileItem(item, scope));
  return (input, output) => output.push(Term.list(fillAll(fills, input)));
}

function fillAll(fills: Fill[], input: Term): Term[] {
  const output: Term[] = [];
  for (const fill of fills) fill(input, output);
  return output;
}

function compileCall(name: string, args: Expr[], scope: TemplateScope): Fill {
  const call = scope.functions.get(name);
  if (!call) {
    throw new PurportError(`no function is named "${name}!". There are ${[...scope.functions.keys()].join("!, ")}!.`);
  }
  // The quote that TT writes before an argument changes nothing here.
  const unquoted = args
    .filter((arg) => arg !== "'")
    .map((arg) => (typeof arg === "string" ? arg.replace(/^'/, "") : arg));
  const fills = unquoted.map((arg) => compileItem(arg, scope));
  return (input, output) => output.push(scope.vocabulary.toTerm(call(...fillAll(fills, input).map((arg) => arg.expr))));
}

/** A path first follows the pattern's own lists, then counts into whatever a variable matched. */
function compilePath(path: string, pattern: Pattern): Fill {
  const steps = path.split(".").map((step) => Number(step) - 1);
  const slots: Pattern[] = [];
  for (let list = pattern.elements; list && steps.length > 0; list = slots[slots.length - 1].elements) {
    const slot = list[steps.shift() as number];
    if (!slot) throw new PurportError(`the pattern has no element ${path}. Write \\${path} for the number itself.`);
    slots.push(slot);
  }
  const last = slots.pop();
  return (input, output) => {
    let list = input;
    for (const slot of slots) list = (list.items as Term[])[slot.start];
    if (last && steps.length === 0) {
      for (let at = last.start; at < last.end; at++) output.push((list.items as Term[])[at]);
      return;
    }
    const matched = last ? (list.items as Term[]).slice(last.start, last.end) : [input];
    const start = last && last.max > 1 ? Term.list(matched) : matched[0];
    if (!start) return;
    const found = steps.reduce<Term | undefined>((term, step) => term?.items?.[step], start);
    if (!found) throw new PurportError(`${path} names nothing in ${formatBrackets(input.expr).slice(0, 60)}.`);
    output.push(found);
  };
}
