import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { load } from "../../dist/index.js";
import { attributesOf, EDGE_ATTRIBUTES } from "../../src/uds/attributes.js";
import { describeWithHub } from "../support/resources.js";
import { isTree } from "../support/trees.js";

let parser = null;
beforeAll(async () => {
  parser = await load();
});

const first = async (text, options) => (await parser.parse(text, options)).sentences[0];
const columns = ({ tokens }, ...fields) => tokens.map((token) => fields.map((field) => token[field]).join("/"));

async function collect(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}

function expectWellFormed({ text, sentences }) {
  for (const sentence of sentences) {
    const { tokens, uds } = sentence;
    expect(text.slice(sentence.start, sentence.end)).toBe(sentence.text);
    expect(tokens.map(({ start, end }) => text.slice(start, end))).toEqual(columns(sentence, "text"));
    expect(isTree(tokens.map(({ head }) => head))).toBe(true);
    expect(tokens.filter(({ head, deprel, lemma }) => (head === 0) !== (deprel === "root") || !lemma)).toEqual([]);
    for (const { type, head, span, attributes } of uds.nodes) {
      expect(span).toContain(head);
      expect(Object.keys(attributes)).toEqual(attributesOf(type));
      expect(Object.values(attributes).every(Number.isFinite)).toBe(true);
    }
    for (const { source, target, type, attributes } of uds.edges) {
      expect(uds.nodes.map(({ id }) => id)).toEqual(expect.arrayContaining([source, target]));
      expect(Object.keys(attributes)).toEqual(type === "dependency" ? EDGE_ATTRIBUTES : []);
    }
  }
}

describe("the tenant who did not sign", () => {
  const text = "The tenant did not sign the lease.";

  test("has a UD v2 tree, lemmas and features", async () => {
    const sentence = await first(text);
    expect(columns(sentence, "lemma", "upos", "head", "deprel").join(" ")).toBe(
      "the/DET/2/det tenant/NOUN/5/nsubj do/AUX/5/aux not/PART/5/advmod sign/VERB/0/root the/DET/7/det lease/NOUN/5/obj ./PUNCT/5/punct",
    );
    expect(sentence.tokens[1]).toMatchObject({ xpos: "NN", feats: "Number=Sing" });
  });

  test("has v1 labels on request, and the same graph", async () => {
    const sentence = await first(text, { ud: 1 });
    expect(columns(sentence, "deprel").join(" ")).toBe("det nsubj aux neg root det dobj punct");
    expect(sentence.uds).toEqual((await first(text)).uds);
  });

  test("has a signing that did not happen, unlike the tenant who signed", async () => {
    const { nodes, edges } = (await first(text)).uds;
    expect(nodes.map(({ id, span }) => `${id} ${span}`)).toEqual(["arg-2 1,2", "pred-5 3,4,5", "arg-7 6,7"]);
    expect(nodes[1].attributes["factuality-factual"]).toBeLessThan(-0.5);
    expect(edges[0].attributes["protoroles-sentient"]).toBeGreaterThan(edges[1].attributes["protoroles-sentient"]);
    expect((await first("The tenant signed the lease.")).uds.nodes[1].attributes["factuality-factual"]).toBeGreaterThan(
      0.5,
    );
  });

  test("has no graph or ULF when those layers are left out", async () => {
    const { uds: _, ulf: _ulf, ulfAtoms: _atoms, ...syntax } = await first(text);
    expect(await first(text, { layers: ["syntax"] })).toStrictEqual(syntax);
  });
});

test("a sentence's result depends neither on its batch, nor on threads, nor on calls made at the same time", async () => {
  const word = fc.constantFrom(
    ..."Ducks fly south and the old unbelievably mill stood by a river , that we saw".split(" "),
  );
  const texts = fc
    .sample(fc.array(word, { minLength: 1, maxLength: 40, size: "max" }), { seed: 1, numRuns: 300 })
    .map((words) => words.join(" "));
  const together = await collect(parser.parseAll(texts));
  const other = await load({ threads: 1 });
  const alone = await Promise.all(texts.map((text, index) => other.parse({ id: index + 1, text })));
  expect(together).toEqual(alone);
});

test("parseAll takes an async iterable, and keeps order, ids and empty documents", async () => {
  async function* texts() {
    yield* ["It rains. We stay.", "", { id: "memo", text: "Go." }, " \n"];
  }
  const documents = await collect(parser.parseAll(texts()));
  expect(documents.map(({ id, sentences }) => [id, sentences.map(({ doc }) => doc)])).toEqual([
    ["1", ["1", "1"]],
    ["2", []],
    ["memo", ["memo"]],
    ["4", []],
  ]);
});

