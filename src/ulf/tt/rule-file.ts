import { InputError } from "../../errors.js";
import { type Expr, parseBrackets } from "../../syntax/brackets.js";

/** Where a declaration was written. */
export interface Place {
  source: string;
  line: number;
}

export interface Rule extends Place {
  name: string;
  purpose: string;
  /** At each node, the first case whose pattern matches is used. */
  cases: { pattern: Expr; template: Expr }[];
  bottomUp: boolean;
  /** Words for the program that runs the rule. They mean nothing to TT itself. */
  tags: string[];
  examples: { given: string; gives: string }[];
}

export interface RuleFile {
  /** ISA declarations: each links its members to a feature. */
  features: { name: string; members: string[] }[];
  predicates: (Place & { name: string; definition: RegExp | Expr[] })[];
  rules: Rule[];
}

/** A keyword and the text after it, continuation lines included. */
interface Field extends Place {
  keyword: string;
  text: string;
}

const DECLARATION = /^(isa|pred|rule)\s/;
const RULE_FIELD = /^\s*(match|make|given|gives|order|tags)\s/;

/** Reads the text of a `.tt` file. docs/tt.md describes the format. */
export function parseRules(text: string, source = "rules"): RuleFile {
  const file: RuleFile = { features: [], predicates: [], rules: [] };
  for (const [head, ...fields] of declarations(text, source)) {
    if (head.keyword === "rule") {
      file.rules.push(toRule(head, fields));
      continue;
    }
    const [, name, body] = /^\s*([^\s()]+)\s+(\S.*?)\s*$/s.exec(head.text) ?? [];
    if (!body) fail(head, `expected a name and a definition after "${head.keyword}".`);
    if (head.keyword === "isa") file.features.push({ name, members: body.split(/\s+/) });
    else file.predicates.push({ source, line: head.line, name, definition: toDefinition({ ...head, text: body }) });
  }
  return file;
}

function declarations(text: string, source: string): Field[][] {
  const found: Field[][] = [];
  for (const [index, line] of text
    .replace(/^\ufeff/, "")
    .split(/\r\n?|\n/)
    .entries()) {
    if (/^\s*(;|$)/.test(line)) continue;
    const place = { source, line: index + 1 };
    const fields = found.at(-1);
    const start = DECLARATION.exec(line) ?? (fields?.[0].keyword === "rule" ? RULE_FIELD.exec(line) : null);
    if (start) {
      const field = { ...place, keyword: start[1], text: line.slice(start[0].length) };
      if (DECLARATION.test(line)) found.push([field]);
      else fields?.push(field);
    } else if (fields && /^\s/.test(line)) fields[fields.length - 1].text += `\n${line}`;
    else fail(place, `expected isa, pred or rule, found "${line.trim().slice(0, 30)}". Start a comment with ";".`);
  }
  return found;
}

function toRule(head: Field, fields: Field[]): Rule {
  const [, name, purpose = ""] = /^\s*([^\s:]+)\s*(?::(.*))?$/s.exec(head.text) ?? [];
  if (!name) fail(head, 'expected "rule NAME: purpose", with "match" and "make" lines below it.');
  const order = fields.find((field) => field.keyword === "order");
  if (order && !/^(top-down|bottom-up)$/.test(order.text.trim())) fail(order, "the order is top-down or bottom-up.");
  const cases = pairs(fields, "match", "make").map(([match, make]) => ({ pattern: one(match), template: one(make) }));
  if (cases.length === 0) fail(head, `rule ${name} has no pattern. Add a "match" line and a "make" line.`);
  return {
    source: head.source,
    line: head.line,
    name,
    purpose: oneLine(purpose),
    cases,
    bottomUp: order?.text.trim() === "bottom-up",
    tags: fields.flatMap(({ keyword, text }) => (keyword === "tags" ? text.trim().split(/\s+/) : [])),
    examples: pairs(fields, "given", "gives").map(([a, b]) => ({ given: oneLine(a.text), gives: oneLine(b.text) })),
  };
}

function pairs(fields: Field[], first: string, second: string): [Field, Field][] {
  return fields.flatMap((field, at): [Field, Field][] => {
    if (field.keyword === second && fields[at - 1]?.keyword !== first)
      fail(field, `"${second}" must follow "${first}".`);
    if (field.keyword !== first) return [];
    if (fields[at + 1]?.keyword !== second) fail(field, `"${first}" needs a "${second}" line after it.`);
    return [[field, fields[at + 1]]];
  });
}

function toDefinition(field: Field): RegExp | Expr[] {
  const [, expression, flags] = /^\/(.+)\/([iu]*)$/.exec(field.text) ?? [];
  if (!expression) return expressions(field);
  try {
    return new RegExp(expression, flags);
  } catch (error) {
    return fail(field, `${(error as SyntaxError).message}.`);
  }
}

function expressions({ text, source, line }: Field): Expr[] {
  return parseBrackets(text, source, line).map(({ value }) => value);
}

function one(field: Field): Expr {
  const found = expressions(field);
  if (found.length !== 1)
    fail(field, `"${field.keyword}" takes one expression, found ${found.length}. Check its brackets.`);
  return found[0];
}

function oneLine(text: string): string {
  return text.trim().replace(/\s*\n\s*/g, " ");
}

export function fail({ source, line }: Place, problem: string): never {
  throw new InputError(source, line, problem);
}
