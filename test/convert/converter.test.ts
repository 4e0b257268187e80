import { readdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scoreUlfs } from "../../src/evaluation/ulf-scores.js";
import { readText } from "../../src/io/read.js";
import { parsePenn } from "../../src/syntax/penn.js";
import { adjectiveOf, lemmaOf } from "../../src/text/lemmas.js";
import { Converter, WordlessTreeError, withPositions } from "../../src/ulf/convert/index.js";
import { joinWords } from "../../src/ulf/convert/spelling.js";
import { atomsOf, formatUlf, parseUlf } from "../../src/ulf/index.js";
import { DATA, describeWithData } from "../support/resources.js";
import { coverageOf } from "./coverage.mjs";

const converter = new Converter();
const convert = (tree) => converter.convert(parsePenn(tree)[0]);
const ulfOf = (tree) => formatUlf(convert(tree).ulf);

describe("trees of each style", () => {
  test.each(["", "ROOT", "TOP", "S1"])("the root label %j", (root) => {
    expect(ulfOf(`(${root} (S (NP (NNS Bees)) (VP (VBP hum)) (. .)))`)).toBe("((k (plur bee.n)) (pres hum.v))");
  });

  test.each([
    [
      "a trace puts the hole where no guess would",
      "(SBARQ (WHADVP-1 (WRB When)) (SQ (VBD did) (NP-SBJ (PRP he)) (VP (VB say) (SBAR (-NONE- 0) (S (NP-SBJ (PRP it)) (VP (VBD sank) (ADVP-TMP (-NONE- *T*-1))))))) (. ?))",
      "((sub when.pq ((past do.aux-s) he.pro (say.v (tht (it.pro ((past sink.v) *h)))))) ?)",
    ],
    [
      "an index on the phrase, as CRAFT has it",
      "(NP (NP (NNS genes)) (SBAR (WHNP-1 (WDT that)) (S (NP-SBJ (PRP we)) (VP (VBD found) (NP-1 (-NONE- *T*))))))",
      "(pu (k (n+preds (plur gene.n) (sub that.rel (we.pro ((past find.v) *h))))))",
    ],
    [
      "function tags give the kind of an adverbial",
      "(S (NP-SBJ (PRP I)) (VP (VBD slept) (PP-MNR (IN in) (NP (DT a) (NN heap))) (PP-LOC (IN by) (NP (DT the) (NN fire))) (PP-CLR (IN through) (NP (PRP it)))))",
      "(i.pro ((past sleep.v) (adv-a (in.p (a.d heap.n))) (adv-e (by.p (the.d fire.n))) (through.p-arg it.pro)))",
    ],
    [
      "a controlled clause is a complement or a purpose by its tag",
      "(S (NP-SBJ-1 (PRP I)) (VP (VBD stopped) (S (NP-SBJ (-NONE- *PRO*-1)) (VP (VBG rowing))) (S-PRP (NP-SBJ (-NONE- *PRO*-1)) (VP (TO to) (VP (VB rest))))))",
      "(i.pro ((past stop.v) (ka row.v) (adv-a (for.p (to rest.v)))))",
    ],
    [
      "a passive trace tells 's as be from 's as have",
      "(S (NP-SBJ-1 (PRP She)) (VP (VBZ 's) (VP (VBN paid) (NP (-NONE- *-1)) (NP (NNS peanuts)))))",
      "(she.pro ((pres (pasv pay.v)) (k (plur peanut.n))))",
    ],
    [
      "a displaced phrase goes under rep",
      "(S (NP-SBJ (NP (DT A) (NN letter)) (PP (-NONE- *ICH*-1))) (VP (VBD came) (PP-1 (IN about) (NP (PRP you)))))",
      "(rep ((a.d (n+preds letter.n *p)) (past come.v)) (about.p you.pro))",
    ],
    [
      "words that are also operators, and words that need escaping",
      "(S (NP (DT The) (NN sub)) (VP (VBD ran) (NP (DT an) (NN A|B) (NN *h)) (PP (IN for) (NP (NNP NP)))))",
      "((the.d sub.n) ((past run.v) (an.d ((mod-n |A\\|B.N|) *h.n)) (adv-a (for.p | NP|))))",
    ],
  ])("%s", (_, tree, ulf) => {
    expect(ulfOf(tree)).toBe(ulf);
  });
});

test("atoms keep the positions of their words", () => {
  const conversion = convert(
    "(S (CODE <TURN>) (NP (NNP Ada) (NNP Oke)) (VP (VBZ has) (VP (VBN given) (PRT (RP up)) (NP (NN tea)))) (. .))",
  );
  expect(conversion.words).toEqual(["Ada", "Oke", "has", "given", "up", "tea", "."]);
  expect(formatUlf(withPositions(conversion))).toBe("(| Ada Oke~1~2| ((pres perf~3) (give_up.v~4~5 (k tea.n~6))))");
});

