/** The UDS corpus, CoNLL-U, PredPatt and search. Nothing here needs a model. */
export { explain } from "../query/explain.js";
export { type CountOptions, count, type Group, type Match, search } from "../query/search.js";
export { type SparqlResult, sparql } from "../query/sparql.js";
export { type ConlluSentence, formatConllu, parseConllu, readConllu } from "../syntax/conllu.js";
export { detectUdVersion } from "../syntax/ud-version.js";
export { graphFromTree } from "../uds/from-tree.js";
export { extract } from "../uds/predpatt/extract.js";
export type { Extraction, ExtractionOptions } from "../uds/predpatt/types.js";
export { type Corpus, type CorpusDocument, type CorpusOptions, collect, loadCorpus, openCorpus } from "./corpus.js";
export { type DecompGraph, documentGraph, sentenceGraph } from "./decomp-graph.js";
export { type ExportFormat, exportAs } from "./export.js";
export { fetchCorpora } from "./fetch.js";
export { openFiles } from "./files.js";
export { withAnnotations } from "./overlay.js";
export { type CorpusEdge, type CorpusNode, type CorpusSentence, fromSentences, type Source } from "./sentence.js";
export { corpusStats } from "./stats.js";
