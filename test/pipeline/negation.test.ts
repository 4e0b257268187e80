import { expect, test } from "vitest";
import { createNode } from "../../src/uds/graph.js";
import { applyNegation } from "../../src/uds/negation.js";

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
