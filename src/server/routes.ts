import { OpenAPIHono, z } from "@hono/zod-openapi";
import type { Context } from "hono";
import { PurportError } from "../errors.js";
import { codePointOffsets } from "../pipeline/code-points.js";
import { explain, GLOSSARY } from "../query/explain.js";
import { type ApiResponse, type CheckedRequest, failure, REQUESTS, RESPONSES } from "./api.js";
import type { Service } from "./service.js";

const json = (schema: z.ZodType) => ({ "application/json": { schema } });

const FAILURES = Object.fromEntries(
  Object.entries({
    400: "A fault in the request",
    403: "A foreign Host or Origin",
    413: "The body or its text is over the limit",
    415: "The body is not declared as JSON",
    429: "The queue is full. See Retry-After",
    504: "The work was stopped at the time limit",
  }).map(([status, description]) => [status, { description, content: json(failure) }]),
);

/** Everything under `/api`. */
export function apiRoutes(service: Service, about: Omit<ApiResponse<"info">, "sources" | "limits">): OpenAPIHono {
  const api = new OpenAPIHono({
    defaultHook(result) {
      if (result.success) return;
      const [{ path, message }] = result.error.issues;
      throw new PurportError(`${path.length > 0 ? `${path.join(".")}: ` : ""}${message}. See /api/openapi.json.`);
    },
  });

  /** `answer` gives the response's body, which is JSON unless the route has no schema for it. */
  function post<Name extends keyof typeof REQUESTS>(
    name: Name,
    summary: string,
    answer: (request: CheckedRequest<Name>, signal: AbortSignal) => Promise<string>,
  ): void {
    const schema = (RESPONSES as Record<string, z.ZodType | undefined>)[name];
    const content = schema ? json(schema) : { "text/plain": { schema: z.string() } };
    // User's text in HTML or SVG must never be rendered under this origin, so every format goes as plain text.
    const headers = { "Content-Type": schema ? "application/json" : "text/plain; charset=utf-8" };
    const route = {
      method: "post" as const,
      path: `/${name}` as string,
      operationId: name as string,
      summary,
      request: { body: { required: true, content: json(REQUESTS[name]) } },
      responses: { 200: { description: "The answer", content }, ...FAILURES },
    };
    const handler = async (c: Context) =>
      c.body(await answer(c.req.valid("json" as never), c.req.raw.signal), 200, headers);
    api.openapi(route, handler as never);
  }

  post("parse", "Parse a text", async (request, signal) => {
    const sentences = await service.parse(request, signal);
    if (request.offsets === "utf16") return `{"sentences":[${sentences}]}`;
    return JSON.stringify({ sentences: sentences.map((text) => JSON.parse(text)).map(codePointOffsets()) });
  });

  post("format", "Write a text's parse, or sentences, in a format of `purport parse`", async (request, signal) =>
    service.tasks.run("format", { ...(await service.sentencesOf(request, signal)), format: request.format }),
  );

  post("claims", "List what a text, or sentences, claim", async (request, signal) =>
    service.tasks.run("claims", await service.sentencesOf(request, signal)),
  );

  post("search", "Find predicates and arguments by a one-line filter", async (request) =>
    (await service.searchesOf(request)).run("search", request),
  );

  post("count", "Count what a filter finds, in groups", async (request) =>
    (await service.searchesOf(request)).run("count", request),
  );

  post("sparql", "Run a SPARQL query", async (request) => (await service.searchesOf(request)).run("sparql", request));

  post("check", "Find the type errors in a ULF", ({ ulf }) => service.tasks.run("check", { ulf: service.short(ulf) }));

  post("say", "Turn a ULF into English", ({ ulf }) => service.tasks.run("say", { ulf: service.short(ulf) }));

  api.openapi(
    {
      method: "get",
      path: "/explain",
      operationId: "explain",
      summary: "Say what an attribute, relation, tag or feature means. With no name, list them all",
      request: { query: z.object({ name: z.string().max(200).optional() }) },
      responses: { 200: { description: "The answer", content: json(RESPONSES.explain) }, 400: FAILURES[400] },
    },
    (c) => {
      const { name } = c.req.valid("query");
      return c.json({ entries: name === undefined ? GLOSSARY : explain(name) }, 200);
    },
  );

  api.openapi(
    {
      method: "get",
      path: "/info",
      operationId: "info",
      summary: "The model, its layers, what there is to search, and the limits",
      responses: { 200: { description: "The answer", content: json(RESPONSES.info) } },
    },
    (c) => {
      const sources = { corpus: service.hasCorpus(), files: service.holdings.files };
      return c.json({ ...about, sources, limits: service.limits }, 200);
    },
  );

  return api.doc31("/openapi.json", {
    openapi: "3.1.0",
    info: { title: "Purport", version: about.version, description: "English in, meaning out." },
    servers: [{ url: "/api" }],
  });
}
