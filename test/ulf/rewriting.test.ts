import { describe, expect, test } from "vitest";
import { checkUlf, expandMacros, formatUlf, parseUlf, readGold, toGoldDialect } from "../../src/ulf/index.js";
import { DATA, describeWithData } from "../support/resources.js";

describe("macros", () => {
  test.each([
    ["(sub what.pro (she.pro ((past see.v) *h)))", "(she.pro ((past see.v) what.pro))"],
    ["(sub a.pro (f.v *h (sub (in.p *h) (g.v *h))))", "(f.v a.pro (g.v (in.p a.pro)))"],
    ["(rep (see.v *p now.adv-e) it.pro)", "(see.v it.pro now.adv-e)"],
    ["(n+preds cup.n (on.p it.pro) red.a)", "(:l x1 ((x1 cup.n) and.cc (x1 (on.p it.pro)) (x1 red.a)))"],
    ["(np+preds | Ann| tall.a)", "(the.d (:l x1 ((x1 (= | Ann|)) and.cc (x1 tall.a))))"],
    ["(n+post walk.n (to.p-arg it.pro) long.a)", "(:l x1 ((x1 (walk.n (to.p-arg it.pro))) and.cc (x1 long.a)))"],
    ["(n+post walk.n today.adv-e)", "(walk.n today.adv-e)"],
    [
      "(n+preds cup.n (sub tht.rel (i.pro ((past drop.v) *h))))",
      "(:l x1 ((x1 cup.n) and.cc (x1 (:l x2 (i.pro ((past drop.v) x2))))))",
    ],
    [
      "(n+preds cook.n (who.rel (past leave.v)))",
      "(:l x1 ((x1 cook.n) and.cc (x1 (:l x2 ((x2 person.n) and.cc (x2 (past leave.v)))))))",
    ],
    [
      "(n+preds hut.n ((the.d (n+preds roof.n (of.p which.rel))) (past fall.v)))",
      "(:l x2 ((x2 hut.n) and.cc (x2 (:l x3 ((the.d (:l x1 ((x1 roof.n) and.cc (x1 (of.p x3))))) (past fall.v))))))",
    ],
    ["((| Ann| 's~2) (son-of.n *s))", "(the.d (son-of.n | Ann|))"],
    ["(((my.d (son-of.n *s)) 's) (wife-of.n *s))", "(the.d (wife-of.n (the.d (son-of.n me.pro))))"],
    ["(my.d~1 cup.n~2)", "(the.d (:l x1 ((x1 cup.n~2) and.cc (x1 (poss-by me.pro~1)))))"],
    ["mine.a", "(poss-by i.pro)"],
    ["(five.d twenty-one.d |1,200.D| the.d)", "((nquan (= 5)) (nquan (= 21)) (nquan (= 1200)) the.d)"],
    ['(|"| (yes.yn (qt-attr (he.pro ((past say.v) *qt)))) |"|)', '(he.pro ((past say.v) (|"| yes.yn |"|)))'],
    ["(n+preds x1 red.a)", "(:l x2 ((x2 x1) and.cc (x2 red.a)))"],
    ["(sub.n (rep.n *ref))", "(sub.n (rep.n *ref))"],
    ["(sub a.pro)", "(sub a.pro)"],
  ])("%s", (text, expanded) => expect(expandMacros(parseUlf(text))).toEqual(parseUlf(expanded)));

  test("a form that doubles at each level is refused", () => {
    const bomb = `${"(sub ".repeat(60)}x.pro${" (*h *h))".repeat(60)}`;
    expect(() => expandMacros(parseUlf(bomb))).toThrow("more than 100000 atoms");
  });
});

describe("other dialects become gold", () => {
  test.each([
    ["({you}.pro ((pres see.v) |Tom|))", "(you.pro ((pres see.v) | Tom|))"],
    ["(the.d (old.a (stone.n wall.n)))", "(the.d ((mod-n old.a) ((mod-n stone.n) wall.n)))"],
    ["(a.d (|Friday| night.n))", "(a.d ((mod-n | Friday.N|) night.n))"],
    ["(dark.a red.a)", "((mod-a dark.a) red.a)"],
    ["(THE.D~1 (MOD-N OLD.A~2) WALL.N~3)", "(the.d ((mod-n old.a) wall.n))"],
    ["((it.pro ((fin would.aux) (run.v fast.adv))) |.|)", "(it.pro ((pres would.aux-s) (run.v fast.adv-a)))"],
    ["((pres have.aux) not ((perf see.v) it.pro))", "((pres perf) not (see.v it.pro))"],
    ["((pres may.aux) (have.aux ((perf be.aux) (prog swim.v))))", "((pres may.aux-s) (perf (prog swim.v)))"],
    ["((past be.aux) ((pasv see.v) (by.p-arg her.pro)))", "((past (pasv see.v)) (by.p-arg her.pro))"],
    ["((past be.aux) it.pro (pasv see.v))", "((past be.aux-v) it.pro (pasv see.v))"],
    ["(({you}.pro (shut.v it.pro)) |.|)", "((you.pro ((pres shut.v) it.pro)) !)"],
  ])("%s", (text, gold) => expect(formatUlf(toGoldDialect(parseUlf(text)))).toBe(gold));
});

describeWithData("on the well-typed ULFs of gold train", () => {
  const wellTyped = async () =>
    (await readGold(DATA, "train")).map(({ ulf }) => ulf).filter((u) => !checkUlf(u).length);

  test("respelling changes nothing", async () => {
    const ulfs = await wellTyped();
    expect(ulfs.map(toGoldDialect)).toEqual(ulfs);
  });

  test("expansion leaves no macro, hole or relative pronoun", async () => {
    const left = /[( ](?:sub|rep|qt-attr|np?\+preds|n\+post|'s|\*h|\*p|\*qt|\w+\.rel)[ )]/;
    expect((await wellTyped()).map((ulf) => formatUlf(expandMacros(ulf))).filter((text) => left.test(text))).toEqual(
      [],
    );
  });
});
