import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { claimsOf } from "../../src/claims/index.js";
import { createNode } from "../../src/uds/graph.js";
import { sentenceOf } from "../support/sentences.js";

const rolesOf = ({ arguments: all }) => all.map(({ role, text }) => `${role}: ${text}`);
const statusesOf = (claims) => claims.map(({ status, text }) => `${status}: ${text}`);

function withNode(sentence, kind, head, attributes) {
  sentence.uds.nodes.push({ ...createNode(kind, head, [head]), attributes });
  return sentence;
}

test("a claim has its words, their offsets and its sentence", () => {
  const text = "Bo said she never left.";
  const sentence = sentenceOf(
    text,
    "Bo/NNP/2/nsubj said/VBD/0/root she/PRP/5/nsubj never/RB/5/advmod left/VBD/2/ccomp ././2/punct",
    10,
  );
  expect(claimsOf(withNode(sentence, "pred", 5, { "factuality-factual": -1 }))[1]).toEqual({
    version: 1,
    doc: "test",
    status: "reported",
    text: "According to Bo, she never left.",
    negated: true,
    reportedBy: [{ text: "Bo", start: 10, end: 12, head: 1, span: [1] }],
    predicate: { text: "never left", start: 22, end: 32, head: 5, span: [4, 5], lemma: "leave", node: "pred-5" },
    arguments: [{ role: "actor", text: "she", start: 18, end: 21, head: 3, span: [3] }],
    unresolvedPronoun: true,
    sentence: { text, start: 10, end: 33 },
  });
});

test.each([
  [
    "Ann gave Bo the key on Monday near the gate",
    "Ann/NNP/2/nsubj gave/VBD/0/root Bo/NNP/2/iobj the/DT/5/det key/NN/2/obj on/IN/7/case Monday/NNP/2/obl near/IN/10/case the/DT/10/det gate/NN/2/obl",
    ["actor: Ann", "recipient: Bo", "affected: the key", "time: Monday", "place: the gate"],
  ],
  [
    "Rome was sacked by Goths in 410",
    "Rome/NNP/3/nsubj:pass was/VBD/3/aux:pass sacked/VBN/0/root by/IN/5/case Goths/NNPS/3/obl in/IN/7/case 410/CD/3/obl",
    ["affected: Rome", "actor: Goths", "time: 410"],
  ],
  [
    "Bo was given keys",
    "Bo/NNP/3/nsubj:pass was/VBD/3/aux:pass given/VBN/0/root keys/NNS/3/obj",
    ["recipient: Bo", "affected: keys"],
  ],
  [
    "Ann was ill yesterday",
    "Ann/NNP/3/nsubj was/VBD/3/cop ill/JJ/0/root yesterday/NN/3/obl:tmod",
    ["subject: Ann", "time: yesterday"],
  ],
])("the roles in %s", (text, tree, roles) => {
  const [claim] = claimsOf(sentenceOf(text, tree));
  expect([rolesOf(claim), claim.unresolvedPronoun]).toEqual([roles, false]);
});

describe("the graph's attributes", () => {
  const broke = () => sentenceOf("Glass broke", "Glass/NN/2/nsubj broke/VBD/0/root");

  test("tell a subject that only undergoes the event", () => {
    const sentence = broke();
    const attributes = { "protoroles-volition": -1, "protoroles-instigation": -1 };
    sentence.uds.edges.push({ source: "pred-2", target: "arg-1", type: "dependency", attributes });
    expect(rolesOf(claimsOf(sentence)[0])).toEqual(["affected: Glass"]);
  });

  test("leave open what the model finds did not happen", () => {
    const claims = claimsOf(withNode(broke(), "pred", 2, { "factuality-factual": -1 }));
    expect(statusesOf(claims)).toEqual(["possible: It is left open whether glass broke."]);
  });

  test("are needed", () => {
    expect(() => claimsOf({ ...broke(), uds: undefined })).toThrow("Claims need the uds layer");
  });
});

describe("a quotation of several sentences", () => {
  const opening = sentenceOf(
    'Ann said, "Bo left.',
    'Ann/NNP/2/nsubj said/VBD/0/root ,/,/2/punct "/``/6/punct Bo/NNP/6/nsubj left/VBD/2/ccomp ././2/punct',
  );
  const middle = sentenceOf("Cy lied.", "Cy/NNP/2/nsubj lied/VBD/0/root ././2/punct", 20);
  const closing = sentenceOf('Di hid."', `Di/NNP/2/nsubj hid/VBD/0/root ././2/punct "/''/2/punct`, 29);
  const after = sentenceOf("Ed wept.", "Ed/NNP/2/nsubj wept/VBD/0/root ././2/punct", 38);

  test("stays its speaker's until it closes", () => {
    expect(statusesOf(claimsOf({ sentences: [opening, middle, closing, after] })).slice(1)).toEqual([
      "reported: According to Ann, Bo left.",
      "reported: According to Ann, Cy lied.",
      "reported: According to Ann, Di hid.",
      "asserted: Ed wept.",
    ]);
  });

  test("does not reach into another document", () => {
    expect(claimsOf({ sentences: [opening, { ...middle, doc: "other" }] }).at(-1).status).toBe("asserted");
  });

  test("is seen from its closing mark alone", () => {
    expect(statusesOf(claimsOf(closing))).toEqual(["reported: Reportedly, Di hid."]);
  });
});

describe("any tree", () => {
  const WORDS = `Ann/NNP nobody/NN it/PRP who/WP that/IN if/IN whether/IN to/TO as/IN long/RB not/RB no/DT said/VBD
    says/VBZ failed/VBD seems/VBZ is/VBZ did/VBD would/MD leave/VB leaving/VBG provided/VBN idea/NN claim/NN easy/JJ
    and/CC or/CC nor/CC ,/, "/'' ?/. '/'' whose/WP$ by/IN`.split(/\s+/);
  const RELATIONS = `nsubj nsubj obj obl ccomp xcomp advcl acl acl:relcl conj conj cc cop aux mark case advmod det punct
    parataxis csubj expl nmod appos`.split(/\s+/);

  /** Each word hangs from one of lower rank, so there is no cycle. */
  const sentences = fc
    .array(fc.tuple(fc.constantFrom(...WORDS), fc.constantFrom(...RELATIONS), fc.nat(99), fc.nat(99)), {
      minLength: 1,
      maxLength: 14,
      size: "max",
    })
    .map((words) => {
      const order = [...words.keys()].sort((a, b) => words[a][2] - words[b][2]);
      const tree = words.map(([word, relation, , choice], index) => {
        const rank = order.indexOf(index);
        return rank === 0 ? `${word}/0/root` : `${word}/${order[choice % rank] + 1}/${relation}`;
      });
      return sentenceOf(words.map(([word]) => word.split("/")[0]).join(" "), tree.join(" "));
    });

  test("gives claims whose phrases point into the sentence", () => {
    const property = fc.property(sentences, (sentence) => {
      const phrases = claimsOf(sentence).flatMap((claim) => [claim.predicate, ...claim.arguments, ...claim.reportedBy]);
      return phrases.every(({ start, end, span }) =>
        sentence.text.slice(start, end).endsWith(sentence.tokens[span.at(-1) - 1].text),
      );
    });
    fc.assert(property, { seed: 8, numRuns: 2000 });
  });

  test("even a chain of 500 clauses", () => {
    const tree = Array.from({ length: 500 }, (_, index) => `left/VBD/${index}/${index ? "conj" : "root"}`);
    expect(claimsOf(sentenceOf("left ".repeat(500), tree.join(" ")))).toHaveLength(500);
  });
});
