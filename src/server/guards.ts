import { isUtf8 } from "node:buffer";
import { isIPv4 } from "node:net";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { busy, type Limits, tooLarge } from "./limits.js";

/** Takes an address, or a host's name as a URL has it. */
export function isLoopback(host: string): boolean {
  const address = host.replace(/^::ffff:/, "");
  return ["localhost", "::1", "[::1]"].includes(host) || (isIPv4(address) && address.startsWith("127."));
}

/**
 * Keeps other sites' pages out. Such a page gives itself away by its Origin, or by the Host where it has pointed its
 * own name at this machine. A server that listens beyond loopback cannot know its names, unless it is told them.
 */
export function ownSiteOnly(onLoopback: boolean, allowedHosts: string[]): MiddlewareHandler {
  const allowed = allowedHosts.map((name) => name.toLowerCase());
  const checksHost = onLoopback || allowed.length > 0;
  return (c, next) => {
    const [host, origin] = [c.req.header("host") ?? "", c.req.header("origin")];
    const name = urlOf(`http://${host}`)?.hostname ?? "";
    if (checksHost && !isLoopback(name) && !allowed.includes(name)) {
      const message = `This server does not answer to the host "${host}". Use localhost, or start it with --allow-host.`;
      throw new HTTPException(403, { message });
    }
    const from = urlOf(origin ?? "");
    if (origin !== undefined && !(from && (from.host === host.toLowerCase() || allowed.includes(from.hostname)))) {
      throw new HTTPException(403, { message: `Pages from ${origin} may not call this server. Use its own page.` });
    }
    return next();
  };
}

function urlOf(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

/** Reads a request's body, if there is room for it. */
export function admission({ bodyBytes, openBytes, openRequests }: Limits): MiddlewareHandler[] {
  const open = { requests: 0, bytes: 0 };
  const countRequests: MiddlewareHandler = async (_, next) => {
    if (open.requests >= openRequests) throw busy(`it has ${openRequests} requests open, which is the limit`);
    open.requests++;
    await next().finally(() => open.requests--);
  };
  const refuse = (): never => {
    throw tooLarge("The body", `${bodyBytes} bytes`);
  };
  const limitChunks = bodyLimit({
    maxSize: bodyBytes,
    onError(c) {
      c.header("Connection", "close");
      return refuse();
    },
  });
  // `bodyLimit` opens the body as a stream, which is slow, and leaves a refused request's connection of no further use.
  const limitBody: MiddlewareHandler = (c, next) => {
    if (c.req.header("transfer-encoding")) return limitChunks(c, next);
    return Number(c.req.header("content-length")) > bodyBytes ? refuse() : next();
  };
  const countBytes: MiddlewareHandler = async (c, next) => {
    const body = await c.req.arrayBuffer();
    // Decoding would put U+FFFD for each bad byte, and so change the text without a word.
    if (!isUtf8(body)) throw new HTTPException(400, { message: "The body is not valid UTF-8. Encode it so." });
    if (open.bytes + body.byteLength > openBytes) throw busy(`open requests may hold ${openBytes} bytes together`);
    open.bytes += body.byteLength;
    await next().finally(() => {
      open.bytes -= body.byteLength;
    });
  };
  return [countRequests, limitBody, countBytes];
}
