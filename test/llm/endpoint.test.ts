import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import * as z from "zod/mini";
import { Endpoint } from "../../src/llm/endpoint.js";
import { Interview } from "../../src/llm/questions.js";
import { scratchFolder } from "../support/cli.js";
import { complete, fail, inputOf, mockEndpoint } from "./mock.js";

const scratch = scratchFolder();
const freshCache = () => mkdtempSync(join(scratch, "cache-"));
const KEY = "made-up-key-0123456789";
const GOOD = { n: 1 };

async function ask({ url }, { inputs = ["a"], ...options } = {}) {
  const endpoint = new Endpoint({ url, model: "m", retries: 1, cache: freshCache(), ...options });
  const interview = new Interview(endpoint, options);
  const questionOf = (input) => ({ instructions: "Count.", input, schema: z.object({ n: z.int() }) });
  const answers = [];
  for await (const [, answer] of interview.ask(inputs, questionOf)) answers.push(answer);
  return { answers, ...interview.tally };
}

afterEach(() => vi.unstubAllEnvs());

describe("requests", () => {
  it("have the chat API's form, with the user's settings", async () => {
    const mock = await mockEndpoint(() => GOOD);
    await ask({ url: `${mock.url}/chat/completions` }, { settings: { max_tokens: null, top_p: 0.5 } });
    expect(mock.requests[0].url).toBe("/v1/chat/completions");
    expect(mock.requests[0].body).toEqual({
      model: "m",
      temperature: 0,
      top_p: 0.5,
      messages: [
        { role: "system", content: "Count." },
        { role: "user", content: "a" },
      ],
      response_format: {
        type: "json_schema",
        json_schema: {
          name: "reply",
          strict: true,
          schema: expect.objectContaining({ required: ["n"], additionalProperties: false }),
        },
      },
    });
  });

  it("keep their order, and their number under way", async () => {
    let [open, most] = [0, 0];
    const mock = await mockEndpoint(async (body) => {
      most = Math.max(most, ++open);
      await new Promise((resolve) => setTimeout(resolve, inputOf(body) === "0" ? 100 : 5));
      open--;
      return { n: Number(inputOf(body)) };
    });
    const { answers } = await ask(mock, { inputs: [..."012345"], concurrency: 2 });
    expect([answers.map(({ n }) => n), most]).toEqual([[0, 1, 2, 3, 4, 5], 2]);
  });

  it.each([
    ["a 429", (response) => fail(response, 429)],
    ["a 500", (response) => fail(response, 500)],
    ["silence", () => {}],
    ["a body that stalls", (response) => void response.writeHead(200).write("{")],
    ["a body that breaks off", (response) => void response.writeHead(200).write("{", () => response.destroy())],
  ])("are sent again after %s", async (_, fault) => {
    const mock = await mockEndpoint((_, response, number) => (number === 1 ? fault(response) : GOOD));
    expect(await ask(mock, { timeoutSeconds: 1, retries: 3 })).toMatchObject({ answers: [GOOD], correctedCount: 0 });
    expect(mock.requests.length).toBeGreaterThan(1);
  });

  it.each([
    ["500 Out of memory.", (response) => fail(response, 500, "Out of memory.")],
    ["400 Unknown field.", (response) => fail(response, 400, "Unknown field.")],
    ["no reply within the time-out", () => {}],
    ["not a chat completion", (response) => void response.end("<html>")],
    ["not valid JSON", (response) => void response.writeHead(200, { "content-type": "application/json" }).end("{")],
    ["check the model's name", (response) => fail(response, 404)],
  ])("end the run when none succeeds: %s", async (message, fault) => {
    const mock = await mockEndpoint((_, response) => fault(response));
    const timeoutSeconds = message.includes("time-out") ? 0.05 : 30;
    await expect(ask(mock, { retries: 0, timeoutSeconds })).rejects.toThrow(message);
  });

  it("stop soon after an endpoint goes down", async () => {
    const mock = await mockEndpoint((_, response, number) => (number < 3 ? GOOD : fail(response, 503)));
    const inputs = Array.from({ length: 200 }, (_, index) => `${index}`);
    await expect(ask(mock, { inputs, retries: 0 })).rejects.toThrow("keeps failing");
    expect(mock.requests.length).toBeLessThan(50);
  });
});

