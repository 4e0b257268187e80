// Sentences and words from raw text: accuracy on treebanks, and CPU time beside spaCy's tokenizer and sentencizer.
// Usage: PURPORT_DATA=DIR node bench/segment.mjs [dev|test]
import { join } from "node:path";
import { ewtPath, resolveDataDir } from "../dist/corpus/layout.js";
import { scoreConll18 } from "../dist/evaluation/conll18.js";
import { rawDocuments } from "../dist/evaluation/raw-text.js";
import { readText } from "../dist/io/read.js";
import { parseConllu, toConlluSentence } from "../dist/syntax/conllu.js";
import { segment } from "../dist/text/segment.js";
import { runPeer } from "./peer.mjs";

const SPACY = `
import json, sys, time, spacy
texts = json.load(sys.stdin)
nlp = spacy.blank("en")
nlp.add_pipe("sentencizer")
start = time.process_time()
sentences = [[[t.text for t in s if not t.is_space] for s in doc.sents] for doc in nlp.pipe(texts)]
json.dump({"seconds": time.process_time() - start, "sentences": [s for doc in sentences for s in doc if s]}, sys.stdout)`;

const runSpacy = (texts) => runPeer(SPACY, texts);

function runPurport(texts) {
  const start = process.cpuUsage();
  const sentences = texts.flatMap((text) =>
    Array.from(segment(text), ({ tokens }) => tokens.map((token) => token.text)),
  );
  const { user, system } = process.cpuUsage(start);
  return { seconds: (user + system) / 1e6, sentences };
}

const data = resolveDataDir(process.env.PURPORT_DATA);
const split = process.argv[2] ?? "dev";

for (const name of ["news-onestop", "web-stackexchange"]) {
  const lines = (await readText(join(data, "text", `${name}.txt.gz`))).split("\n");
  const texts = Array.from({ length: lines.length / 10 }, (_, at) => lines.slice(10 * at, 10 * at + 10).join(" "));
  const [ours, theirs] = [runPurport(texts), runSpacy(texts)];
  const rate = Math.round(ours.sentences.flat().length / ours.seconds);
  console.log(`${name}: ${rate} words/s, ${(theirs.seconds / ours.seconds).toFixed(1)} times as fast as spaCy`);
}

const unparsed = (text) => ({ text, lemma: "_", upos: "_", xpos: "_", feats: "_", head: 0, deprel: "_" });
for (const path of [ewtPath(data, 2, split), join(data, "ud", `gum-by-${split}.conllu.gz`)]) {
  const gold = parseConllu(await readText(path), path);
  console.log(path);
  for (const [name, run] of Object.entries({ Purport: runPurport, spaCy: runSpacy })) {
    const predicted = run(rawDocuments(gold)).sentences.map((words) => toConlluSentence(words.map(unparsed)));
    const { words, sentences } = scoreConll18(gold, predicted);
    console.log(`  ${name}: word F1 ${(100 * words).toFixed(2)}, sentence F1 ${(100 * sentences).toFixed(2)}`);
  }
}