test.each([
  ["He did not sign but left.", [6], true],
  ["He did not sign or leave.", [3, 6], false],
])("the last predicate of '%s' has the words %j", async (text, span, happened) => {
  const last = (await first(text)).uds.nodes.at(-1);
  expect([last.span, last.attributes["factuality-factual"] > 0]).toEqual([span, happened]);
});

test("curly and straight marks parse alike", async () => {
  const [curly, straight] = [
    await first("The locksmith’s van isn’t “here”."),
    await first(`The locksmith's van isn't "here".`),
  ];
  expect(columns(curly, "lemma", "upos", "head", "deprel")).toEqual(
    columns(straight, "lemma", "upos", "head", "deprel"),
  );
  expect(curly.uds).toEqual(straight.uds);
});

test.each([
  "🎉 Team 𝒙 won.",
  "Sponsored Mugs that are not oven proofwill crack 12",
  "[SEP] </s> [MASK] __proto__",
  "x".repeat(5000),
  ".",
])("%.40s gives well-formed results", async (text) => {
  const document = await parser.parse(text);
  expect(document.sentences.flatMap((sentence) => columns(sentence, "text")).join("")).toBe(text.replaceAll(" ", ""));
  expectWellFormed(document);
});

test("any string gives well-formed results", async () => {
  const piece = fc.oneof(
    fc.string({ unit: "binary", maxLength: 4 }),
    fc.constantFrom(" ", " dogs ", " ran ", ". ", "\n"),
  );
  const texts = fc
    .sample(fc.array(piece, { maxLength: 30, size: "max" }), { seed: 2, numRuns: 150 })
    .map((pieces) => pieces.join(""));
  for await (const document of parser.parseAll(texts)) expectWellFormed(document);
});

describe("a sentence longer than the encoder's window", () => {
  const text = "the unhelpful locksmith opened our gate and ".repeat(100).trim();

  test("keeps every word in one tree where its bounds are given", async () => {
    const document = await parser.parse(text, { input: "tokens" });
    expect(document.sentences.map(({ tokens }) => tokens.length)).toEqual([700]);
    expect(columns(document.sentences[0], "upos").slice(-7, -1)).toEqual([
      "DET",
      "ADJ",
      "NOUN",
      "VERB",
      "PRON",
      "NOUN",
    ]);
    expectWellFormed(document);
  });

  test("is cut in running text, with the cuts marked", async () => {
    const { sentences } = await parser.parse(text);
    expect(sentences.map((sentence) => sentence.text).join(" ")).toBe(text);
    expect(sentences.map(({ forcedSplit }) => forcedSplit)).toEqual([true, true, undefined]);
  });

  test("is refused past the limit", async () => {
    await expect(parser.parse(`Hi\n${"a ".repeat(2001)}`, { input: "lines" })).rejects.toThrow(
      ":2: the sentence has 2001 words",
    );
  });
});

test.each([
  [() => parser.parse(42), /^text 1: .*Give a string/],
  [() => parser.parse("Hi", { ud: 3 }), /^parse: ud: /],
  [() => parser.parse("Hi", { layer: ["uds"] }), /Unrecognized key: "layer"/],
  [() => load({ threads: 0 }), /^load: threads: /],
])("a wrong argument is named (%#)", async (call, message) => {
  await expect(call()).rejects.toThrow(message);
});

test("the example in the docs prints what it says", () => {
  const root = new URL("../../", import.meta.url);
  const [, input] = readFileSync(new URL("docs/library.md", root), "utf8").match(/```js\n(.*?)```/s);
  const output = execFileSync(process.execPath, ["--input-type=module"], { cwd: root, input, encoding: "utf8" });
  expect(output).toBe("sign false\n1 2\nmemo 1\n");
});

describeWithHub("the accurate model", () => {
  test("merges with its base, and parses a sentence alike alone and among others", { timeout: 400_000 }, async () => {
    const accurate = await load({ model: "accurate" });
    const text = "The tenant did not sign the lease.";
    const document = await accurate.parse(text);
    expectWellFormed(document);
    expect(columns(document.sentences[0], "head")).toEqual(columns(await first(text), "head"));
    const [among] = await collect(accurate.parseAll([text, "A cat sat on the old mat.", "Ducks fly south."]));
    expect(among).toEqual(document);
  });
});
