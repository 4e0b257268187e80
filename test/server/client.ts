import { request } from "node:http";
import { text } from "node:stream/consumers";

/** A GET, or a POST if there is a body. Unlike fetch, it can set Host. A body that is not an object goes as it is. */
export function call(url, path, body = undefined, headers = {}) {
  const options = {
    method: body === undefined ? "GET" : "POST",
    headers: { "content-type": "application/json", ...headers },
  };
  return new Promise((resolve, reject) => {
    request(`${url}/api/${path}`, options, async (response) => {
      const content = await text(response);
      const isJson = response.headers["content-type"].startsWith("application/json");
      resolve({ status: response.statusCode, headers: response.headers, body: isJson ? JSON.parse(content) : content });
    })
      .on("error", reject)
      .end(body?.constructor === Object ? JSON.stringify(body) : body);
  });
}
