import { describe, expect, test } from "vitest";
import { formatBrackets, parseBrackets } from "../../src/syntax/brackets.js";
import { failedExamples, parseRules, Transducer } from "../../src/ulf/tt/index.js";

const read = (text) => parseBrackets(text)[0].value;
const compile = (text, options) => new Transducer([parseRules(text, "my.tt")], options);
const rewrite = (rules, input, options) => formatBrackets(compile(rules, options).rewrite(read(input)));
const rule = (pattern, template, name = "r") => `rule ${name}\n  match ${pattern}\n  make ${template}\n`;

const DECLARATIONS = `
isa NOUN NN NNS PROPER
isa PROPER NNP NOUN
isa SHORT NN a
pred digits /^\\d+$/
pred deep x (0 !deep 0)
`;

describe("patterns", () => {
  test.each([
    ["(a b)", "(a b)", true],
    ["(a b)", "(a b c)", false],
    ["(a (b))", "(a b)", false],
    ["()", "()", true],
    ["(! ? * + .)", "(! ? * + .)", true],
    ["(!atom !list !expr)", "(a () (b))", true],
    ["(!atom)", "((a))", false],
    ["(a ?list b)", "(a b)", true],
    ["(a ?list b)", "(a (x) (x) b)", false],
    ["(+atom)", "()", false],
    ["(a 2 b)", "(a x (y) b)", true],
    ["(a 2 b)", "(a x y z b)", false],
    ["(a 0)", "(a x y z)", true],
    ["(.NOUN .NOUN .NOUN)", "(NOUN NNS NNP)", true],
    ["(.PROPER .SHORT)", "(NN NN)", true],
    ["(.NOUN)", "((NN))", false],
    ["(.NN)", "(NN)", false],
    ["({NOUN,b} {NOUN,b})", "(NNP b)", true],
    ["(![NOUN,VP] !not-[NOUN])", "((NNS dogs) (VP))", true],
    ["(!not-[NOUN])", "((NNS dogs))", false],
    ["(+digits)", "(1 22)", true],
    ["(+digits)", "(1 x)", false],
    ["(!deep)", "((a (b (x))))", true],
    ["(!deep)", "((a (b (y))))", false],
    ["(\\*h \\0)", "(*h 0)", true],
  ])("%s on %s: %s", (pattern, input, matches) => {
    const found = rewrite(DECLARATIONS + rule(`(T ${pattern})`, "yes"), `(T ${input})`);
    expect(found === "yes").toBe(matches);
  });

  test.each([
    ["(*expr b *expr)", "(a b c b d)", "((a) (b) (c b d))"],
    ["(+atom +atom 0)", "(a b c)", "((a) (b) (c))"],
    ["(?atom *atom ?list)", "(a b)", "(() (a b) ())"],
  ])("%s is lazy on %s", (pattern, input, slots) => {
    expect(rewrite(rule(`(T ${pattern})`, "((2.1) (2.2) (2.3))"), `(T ${input})`)).toBe(slots);
  });
});

describe("templates", () => {
  test.each([
    [
      "(T !list (PRT (!atom !atom)) *expr)",
      "(U 2 4 (ADVP 3.2))",
      "(T (V sat) (PRT (RP down)) x y)",
      "(U (V sat) x y (ADVP (RP down)))",
    ],
    ["(T 0 end)", "(U 2 2)", "(T end)", "(U)"],
    ["(T !list)", "(U 2.2.1 2.2+)", "(T (a (b c) d))", "(U b (b c) d)"],
    ["(T +list)", "(U 2.2.1)", "(T (a) (b))", "(U b)"],
    ["(T ?list)", "(U 2.1)", "(T)", "(U)"],
    ["(T !list)", "(U 2.10 2.1)", "(T (a b c d e f g h i j))", "(U j a)"],
    ["(T !atom)", "(U \\3 *h (! a) 's)", "(T a)", "(U 3 *h (! a) 's)"],
    [
      "(T 0)",
      "(U (join! _ '2) (upper! (concat! 2 '(x))) (lower! A) (remove! p$ 2))",
      "(T give up)",
      "(U give_up GIVEUPX a giveu)",
    ],
  ])("%s to %s", (pattern, template, input, output) => {
    expect(rewrite(rule(pattern, template), input)).toBe(output);
  });

  test("0 is the whole input, and predicates and functions can be code", () => {
    const options = {
      predicates: { pair: (item) => Array.isArray(item) && item.length === 2 },
      functions: { reversed: (list) => list.toReversed() },
    };
    expect(rewrite(rule("(T +pair)", "(reversed! '0)"), "(T (a b) (c d))", options)).toBe("((c d) (a b) T)");
  });
});

