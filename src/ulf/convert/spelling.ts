const JOINS_LEFT = /^([,.;:!?%)\]}”’]+|['’](s|re|ve|ll|d|m)|n['’]t|['-])$/i;
const JOINS_RIGHT = /^[([{“‘$£€#`-]$/;

/** Treebank words as running text. A treebank does not record spaces, so this is the usual spacing, not the source's. */
export function joinWords(words: readonly string[]): string {
  let text = "";
  let joined = true;
  let quoting = words.filter((word) => word === '"').length % 2 === 1 && words[0] !== '"' && words.at(-1) === '"';
  for (const word of words) {
    const isQuote = word === '"';
    text += joined || (isQuote ? quoting : JOINS_LEFT.test(word)) ? word : ` ${word}`;
    if (isQuote) quoting = !quoting;
    joined = isQuote ? quoting : JOINS_RIGHT.test(word);
  }
  return text;
}
