import { annotate, readAnnotationFile } from "./annotations.js";
import { collect } from "./corpus.js";
import { mergeMetadata, type Source } from "./sentence.js";

/** Told, once all sentences are read, the ids in a file that named none of their nodes or edges. */
export type OnUnused = (path: string, ids: string[]) => void;

/** A source with annotation files laid over it. A later value for the same attribute replaces an earlier one. */
export async function withAnnotations(source: Source, paths: readonly string[], onUnused?: OnUnused): Promise<Source> {
  const files = await Promise.all(paths.map(readAnnotationFile));
  const declared = (level: string) => files.filter((file) => file.level === level).map(({ metadata }) => metadata);
  // A document edge may lead to a sentence that has not been read yet.
  const all = declared("document").length > 0 ? (await collect(source)).sentences : undefined;
  const sentenceById = new Map(all?.map((sentence) => [sentence.graphId, sentence]));

  async function* sentences() {
    const unused = files.map(({ entries }) => new Map([...entries].map(([graph, ids]) => [graph, Object.keys(ids)])));
    for await (const sentence of all ?? source.sentences) {
      for (const [index, file] of files.entries()) {
        if (file.entries.has(sentence.graphId))
          unused[index].set(sentence.graphId, annotate(sentence, file, sentenceById));
      }
      yield sentence;
    }
    for (const [index, { path }] of files.entries()) {
      const ids = [...unused[index].values()].flat();
      if (ids.length > 0) onUnused?.(path, ids);
    }
  }
  return {
    sentences: sentences(),
    metadata: mergeMetadata([source.metadata, ...declared("sentence")]),
    documentMetadata: mergeMetadata([source.documentMetadata, ...declared("document")]),
  };
}
