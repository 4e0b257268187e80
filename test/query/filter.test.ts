import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { count, search } from "../../src/corpus/index.js";
import { PurportError } from "../../src/errors.js";
import { MAIN, purport } from "../support/cli.js";
import { all, jsonLines, parsed, SENTENCES, source } from "./sentences.js";

/** Each match as its sentence's number and its word. */
async function found(filter) {
  const matches = await all(search(source(), filter).matches);
  return matches
    .map(({ sentence, position }) => `${sentence.graphId.at(-1)}:${sentence.tokens[position - 1].text}`)
    .join(" ");
}

describe("the filter", () => {
  it.each([
    ["lemma = leak and not negated", "1:leaks"],
    ["lemma=LEAK negated", "2:leak"],
    ["negated", "2:leak 5:sat"],
    ["lemma = put|sit or (text ~ '^ref' and factual >= 1)", "3:refused 4:put 5:sat"],
    ["factual < 0 and subject(volition > 0)", "3:sign"],
    ["factuality-factual<-1", "2:leak"],
    ["not factual > 0", "2:leak 3:sign"],
    ["not has(factual)", "4:put 5:sat"],
    ["not subject.volition > 0", "1:leaks"],
    ["factual-confidence = 1 and factual > 1", "1:leaks"],
    ["person > 0", "3:Ann"],
    ["volition > 0", "3:Ann 3:Ann"],
    ["volition > 1 and pred.lemma = sign", ""],
    ["volition < 1 and pred.lemma = sign", "3:Ann 3:it"],
    ["lemma = sign", "3:sign"],
    ["predicate and not object", "1:leaks 2:leak 3:refused 5:sat"],
    ["matrix(lemma = refuse)", "3:sign"],
    ["complement.object.lemma = it", "3:refused"],
    ["child(relation = case and lemma = on) parent.lemma = put", "4:toast"],
    ["relation = obj", "3:it 4:jam"],
    ["relation = dobj", "3:it 4:jam"],
    ["relation = obl", "4:toast 5:it"],
    ["relation = nmod", "4:toast 5:it"],
    ["child.relation = neg", "2:leak 5:sat"],
    ["child.text = n't", "2:leak"],
    ["argument upos != PRON, PROPN|VERB", "4:jam 4:toast"],
  ])("%s", async (filter, expected) => expect(await found(filter)).toBe(expected));

  it.each([
    ["factul > 0", 'Did you mean "factual"?'],
    ["subject(volitional > 0)", 'Did you mean "volition"?'],
    ["subjet(lemma = a)", 'Did you mean "subject"?'],
    ["telic > 0", "This input has no values for telic"],
    ["relation = nsbj", 'Did you mean "nsubj"?'],
    ["upos = VERBS", 'Did you mean "VERB"?'],
    ["factual => 0", 'Did you mean ">="?'],
    ["negated && predicate", 'Did you mean "and"?'],
    ["factual gt 0", 'Expected one of = != < <= > >= after "factual", but found "gt"'],
    ["lemma > a", "Expected one of = != ~ !~"],
    ["factual > high", "Expected a number"],
    ["(negated", 'Expected ")"'],
    ["", "Expected a condition at the start"],
    ['text = "a', "never closed"],
    ['text ~ "("', "Invalid regular expression"],
    ["factual < 0 and volition > 0", "both a predicate and an argument"],
    ["subject(factual > 0)", "subject leads to arguments, but its condition is about predicates"],
    ["(".repeat(5000), "nested over 100 deep"],
  ])("refuses fault %#", (filter, message) => expect(() => search(source(), filter)).toThrow(message));

  it("answers or refuses any string of its own words", async () => {
    const words = "( ) not and or = < ~ | has arg pred. lemma factual 0 negated constructor __proto__ ' a".split(" ");
    const survives = (parts) => found(parts.join(" ")).catch((error) => expect(error).toBeInstanceOf(PurportError));
    const filters = fc.array(fc.constantFrom(...words), { maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(filters, async (parts) => void (await survives(parts))),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("counts", () => {
  it("group by a field, the largest first, with means", async () => {
    expect(await count(source(), "lemma = leak|put", { by: ["lemma"], mean: ["factual"] })).toEqual([
      { key: ["leak"], count: 2, means: [expect.closeTo(-0.15)] },
      { key: ["put"], count: 1, means: [undefined] },
    ]);
  });

  it("group by ranges, in order, with missing values last", async () => {
    const groups = await count(source(), "upos = VERB", { by: ["factual"], step: 0.1 });
    expect(groups.map(({ key, count }) => `${key} ${count}`)).toEqual([
      "[-1.5, -1.4) 1",
      "[-0.3, -0.2) 1",
      "[1, 1.1) 1",
      "[1.2, 1.3) 1",
      " 2",
    ]);
  });

  it("refuse a field that the matches cannot have", async () => {
    await expect(count(source(), "predicate", { by: ["volition"] })).rejects.toThrow("as in subject.volition");
  });
});

describe("purport query", () => {
  const query = (args, input = jsonLines()) => purport(["query", args[0], "-", ...args.slice(1)], { input });

  it("prints concordance lines, with the attributes of the filter", () => {
    expect(query(["factual < 0", "--show", "subject.lemma", "-n", "1"]).stdout).toMatch(
      /^a\.txt:0 +It does n’t \[leak\] +factual=-1\.50 subject\.lemma=it\n$/,
    );
  });

  it("prints JSON with offsets", () => {
    expect(JSON.parse(query(["factual > 1", "--format", "json"]).stdout)).toMatchObject({
      node: "pred-2",
      start: 3,
      end: 8,
      factual: 1.2,
    });
  });

  it("keeps a formula in CSV as text", () => {
    const input = jsonLines([parsed("=SUM(A1)/NOUN/2/nsubj crashed/VERB/0/root")]);
    expect(query(["argument", "--format", "csv"], input).stdout.split("\n")[1]).toBe(
      `sentence-1,a.txt,arg-1,argument,0,8,'=SUM(A1),'=sum(a1),'=SUM(A1),"'=SUM(A1) crashed"`,
    );
  });

  it("reads a shell's pipe without being told", () => {
    const script = 'cat | "$0" "$1" query negated --count';
    const { stdout } = spawnSync("sh", ["-c", script, process.execPath, MAIN], {
      input: jsonLines(),
      encoding: "utf8",
    });
    expect(stdout).toBe("2\n");
  });

  it("finds nothing in empty input", () => expect(query(["factual > 0"], "")).toMatchObject({ status: 0, stdout: "" }));

  it("streams more input than its memory holds", () => {
    const input = jsonLines([SENTENCES[2]]).repeat(40_000);
    const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=24" };
    expect(input.length).toBeGreaterThan(48e6);
    expect(purport(["query", "factual < 0", "-", "--count"], { input, env }).stdout).toBe("40000\n");
  });

  it.each([
    [["SELECT ?p WHERE {}"], "Put --sparql before it"],
    [["negated", "--split", "dev"], "--split applies only to the corpus"],
    [["negated", "--count", "--show", "lemma"], "--show does not apply to counts"],
    [["negated", "--count-by", "lema"], 'Did you mean "lemma"?'],
  ])("refuses %j in one line", (args, message) => {
    const { status, stderr } = query(args);
    expect([status, stderr.split("\n").length]).toEqual([1, 2]);
    expect(stderr).toContain(message);
  });
});