test("a tree with no words, or too many, is refused", () => {
  expect(() => convert("( (CODE <TURN>))")).toThrow(WordlessTreeError);
  expect(() => convert(`(NP ${"(NN a) ".repeat(401)})`)).toThrow("over 400 words");
  expect(() => convert(`(NP ${"(NN a) ".repeat(300)})`)).toThrow("too deep to read back");
});

test("any tree, however unlikely, gives a ULF that reads back and lists its atoms", () => {
  const leaf = fc.constantFrom(
    ..."DT the,NN dog,NNS ways,NNP Ann,PRP it,JJ red,RB very,RB not,IN of,IN that,TO to,CC and,CD 2,MD would,VBD was,VBZ has,VB go,VBN seen,VBG doing,WP what,WRB when,POS 's,UH oh,. ?,HYPH -,`` ``,-LRB- (,-RRB- ),NN a|b"
      .split(",")
      .map((each) => ({ label: each.split(" ")[0], word: each.split(" ")[1] })),
    { label: ",", word: "," },
    ...["*T*-1", "*ICH*-1", "*EXP*-1", "*", "0"].map((word) => ({
      label: "NP",
      children: [{ label: "-NONE-", word }],
    })),
  );
  const label = fc.constantFrom(
    ..."S SQ SINV SBAR SBARQ FRAG NP NP-SBJ NP-1 VP PP ADJP ADVP WHNP-1 QP PRN UCP".split(" "),
  );
  const { phrase } = fc.letrec((tie) => ({
    tree: fc.oneof({ maxDepth: 3 }, leaf, tie("phrase")),
    phrase: fc.record({ label, children: fc.array(tie("tree"), { minLength: 1, maxLength: 4 }) }),
  }));
  const converts = fc.property(phrase, (tree) => {
    const { ulf, atoms } = converter.convert({ label: "S", children: [{ label: "NN", word: "x" }, tree] });
    expect(parseUlf(formatUlf(ulf))).toEqual(ulf);
    expect(atoms.map(({ atom }) => atom)).toEqual(atomsOf(ulf));
  });
  fc.assert(converts, { seed: 3, numRuns: 1500 });
});

describe("words", () => {
  test.each([
    [
      "VBD",
      "hoped hope,hopped hop,visited visit,created create,cried cry,panicked panic,undertook undertake,agreed agree",
    ],
    ["VBG", "dying die,making make,labelling label,opening open,phosphorylating phosphorylate,being be"],
    ["VBZ", "watches watch,uses use,flies fly,does do"],
    ["NNS", "boxes box,cities city,movies movie,wolves wolf,analyses analysis,viruses virus,houses house,women woman"],
    ["VB", "found found,saw saw"],
  ])("lemmas of %s", (tag, pairs) => {
    const [forms, lemmas] = [0, 1].map((side) => pairs.split(",").map((pair) => pair.split(" ")[side]));
    expect(forms.map((form) => lemmaOf(form, tag))).toEqual(lemmas);
  });

  test("adjectives of adverbs", () => {
    const adverbs = ["quickly", "easily", "simply", "truly", "fully", "basically", "early"];
    expect(adverbs.map(adjectiveOf)).toEqual(["quick", "easy", "simple", "true", "full", "basic", "early"]);
  });

  test("joining words into text", () => {
    expect(joinWords(`" Do n't , " Al 's ex - boss said ( for $ 5 ) .`.split(" "))).toBe(
      `"Don't," Al's ex-boss said (for $5).`,
    );
  });
});

describeWithData("on corpora", () => {
  test("the example trees", async () => {
    const examples = JSON.parse(await readText(join(DATA, "ulf", "tree-examples.json")));
    const gold = examples.map((example) => parseUlf(example.gold_style_ulf));
    const predicted = examples.map(({ tree }) => convert(tree).ulf);
    expect(scoreUlfs(gold, predicted).semBleu).toBeGreaterThan(0.95);
  });

  test("a tenth of MASC is well typed and keeps its content words", { timeout: 60_000 }, async () => {
    const files = readdirSync(join(DATA, "trees")).filter((file) => file.startsWith("masc-"));
    const paths = files.map((file) => join(DATA, "trees", file));
    const { sentences, wellTyped, contentWords, kept } = await coverageOf(converter, paths, 10);
    expect(wellTyped / sentences).toBeGreaterThan(0.96);
    expect(kept / contentWords).toBeGreaterThan(0.99);
  });
});
