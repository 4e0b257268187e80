import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { basename } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { type Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { PurportError } from "../errors.js";
import { FORMATS } from "../formats/index.js";
import type { DownloadProgress } from "../parser/hub.js";
import { loadModel } from "../parser/load-model.js";
import { DEFAULT_THREADS } from "../threads.js";
import page from "../web/routes.js";
import { admission, isLoopback, ownSiteOnly } from "./guards.js";
import { LIMITS, type Limits } from "./limits.js";
import { apiRoutes } from "./routes.js";
import { checkHoldings, Service } from "./service.js";
import type { Holdings } from "./sources.js";

export interface ServerOptions extends Partial<Holdings> {
  /** 0 takes any free port. */
  port: number;
  host?: string;
  /** Names to answer to besides loopback's, as behind a proxy. */
  allowedHosts?: string[];
  model?: string;
  threads?: number;
  limits?: Partial<Limits>;
  onDownload?: DownloadProgress;
  /** Told of each failure that is not the request's fault. */
  onError?(error: Error): void;
}

export interface RunningServer {
  url: string;
  onLoopback: boolean;
  service: Service;
  close(): Promise<void>;
}

/** Resolves when the model is ready in every worker, and the server is listening. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const {
    port,
    host = "127.0.0.1",
    model = "fast",
    threads = DEFAULT_THREADS,
    files = [],
    dataDir,
    encoding,
  } = options;
  const holdings = { files, dataDir, encoding };
  await checkHoldings(holdings);
  const { address } = await lookup(host);
  const onLoopback = isLoopback(address);
  const limits = { ...LIMITS, ...options.limits };
  const service = new Service(await loadModel(model, options.onDownload), threads, holdings, limits);
  try {
    const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
    const about = { version, model: basename(model), layers: await service.warmUp(), formats: FORMATS };
    const app = new Hono()
      .use(ownSiteOnly(onLoopback, options.allowedHosts ?? []))
      .use((c, next) => {
        c.header("X-Content-Type-Options", "nosniff");
        return next();
      })
      .on("POST", "/api/*", ...(admission(limits) as [never]))
      .route("/api", apiRoutes(service, about))
      .route("/", page)
      .notFound((c) => c.json({ error: `There is no ${c.req.method} ${c.req.path}. See /api/openapi.json.` }, 404))
      .onError((error, c) => explainFailure(error, c, options.onError));

    const server = createServer(getRequestListener(app.fetch)).listen(port, address);
    await once(server, "listening");
    const url = `http://${isIPv6(address) ? `[${address}]` : address}:${(server.address() as AddressInfo).port}`;
    const close = () => {
      server.close().closeAllConnections();
      return service.close();
    };
    return { url, onLoopback, service, close };
  } catch (error) {
    await service.close();
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    throw new PurportError(`Port ${port} is in use. Choose another with --port, or any free one with --port 0.`);
  }
}

function explainFailure(error: Error, c: Context, report: ServerOptions["onError"]): Response {
  if (error instanceof PurportError) return c.json({ error: error.message }, 400);
  if (error instanceof HTTPException) {
    const message = error.status === 415 ? "Send JSON, with Content-Type: application/json." : error.message;
    return c.json({ error: message }, error.status, error.status === 429 ? { "Retry-After": "1" } : {});
  }
  if (!c.req.raw.signal.aborted) report?.(error);
  return c.json({ error: `The server failed on this request: ${error.message}` }, 500);
}
