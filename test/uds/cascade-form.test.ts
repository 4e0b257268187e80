import { beforeAll, expect, it } from "vitest";
import { loadGold } from "../../src/corpus/gold.js";
import { attributesOf, EDGE_ATTRIBUTES, NODE_ATTRIBUTES } from "../../src/uds/attributes.js";
import { toCascadeForm, toScoredGraph, WORD_CLASSES, wordClasses } from "../../src/uds/cascade-form.js";
import { DATA, describeWithData } from "../support/resources.js";
import { reference } from "./reference.js";

describeWithData("the cascade's form beside the published preprocessing, on all of dev", () => {
  let pairs = [];
  beforeAll(async () => {
    const kept = (await loadGold(DATA, ["dev"])).filter(({ graph }) => graph.nodes.length > 0);
    pairs = reference("cascade/dev.jsonl.gz").map((expected, index) => {
      const gold = kept[index];
      return { gold, form: toCascadeForm(gold.graph, gold.words), expected };
    });
    expect(kept.map(({ id }) => id)).toEqual(pairs.map(({ expected }) => expected.id));
  });
  const compare = (ours, theirs) =>
    expect(pairs.map((pair) => JSON.stringify(ours(pair)))).toEqual(
      pairs.map((p) => JSON.stringify(theirs(p.expected))),
    );

  it("has the same nodes, word classes and span owners", () => {
    compare(
      ({ form }) => [
        form.nodes.map((n) => [n.head, n.kind]),
        wordClasses(form).map((c) => WORD_CLASSES[c]),
        form.owners,
      ],
      ({ nodes, classes, span_owner }) => [nodes, classes, span_owner],
    );
  });

  it.each([false, true])("has the same edges (with spans: %s)", (withSpans) => {
    compare(
      ({ form, expected }) =>
        toScoredGraph(form, expected.tokens, withSpans)
          .edges.filter(([, , type]) => type !== "nonhead")
          .sort(),
      (expected) => (withSpans ? expected.edges_with_spans : expected.edges).toSorted(),
    );
  });

  it("has the same attributes and confidences", () => {
    const ours = (item, names, { confidences }) =>
      names.flatMap((name) =>
        name in item.attributes ? [name, item.attributes[name], confidences.get(item)[name]] : [],
      );
    const theirs = (vectors, names) =>
      names.flatMap((name, i) => (vectors?.confidence[i] > 0 ? [name, vectors.value[i], vectors.confidence[i]] : []));
    const annotatedEdges = (edges, valuesAt) =>
      edges
        .map((edge, index) => `${edge} ${valuesAt(index)}`)
        .filter((line) => !line.endsWith(" "))
        .sort();
    compare(
      ({ gold, form }) => [
        gold.graph.nodes.map((node) => ours(node, NODE_ATTRIBUTES, gold)),
        annotatedEdges(form.edges, (index) => ours(gold.graph.edges[index], EDGE_ATTRIBUTES, gold)),
      ],
      ({ node_attributes, edges, edge_attributes }) => [
        node_attributes.map((vectors) => theirs(vectors, NODE_ATTRIBUTES)),
        annotatedEdges(edges, (index) => theirs(edge_attributes[index], EDGE_ATTRIBUTES)),
      ],
    );
  });

  it("has the attributes in the same order, each on its own type of node", () => {
    expect([...NODE_ATTRIBUTES, ...EDGE_ATTRIBUTES]).toEqual(
      reference("metrics/attributes.jsonl").map(({ name }) => name),
    );
    for (const type of ["predicate", "argument"]) {
      const nodes = pairs.flatMap(({ gold }) => gold.graph.nodes).filter((node) => node.type === type);
      expect(new Set(nodes.flatMap(({ attributes }) => Object.keys(attributes)))).toEqual(new Set(attributesOf(type)));
    }
  });
});
