import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A chat endpoint on loopback, for one test. `answer(body, response, number)` returns a reply, or answers by itself. */
export async function mockEndpoint(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    requests.push({ url: request.url, headers: request.headers, body });
    const reply = await answer(body, response, requests.length);
    if (reply !== undefined) complete(response, typeof reply === "string" ? reply : JSON.stringify(reply));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/v1`, requests };
}

export function complete(response, content, reason = "stop") {
  send(response, 200, { choices: [{ index: 0, message: { role: "assistant", content }, finish_reason: reason }] });
}

export function fail(response, status, message = "Something failed.", headers = {}) {
  send(response, status, { error: { message } }, { "retry-after-ms": "1", ...headers });
}

function send(response, status, body, headers = {}) {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

export const inputOf = (body) => body.messages[1].content;

/** What a model that is always right says of a gold sentence. */
export function perfectStructure({ words, graph }) {
  const phrase = (id) => {
    const { span, head } = graph.nodes.find((node) => node.id === id);
    return { words: span, head };
  };
  const predicates = graph.nodes
    .filter(({ type }) => type === "predicate")
    .map(({ id, head }) => ({
      ...phrase(id),
      noun: graph.nodes.some((node) => node.id === `predhead-${head}`),
      arguments: graph.edges
        .filter(({ source, type }) => source === id && type === "dependency")
        .map(({ target }) => phrase(target)),
    }));
  const tree = words.map(({ text, upos, head, deprel }, index) => ({
    id: index + 1,
    word: text,
    tag: upos,
    head,
    relation: deprel,
  }));
  return { cores: [], tree, predicates };
}
