import { PurportError } from "../errors.js";
import { readJson } from "../io/json.js";
import { readText } from "../io/read.js";
import { parseConllu } from "../syntax/conllu.js";
import { graphWithoutPredheads } from "../uds/from-tree.js";
import { annotate, readAnnotationFile } from "./annotations.js";
import { annotationPaths, ewtGraphId, ewtPath, idsPath, type Release, type Split } from "./layout.js";
import { type CorpusSentence, DocumentLayout, type Metadata, mergeMetadata, type Source } from "./sentence.js";

type Ids = Record<string, { document_id: string; sentence_id: string }>;

const REMEDY = "Delete the file and run purport corpus fetch.";

/** Builds the corpus from its published parts: the rules give each tree a graph, and annotations are laid over it. */
export async function buildCorpus(
  dataDir: string,
  release: Release,
  splits: readonly Split[],
): Promise<Source & { sentences: CorpusSentence[] }> {
  const ids = (await readJson(idsPath(dataDir), REMEDY)) as Ids;
  const sentences = (await Promise.all(splits.map((split) => buildGraphs(dataDir, split, ids)))).flat();
  const sentenceById = new Map(sentences.map((sentence) => [sentence.graphId, sentence]));
  const declared = { sentence: [] as Metadata[], document: [] as Metadata[] };
  for (const path of annotationPaths(dataDir, release)) {
    const file = await readAnnotationFile(path);
    // Some published entries name words that the rules do not make predicates. decomp passes over them too.
    for (const sentence of sentences) annotate(sentence, file, sentenceById);
    declared[file.level].push(file.metadata);
  }
  return { sentences, metadata: mergeMetadata(declared.sentence), documentMetadata: mergeMetadata(declared.document) };
}

async function buildGraphs(dataDir: string, split: Split, ids: Ids): Promise<CorpusSentence[]> {
  const path = ewtPath(dataDir, 1, split);
  const trees = parseConllu(await readText(path), path);
  // Order is the only link from trees to annotations, so a missing sentence would misplace all that follow.
  const expected = Object.keys(ids).filter((id) => id.startsWith(`ewt-${split}-`)).length;
  if (trees.length !== expected) {
    throw new PurportError(`${path}: found ${trees.length} sentences, but UDS has ${expected} in ${split}. ${REMEDY}`);
  }
  const layout = new DocumentLayout();
  return trees.map((tree, index) => {
    const graphId = ewtGraphId(path, index + 1) as string;
    const { document_id: doc, sentence_id: id } = ids[graphId];
    const graph = graphWithoutPredheads(tree.words);
    return { ...layout.place(graphId, doc, tree, 1, graph), id, split, genre: doc.split("-")[0] };
  });
}
