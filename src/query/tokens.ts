import { PurportError } from "../errors.js";
import { unknownName } from "./suggest.js";

export const OPERATORS = ["=", "!=", "<", "<=", ">", ">=", "~", "!~"];

/** What people type for an operator out of habit. */
const HABITS: Record<string, string> = {
  "&&": "and",
  "&": "and",
  "||": "or",
  "!": "not",
  "<>": "!=",
  "=>": ">=",
  "=<": "<=",
  "=~": "~",
};

const TOKEN = /\s*(?:"([^"]*)"|'([^']*)'|([=<>!~&]+|\|\|)|([()|,])|([^\s()=<>!~&|,"]+)|(\S))/g;

interface Token {
  text: string;
  kind: "quoted" | "sign" | "word";
}

/** A filter's text, read from the left. */
export class Tokens {
  private readonly tokens: Token[] = [];
  private index = 0;

  constructor(filter: string) {
    for (const [, double, single, operator, sign, word, stray] of filter.replace(/[“”]/g, '"').matchAll(TOKEN)) {
      if (stray) throw new PurportError(`The filter has a ${stray} that is never closed. Add the other one.`);
      if (word) this.tokens.push({ text: word, kind: "word" });
      else if (operator ?? sign) this.tokens.push({ text: sign ?? checkOperator(operator), kind: "sign" });
      else this.tokens.push({ text: double ?? single, kind: "quoted" });
    }
  }

  get atEnd(): boolean {
    return this.index === this.tokens.length;
  }

  /** Whether a sign or a keyword comes next. */
  sees(text: string): boolean {
    const token = this.tokens[this.index];
    return token?.kind !== "quoted" && token?.text.toLowerCase() === text;
  }

  /** Takes the first of these signs or keywords that comes next, if one does. */
  take(...texts: string[]): string | undefined {
    const found = texts.find((text) => this.sees(text));
    if (found) this.index++;
    return found;
  }

  /** Takes a word or a quoted text, which must come next. */
  takeText(expected: string): string {
    const token = this.tokens[this.index];
    if (!token || token.kind === "sign") this.fail(expected);
    this.index++;
    return token.text;
  }

  /** The word that comes next, for a message. */
  peek(): string | undefined {
    return this.tokens[this.index]?.text;
  }

  fail(expected: string): never {
    const place = this.index > 0 ? `after "${this.tokens[this.index - 1].text}"` : "at the start";
    const found = this.atEnd ? "the filter ends there" : `found "${this.peek()}"`;
    throw new PurportError(`Expected ${expected} ${place}, but ${found}. See purport query --help`);
  }
}

function checkOperator(operator: string): string {
  if (operator === "==") return "=";
  if (OPERATORS.includes(operator)) return operator;
  throw unknownName("operator", operator, operator in HABITS ? [HABITS[operator]] : OPERATORS);
}
