// Whatever stands in quotation marks is someone else's word, even where the tree has no verb of saying above it, as
// in the second sentence of a quotation.

import type { Sentence } from "../document.js";
import { normalizeWord } from "../text/normalize.js";

export interface Quoted {
  /** Whether each word is inside a quotation, by position. */
  inside: boolean[];
  /** The quotation began in an earlier sentence, and lasts up to this position. */
  continuesTo: number;
  leftOpen: boolean;
}

/** `isOpen` tells that the sentence before left a quotation open. */
export function findQuotations({ tokens }: Sentence, isOpen: boolean): Quoted {
  const inside = new Array<boolean>(tokens.length + 1).fill(false);
  let depth = Number(isOpen);
  let continuesTo = isOpen ? tokens.length : 0;
  let hasMarks = false;
  for (const [index, token] of tokens.entries()) {
    const mark = normalizeWord(token.text);
    inside[index + 1] = depth > 0;
    if (!/^("|'|``?|'')$/.test(mark) || token.upos === "PART") continue;
    // The apostrophe of "I ' ve", "'em" or "'90s".
    if (mark === "'" && /^(s|ve|m|re|ll|d|t|em|tis|twas|n|\d\ds?)$/i.test(tokens[index + 1]?.text ?? "")) continue;
    // Inches and feet.
    if (depth === 0 && /\d$/.test(tokens[index - 1]?.text ?? "") && tokens[index - 1].end === token.start) continue;
    const touchesLeft = tokens[index - 1]?.end === token.start;
    const touchesRight = tokens[index + 1]?.start === token.end && tokens[index + 1].upos !== "PUNCT";
    const isOpening =
      /^[“‘„«`]/.test(token.text) ||
      (!/^([”’»]|'')/.test(token.text) && opens(touchesLeft, touchesRight, index, depth));
    if (isOpening) {
      // A quotation that goes on in a new paragraph opens again, and one that was never closed ends here.
      const restarts = !hasMarks && isOpen && (index === 0 || mark === '"');
      if (restarts && index > 0) [continuesTo] = [0, inside.fill(false)];
      if (!restarts) depth++;
    } else if (depth > 0) {
      if (--depth === 0) continuesTo = Math.min(continuesTo, index);
    } else if (!hasMarks && (mark !== "'" || tokens[index - 1]?.upos === "PUNCT")) inside.fill(true, 1, index + 1);
    hasMarks = true;
  }
  return { inside, continuesTo, leftOpen: depth > 0 };
}

/** A straight mark leans towards its quotation. In text that was split into words, marks simply alternate. */
function opens(touchesLeft: boolean, touchesRight: boolean, index: number, depth: number): boolean {
  return index === 0 || (touchesLeft === touchesRight ? !touchesLeft && depth === 0 : touchesRight);
}
