import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadGold } from "../../src/corpus/gold.js";
import { Endpoint } from "../../src/llm/endpoint.js";
import { evaluateLlm } from "../../src/llm/evaluate.js";
import { Interview } from "../../src/llm/questions.js";
import { STRUCTURE_PROMPTS, toSentenceGraph } from "../../src/llm/structure.js";
import { exampleTree, numbered, toWords, treeSchema } from "../../src/llm/trees.js";
import { writeSentences } from "../../src/llm/write.js";
import { parseConllu } from "../../src/syntax/conllu.js";
import { textsOf } from "../../src/syntax/word.js";
import { graphFromTree } from "../../src/uds/from-tree.js";
import { MAIN, scratchFolder } from "../support/cli.js";
import { DATA, describeWithData } from "../support/resources.js";
import { fail, inputOf, mockEndpoint, perfectStructure } from "./mock.js";

const scratch = scratchFolder();
const interviewAt = ({ url }) => new Interview(new Endpoint({ url, model: "m", cache: scratch }), { attempts: 1 });
const sentenceOf = (table) => {
  const words = toWords(exampleTree(table));
  return { words, graph: graphFromTree(words, 1) };
};
const LEFT = sentenceOf("Ann PROPN 2 nsubj, left VERB 0 root");
const COOK = sentenceOf("Bo PROPN 4 nsubj, is VERB 4 cop, a DET 4 det, cook NOUN 0 root");
const oracle = (gold) => {
  const byInput = new Map(gold.map((sentence) => [numbered(textsOf(sentence.words)), sentence]));
  return (body) => (byInput.has(inputOf(body)) ? perfectStructure(byInput.get(inputOf(body))) : "I cannot.");
};

describe("PRED and CASC", () => {
  it.each(["pred", "casc"])("%s shows an example that is usable, and is what the rules give", (name) => {
    const { instructions } = STRUCTURE_PROMPTS.pred([]);
    const words = toWords(JSON.parse(instructions.split("Reply: ")[1]).tree);
    const question = STRUCTURE_PROMPTS[name](textsOf(words));
    const answer = question.schema.parse(JSON.parse(question.instructions.split("Reply: ")[1]));
    expect(toSentenceGraph(textsOf(words), answer).graph).toEqual(graphFromTree(words, 1));
  });

  it("score an unusable reply as an empty graph and a wrong tree", async () => {
    const scores = await evaluateLlm(interviewAt(await mockEndpoint(oracle([COOK]))), "pred", [LEFT, COOK]);
    // Without spans LEFT has 5 triples and COOK 7, and an empty graph has only its root.
    expect(scores).toMatchObject({
      scoredSentences: 2,
      unusableCount: 1,
      sRecallNodes: 8 / 12,
      uas: 4 / 6,
      las: 4 / 6,
    });
  });

  it("give CASC no help from the gold tree", async () => {
    const answer = perfectStructure(COOK);
    answer.predicates[0].words = [4];
    const scores = await evaluateLlm(interviewAt(await mockEndpoint(() => answer)), "casc", [COOK]);
    expect(scores).toMatchObject({ sF1Nodes: 1, sPrecision: 1, sRecall: 7 / 11 });
  });

  it("refuse a word that the sentence lacks, and join what is said twice", () => {
    const answer = perfectStructure(COOK);
    expect(STRUCTURE_PROMPTS.casc(["Bo", "is"]).schema.safeParse(answer).success).toBe(false);
    const twice = { predicates: [...answer.predicates, ...answer.predicates] };
    expect(toSentenceGraph(textsOf(COOK.words), twice).graph).toEqual(COOK.graph);
  });

  it.each([
    ["a X 0 root, b X 0 root", "just one word"],
    ["a X 0 root, b X 3 dep", "not the number of any word"],
    ["a X 0 root, b X 3 dep, c X 2 dep", "circle"],
    ["a X 0 dep, b X 1 root", "relation root"],
    ["a X 0 root, b X 1 obj", "Invalid"],
  ])("refuse the tree %s", (table, message) => {
    expect(treeSchema(1, 9).safeParse(exampleTree(table)).error.issues[0].message).toContain(message);
  });
});

