import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "oxigraph";
import { beforeAll, expect, it } from "vitest";
import { type Corpus, collect, corpusStats, exportAs, loadCorpus, openFiles } from "../../src/corpus/index.js";
import { all } from "../query/sentences.js";
import { scratchFolder } from "../support/cli.js";
import { DATA, describeWithData } from "../support/resources.js";
import { reference } from "../uds/reference.js";

const SENTENCES = "decomp/uds-ewt-sentences-dev-normalized.json.gz";
const DOCUMENTS = "decomp/uds-ewt-documents-dev-normalized.json.gz";
const RAW = "decomp/uds-ewt-sentences-dev-raw-first50.json.gz";

/** JSON with its keys in order, since order means nothing in these files. */
function canonical(value) {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const parts = Object.keys(value).map((key) => (Array.isArray(value) ? "" : `${key}:`) + canonical(value[key]));
  return `{${parts.sort()}}`;
}

function comparable({ metadata, data }) {
  const graphs = Object.entries(data).map(([name, { nodes, adjacency, ...rest }]) => [
    name,
    canonical({ ...rest, nodes: nodes.map((node, index) => ({ node, edges: adjacency[index] })) }),
  ]);
  return { metadata: canonical(metadata), ...Object.fromEntries(graphs) };
}

const exported = async (source, format) => (await all(exportAs(source, format))).join("");
const exportedGraphs = async (source, format) => comparable(JSON.parse(await exported(source, format)));

describeWithData("the corpus beside decomp, on all of dev", () => {
  const folder = scratchFolder();
  const path = (name) => join(DATA, "uds/reference", name);
  let dev: Corpus;
  beforeAll(async () => {
    dev = await loadCorpus({ dataDir: DATA, splits: ["dev"] });
  });

  it("writes the same sentence graphs", async () => {
    expect(await exportedGraphs(dev, "decomp")).toEqual(comparable(reference(SENTENCES)));
  });

  it("writes the same document graphs", async () => {
    expect(await exportedGraphs(dev, "decomp-documents")).toEqual(comparable(reference(DOCUMENTS)));
  });

  it("reads both back", async () => {
    const read = await collect(await openFiles([path(SENTENCES)], { documents: path(DOCUMENTS) }));
    const essentials = ({ graphId, doc, genre, tokens, uds: { nodes, edges }, relations }) =>
      canonical({
        names: [graphId, doc, genre],
        words: tokens.map(({ start, end, ...word }) => JSON.stringify(word)).join(),
        order: [...nodes, ...edges].map(({ id, target }) => id ?? target).join(),
        items: [nodes, edges, relations ?? []],
      });
    expect(read.sentences.map(essentials)).toEqual(dev.sentences.map(essentials));
  });

  it("has the same raw annotations, built or read", async () => {
    const raw = await loadCorpus({ dataDir: DATA, splits: ["dev"], format: "raw" });
    const expected = comparable(reference(RAW));
    expect(await exportedGraphs({ ...raw, sentences: raw.sentences.slice(0, 50) }, "decomp")).toEqual(expected);
    expect(await exportedGraphs(await openFiles([path(RAW)]), "decomp")).toEqual(expected);
  });

  it.each(["turtle", "nquads"])("writes the same triples, as valid %s", async (format) => {
    for (const [graphId, triples] of Object.entries(reference("decomp/rdf-dev-3.json"))) {
      const text = await exported({ sentences: dev.sentences.filter((s) => s.graphId === graphId) }, format);
      const quads = parse(text, { format: format === "turtle" ? "ttl" : "nq" });
      const name = ({ value }) => decodeURIComponent(value.replace("http://example.org/uds/", ""));
      const literal = (value, type) =>
        `${type?.endsWith("double") ? Number(value) : value}^^${type?.split("#")[1] ?? "string"}`;
      const ours = quads.map(({ subject, predicate, object }) => {
        return `${name(subject)} ${name(predicate)} ${object.datatype ? literal(object.value, object.datatype.value) : name(object)}`;
      });
      expect(ours.sort()).toEqual(
        triples.map(([s, p, o]) => `${s} ${p} ${o.iri ?? literal(o.literal, o.datatype)}`).sort(),
      );
      expect(name(quads[0].graph)).toBe(format === "nquads" ? graphId : "");
    }
  });

  it("has the same counts", async () => {
    const { counts } = await corpusStats(dev);
    const { graph, annotated_nodes, annotated_edges, document_graphs } = reference("counts.json").dev;
    expect(Object.fromEntries(Object.entries(counts).map(([name, { dev }]) => [name, dev]))).toMatchObject({
      documents: graph.documents,
      words: graph["node:syntax"],
      predicates: graph["node:semantics-pred"],
      arguments: graph["node:semantics-arg"],
      predheads: graph["node:semantics-predhead"],
      "nodes with factuality": annotated_nodes.factuality,
      "edges with protoroles": annotated_edges.protoroles,
      relations: document_graphs.edges,
    });
  });

  it("has documents whose text its offsets index", () => {
    const misplaced = dev.documents.flatMap(({ text, sentences }) =>
      sentences.flatMap(({ tokens }) => tokens.filter((token) => text.slice(token.start, token.end) !== token.text)),
    );
    expect([dev.documents.length, dev.documents[0].timestamp, misplaced]).toEqual([318, "20041117172713", []]);
  });

  it("loses nothing through JSON Lines", async () => {
    const part = { ...dev, sentences: dev.sentences.slice(0, 100) };
    const text = await exported(part, "json");
    writeFileSync(join(folder, "part.jsonl"), text);
    expect(await exported(await openFiles([join(folder, "part.jsonl")]), "json")).toBe(text);
  });
});
