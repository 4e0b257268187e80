import { type ConlluSentence, surfaceText } from "../syntax/conllu.js";

/**
 * A treebank's text as a parser would meet it: a string for each `# newdoc`, a blank line at each `# newpar`, and one
 * space between sentences, so that nothing else gives away where they end.
 */
export function rawDocuments(gold: ConlluSentence[]): string[] {
  const documents: string[] = [];
  for (const sentence of gold) {
    const { text } = surfaceText(sentence);
    const starts = (unit: RegExp) => sentence.comments.some((comment) => unit.test(comment));
    if (documents.length === 0 || starts(/^#\s*newdoc\b/)) documents.push(text);
    else documents[documents.length - 1] += (starts(/^#\s*newpar\b/) ? "\n\n" : " ") + text;
  }
  return documents;
}
