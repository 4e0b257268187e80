import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ewtPath } from "../../src/corpus/layout.js";
import { toCascadeForm } from "../../src/uds/cascade-form.js";
import { graphFromTree } from "../../src/uds/from-tree.js";
import { extract } from "../../src/uds/predpatt/extract.js";
import { formatReport } from "../../src/uds/predpatt/format.js";
import { purport } from "../support/cli.js";
import { DATA, describeWithData } from "../support/resources.js";
import { reference } from "./reference.js";
import { anyTree, conllu, JAM_V1, JAM_V2, tree } from "./trees.js";

const OPTIONS = "resolveRelcl resolveAppos resolveAmod resolvePoss resolveConj cut simple bigArgs strip".split(" ");
const anyOptions = fc.record(Object.fromEntries(OPTIONS.map((name) => [name, fc.boolean()])));

describe("the rules", () => {
  it("take any tree under any options", () => {
    const givesPhrases = (words, options) => {
      const extraction = extract(words, options);
      const positions = extraction.instances.flatMap(({ tokens, args }) => [tokens, ...args.map((a) => a.tokens)]);
      expect(positions.every((phrase) => phrase.length > 0 && phrase.every((word) => words[word - 1]))).toBe(true);
      expect(formatReport("a", words, extraction, true)).not.toContain("undefined");
    };
    fc.assert(fc.property(anyTree, anyOptions, givesPhrases), { seed: 1, numRuns: 1000 });
  });

  it("make a sound graph of any tree", () => {
    const isSound = (words) => {
      const graph = graphFromTree(words, 2);
      const ids = new Set(graph.nodes.map(({ id }) => id));
      expect(ids.size).toBe(graph.nodes.length);
      expect(graph.nodes.every(({ head, span }) => span.includes(head))).toBe(true);
      expect(graph.edges.every(({ source, target }) => ids.has(source) && ids.has(target))).toBe(true);
      expect(new Set(graph.edges.map(({ source, target }) => source + target)).size).toBe(graph.edges.length);
      expect(toCascadeForm(graph, words).owners).toHaveLength(words.length);
    };
    fc.assert(fc.property(anyTree, isSound), { seed: 1, numRuns: 500 });
  });

  it.each(["ccomp", "xcomp", "conj", "acl"])("take a chain of 2,000 words joined by %s", (relation) => {
    const chain = Array.from({ length: 1999 }, (_, index) => `go/VERB/${index + 2}/${relation}`);
    const { nodes } = graphFromTree(tree(`I/PRON/2/nsubj go/VERB/0/root ${chain.join(" ")}`), 2);
    expect(nodes.filter(({ type }) => type === "predicate")).toHaveLength(2000);
  });

  it("give the noun of a nominal predicate its own node", () => {
    const { edges } = graphFromTree(tree("Bo/PROPN/4/nsubj is/AUX/4/cop a/DET/4/det cook/NOUN/0/root"), 2);
    expect(edges.map(({ source, target, type }) => [source, target, type])).toEqual([
      ["pred-4", "arg-1", "dependency"],
      ["pred-4", "predhead-4", "head"],
    ]);
  });

  it("keep a subject that v2 calls outer", () => {
    const words = tree("Trouble/NOUN/4/nsubj:outer is/AUX/4/cop it/PRON/4/nsubj leaks/VERB/0/root");
    expect(graphFromTree(words, 2).edges.map(({ target }) => target)).toEqual(["arg-1", "arg-3"]);
  });
});

describe("purport extract", () => {
  it.each([JAM_V1, JAM_V2])("finds three arguments in either UD version, with no flag", (sketch) => {
    const { stdout } = purport(["extract"], { input: conllu(sketch, sketch) });
    const report =
      "sentence: Mia put jam on toast .\n\nppatt:\n\t?a put ?b on ?c\n\t\t?a: Mia\n\t\t?b: jam\n\t\t?c: toast\n\n\n";
    expect(stdout).toBe(`label:    sent_1\n${report}label:    sent_2\n${report}`);
  });

  it("shows dependencies, and stops after -n sentences", () => {
    const { stdout } = purport(["extract", "--show-deps", "-n", "1"], { input: conllu(JAM_V2, JAM_V2) });
    expect(stdout).toContain("nsubj(Mia/0, put/1)  root(put/1, ROOT/-1)  obj(jam/2, put/1)  case(on/3, toast/4)\n");
    expect(stdout).not.toContain("sent_2");
  });

  it("writes JSON in the shape of parse, with the instances", () => {
    const sentence = JSON.parse(purport(["extract", "--format", "json"], { input: conllu(JAM_V1) }).stdout);
    expect(sentence).toMatchObject({ doc: "stdin", ud: 1, instances: [{ pattern: "?a put ?b on ?c" }] });
    expect(sentence.tokens.map(({ start, end }) => sentence.text.slice(start, end))).toEqual(sentence.text.split(" "));
    expect(sentence.uds.nodes.map(({ id }) => id)).toEqual(["arg-1", "pred-2", "arg-3", "arg-5"]);
  });

  it("refuses trees that are not UD, after printing those before", () => {
    const input = conllu(JAM_V2, "Sit/VERB/0/ROOT on/ADP/1/prep it/PRON/2/pobj");
    const { status, stdout, stderr } = purport(["extract"], { input });
    expect([status, stdout.includes("?c: toast")]).toEqual([1, true]);
    expect(stderr).toMatch(/^stdin:8: "prep" is not a Universal Dependencies relation\..*\n$/);
  });

  it("refuses a sentence with too many combinations of conjuncts", () => {
    const pairs = Array.from({ length: 40 }, (_, index) => `a/NOUN/1/obl b/NOUN/${2 * index + 2}/conj`);
    const { stderr } = purport(["extract", "--resolve-conj"], { input: conllu(`go/VERB/0/root ${pairs.join(" ")}`) });
    expect(stderr).toMatch(/^stdin:1: .* over 10000 combinations/);
  });
});

describeWithData("purport extract beside the original PredPatt, on all of dev", () => {
  const uds = "--resolve-relcl --cut";
  const all = "--resolve-relcl --resolve-appos --resolve-amod --resolve-poss --resolve-conj";
  it.each([
    [1, "default", ""],
    [1, "conj", "--resolve-conj"],
    [1, "uds", uds],
    [1, "uds-bigargs", `${uds} --big-args`],
    [1, "uds-nostrip", `${uds} --no-strip`],
    [1, "uds-noborrow", `${uds} --no-borrow-arg-for-relcl`],
    [1, "all", all],
    [1, "all-cut", `${all} --cut`],
    [1, "all-simple", `${all} --simple`],
    [2, "uds", uds],
    [2, "all", all],
  ])("is equal for UD v%i with the setting %s", (ud, setting, flags) => {
    const args = ["extract", ewtPath(DATA, ud, "dev"), "--format", "events", ...flags.split(" ").filter(Boolean)];
    const expected = reference(`predpatt/ewt-${ud === 1 ? "r1.2" : "v2"}-dev.${setting}.jsonl.gz`);
    expect(purport(args).stdout.trimEnd().split("\n")).toEqual(expected.map((line) => JSON.stringify(line)));
  });
});
