import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { toHtml, toSvg } from "../../dist/pictures/files.js";
import { LEASE, MARKED_UP, MARKUP } from "../pictures/sentences.js";
import { all, jsonLines, SENTENCES } from "../query/sentences.js";
import { scratchFolder } from "../support/cli.js";
import { describeInChromium, launch } from "./browser.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TEXT = "The tenant did not sign the lease.\n\nAnn paid the rent.";
const WIDE = { width: 1360, height: 900 };

/** The command, in a folder with only what the package ships. Code is copied, since Node would follow a link home. */
function install(folder) {
  const { files, bin } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  for (const name of [...files, "package.json", "node_modules"]) {
    const [from, to] = [join(ROOT, name), join(folder, name)];
    mkdirSync(dirname(to), { recursive: true });
    if (name === "dist") cpSync(from, to, { recursive: true });
    else symlinkSync(from, to);
  }
  return join(folder, bin.purport);
}

describeInChromium("in Chromium", () => {
  const folder = scratchFolder();
  const problems = [];
  let [server, browser, page, url] = [];

  beforeAll(async () => {
    const args = [
      install(join(folder, "my packages")),
      "serve",
      "--port",
      "0",
      "--threads",
      "1",
      "--query-time",
      "100",
    ];
    const env = { ...process.env, PURPORT_DATA: folder };
    server = spawn(process.execPath, args, { cwd: folder, env, stdio: ["ignore", "pipe", "ignore"] });
    url = `${await once(server.stdout, "data")}`.trim();
    browser = await launch();
    page = await browser.newPage({ viewport: WIDE, colorScheme: "light" });
    page.setDefaultTimeout(100_000);
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && problems.push(message.text()));
    page.on("request", (request) => new URL(request.url()).origin === url || problems.push(request.url()));
    await page.goto(url);
    await page.waitForSelector("#read-view[aria-busy=false]");
  });
  afterAll(async () => {
    server?.kill();
    await browser?.close();
  });
  // Nothing is thrown, and nothing is asked of another host.
  afterEach(() => expect(problems.splice(0)).toEqual([]));

  const texts = (selector) => page.locator(selector).allTextContents();
  const eventually = (selector) => expect.poll(() => texts(selector), { timeout: 100_000 });
  const open = (name, content) =>
    page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(content) });

  async function type(content) {
    await page.fill("#text", content);
    await eventually("#sentence").toEqual([content.split("\n").at(-1)]);
  }

  async function download(selector) {
    const [file] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
    return text(await file.createReadStream());
  }

  /** The texts of an SVG file, as an XML parser reads them. */
  const readSvg = (svg) =>
    page.evaluate(
      (source) => {
        const parsed = new DOMParser().parseFromString(source, "image/svg+xml");
        if (parsed.querySelector("parsererror, img, script")) throw new Error("This is not a plain SVG.");
        return Array.from(parsed.querySelectorAll("text"), (element) => element.textContent);
      },
      svg.replace(/<style>.*<\/style>/s, ""),
    );

  describe("reading", () => {
    test("typing shows the claims, and each layer of the sentence at the caret", async () => {
      await type(TEXT);
      expect(await texts("#read-status")).toEqual(["2 sentences, 2 claims"]);
      expect(await texts("#claims .status")).toEqual(["denied", "asserted"]);
      const { layers } = await (await fetch(`${url}/api/info`)).json();
      for (const layer of layers) expect(await page.locator(`#panels .${layer} svg`).count()).toBe(1);
      await page.press("#text", "Control+Home");
      await eventually("#sentence").toEqual(["The tenant did not sign the lease."]);
    });

    test("pointing at a claim or a node lights its words in the other layers", async () => {
      await page.hover("#claims .claim >> nth=0", { position: { x: 3, y: 3 } });
      expect((await texts("#sentence .lit")).join(" ")).toBe("The tenant did not sign the lease");
      await page.hover("#panels .node.argument .phrase >> nth=0");
      expect(await texts("#panels .word.lit .large")).toEqual(["The", "tenant"]);
      expect(await texts("#claims span.lit")).toEqual(["actor The tenant"]);
    });

    test("the keyboard reaches each label, which explains itself", async () => {
      await page.focus("#panels .syntax .save >> nth=1");
      for (const key of ["Tab", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
      expect((await texts("#tip"))[0]).toMatch(/^nsubj\n.*subject/i);
      expect(await texts("#sentence .lit")).toEqual(["tenant", "sign"]);
      await page.keyboard.press("Escape");
      expect([await page.isVisible("#tip"), await texts(".lit")]).toEqual([false, []]);
    });

    test("pictures and tables download", async () => {
      expect(await readSvg(await download("#panels .uds [data-action=svg]"))).toContain("did not sign");
      expect(await download("#panels .syntax [data-action=data]")).toContain("\n2,tenant,4,10,tenant,NOUN,");
      expect(await download("[data-format=claims-csv]")).toMatch(/\ntext,denied,.*\ntext,asserted,/);
    });

    test("it follows the system's theme, until the other is chosen", async () => {
      const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      const light = await paper();
      await page.emulateMedia({ colorScheme: "dark" });
      await page.waitForSelector("#theme[aria-pressed=true]");
      expect(await paper()).not.toBe(light);
      await page.click("#theme");
      expect(await paper()).toBe(light);
    });

    test("markup stays text, and a narrow screen needs no sideways scrolling", async () => {
      await page.setViewportSize({ width: 360, height: 700 });
      await type(`Ann typed ${MARKUP} twice`);
      expect(await page.locator("main img").count()).toBe(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      await page.setViewportSize(WIDE);
    });

    test("a dropped file is read, in UTF-16 too", async () => {
      const bytes = [...Buffer.from("\ufeffZoë left.\r\n", "utf16le")];
      await page.evaluate((content) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(content)], "a.txt"));
        document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
      }, bytes);
      await eventually("#sentence").toEqual(["Zoë left."]);
    });

    test.each([
      ["a.png", [0x89, 0x50, 0], /a\.png is not plain text/],
      ["long.txt", "a ".repeat(100_001), /200,002 characters, and the page takes 200,000/],
    ])("%s is refused", async (name, content, message) => {
      await open(name, content);
      await eventually("#read-error").toEqual([expect.stringMatching(message)]);
    });
  });

  describe("searching", () => {
    async function search(filter) {
      await page.fill("#filter", filter);
      await page.press("#filter", "Enter");
      await page.waitForSelector("#search-view[aria-busy=false]");
    }

    test("a parsed file gives matches, counts and a histogram", async () => {
      await open("mine.jsonl", jsonLines([LEASE, ...SENTENCES, MARKED_UP]));
      await page.waitForSelector("#search-view[aria-busy=false]");
      await search("lemma = sign|leak");
      expect(await texts("#total")).toEqual(["4 matches"]);
      expect(await texts("#matches mark")).toEqual(["sign", "leaks", "leak", "sign"]);
      expect(await page.locator("#histogram .bar").count()).toBe(4);
      expect(await download("[data-save='counts.csv']")).toMatch(/^lemma,count\n((sign|leak),2\n){2}$/);
    });

    test("a bar narrows the search", async () => {
      await page.click("#histogram .bar >> nth=1");
      await eventually("#total").toEqual(["1 match"]);
    });

    test("a match opens, and an atom lights its word", async () => {
      await page.click("#matches summary");
      await page.hover("#matches .ulf .atom >> nth=4");
      expect(await texts("#matches .words .lit")).toEqual(["sign"]);
      expect(await texts("#matches .node.lit .phrase")).toEqual(["did not sign"]);
      expect((await texts("#tip"))[0]).toMatch(/^sign\.v\nA verb/);
    });

    test("markup and formulas stay text", async () => {
      await search('argument and sentence ~ "img"');
      await page.click("#matches summary >> nth=0");
      await eventually("#matches .words p").toEqual([expect.stringContaining(MARKUP)]);
      expect(await page.locator("main img").count()).toBe(0);
      const table = await download("[data-save='matches.csv']");
      expect(table).toContain(",'=1+1,");
      expect(table).not.toMatch(/,"?=/);
    });

    test("a bad filter is explained", async () => {
      await search("factul < 0");
      expect((await texts("#search-error"))[0]).toContain("factual");
      expect(await page.isVisible("#results")).toBe(false);
    });
  });

  describe("standalone files", () => {
    test("an SVG is well-formed, whatever the text", async () => {
      const [svg] = await all(toSvg([{ sentence: MARKED_UP }]));
      expect((await readSvg(svg)).join("\n")).toContain(MARKUP);
    });

    test("an HTML page links its layers under its own policy", async () => {
      const body = (await all(toHtml([{ sentence: LEASE }, { sentence: MARKED_UP }]))).join("");
      await page.route(`${url}/saved.html`, (route) => route.fulfill({ contentType: "text/html", body }));
      await page.goto(`${url}/saved.html`);
      await page.hover(".node.argument .phrase >> nth=0");
      expect(await texts(".atom.lit text")).toEqual(["| Ann|"]);
      expect(await page.locator("img").count()).toBe(0);
    });
  });
});
