import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { beforeEach, describe, expect, it } from "vitest";
import { annotationFolder, ewtPath, idsPath } from "../../src/corpus/layout.js";
import { numericMetadata } from "../../src/corpus/sentence.js";
import { jsonLines, parsed, SENTENCES } from "../query/sentences.js";
import { purport, scratchFolder } from "../support/cli.js";
import { conllu, JAM_V1, JAM_V2 } from "../uds/trees.js";

const folder = scratchFolder();
const data = join(folder, "data");
const cache = join(folder, "cache");
const run = (args, input) =>
  purport(args.split(" "), { input, cwd: folder, env: { PURPORT_DATA: data, PURPORT_CACHE: cache } });

function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** An annotation file that gives `ids` one attribute. */
function annotations(name, graph, ids, judgement) {
  const [subspace, property] = name.split("-");
  const entries = Object.fromEntries(ids.map((id) => [id, { [subspace]: { [property]: judgement } }]));
  return JSON.stringify({ metadata: numericMetadata([name]), data: { [graph]: entries } });
}

const PUT = "ewt-dev-1-semantics-pred-2";
const zipPath = (version, format) => join(annotationFolder(data, { version, format }, "sentence"), "factuality.zip");

function writeFactuality(version, format, judgement) {
  const json = strToU8(annotations("factuality-factual", "ewt-dev-1", [PUT], judgement));
  write(zipPath(version, format), zipSync({ "factuality.json": json }));
}

beforeEach(() => {
  rmSync(cache, { recursive: true, force: true });
  write(ewtPath(data, 1, "dev"), conllu(JAM_V1, "Bo/PROPN/2/nsubj ate/VERB/0/root", "Hi/INTJ/0/root"));
  const ids = ["email-a", "email-a", "weblog-b"].map((doc, n) => [
    `ewt-dev-${n + 1}`,
    { document_id: doc, sentence_id: `s${n}` },
  ]);
  write(idsPath(data), JSON.stringify(Object.fromEntries(ids)));
  writeFactuality("2.0", "normalized", { value: 1.5, confidence: 0.5 });
  writeFactuality("1.0", "normalized", { value: -1, confidence: 1 });
  writeFactuality("2.0", "raw", { value: { a: 1, b: 0 }, confidence: { a: 4, b: 2 } });
});

describe("a corpus", () => {
  const factual = (more = "") =>
    run(`query has(factual) --split dev --mean factual -f csv${more}`).stdout.split("\n")[1];
  const cacheFile = () =>
    join(
      cache,
      readdirSync(cache, { recursive: true }).find((name) => name.endsWith(".jsonl")),
    );

  it("is the same from its cache, which is not written again", () => {
    const built = run("corpus export --split dev").stdout;
    const { ino } = statSync(cacheFile());
    const lines = (text) =>
      text
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
    expect(lines(run("corpus export --split dev").stdout)).toEqual(lines(built));
    expect(statSync(cacheFile()).ino).toBe(ino);
  });

  it("is built again when a file changes or the cache is cut short", () => {
    expect(factual()).toBe("1,1.5");
    writeFactuality("2.0", "normalized", { value: 2.5, confidence: 0.5 });
    expect(factual()).toBe("1,2.5");
    truncateSync(cacheFile(), statSync(cacheFile()).size - 10);
    expect(factual()).toBe("1,2.5");
  });

  it("loads where the cache cannot be written", () => {
    write(cache, "a file, not a folder");
    expect(factual()).toBe("1,1.5");
  });

  it("has versions and genres", () => {
    expect([factual(" --release 1.0"), factual(" --genre weblog")]).toEqual(["1,-1", "0,"]);
    expect(JSON.parse(run("corpus stats --split dev --by genre --json").stdout).counts.sentences).toEqual({
      email: 2,
      weblog: 1,
      all: 3,
    });
  });

  it("is written as tables", () => {
    const lines = (format) => run(`corpus export --split dev -f ${format}`).stdout.split("\n");
    expect(lines("nodes")[2]).toBe('ewt-dev-1,email-a,dev,email,pred-2,predicate,2,put,put,VERB,root,"put on",1.5,0.5');
    expect(lines("edges")[2]).toBe("ewt-dev-1,email-a,dev,email,pred-2,arg-3,dependency,put,jam,dobj");
    expect(lines("responses")[2]).toBe("ewt-dev-1,email-a,dev,email,pred-2,,,factuality-factual,b,0,2");
  });

  it.each([
    ["a zip file cut short", () => truncateSync(zipPath("2.0", "normalized"), 100), /factuality\.zip: .* cut short/],
    ["a treebank cut short", () => write(ewtPath(data, 1, "dev"), conllu(JAM_V1)), /found 1 sentences, but UDS has 3/],
    ["no annotations", () => rmSync(zipPath("2.0", "normalized")), /no annotations here\. Run purport corpus fetch/],
    ["no folder", () => rmSync(data, { recursive: true }), /no such data folder/],
  ])("with %s is refused in one line, and the old output stays", (_, damage, message) => {
    damage();
    write(join(folder, "out.json"), "old");
    const { status, stderr } = run("corpus export --split dev -o out.json");
    expect([status, stderr.split("\n").length, readFileSync(join(folder, "out.json"), "utf8")]).toEqual([1, 2, "old"]);
    expect(stderr).toMatch(message);
  });
});

