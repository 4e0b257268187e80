/**
 * The one-line filter, compiled to functions. Its logic has three values, as SQL's has: a test of an attribute that
 * is missing is unknown, and so is its negation. Most of the corpus is only partly annotated, and `not factual > 0`
 * must not find what nobody judged.
 */
import { PurportError } from "../errors.js";
import { type Field, findField, splitLink } from "./fields.js";
import { ANY, ARGUMENT, type Item, kindOfItem, LINKS, type Link, NODE, PREDICATE } from "./links.js";
import { unknownName } from "./suggest.js";
import { OPERATORS, Tokens } from "./tokens.js";

type Truth = boolean | undefined;

export interface Condition {
  test(item: Item): Truth;
  /** The kinds of item for which it can be true. */
  kinds: number;
  /** Whether it is unknown for other kinds, rather than false. */
  isUnknownElsewhere?: boolean;
  /** Whether it looks at the edge from an argument's predicate. */
  onEdge?: boolean;
  /** The attributes that it compares, as columns: `factual`, `subject.volition`. */
  graded: string[];
}

const MAX_DEPTH = 100;

/** `attributes` are those that the input has. */
export function compileFilter(filter: string, attributes: readonly string[]): Condition {
  const tokens = new Tokens(filter);
  const condition = new FilterParser(tokens, attributes).alternatives();
  if (!tokens.atEnd) tokens.fail("a condition");
  return condition;
}

class FilterParser {
  private depth = 0;

  constructor(
    private readonly tokens: Tokens,
    private readonly attributes: readonly string[],
  ) {}

  /** alternatives = conjunction {"or" conjunction} */
  alternatives(): Condition {
    const parts = [this.conjunction()];
    while (this.tokens.take("or")) parts.push(this.conjunction());
    return combine(parts, true);
  }

  /** conjunction = condition {["and"] condition} */
  private conjunction(): Condition {
    const { tokens } = this;
    const parts = [this.condition()];
    while (!tokens.atEnd && !tokens.sees("or") && !tokens.sees(")")) {
      tokens.take("and");
      parts.push(this.condition());
    }
    const all = combine(parts, false);
    if (all.kinds) return all;
    throw new PurportError(
      "This asks one thing to be both a predicate and an argument. Put the argument's conditions in subject(…), " +
        "object(…) or arg(…), as in: factual < 0 and subject(volition > 0)",
    );
  }

  /** condition = "not" condition | "(" alternatives ")" | named */
  private condition(): Condition {
    if (++this.depth > MAX_DEPTH) throw new PurportError(`The filter is nested over ${MAX_DEPTH} deep. Simplify it.`);
    let condition: Condition;
    if (this.tokens.take("not")) condition = negate(this.condition());
    else if (this.tokens.take("(")) condition = this.closed(this.alternatives());
    else condition = this.named(this.tokens.takeText("a condition"));
    this.depth--;
    return condition;
  }

  /** named = "has" "(" field ")" | link "." named | link ["(" [alternatives] ")"] | flag | field operator values */
  private named(name: string): Condition {
    const { tokens } = this;
    if (name === "has" && tokens.take("(")) {
      const { read, kinds, onEdge } = findField(tokens.takeText("an attribute"), this.attributes);
      const test = (item: Item) => (kindOfItem(item) & kinds ? read(item) !== undefined : undefined);
      return this.closed({ test, kinds, onEdge, isUnknownElsewhere: true, graded: [] });
    }
    const [linkName, rest] = splitLink(name) ?? [];
    if (linkName && rest) return through(linkName, this.named(rest));
    if (LINKS.has(name) && !OPERATORS.some((operator) => tokens.sees(operator))) {
      if (!tokens.take("(")) return through(name, ANYTHING);
      return through(name, this.closed(tokens.sees(")") ? ANYTHING : this.alternatives()));
    }
    if (LINKS.has(name)) {
      throw new PurportError(`${name} leads to a node or word, and has no value. Name a field: ${name}.lemma`);
    }

    const field = findField(name, this.attributes);
    const { read, kinds, onEdge } = field;
    const test = field.type === "flag" ? (item: Item) => read(item) as boolean : this.comparison(name, field);
    return { test, kinds, onEdge, isUnknownElsewhere: field.isGraded, graded: field.isGraded ? [name] : [] };
  }