describe("replies", () => {
  it.each([
    'Sure {ok}:\n```json\n{"n": 1}\n```\nDone {}.',
    '<think>{"n": 2}?</think>{"n": 1}',
    'It is {"n": 1, "m": 2}.',
  ])("are found in %j", async (reply) => {
    expect(await ask(await mockEndpoint(() => reply))).toMatchObject({ answers: [GOOD], correctedCount: 0 });
  });

  it.each([
    ["not valid JSON", (response) => complete(response, '{"n": ')],
    ["not valid JSON", (response) => complete(response, null)],
    ["n: Invalid input: expected number", (response) => complete(response, '{"n": "one"}')],
    ["cut off", (response) => complete(response, '{"n": 2}', "length")],
  ])("are asked for again, with the fault: %s", async (complaint, fault) => {
    const mock = await mockEndpoint((_, response, number) => (number === 1 ? fault(response) : GOOD));
    expect(await ask(mock)).toMatchObject({ answers: [GOOD], correctedCount: 1, unusableCount: 0 });
    expect(mock.requests[1].body.messages[3].content).toContain(complaint);
  });

  it("are counted when unusable or missing, and only the missing are asked for in the next run", async () => {
    const replies = { good: GOOD, bad: "No." };
    const mock = await mockEndpoint((body, response) => replies[inputOf(body)] ?? fail(response, 500));
    const options = { inputs: ["bad", "failing", "good"], cache: freshCache() };
    expect(await ask(mock, options)).toEqual({
      answers: [undefined, undefined, GOOD],
      questionCount: 3,
      correctedCount: 0,
      unusableCount: 1,
      unansweredCount: 1,
    });
    expect(mock.requests.splice(0)).toHaveLength(3 + 2 + 1);
    replies.failing = GOOD;
    expect(await ask(mock, options)).toMatchObject({ answers: [undefined, GOOD, GOOD], unansweredCount: 0 });
    expect(mock.requests.map(({ body }) => inputOf(body))).toEqual(["failing"]);
  });

  it("are not reused for another model, other settings, or from a damaged file", async () => {
    const mock = await mockEndpoint((_, __, n) => ({ n }));
    const cache = freshCache();
    const numbers = [];
    for (const options of [{}, {}, { model: "other" }, { settings: { seed: 2 } }]) {
      numbers.push((await ask(mock, { cache, ...options })).answers[0].n);
    }
    for (const file of readdirSync(cache)) writeFileSync(join(cache, file), "{");
    numbers.push((await ask(mock, { cache })).answers[0].n);
    expect(numbers).toEqual([1, 1, 2, 3, 4]);
  });
});

describe("the key", () => {
  it("is sent, and stays out of the cache even if the endpoint repeats it", async () => {
    const mock = await mockEndpoint(() => ({ n: 1, note: KEY }));
    const cache = freshCache();
    await ask(mock, { key: `${KEY}\r\n`, cache });
    expect(mock.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
    expect(JSON.parse(readFileSync(join(cache, readdirSync(cache)[0]), "utf8")).text).toBe('{"n":1,"note":"[key]"}');
  });

  it("stays out of messages", async () => {
    const mock = await mockEndpoint((_, response) => fail(response, 401, `Wrong key ${KEY}.`));
    await expect(ask(mock, { key: KEY })).rejects.toThrow("401 Wrong key [key]. - check the key");
    await expect(ask(mock, { key: `${KEY}\nmore` })).rejects.toThrow(/^The key holds a space/);
    await expect(ask({ url: `${mock.url}?key=${KEY}` })).rejects.toThrow(/^Give the endpoint as an http/);
  });

  it("does not follow a redirect", async () => {
    const other = await mockEndpoint(() => GOOD);
    const mock = await mockEndpoint((_, response) => fail(response, 307, "", { location: other.url }));
    await expect(ask(mock, { key: KEY })).rejects.toThrow("this redirects");
    expect(other.requests).toEqual([]);
  });

  it("is never taken from OpenAI's variables", async () => {
    for (const name of ["API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"]) vi.stubEnv(`OPENAI_${name}`, KEY);
    vi.stubEnv("OPENAI_CUSTOM_HEADERS", `x-token: ${KEY}`);
    const mock = await mockEndpoint(() => GOOD);
    await ask(mock);
    expect(JSON.stringify(mock.requests)).not.toContain(KEY);
    expect(mock.requests[0].headers.authorization).toBeUndefined();
  });
});
