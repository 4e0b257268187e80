import { PurportError } from "../../errors.js";
import { type Expr, formatBrackets } from "../../syntax/brackets.js";
import type { Matcher, Slot } from "./matcher.js";
import type { Term } from "./term.js";
import type { TermIndex } from "./term-index.js";

/** Called by `(name! ...)` in a template, with sequences spliced into its arguments. */
export type OutputFunction = (...items: Expr[]) => Expr;

/** Appends to `output` what a template stands for, just after its pattern has matched `input`. */
type Fill = (input: Term, output: Term[]) => void;

export interface TemplateScope {
  pattern: Matcher;
  index: TermIndex;
  functions: Map<string, OutputFunction>;
}

export function compileTemplate(source: Expr, scope: TemplateScope): (input: Term) => Term {
  const fills = [compileItem(source, scope)];
  return (input) => {
    const output = fillAll(fills, input);
    if (output.length === 1) return output[0];
    throw new PurportError(`its template gave ${output.length} items in place of one. Put them in a list.`);
  };
}

function compileItem(source: Expr, scope: TemplateScope): Fill {
  if (typeof source === "string") {
    if (source === "0") return (input, output) => output.push(input);
    if (/^\d+(\.\d+)*$|^\d+(\.\d+)+\+$/.test(source)) return compilePath(source, scope.pattern);
    const text = source.replace(/^\\(?=.)/, "");
    let atom: Term | undefined;
    return (_, output) => {
      atom ??= scope.index.atom(text);
      scope.index.alarms.meet(atom.key);
      output.push(atom);
    };
  }
  const [head, ...rest] = source;
  if (typeof head === "string" && /^[^\\].*!$/.test(head)) return compileCall(head.slice(0, -1), rest, scope);
  const fills = source.map((item) => compileItem(item, scope));
  return (input, output) => output.push(scope.index.list(fillAll(fills, input)));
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
  return (input, output) => output.push(scope.index.toTerm(call(...fillAll(fills, input).map((arg) => arg.expr))));
}

/** A path first follows the pattern's own lists, then counts into whatever a variable matched. */
function compilePath(path: string, pattern: Matcher): Fill {
  const steps = path.split(".").map((step) => Number.parseInt(step, 10) - 1);
  const toEnd = path.endsWith("+");
  const slots: Slot[] = [];
  for (let list = pattern.slots; list && steps.length > 0; list = slots[slots.length - 1].matcher.slots) {
    const slot = list[steps.shift() as number];
    if (!slot) throw new PurportError(`the pattern has no element ${path}. Write \\${path} for the number itself.`);
    slots.push(slot);
  }
  const last = slots.pop();
  const place = steps.pop();
  return (input, output) => {
    let items = input.items as Term[];
    for (const slot of slots) items = items[slot.start].items as Term[];
    if (place === undefined) {
      const { start, end } = last as Slot;
      for (let at = start; at < (toEnd ? items.length : end); at++) output.push(items[at]);
      return;
    }
    const matched = last ? items.slice(last.start, last.end) : [input];
    if (matched.length === 0) return;
    const start = last && last.max > 1 ? matched : matched[0].items;
    const list = steps.reduce((inner, step) => inner?.[step]?.items, start);
    if (!list || (!toEnd && !list[place])) {
      throw new PurportError(`${path} names nothing in ${formatBrackets(input.expr).slice(0, 60)}.`);
    }
    for (const item of list.slice(place, toEnd ? undefined : place + 1)) output.push(item);
  };
}
