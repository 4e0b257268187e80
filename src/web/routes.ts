// The page's files. The browser does the drawing, with the same compiled modules as the command line.
import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono, type MiddlewareHandler } from "hono";
import { PAGE_STYLE } from "../pictures/style.js";

const POLICY = [
  "default-src 'none'",
  ...["script", "style", "img", "connect"].map((kind) => `${kind}-src 'self'`),
  ...["base-uri", "form-action", "frame-ancestors"].map((directive) => `${directive} 'none'`),
].join("; ");

const headers: MiddlewareHandler = (c, next) => {
  c.header("Content-Security-Policy", POLICY);
  c.header("Cache-Control", "no-cache");
  return next();
};

const inPackage = (folder: string) => fileURLToPath(new URL(`../../${folder}`, import.meta.url));
const assets = serveStatic({ root: inPackage("src/web/static") });
const modules = serveStatic({ root: inPackage("dist"), rewriteRequestPath: (path) => path.slice("/modules".length) });

export default new Hono()
  .on("GET", ["/", "/page.css", "/icon.svg"], headers, assets)
  .get("/pictures.css", headers, (c) => c.body(PAGE_STYLE, 200, { "Content-Type": "text/css; charset=utf-8" }))
  .get("/modules/:path{[\\w/-]+\\.js}", headers, modules);