describe("ATTR", () => {
  it("asks about each annotated item, and takes an unusable reply for a no", async () => {
    const [left, cook] = structuredClone([LEFT, COOK]);
    left.graph.nodes[1].attributes = { "factuality-factual": 1.2 };
    left.graph.edges[0].attributes = { "protoroles-volition": 0.8, "protoroles-was_used": -1 };
    cook.graph.nodes[1].attributes = { "factuality-factual": 0.9 };
    const mock = await mockEndpoint((body) => {
      const names = body.response_format.json_schema.schema.required;
      return inputOf(body).includes("cook") ? "Yes." : Object.fromEntries(names.map((name) => [name, true]));
    });
    const scores = await evaluateLlm(interviewAt(mock), "attr", [left, cook]);
    expect(scores).toMatchObject({ questionCount: 3, unusableCount: 1, attrAccuracy: (0.5 + 1 + 0) / 3 });
    expect(scores.attrF1).toBeCloseTo((2 / 3 + 1 + 0) / 3);
    const { body } = mock.requests.find(({ body }) => inputOf(body).includes("The argument"));
    expect(inputOf(body)).toBe(
      '1:Ann 2:left\nThe predicate: "left", headed by 2:left\nThe argument: "Ann", headed by 1:Ann',
    );
    expect(body.messages[0].content).toContain("volition: The argument chose to take part.");
  });
});

const writing = (verb, object, sentence = `We ${verb} ${object}`) => {
  const tree = exampleTree(`We PRON 2 nsubj, ${verb} VERB 0 root, it NOUN 2 dobj`);
  tree[2].word = object;
  return { sentence, tree };
};

describe("writing", () => {
  it("keeps each usable sentence once", async () => {
    const replies = [
      writing("painted", "it"),
      writing("painted", "it"),
      writing("paint", "a\tb"),
      writing("paint", "it", "We paint walls"),
      writing("left", "it"),
    ];
    const interview = interviewAt(await mockEndpoint((_, __, number) => replies[number - 1]));
    const written = [];
    const vocabulary = ["paint", "wall", "red", "slowly"];
    // This seed gives five different lists. A repeated one would be answered from the cache, or not, by chance.
    for await (const { words } of writeSentences(interview, vocabulary, { count: 5, seed: 3 })) written.push(words);
    expect([written.map(textsOf), interview.tally.unusableCount]).toEqual([[["We", "painted", "it"]], 3]);
  });
});

/** Not `purport` of test/support, which would block this process, and with it the mock. */
function run(args, { url }) {
  const flags = ["--endpoint", url, "--model", "m", "--cache", scratch, "--retries", "0"];
  return new Promise((resolve) => {
    const env = { ...process.env, PURPORT_DATA: DATA };
    execFile(process.execPath, [MAIN, "llm", ...args, ...flags], { env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

describe("purport llm write", () => {
  it("prints CoNLL-U, and fails if the endpoint did on some question", async () => {
    const words = join(scratch, "words.txt");
    writeFileSync(words, "\uFEFFpaint\r\nwash\r\n\r\nmend\r\nsell\r\nbuy");
    const mock = await mockEndpoint((body, response, number) =>
      number === 2 ? fail(response, 500) : writing(...inputOf(body).split(", ").slice(0, 2)),
    );
    const { status, stdout, stderr } = await run(["write", "--count", "3", "--words", words], mock);
    const graphs = parseConllu(stdout, "stdout").map((sentence) => graphFromTree(sentence.words, 1));
    expect([status, graphs.map(({ nodes }) => nodes.length)]).toEqual([1, [3, 3]]);
    expect(stderr).toContain("Wrote 2 of 3 sentences: 0 unusable, 1 unanswered, 0 repeated.");
  });
});

describeWithData("purport llm eval", () => {
  it("gives full marks for the gold graphs, with the options that the docs show", async () => {
    const docs = readFileSync(new URL("../../docs/llm.md", import.meta.url), "utf8");
    const args = /^purport llm (eval .*)/m.exec(docs)[1].replace(/ --(endpoint|model) \S+/g, "");
    const mock = await mockEndpoint(oracle(await loadGold(DATA, ["dev"])));
    const { stdout } = await run([...args.split(" "), "--json"], mock);
    expect(JSON.parse(stdout)).toMatchObject({ scoredSentences: 50, unusableCount: 0, sF1: 1, las: 1 });
  });
});
