import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { corpusFiles, fetchCorpora } from "../../src/corpus/fetch.js";
import { ewtPath } from "../../src/corpus/layout.js";
import { MAIN, scratchFolder } from "../support/cli.js";
import { DATA, describeWithData } from "../support/resources.js";
import { readPlain } from "../uds/reference.js";
import { conllu, JAM_V2 } from "../uds/trees.js";

const CONTENT = { conllu: conllu(JAM_V2), json: "{}", zip: "PK" };

describe("fetching the corpora", () => {
  const folder = scratchFolder();
  let mirror = "";
  let fault = null;
  const server = createServer(({ url }, response) => {
    if (fault && url.endsWith("ud_ids.json")) fault(response);
    else response.end(CONTENT[url.split(".").at(-1)]);
  });
  beforeAll(async () => {
    await once(server.listen(0, "127.0.0.1"), "listening");
    mirror = `http://127.0.0.1:${server.address().port}`;
  });
  afterAll(() => server.close());

  it("fills the cache folder, and says where it is", async () => {
    const env = { PURPORT_CACHE: folder };
    const { stderr } = await promisify(execFile)(process.execPath, [MAIN, "corpus", "fetch", "--mirror", mirror], {
      env,
    });
    const data = join(folder, "data");
    expect(stderr).toContain(`Fetched 35 files. The corpora are in ${data}`);
    expect(readPlain(ewtPath(data, 2, "dev"))).toBe(CONTENT.conllu);
    expect(readFileSync(ewtPath(data, 1, "dev"), "utf8")).toBe(CONTENT.conllu);
  });

  it.each([
    ["missing", (response) => response.writeHead(404).end(), "answered 404"],
    [
      "cut",
      (response) => response.writeHead(200, { "content-length": 99 }).write("{", () => response.destroy()),
      "failed",
    ],
    ["page", (response) => response.end("<html>Please sign in"), "not a json file"],
  ])("names the file that failed (%s), keeps no part of it, and goes on from there", async (name, respond, message) => {
    const data = join(folder, name);
    fault = respond;
    await expect(fetchCorpora(data, { mirror })).rejects.toThrow(new RegExp(`ud_ids\\.json: .*${message}`));
    expect(readdirSync(join(data, "uds"), { recursive: true }).filter((file) => file.includes("ud_ids"))).toEqual([]);
    fault = null;
    const seen = new Set();
    const fetched = await fetchCorpora(data, { mirror, onProgress: ({ path }) => seen.add(path) });
    expect([fetched.length, [...seen]]).toEqual([29, fetched]);
  });
});

describeWithData("the files that are fetched", () => {
  it("lie where a data folder has them", () => {
    const absent = corpusFiles(DATA).filter(({ path }) => !existsSync(path));
    expect(absent.filter(({ path }) => !path.includes("natural_parts"))).toEqual([]);
  });
});
