import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, describe, expect, test } from "vitest";
import { claimsOf } from "../../dist/claims/index.js";
import { load } from "../../dist/index.js";
import { REQUESTS, RESPONSES } from "../../dist/server/api.js";
import { startServer } from "../../dist/server/server.js";
import { scratchFolder } from "../support/cli.js";
import { call } from "./client.js";

const TEXT = "The tenant did not sign the lease. Ann 😀 left. Bo signed it.";
const LIMITS = { bodyBytes: 200_000, textCharacters: 20_000, queuedWords: 3000, openRequests: 40, querySeconds: 60 };
const folder = scratchFolder();
const file = join(folder, "parsed.jsonl");
const parser = await load({ threads: 1 });
const send = (...args) => call(server.url, ...args);
const parsed = async (text, options) =>
  JSON.parse(JSON.stringify((await parser.parse({ id: "text", text }, options)).sentences));

/** The answer, once it is known to fit the description. */
async function answer(name, body) {
  const response = await send(name, body);
  expect(response).toMatchObject({ status: 200 });
  RESPONSES[name.split("?")[0]]?.parse(response.body);
  return response.body;
}

const sentences = await parsed(TEXT);
writeFileSync(file, sentences.map((sentence) => `${JSON.stringify(sentence)}\n`).join(""));
const server = await startServer({ port: 0, threads: 1, files: [file], dataDir: folder, limits: LIMITS });
afterAll(() => server.close());