describe("order", () => {
  test("each rule passes over the whole tree once, before the next", () => {
    expect(rewrite(rule("b", "c") + rule("a", "b"), "(a (b a))")).toBe("(b (c b))");
  });

  test("a rule repeats at a node until nothing changes, and its first case that matches is used", () => {
    const rules = `${rule("(0 x 0)", "(1 3)")}  match (!atom 0)\n  make 0`;
    expect(rewrite(rules, "(x a x (x b))")).toBe("(a (b))");
  });

  test("bottom-up takes the children first", () => {
    const unwrap = rule("(W !atom)", "2");
    expect(rewrite(unwrap, "(W (W a))")).toBe("(W a)");
    expect(rewrite(`${unwrap}  order bottom-up`, "(W (W a))")).toBe("a");
  });

  test("the trace has each change, and the input is left alone", () => {
    const [input, steps] = [["S", ["a"]], []];
    compile(rule("(a)", "(b)", "first") + rule("b", "c", "second")).rewrite(input, (step) => steps.push(step));
    expect(steps).toEqual([
      { rule: "first", before: ["a"], after: ["b"] },
      { rule: "second", before: "b", after: "c" },
    ]);
    expect(input).toEqual(["S", ["a"]]);
  });

  test("hundreds of rules each fire in turn", () => {
    const rules = Array.from({ length: 300 }, (_, at) => rule(`(a${at} 0)`, `(a${at + 1} 2)`)).join("");
    expect(rewrite(rules, "(S (a0 x) (a200 y))")).toBe("(S (a300 x) (a300 y))");
  });
});

describe("faults", () => {
  test.each([
    ["at one node", "(a !expr)", "(a (2))"],
    ["downwards", "(a !expr)", "(b 0)"],
    ["by doubling", "(a 0)", "(a 2 2)"],
  ])("a rule that loops %s is named", (_, pattern, template) => {
    expect(() => rewrite(rule("q", "r", "fine") + rule(pattern, template, "grow"), "(a x)")).toThrow(
      /^rule grow \(my.tt:4\) failed: it(,| loops)/,
    );
  });

  test("the step limit can be set", () => {
    expect(rewrite(rule("a", "b"), "(a a)", { stepLimit: 2 })).toBe("(b b)");
    expect(() => rewrite(rule("a", "b"), "(a a a)", { stepLimit: 2 })).toThrow("after 2 steps");
  });

  test.each([
    ["(T 0)", "2", "gave 2 items in place of one"],
    ["(T !atom 0)", "(2.1)", "2.1 names nothing in (T a b)"],
    ["(T 0)", "(remove! [ 2)", "[ is not a regular expression"],
  ])("%s to %s fails as it runs", (pattern, template, message) => {
    expect(() => rewrite(rule(pattern, template), "(T a b)")).toThrow(message);
  });

  test.each([
    [rule("(*h)", "a"), 'my.tt:1: in r, no predicate is named "h"'],
    [rule("(a)", "(2)"), "my.tt:1: in r, the pattern has no element 2"],
    [rule("(a)", "(f! 1)"), 'my.tt:1: in r, no function is named "f!"'],
    [rule("*atom", "a"), "belongs inside a list"],
    [rule("(a", "a"), 'my.tt:2: what starts here lacks 1 ")"'],
    [rule("a b", "a"), 'my.tt:2: "match" takes one expression, found 2'],
    ["rule r\n  match a", 'my.tt:2: "match" needs a "make" line'],
    ["rule r: nothing", "my.tt:1: rule r has no pattern"],
    ["\nrules r", "my.tt:2: expected isa, pred or rule"],
    ["pred p /(/", "my.tt:1: Invalid regular expression"],
    ["pred p a\npred p b", "my.tt:2: predicate p is defined twice"],
    ["pred atom a", "my.tt:1: predicate atom is built in"],
  ])("%j is refused", (text, message) => {
    expect(() => compile(text)).toThrow(message);
  });

  test("an example fails if its result differs or its rule does not fire", () => {
    const examples = ["(a)\n gives (b)", "(a)\n gives (c)", "(b)\n gives (b)"].map((each) => ` given ${each}\n`);
    expect(failedExamples(compile(rule("a", "b") + examples.join(""))).map((error) => error.problem)).toEqual([
      "in r, (a) gives (b), not (c).",
      "r does not fire on its example (b).",
    ]);
  });
});