describe("a user's annotations", () => {
  const sure = { value: 2, confidence: 1 };

  it("can be searched, and those that fit nothing are named", () => {
    write(join(folder, "mine.json"), annotations("mood-glad", "ewt-dev-1", [PUT, `${PUT}9`], sure));
    const { stdout, stderr } = run("query glad>1 --split dev --annotations mine.json");
    expect(stdout).toMatch(/Mia \[put\] jam on toast \. +glad=2\n$/);
    expect(stderr).toBe(`mine.json: 1 of its ids name no node or edge of these sentences. The first is ${PUT}9\n`);
  });

  it("can be on words", () => {
    write(join(folder, "mine.json"), annotations("mood-glad", "ewt-dev-1", ["ewt-dev-1-syntax-3"], sure));
    const graph = JSON.parse(run("corpus export --split dev -f decomp --annotations mine.json").stdout).data[
      "ewt-dev-1"
    ];
    expect(graph.nodes[2]).toMatchObject({ form: "jam", mood: { glad: sure } });
  });

  it("can relate events within a document", () => {
    const edge = "ewt-dev-1-document-pred-2%%ewt-dev-2-document-pred-2";
    write(join(folder, "mine.json"), annotations("cause-leads", "email-a", [edge], sure));
    expect(run("corpus export --split dev -f relations --annotations mine.json").stdout.split("\n")[1]).toBe(
      "ewt-dev-1,email-a,dev,email,pred-2,ewt-dev-2,pred-2,2,1",
    );
  });

  it.each([
    [annotations("mood-glad", "ewt-dev-1", [PUT], { value: 1 }), "mood-glad needs a value and a confidence"],
    [annotations("type-glad", "ewt-dev-1", [PUT], sure), '"type" cannot name a subspace'],
    ["[]", "expected decomp's format"],
  ])("are refused with fault %#", (content, message) => {
    write(join(folder, "mine.json"), content);
    expect(run("corpus stats --split dev --annotations mine.json").stderr).toContain(message);
  });
});

describe("files", () => {
  it("go to decomp's JSON and back", () => {
    const json = run("corpus export - -f decomp", jsonLines()).stdout;
    const back = run("corpus export -", json)
      .stdout.trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(back).toMatchObject(SENTENCES.map(({ tokens, uds }) => ({ tokens, uds })));
  });

  it("keep any text as text in RDF", () => {
    const input = jsonLines([parsed('"><a>\\/NOUN/2/nsubj broke/VERB/0/root')]);
    const args = ["query", "-", "-f", "json", "--sparql", "SELECT ?form WHERE { ?w <position> 1 ; <form> ?form }"];
    expect(JSON.parse(purport(args, { input }).stdout).form).toBe('"><a>\\');
  });

  it("may be treebanks, which have graphs but no attributes", () => {
    expect(run("query relation=dobj - -c", conllu(JAM_V2)).stdout).toBe("1\n");
    expect(run("query factual>0 -", conllu(JAM_V2)).stderr).toContain("This input has no values for factual");
  });

  it("may be CoNLL-U with the graphs that parse wrote", () => {
    const input = `# uds = ${JSON.stringify(SENTENCES[0].uds)}\n${conllu("It/PRON/2/nsubj leaks/VERB/0/root")}`;
    expect(run("query factual>0 - -c", input).stdout).toBe("1\n");
  });

  it.each([
    [jsonLines().slice(0, -20), /^stdin:5: not valid JSON/],
    ["It leaks.", /^stdin:1: not valid JSON.* purport parse/],
    ['{"id":"a","text":"It leaks."}', /^stdin:1: .*tokens/],
    [jsonLines([{ ...SENTENCES[0], uds: undefined }]), /^stdin:1: this sentence has no UDS graph/],
    [jsonLines([{ ...SENTENCES[0], version: 99 }]), /^stdin:1: .*version 99/],
    [jsonLines([{ ...SENTENCES[0], uds: { ...SENTENCES[0].uds, nodes: [] } }]), /^stdin:1: .*edge/],
    ['{"metadata":{},"data":{"g":{}}}', /^stdin: g is not one of decomp's sentence graphs/],
  ])("are refused with fault %#", (input, message) => expect(run("corpus stats -", input).stderr).toMatch(message));
});