describe("answers", () => {
  test("parse gives what the library gives", async () => {
    expect(await answer("parse", { text: TEXT })).toEqual({ sentences });
    const options = { layers: ["syntax"], ud: 1, input: "tokens" };
    expect((await answer("parse", { text: TEXT, ...options })).sentences).toEqual(await parsed(TEXT, options));
    expect(await answer("parse", { text: " " })).toEqual({ sentences: [] });
  });

  test("offsets can count code points", async () => {
    const { start, end } = (await answer("parse", { text: TEXT, offsets: "codepoints" })).sentences.at(-1);
    expect([...TEXT].slice(start, end).join("")).toBe("Bo signed it.");
  });

  test("each of many requests at once gets its own sentences, beside a bad one", async () => {
    const texts = Array.from({ length: 31 }, (_, number) => `Ann sold ${number} hats.`);
    const bodies = [{ text: "a ".repeat(2001), input: "tokens" }, ...texts.map((text) => ({ text }))];
    const [bad, ...good] = await Promise.all(bodies.map((body) => send("parse", body)));
    expect(bad.status).toBe(400);
    for (const [index, { body }] of good.entries()) expect(body.sentences).toEqual(await parsed(texts[index]));
  });

  test("a format comes as plain text, the same from a text as from its sentences", async () => {
    const { body, headers } = await send("format", { text: TEXT, format: "conllu" });
    expect(body).toContain("# text = Bo signed it.\n");
    expect(headers).toMatchObject({ "content-type": "text/plain; charset=utf-8", "x-content-type-options": "nosniff" });
    expect(await answer("format", { sentences, format: "conllu" })).toBe(body);
  });

  test("CoNLL-U keeps its comments", async () => {
    const text = "# note = mine\n1\tGo\t_\t_\t_\t_\t_\t_\t_\t_\n\n";
    expect(await answer("format", { text, input: "conllu", format: "conllu" })).toContain("# note = mine\n");
  });

  test("claims", async () => {
    expect(await answer("claims", { text: TEXT })).toEqual({ claims: sentences.map((sentence) => claimsOf(sentence)) });
  });

  test("a quotation is followed into the next sentence, in claims and in pictures", async () => {
    const text = 'Ann said, "Bo left. The shop closed."';
    expect((await answer("claims", { text })).claims[1]).toMatchObject([{ status: "reported" }]);
    expect(await answer("format", { text, format: "svg-uds" })).toContain("closed (reported by Ann)");
  });

  test.each([
    ["the server's files", () => ({})],
    ["sentences in the request", () => ({ sentences })],
  ])("search in %s", async (_, where) => {
    const histogram = { attribute: "factual", step: 10 };
    const found = await answer("search", {
      ...where(),
      filter: "lemma = sign",
      show: ["subject.text"],
      offset: 1,
      histogram,
    });
    expect(found).toMatchObject({
      total: 2,
      matches: [{ sentence: sentences[2], values: { "subject.text": ["Bo"] } }],
    });
    const bins = [
      { from: -10, to: 0, count: 1 },
      { from: 0, to: 10, count: 1 },
    ];
    expect(found.histogram).toEqual({ bins, missing: 0 });
  });

  test("count", async () => {
    const groups = [{ key: ["sign"], count: 2, means: [] }];
    expect(await answer("count", { filter: "lemma = sign|tenant", by: ["lemma"], limit: 1 })).toEqual({
      total: 2,
      groups,
    });
  });

  test("sparql", async () => {
    const query = 'SELECT ?form WHERE { ?word <lemma> "sign" ; <form> ?form }';
    const expected = { columns: ["graph", "form"], rows: [["sentence-1", "sign"]], truncated: true };
    expect(await answer("sparql", { query, limit: 1 })).toEqual(expected);
  });

  test("explain, say and check", async () => {
    expect((await answer("explain?name=volition")).entries).toMatchObject([{ name: "protoroles-volition" }]);
    expect(await answer("say", { ulf: "(| Ann| (past leave.v))" })).toEqual({ text: "Ann left." });
    expect(await answer("check", { ulf: "(| Ann| (past leave.v))" })).toEqual({ errors: [] });
    expect((await answer("check", { ulf: "(| Ann| leave.v)" })).errors).toMatchObject([
      { subform: "(| Ann| leave.v)" },
    ]);
  });

  test("info", async () => {
    const sources = { corpus: false, files: [file] };
    expect(await answer("info")).toMatchObject({ layers: expect.arrayContaining(["uds"]), sources, limits: LIMITS });
  });

  const docs = readFileSync(new URL("../../docs/serve.md", import.meta.url), "utf8");
  const examples = Array.from(docs.matchAll(/^curl \S+\/api\/(\w+) --json '(.*)'$/gm), (match) => match.slice(1));
  test.each(examples)("the docs' call of %s is answered", (name, body) => answer(name, body));

  test("the OpenAPI description has every route", async () => {
    const { openapi, paths } = await answer("openapi.json");
    expect(openapi).toBe("3.1.0");
    const names = new Set([...Object.keys(REQUESTS), ...Object.keys(RESPONSES)]);
    expect(Object.keys(paths).sort()).toEqual([...names].map((name) => `/${name}`).sort());
    expect(paths["/parse"].post.requestBody.content["application/json"].schema.required).toEqual(["text"]);
  });
});

