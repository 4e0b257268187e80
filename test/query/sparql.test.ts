import { beforeAll, describe, expect, it } from "vitest";
import { type Corpus, loadCorpus, sparql } from "../../src/corpus/index.js";
import { purport } from "../support/cli.js";
import { DATA, describeWithData } from "../support/resources.js";
import { reference } from "../uds/reference.js";
import { all, jsonLines, source } from "./sentences.js";

const ask = async (query, options, sentences = source()) => all((await sparql(sentences, query, options)).rows);

describe("SPARQL", () => {
  it("asks each sentence alone, unless they are merged", async () => {
    const query = "SELECT (COUNT(*) AS ?n) WHERE { ?p <factual> ?f }";
    expect((await ask(query)).map(([, count]) => count)).toEqual([1, 1, 2, 0, 0]);
    expect(await ask(query, { merged: true })).toEqual([[4]]);
  });

  it("takes and gives decomp's bare names, edges included", async () => {
    const edge = "sentence-1-semantics-pred-2%%sentence-1-semantics-arg-1";
    const query = `SELECT ?v (STR(?e) AS ?name) ?e WHERE { ?p <${edge}> ?a ; ?e ?a . ?e <volition> ?v }`;
    expect(await ask(query)).toEqual([["sentence-1", -1, edge, edge]]);
  });

  it("joins numbers as rdflib does", async () => {
    expect((await ask("SELECT (GROUP_CONCAT(?f) AS ?all) WHERE { ?p <factual> ?f }"))[0]).toEqual([
      "sentence-1",
      "1.2",
    ]);
  });

  it("answers ASK and CONSTRUCT", async () => {
    expect(await ask('ASK { ?w <lemma> "jam" }', { merged: true })).toEqual([[true]]);
    expect(await ask("CONSTRUCT { ?p <is> <doubtful> } WHERE { ?p <factual> ?f FILTER (?f < -1) }")).toEqual([
      ["sentence-2", "sentence-2-semantics-pred-4", "is", "doubtful"],
    ]);
  });

  // Only the triples that a query can reach are loaded. The extra pattern matches nothing, but calls for all.
  it.each([
    "?p ?x ?o . ?p <factual> ?f",
    "?p ?x ?o OPTIONAL { ?x <volition> ?v }",
    "?p ?x ?o { ?x <volition> ?v } UNION { ?p <factual> ?f }",
    "?p ?x ?o . ?x <subspace> <factuality>",
    "?p ?x ?o { SELECT ?v WHERE { ?x <volition> ?v } }",
    "?p <factual> ?f FILTER EXISTS { ?p ?x <semantics> }",
    "?p <factual> ?f MINUS { ?p ?e ?a . ?e <volition> ?v }",
    "?p !<factual> ?o",
    "?p <factual>? ?o",
    "?p <lemma>/^<form> ?o",
  ])("loses no rows of %s", async (pattern) => {
    const rows = async (extra) => (await ask(`SELECT * WHERE { ${pattern} ${extra} }`)).map((row) => `${row}`).sort();
    const expected = await rows("FILTER NOT EXISTS { ?none ?any 'nothing' }");
    expect(expected.length).toBeGreaterThan(0);
    expect(await rows("")).toEqual(expected);
  });

  it.each([
    ["SELECT ?p WHERE { ?p <factul> ?f }", 'Did you mean "factual"?'],
    ["SELECT ?p WHERE { ?p <protoroles-volition> ?f }", 'Did you mean "volition"?'],
    ["SELECT ?p WHERE {\n ?p <factual> }", 'line 2 does not make sense at "}"'],
    ["SELECT ?p WHERE { SERVICE ?where { ?p ?q ?r } }", "Leave out SERVICE"],
    ["DELETE WHERE { ?p ?q ?r }", "cannot be changed"],
    ["", "Use SELECT"],
  ])("refuses %j", (query, message) => expect(sparql(source(), query)).rejects.toThrow(message));

  it("runs from the command line", () => {
    const args = ["query", "--sparql", "SELECT ?p ?f WHERE { ?p <factual> ?f FILTER (?f < -1) }", "-", "-f", "csv"];
    expect(purport(args, { input: jsonLines() }).stdout).toBe(
      "graph,p,f\nsentence-2,sentence-2-semantics-pred-4,-1.5\n",
    );
  });
});

describeWithData("SPARQL beside decomp, on all of dev", () => {
  let dev: Corpus;
  beforeAll(async () => {
    dev = await loadCorpus({ dataDir: DATA, splits: ["dev"] });
  });

  it.each([0, 1, 2, 3, 4, 5])("gives the rows of query %i", async (index) => {
    const { query, results, rows } = reference("decomp/sparql-dev.json")[index];
    const expected = Object.entries(results).flatMap(([graph, found]) => found.map((row) => [graph, row].flat()));
    const lines = (table) => table.map((row) => JSON.stringify(row)).sort();
    expect(expected).toHaveLength(rows);
    expect(lines(await ask(query, {}, dev))).toEqual(lines(expected));
  });
});
