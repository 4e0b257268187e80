import type { Sentence } from "../document.js";
import { type ConlluSentence, toConlluSentence } from "../syntax/conllu.js";
import { textsOf } from "../syntax/word.js";
import { multiwordRanges } from "../text/multiword.js";

/** A parsed sentence's text, spacing, multiword tokens and tree. */
export function toConllu({ text, tokens, ud }: Sentence): ConlluSentence {
  const misc: string[] = tokens.map(({ end }, index) => (tokens[index + 1]?.start === end ? "SpaceAfter=No" : "_"));
  // The English treebanks have multiword tokens only since v2.
  const extras = (ud === 2 ? multiwordRanges(tokens) : []).map(([first, last]) => {
    const token = { text: textsOf(tokens.slice(first - 1, last)).join(""), last, misc: misc[last - 1] };
    misc.fill("_", first - 1, last);
    return { after: first - 1, line: [`${first}-${last}`, token.text, ..."_______", token.misc].join("\t"), token };
  });
  return { ...toConlluSentence(tokens, [comment("text", text)], misc), extras };
}

export function comment(key: string, value: string): string {
  return `# ${key} = ${value.replace(/[\s\u0085]+/g, " ")}`;
}