describe("refusals", () => {
  test.each([
    ["parse", "{", 400, /Malformed JSON/],
    ["parse", Buffer.from('{"text":"caf\xe9"}', "latin1"), 400, /not valid UTF-8/],
    ["parse", {}, 400, /^text: .*expected string/],
    ["parse", { text: "Go.", model: "accurate" }, 400, /Unrecognized key: "model"/],
    ["parse", { text: "a".repeat(20_001) }, 413, /text is over the limit of 20000 characters/],
    ["parse", { text: "a".repeat(200_000) }, 413, /body is over the limit of 200000 bytes/],
    ["parse", { text: "a ".repeat(3001) }, 429, /limit is 3000/],
    ["format", { text: "Go.", format: "../index" }, 400, /^format: /],
    ["claims", {}, 400, /either text or sentences/],
    ["search", { filter: "factul < 0" }, 400, /factual/],
    ["search", { filter: "predicate", source: file }, 400, /^source: /],
    ["search", { filter: "predicate", source: "corpus" }, 400, /corpus fetch/],
    ["search", { filter: "predicate", splits: ["dev"] }, 400, /only to the corpus/],
    ["search", { filter: "predicate", histogram: { attribute: "lemma" } }, 400, /not graded/],
    ["sparql", { query: "SELECT" }, 400, /SPARQL|query/],
    ["say", { ulf: "(a.d" }, 400, /^ulf:1/],
    ["explain?name=volitoin", undefined, 400, /volition/],
    ["nothing", undefined, 404, /no GET \/api\/nothing/],
  ])("%#: %s", async (path, body, status, message) => {
    expect(await send(path, body)).toMatchObject({ status, body: { error: expect.stringMatching(message) } });
  });

  test("a body in chunks is held to the limit too", async () => {
    const headers = { "transfer-encoding": "chunked" };
    expect((await send("parse", { text: "Go." }, headers)).status).toBe(200);
    expect((await send("parse", `{"text":"Go."${" ".repeat(200_000)}}`, headers)).status).toBe(413);
  });

  test("a body that is not declared as JSON", async () => {
    expect(await send("parse", { text: "Go." }, { "content-type": "text/plain" })).toMatchObject({ status: 415 });
  });

  test("a sentence whose graph leads nowhere", async () => {
    const broken = { ...sentences[0], uds: { nodes: [], edges: sentences[0].uds.edges } };
    expect((await send("claims", { sentences: [broken] })).body.error).toMatch(/^sentences.0: the edge/);
  });

  test.each([
    [{ host: "example.org" }, 403],
    [{ host: "127.0.0.1.example.org" }, 403],
    [{ origin: "http://example.org" }, 403],
    [{ origin: "null" }, 403],
    [{ host: "localhost:1234", origin: "http://localhost:4321" }, 403],
    [{ host: "localhost:1234", origin: "http://localhost:1234" }, 200],
    [{ host: "[::1]:1234" }, 200],
  ])("the headers %o give %i", async (headers, status) => {
    expect((await send("parse", { text: "Go." }, headers)).status).toBe(status);
  });

  test("open requests are limited, and those that are dropped free their places", async () => {
    const headers = { "content-length": 100, "content-type": "application/json", expect: "100-continue" };
    const stalled = Array.from({ length: 40 }, () => request(`${server.url}/api/parse`, { method: "POST", headers }));
    await Promise.all(stalled.map((open) => once(open, "continue")));
    expect(await send("parse", { text: "Go." })).toMatchObject({ status: 429, headers: { "retry-after": "1" } });
    for (const open of stalled) open.on("error", () => {}).destroy();
    await expect.poll(async () => (await send("parse", { text: "Go." })).status, { timeout: 20_000 }).toBe(200);
  });

  test("a port that is taken", async () => {
    const port = Number(new URL(server.url).port);
    await expect(startServer({ port, threads: 1 })).rejects.toThrow(`Port ${port} is in use`);
  });
});

describe("recovery", () => {
  test("a worker that dies in the middle of a batch is replaced, and the request is answered", async () => {
    const { workers } = server.service.parsers;
    const [worker] = workers.threads;
    const pending = send("parse", { text: "Ann left. ".repeat(400) });
    while (workers.idleThreads > 0) await sleep(1);
    await worker.terminate();
    expect((await pending).body.sentences).toHaveLength(400);
    expect(workers.threads).toHaveLength(1);
    expect(workers.threads).not.toContain(worker);
  });

  test.each([
    ["search", { filter: 'sentence ~ "^(.*.*.*)*#$"' }],
    ["sparql", { query: "SELECT (COUNT(*) AS ?n) WHERE { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l . ?m ?o ?p }" }],
  ])("a runaway %s is stopped, and its worker with it", async (path, body) => {
    await answer("sparql", { query: "ASK { ?a ?b ?c }" });
    const { workers } = await server.service.searchesOf({});
    const ended = Promise.any(workers.threads.map((worker) => once(worker, "exit")));
    server.service.limits.querySeconds = 0.5;
    const response = await send(path, body);
    server.service.limits.querySeconds = LIMITS.querySeconds;
    expect(response).toMatchObject({ status: 504, body: { error: expect.stringContaining("time limit of 0.5 s") } });
    await ended;
    expect((await answer("search", { filter: "lemma = sign" })).total).toBe(2);
  });
});
