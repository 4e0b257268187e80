const PRINTABLE_ASCII = /^[ -~]*$/;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu;

/** Typographic characters, and how they are typed on a plain keyboard. */
const PLAIN_FORMS: [RegExp, string][] = [
  [/[‘’‚‛ʼ´′]/g, "'"],
  [/[“”„‟«»″]/g, '"'],
  [/[‐‑‒–−]/g, "-"],
  [/[—―]/g, "--"],
];

/** Ligatures, full-width ASCII, mathematical letters and the ellipsis: other ways to print the same characters. */
const PRINTING_VARIANTS = /[\ufb00-\ufb06\uff01-\uff5e\u{1d400}-\u{1d7ff}…]/gu;

/**
 * A word as the model sees it, and as its lemma is made from: accents composed, quotation marks and dashes as on a
 * keyboard, invisible characters gone. Case is kept. A word that has characters never becomes empty.
 */
export function normalizeWord(text: string): string {
  if (PRINTABLE_ASCII.test(text)) return text;
  let plain = text.replace(INVISIBLE, "").replace(PRINTING_VARIANTS, (variant) => variant.normalize("NFKC"));
  for (const [typographic, typed] of PLAIN_FORMS) plain = plain.replace(typographic, typed);
  return plain.normalize("NFC") || text;
}