  private comparison(name: string, field: Field): Condition["test"] {
    const { tokens } = this;
    const allowed = OPERATORS.filter((sign) => (field.type === "number" ? !sign.includes("~") : !/[<>]/.test(sign)));
    const operator = tokens.take(...allowed) ?? tokens.fail(`one of ${allowed.join(" ")}`);
    if (field.type === "number") {
      if (!/^[-+−]?(\d+\.?\d*|\.\d+)$/.test(tokens.peek() ?? "")) tokens.fail("a number");
      return numberTest(field, COMPARISONS[operator], Number(tokens.takeText("a number").replace("−", "-")));
    }
    const values = [tokens.takeText("a value")];
    while (tokens.take("|", ",")) values.push(tokens.takeText("a value"));
    const fits = operator.includes("~") ? patternTest(values.join("|")) : equalityTest(name, field, values);
    const wanted = !operator.startsWith("!");
    const { read, spellings } = field;
    return (item) => {
      const value = read(item) as string | undefined;
      return value === undefined ? undefined : (spellings ? spellings(item).some(fits) : fits(value)) === wanted;
    };
  }

  private closed(condition: Condition): Condition {
    if (!this.tokens.take(")")) this.tokens.fail('")"');
    return condition;
  }
}

const ANYTHING: Condition = { test: () => true, kinds: ANY, graded: [] };

const COMPARISONS: Record<string, (value: number, limit: number) => boolean> = {
  "=": (value, limit) => value === limit,
  "!=": (value, limit) => value !== limit,
  "<": (value, limit) => value < limit,
  "<=": (value, limit) => value <= limit,
  ">": (value, limit) => value > limit,
  ">=": (value, limit) => value >= limit,
};

function numberTest({ read }: Field, compare: (typeof COMPARISONS)[string], limit: number): Condition["test"] {
  return (item) => {
    const value = read(item) as number | undefined;
    return value === undefined ? undefined : compare(value, limit);
  };
}

/** Case and the shape of an apostrophe do not count. */
const fold = (text: string) => text.toLowerCase().replaceAll("’", "'");

function equalityTest(name: string, { choices }: Field, values: string[]): (value: string) => boolean {
  const unknown = choices && values.find((value) => !choices.map(fold).includes(fold(value)));
  if (unknown !== undefined) throw unknownName(`value of ${name}`, unknown, choices ?? []);
  const wanted = new Set(values.map(fold));
  return (value) => wanted.has(fold(value));
}

function patternTest(source: string): (value: string) => boolean {
  try {
    const pattern = new RegExp(source, "iu");
    return (value) => pattern.test(value);
  } catch (error) {
    throw new PurportError(`${(error as Error).message}. Correct it, and put it in double quotes.`);
  }
}

/** `decisive` is the value that settles the whole: true for "or", and false for "and". */
function settle<T>(things: readonly T[], truthOf: (thing: T) => Truth, decisive: boolean): Truth {
  let result: Truth = !decisive;
  for (const thing of things) {
    const truth = truthOf(thing);
    if (truth === decisive) return decisive;
    if (truth === undefined) result = undefined;
  }
  return result;
}

function combine(parts: Condition[], isAlternative: boolean): Condition {
  if (parts.length === 1) return parts[0];
  return {
    test: (item) => settle(parts, (part) => part.test(item), isAlternative),
    kinds: parts.map(({ kinds }) => kinds).reduce((all, kinds) => (isAlternative ? all | kinds : all & kinds)),
    onEdge: parts.some(({ onEdge }) => onEdge),
    graded: parts.flatMap(({ graded }) => graded),
  };
}

function negate(condition: Condition): Condition {
  const test = (item: Item) => {
    const truth = condition.test(item);
    return truth === undefined ? undefined : !truth;
  };
  return { ...condition, test, kinds: condition.isUnknownElsewhere ? condition.kinds : ANY };
}

const KIND_NAMES: Record<number, string> = { [PREDICATE]: "predicates", [ARGUMENT]: "arguments", [NODE]: "nodes" };

/** True if some item that the link leads to meets the condition. */
function through(name: string, inner: Condition): Condition {
  const { from, to, follow } = LINKS.get(name) as Link;
  if (!(inner.kinds & to)) {
    throw new PurportError(
      `${name} leads to ${KIND_NAMES[to] ?? "plain words"}, but its condition is about ${KIND_NAMES[inner.kinds]}. ` +
        "Move that condition outside it.",
    );
  }
  return {
    test: (item) => (kindOfItem(item) & from ? settle(follow(item), inner.test, true) : undefined),
    kinds: from,
    isUnknownElsewhere: true,
    onEdge: name === "pred",
    graded: inner.graded.map((column) => `${name}.${column}`),
  };
}
