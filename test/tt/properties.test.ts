// The compiled, indexed transducer against a slow and obvious one.
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatBrackets } from "../../src/syntax/brackets.js";
import { parseRules, Transducer } from "../../src/ulf/tt/index.js";

const DECLARATIONS = "isa F a G\nisa G b\npred holds-c c (0 !holds-c 0)\n";
const holdsC = (item) => (Array.isArray(item) ? item.some(holdsC) : item === "c");
const PREDICATES = {
  expr: () => true,
  atom: (item) => !Array.isArray(item),
  list: Array.isArray,
  "[a]": (item) => Array.isArray(item) && item[0] === "a",
  "not-[F]": (item) => !(Array.isArray(item) && ["a", "b"].includes(item[0])),
  "holds-c": holdsC,
};
const COUNTS = { "!": [1, 1], "?": [0, 1], "*": [0, Infinity], "+": [1, Infinity] };

/** How many items an element takes, and what it asks of each. */
function meaningOf(element) {
  if (Array.isArray(element)) return [1, 1, (item) => Array.isArray(item) && slotsOf(element, item) !== undefined];
  if (/^\d$/.test(element)) return [0, Number(element) || Infinity, () => true];
  if (element[0] in COUNTS) return [...COUNTS[element[0]], PREDICATES[element.slice(1)]];
  return [1, 1, (item) => (element === ".F" ? ["a", "b"].includes(item) : item === element)];
}

function slotsOf(pattern, items) {
  if (pattern.length === 0) return items.length === 0 ? [] : undefined;
  const [min, max, passes] = meaningOf(pattern[0]);
  for (let count = min; count <= Math.min(max, items.length); count++) {
    const taken = items.slice(0, count);
    const rest = taken.every((item) => passes(item)) ? slotsOf(pattern.slice(1), items.slice(count)) : undefined;
    if (rest) return [taken, ...rest];
  }
}

function pass(expr, rule) {
  if (!Array.isArray(expr)) return expr;
  const settle = (list) => {
    const slots = slotsOf(rule.pattern, list);
    const next = slots ? rule.template.flatMap((item) => slots[item - 1] ?? [item]) : list;
    return formatBrackets(next) === formatBrackets(list) ? list : settle(next);
  };
  const inside = (list) => list.map((item) => pass(item, rule));
  return rule.bottomUp ? settle(inside(expr)) : inside(settle(expr));
}

const nested = (leaf) =>
  fc.letrec((tie) => ({
    item: fc.oneof({ maxDepth: 2 }, leaf, leaf, tie("list")),
    list: fc.array(tie("item"), { maxLength: 4 }),
  })).list;
const variables = Object.keys(COUNTS).flatMap((sign) => Object.keys(PREDICATES).map((name) => sign + name));
const element = fc.oneof(fc.constantFrom("a", "b", "c", ".F", "0", "0", "2"), fc.constantFrom(...variables));

/** A rule keeps some of its slots, in order, so it cannot loop; and it may turn a first c into a. */
const rules = fc.tuple(nested(element), fc.nat(), fc.boolean()).map(([pattern, kept, bottomUp]) => ({
  pattern,
  template: pattern.flatMap((each, at) => ((kept >> at) & 1 ? [`${at + 1}`] : at === 0 && each === "c" ? ["a"] : [])),
  bottomUp,
}));

test("any rules give what the obvious interpreter gives", () => {
  let changed = 0;
  const inputs = fc.array(nested(fc.constantFrom("a", "b", "c", "x")), { minLength: 5 });
  const agrees = fc.property(fc.array(rules, { minLength: 1, maxLength: 4 }), inputs, (list, exprs) => {
    const texts = list.map(({ pattern, template, bottomUp }) => {
      const order = bottomUp ? "bottom-up" : "top-down";
      return `rule r\n order ${order}\n match ${formatBrackets(pattern)}\n make ${formatBrackets(template)}\n`;
    });
    const transducer = new Transducer([parseRules(DECLARATIONS + texts.join(""))]);
    for (const expr of exprs) {
      const expected = list.reduce(pass, expr);
      expect(transducer.rewrite(expr)).toEqual(expected);
      if (formatBrackets(expected) !== formatBrackets(expr)) changed++;
    }
  });
  fc.assert(agrees, { seed: 7, numRuns: 1000 });
  expect(changed).toBeGreaterThan(500);
});
