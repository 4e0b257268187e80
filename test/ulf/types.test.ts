import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/random.js";
import { checkUlf, formatUlf, parseUlf, readGold } from "../../src/ulf/index.js";
import { DATA, describeWithData } from "../support/resources.js";
import { MUTATIONS, mutate } from "./mutations.mjs";

test.each([
  "((the.d tenant.n) ((past do.aux-s) not (sign.v (the.d lease.n))))",
  "(| Ann~1| (past leave.v~2))",
  "(({you}.pro ((pres be.v) quiet.a)) !)",
  "((the.d sub.n) ((past ask.v) (the.d rep.n) (about.p-arg (the.d past.n))))",
  "((sub what.pro ((pres be.v) that.pro (= *h))) ?)",
  "((sub (in.p (which.d box.n)) ((past do.aux-s) it.pro (lie.v (adv-e *h)))) ?)",
  "(it.pro ((pres may.aux-s) (perf (prog (pasv watch.v)))))",
  "((the.d (n+preds cook.n (((who.rel 's) van.n) (past stall.v)))) (past swear.v))",
  "(it-extra.pro (((pres be.v) odd.a) (that (she.pro (past leave.v)))))",
  "(it-cleft.pro (((past be.v) (= | Ann|)) (who.rel (past call.v))))",
  "(we.pro (((past wash.v) and.cc (past dry.v)) ((k (plur cup.n)) (k (plur pan.n)) and.cc it.pro)))",
  "(i.pro ((pres know.v) (ans-to (sub how.pq (to (swim.v *h))))))",
  "(rep (((a.d (n+preds man.n *p)) (past come.v)) (if.ps (it.pro (past rain.v)))) (from.p | Oslo|))",
  '(|"| (yes.yn (qt-attr (he.pro ((past say.v) *qt))) (voc | Ann|)) |"|)',
  '(it.pro ((past cost.v) (ds currency "$5")))',
  "(multi-sent (pu (very.mod-a good.a)) (it.pro (pres work.v)))",
])("%s is well typed", (text) => expect(checkUlf(parseUlf(text))).toEqual([]));

describe("one fault gives one error, at its subform", () => {
  test.each([
    ["((the.d big.a) (past run.v))", "(the.d big.a)", "one noun predicate after a determiner"],
    ["((the.d (big.a dog.n)) (past run.v))", "(big.a dog.n)", "mod-n"],
    ["((the.d (cup.n (on.p it.pro))) (past fall.v))", "(cup.n (on.p it.pro))", "n+preds"],
    ["((k (plur (plur cat.n))) (pres purr.v))", "(plur (plur cat.n))", "one singular noun"],
    ["(rain.n (past fall.v))", "(rain.n (past fall.v))", "a term as the subject"],
    ["(i.pro ((past eat.v) rice.n))", "((past eat.v) rice.n)", "determiner, or k"],
    ["(i.pro ((pres want.v) go.v))", "((pres want.v) go.v)", "to or ka"],
    ["(i.pro ((pres want.v) (to (past go.v))))", "(to (past go.v))", "untensed verb phrase"],
    ["(i.pro ((pres be.v) (a.d cook.n)))", "((pres be.v) (a.d cook.n))", "(= TERM)"],
    ["(i.pro ((past say.v) (it.pro (past go.v))))", "((past say.v) (it.pro (past go.v)))", "Reify"],
    ["(i.pro ((pres can.aux-v) (pres go.v)))", "((pres can.aux-v) (pres go.v))", "one tense in a clause"],
    ["(i.pro ((pres prog) (perf go.v)))", "((pres prog) (perf go.v))", "modal, perf, prog, pasv"],
    ["(i.pro (past (see.v it.pro)))", "(past (see.v it.pro))", "wraps that word alone"],
    ["(i.pro ((past go.v) (very.mod-a fast.adv-a)))", "(very.mod-a fast.adv-a)", "Modify first"],
    ["(i.pro (((past give.v) her.pro) it.pro))", "(i.pro (((past give.v) her.pro) it.pro))", "verb's own list"],
    ["(i.pro go.v)", "(i.pro go.v)", "a tensed sentence, but found an untensed"],
    ["(i.pro ((past see.v) *h))", "*h", "unbound"],
    ["(sub it.pro (i.pro (past go.v)))", "(sub it.pro (i.pro (past go.v)))", "the hole *h"],
    ["(sub red.a (*h (past go.v)))", "(*h (past go.v))", "a subject and its verb phrase"],
    ["(sub it.pro)", "(sub it.pro)", "two operands"],
    ["(who.rel (past go.v))", "(who.rel (past go.v))", "found a relative clause"],
    ["(pu (of.p which.rel))", "(pu (of.p which.rel))", ".rel pronoun"],
    ["((i.pro) (past go.v))", "(i.pro)", "two or more elements"],
    ["(i.pro (past go))", "go", "a word with a tag"],
    ["(i.pro (past constructor))", "constructor", "a word with a tag"],
    ["(i.pro ((pres can.aux) go.v))", "can.aux", ".aux-s or .aux-v"],
    ["((i.pro (past go.v)) |.|)", "|.|", "no commas or periods"],
    ["(i.pro ((past pay.v) (ds currency 5)))", "(ds currency 5)", "a kind and a string"],
  ])("%s", (text, subform, expected) => {
    const ulf = parseUlf(text);
    const errors = checkUlf(ulf);
    expect(errors).toMatchObject([{ subform: parseUlf(subform), message: expect.stringContaining(expected) }]);
    expect(formatUlf(errors[0].path.reduce((form, at) => form[at], ulf))).toBe(subform);
  });
});

test("separate faults are all reported", () => {
  const errors = checkUlf(parseUlf("((the.d big.a) ((past see.v) (k it.pro)))"));
  expect(errors.map(({ path }) => path)).toEqual([[0], [1, 1]]);
});

describeWithData("gold", () => {
  const isWellTyped = (ulf) => checkUlf(ulf).length === 0;
  const train = async () => (await readGold(DATA, "train")).map(({ ulf }) => ulf);
  const share = (ulfs) => ulfs.filter(isWellTyped).length / ulfs.length;

  test("93% of train is accepted", async () => expect(share(await train())).toBeGreaterThan(0.93));

  test("93% of its mutations are rejected", async () => {
    const random = seededRandom(1);
    const ulfs = (await train()).filter(isWellTyped);
    const mutants = Object.keys(MUTATIONS).flatMap((kind) => ulfs.map((ulf) => mutate(ulf, kind, random)));
    expect(1 - share(mutants.filter(Boolean))).toBeGreaterThan(0.93);
  });
});
