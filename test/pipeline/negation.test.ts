import { expect, test } from "vitest";
import { load } from "../../dist/index.js";
import { createNode } from "../../src/uds/graph.js";
import { applyNegation } from "../../src/uds/negation.js";
import { sentenceOf } from "../support/sentences.js";

/** The words that come out as denied, in a tree written as word/head/relation. */
function denied(tree) {
  const words = tree
    .split(" ")
    .map((word) => word.split("/"))
    .map(([text, head, deprel]) => ({ text, head: Number(head), deprel }));
  const nodes = words
    .flatMap(({ deprel }, index) =>
      /root|conj$/.test(deprel) && deprel !== "cc:preconj" ? [createNode("pred", index + 1, [])] : [],
    )
    .map((node) => ({ ...node, attributes: { "factuality-factual": 0.5 } }));
  applyNegation({ nodes, edges: [] }, words);
  return nodes.filter(({ attributes }) => attributes["factuality-factual"] < 0).map(({ head }) => words[head - 1].text);
}

test.each([
  ["Ann/4/nsubj did/4/aux not/4/neg sign/0/root", ["sign"]],
  ["Ann/4/nsubj did/4/aux n’t/4/advmod sign/0/root", ["sign"]],
  ["Ann/4/nsubj no/3/neg longer/4/advmod sings/0/root", ["sings"]],
  ["Nobody/2/nsubj signed/0/root", ["signed"]],
  ["Ann/2/nsubj signed/0/root no/4/det lease/2/obj", ["signed"]],
  ["Never/2/neg sign/0/root ,/2/punct read/2/conj or/2/cc pay/2/conj", ["sign", "read", "pay"]],
  ["Ann/3/nsubj neither/3/cc:preconj signed/0/root nor/5/cc paid/3/conj", ["signed", "paid"]],
  ["Ann/3/nsubj never/3/neg signed/0/root but/3/cc paid/3/conj", ["signed"]],
  ["Never/2/neg sign/0/root or/2/cc you/5/nsubj pay/2/conj", ["sign"]],
  ["Ann/4/nsubj not/4/neg only/4/advmod signed/0/root", []],
  ["Not/2/neg surprisingly/4/advmod Ann/4/nsubj signed/0/root", []],
  ["Not/2/neg everyone/3/nsubj signed/0/root", []],
  ["Ann/2/nsubj ate/0/root nothing/2/dobj but/5/case rice/3/nmod", []],
  ["Ann/4/nsubj did/4/aux not/4/neg sign/0/root until/6/case May/4/nmod", []],
  ["No/3/discourse Ann/3/nsubj signed/0/root", []],
])("%s denies %j", (tree, expected) => {
  expect(denied(tree)).toEqual(expected);
});

// Trees in UD v1, as the parser passes them. The model is taken to be sure that everything happened.
test.each([
  ["Bo/NNP/2/nsubj failed/VBD/0/root to/TO/4/mark pay/VB/2/xcomp", { failed: 1, pay: -1 }],
  [
    "Bo/NNP/2/nsubj refuses/VBZ/0/root to/TO/4/mark pay/VB/2/xcomp or/CC/4/cc go/VB/4/conj",
    { refuses: 1, pay: -1, go: -1 },
  ],
  ["Bo/NNP/3/nsubj never/RB/3/neg fails/VBZ/0/root to/TO/5/mark pay/VB/3/xcomp", { fails: -1, pay: 1 }],
  ["Bo/NNP/2/nsubj managed/VBD/0/root to/TO/4/mark pay/VB/2/xcomp", { managed: 1, pay: 1 }],
  ["Bo/NNP/2/nsubj left/VBD/0/root without/IN/4/mark paying/VBG/2/advcl", { left: 1, paying: -1 }],
  ["Bo/NNP/2/nsubj tried/VBD/0/root to/TO/4/mark pay/VB/2/xcomp", { tried: 1, pay: -0.2 }],
  ["If/IN/3/mark Bo/NNP/3/nsubj paid/VBD/5/advcl Ann/NNP/5/nsubj left/VBD/0/root", { paid: -0.2, left: -0.2 }],
  ["Ann/NNP/2/nsubj hopes/VBZ/0/root Bo/NNP/4/nsubj paid/VBD/2/ccomp", { hopes: 1, paid: -0.2 }],
  ["Ann/NNP/2/nsubj said/VBD/0/root Bo/NNP/4/nsubj paid/VBD/2/ccomp", { said: 1, paid: 1 }],
  ["Nobody/NN/2/nsubj knew/VBD/0/root Bo/NNP/4/nsubj paid/VBD/2/ccomp", { knew: -1, paid: 1 }],
])("%s is capped at %j", (tree, expected) => {
  const { tokens } = sentenceOf(tree.replace(/\/\S+/g, ""), tree);
  const nodes = tokens.flatMap(({ upos }, index) =>
    upos === "VERB" ? [{ ...createNode("pred", index + 1, []), attributes: { "factuality-factual": 1 } }] : [],
  );
  applyNegation({ nodes, edges: [] }, tokens);
  const values = nodes.map(({ head, attributes }) => [tokens[head - 1].text, attributes["factuality-factual"]]);
  expect(Object.fromEntries(values)).toEqual(expected);
});

test("in parsed text, what is denied, supposed or hoped for has not happened", async () => {
  const lines = [
    "The tenant did not sign the lease.",
    "Nobody signed the lease.",
    "No tenant has ever signed it.",
    "The tenant failed to sign the lease.",
    "They have repeatedly refused to sign.",
    "If the tenant signed the lease, he owes us money.",
    "Had she signed it, I would have noticed.",
    "I hope that he signed the lease.",
    "We are hoping to sign on Monday.",
    "I wish she had signed.",
  ];
  const { sentences } = await (await load()).parse(lines.join("\n"), { input: "lines", layers: ["uds"] });
  const isUnrealized = ({ tokens, uds }) =>
    uds.nodes.some(({ head, attributes }) => tokens[head - 1].lemma === "sign" && attributes["factuality-factual"] < 0);
  expect(sentences.filter(isUnrealized).map(({ text }) => text)).toEqual(lines);
});
