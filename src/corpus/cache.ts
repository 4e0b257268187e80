/**
 * A built split, kept in the cache folder so that later runs need not unzip and read all the annotations.
 * The file is JSON Lines: a header, and then the sentences as arrays, with each list of attribute names stored once.
 */
import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { cacheFolder } from "../io/cache.js";
import { readLines } from "../io/read.js";
import { writeAtomically } from "../io/write.js";
import type { Attributes } from "../uds/graph.js";
import { annotationPaths, ewtPath, idsPath, type Release, type Split } from "./layout.js";
import type { Annotated, CorpusSentence, Source } from "./sentence.js";

/** Raise this when the layout of the file, or the way that graphs are built, changes. */
const VERSION = 1;

interface Header extends Omit<Source, "sentences"> {
  /** Changes with the version and with any file that the split is built from. */
  stamp: string;
  /** The size of the rest of the file. */
  bytes: number;
  nameLists: string[][];
}

type PackedValues = [nameList: number, values: number[], confidences: number[]];

export class SplitCache {
  private readonly path: string;
  private readonly stamp: string;

  constructor(dataDir: string, release: Release, split: Split) {
    const folder = createHash("sha256").update(resolve(dataDir)).digest("hex").slice(0, 12);
    this.path = cacheFolder("corpus", folder, `${release.version}-${split}.jsonl`);
    const sources = [ewtPath(dataDir, 1, split), idsPath(dataDir), ...annotationPaths(dataDir, release)];
    const states = sources.map((path) => statSync(path, { throwIfNoEntry: false }));
    this.stamp = [VERSION, ...states.map((state) => `${state?.size}@${state?.ctimeMs}`)].join();
  }

  /** Nothing, if the file is absent, out of date or cut short. */
  async read(): Promise<Source | undefined> {
    try {
      for await (const line of readLines(this.path)) {
        const { stamp, bytes, nameLists, ...metadata }: Header = JSON.parse(line);
        if (stamp !== this.stamp || statSync(this.path).size !== Buffer.byteLength(line) + 1 + bytes) break;
        return { ...metadata, sentences: this.sentences(nameLists) };
      }
    } catch {
      return undefined;
    }
  }

  /** Where the cache folder cannot be written to, each run builds the split again. */
  async write(sentences: CorpusSentence[], { metadata, documentMetadata }: Source): Promise<void> {
    const nameLists = new Map<string, number>();
    const body = Buffer.from(sentences.map((sentence) => `${JSON.stringify(pack(sentence, nameLists))}\n`).join(""));
    const header: Header = {
      stamp: this.stamp,
      bytes: body.length,
      nameLists: [...nameLists.keys()].map((names) => (names ? names.split("\t") : [])),
      metadata,
      documentMetadata,
    };
    await writeAtomically(this.path, [`${JSON.stringify(header)}\n`, body]).catch(() => {});
  }

  private async *sentences(nameLists: string[][]): AsyncGenerator<CorpusSentence> {
    const unpackers = nameLists.map(unpacker);
    const lines = readLines(this.path);
    await lines.next();
    for await (const line of lines) yield unpack(JSON.parse(line), unpackers);
  }
}

function pack({ tokens, uds, relations, ...rest }: CorpusSentence, nameLists: Map<string, number>) {
  const values = ({ attributes, confidences = {} }: Annotated): PackedValues => {
    const names = Object.keys(attributes).join("\t");
    if (!nameLists.has(names)) nameLists.set(names, nameLists.size);
    return [nameLists.get(names) as number, Object.values(attributes), Object.values(confidences)];
  };
  return [
    rest,
    tokens.map((t) => [t.text, t.start, t.end, t.lemma, t.upos, t.xpos, t.feats, t.head, t.deprel] as const),
    uds.nodes.map((node) => [node.id, node.type, node.head, node.span, values(node)] as const),
    uds.edges.map((edge) => [edge.source, edge.target, edge.type, values(edge)] as const),
    relations?.map((edge) => [edge.source, edge.targetSentence, edge.target, values(edge)] as const),
  ] as const;
}

/** Filling a copy of a ready object is several times faster than adding names to an empty one. */
function unpacker(names: string[]): (values: number[]) => Attributes {
  const template = Object.fromEntries(names.map((name) => [name, 0.5]));
  return (values) => {
    const attributes = { ...template };
    for (let index = 0; index < names.length; index++) attributes[names[index]] = values[index];
    return attributes;
  };
}

function unpack(
  [rest, tokens, nodes, edges, relations]: ReturnType<typeof pack>,
  unpackers: ReturnType<typeof unpacker>[],
): CorpusSentence {
  const annotated = <T>(item: T, [nameList, values, confidences]: PackedValues) => {
    const result = item as T & Annotated;
    result.attributes = unpackers[nameList](values);
    if (values.length > 0) result.confidences = unpackers[nameList](confidences);
    return result;
  };
  const sentence = rest as CorpusSentence;
  sentence.tokens = tokens.map(([text, start, end, lemma, upos, xpos, feats, head, deprel]) => {
    return { text, start, end, lemma, upos, xpos, feats, head, deprel };
  });
  sentence.uds = {
    nodes: nodes.map(([id, type, head, span, values]) => annotated({ id, type, head, span }, values)),
    edges: edges.map(([source, target, type, values]) => annotated({ source, target, type }, values)),
  };
  if (relations) {
    sentence.relations = relations.map(([source, targetSentence, target, values]) =>
      annotated({ source, targetSentence, target }, values),
    );
  }
  return sentence;
}
