/** The corpus as tables for R and pandas. An edge's row joins its nodes' rows on `graph` and the node id. */
import { type Cell, csvLine } from "../io/table.js";
import { bearerOf } from "../uds/attributes.js";
import {
  type Annotated,
  attributeNames,
  type CorpusSentence,
  confidenceOf,
  phraseOf,
  type Source,
} from "./sentence.js";

interface Table {
  columns: string[];
  /** The attributes that get a column of values and one of confidences. */
  attributes(source: Source): string[];
  rows(sentence: CorpusSentence): Iterable<[cells: Cell[], item: Annotated]>;
}

const TABLES = {
  nodes: {
    columns: ["node", "type", "position", "text", "lemma", "upos", "relation", "phrase"],
    attributes: ({ metadata }) => attributeNames(metadata).filter((name) => bearerOf(name) !== "edge"),
    rows: (sentence) =>
      sentence.uds.nodes.map((node) => {
        const { text, lemma, upos, deprel } = sentence.tokens[node.head - 1];
        return [[node.id, node.type, node.head, text, lemma, upos, deprel, phraseOf(sentence, node)], node];
      }),
  },
  edges: {
    columns: ["source", "target", "type", "source_lemma", "target_lemma", "relation"],
    attributes: ({ metadata }) => attributeNames(metadata).filter((name) => (bearerOf(name) ?? "edge") === "edge"),
    rows({ tokens, uds }) {
      const words = Object.fromEntries(uds.nodes.map(({ id, head }) => [id, tokens[head - 1]]));
      return uds.edges.map((edge) => {
        const { source, target, type } = edge;
        return [[source, target, type, words[source].lemma, words[target].lemma, words[target].deprel], edge];
      });
    },
  },
  relations: {
    columns: ["source", "target_graph", "target"],
    attributes: ({ documentMetadata }) => attributeNames(documentMetadata),
    rows: ({ relations = [] }) => relations.map((edge) => [[edge.source, edge.targetSentence, edge.target], edge]),
  },
  responses: {
    columns: ["node", "target_graph", "target", "attribute", "annotator", "value", "confidence"],
    attributes: () => [],
    *rows({ graphId, uds, relations = [] }) {
      for (const item of [...uds.nodes, ...uds.edges, ...relations]) {
        const ends =
          "id" in item
            ? [item.id, undefined, undefined]
            : [item.source, "targetSentence" in item ? item.targetSentence : graphId, item.target];
        for (const [name, { value, confidence }] of Object.entries(item.responses ?? {})) {
          for (const annotator in value)
            yield [[...ends, name, annotator, value[annotator], confidence[annotator]], item];
        }
      }
    },
  },
} satisfies Record<string, Table>;

export type TableName = keyof typeof TABLES;

export async function* writeTable(source: Source, name: TableName): AsyncGenerator<string> {
  const table: Table = TABLES[name];
  const attributes = table.attributes(source);
  const confidenceColumns = attributes.map((attribute) => `${attribute}-confidence`);
  yield csvLine(["graph", "doc", "split", "genre", ...table.columns, ...attributes, ...confidenceColumns]);
  for await (const sentence of source.sentences) {
    const { graphId, doc, split, genre } = sentence;
    let text = "";
    for (const [cells, item] of table.rows(sentence)) {
      const values = attributes.map((attribute) => item.attributes[attribute]);
      const confidences = attributes.map((attribute, index) =>
        values[index] === undefined ? undefined : confidenceOf(item, attribute),
      );
      text += csvLine([graphId, doc, split, genre, ...cells, ...values, ...confidences]);
    }
    yield text;
  }
}
