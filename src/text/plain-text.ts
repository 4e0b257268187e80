import { normalizeWord } from "./normalize.js";

/** What a reader sees as one character, together with any invisible characters around it. */
const CHARACTER =
  /[\p{Cf}\u0d4e]*(?:\p{Regional_Indicator}{2}|.)(?:\u200d\p{Extended_Pictographic}|[\p{M}\p{Grapheme_Extend}\p{Emoji_Modifier}\p{Cf}\u0e33\u0eb3])*/gsu;

/** Stands for every emoji. */
export const EMOJI = "☺";

/**
 * A run of text as the rules read it: one code unit for each character that a reader sees. Cutting `plain` anywhere
 * is therefore safe. Quotation marks are straight, and a letter or digit outside ASCII is `Q`, `q` or `0`, so the
 * rules need not know about scripts, loose accents or emoji sequences: `“Émile’s` reads `"Qmile's`.
 */
export interface PlainText {
  plain: string;
  /** Where each unit of `plain` starts in the original, and lastly the original's length. */
  offsets: number[];
}

export function toPlainText(run: string): PlainText {
  const characters = run.match(CHARACTER) ?? [];
  const offsets = [0];
  for (const character of characters) offsets.push(offsets[offsets.length - 1] + character.length);
  return { plain: characters.map(standIn).join(""), offsets };
}

function standIn(character: string): string {
  if (character.length === 1 && character <= "~") return character;
  // The base and its first mark decide. Normalising a pile of marks takes quadratic time.
  const plain = normalizeWord(character.replace(/^\p{Cf}+(?=.)/u, "").slice(0, 3));
  // An en dash stays apart from a hyphen, which can join words.
  if (plain === "--" || character === "–") return "—";
  if (plain === "...") return "…";
  if (/^[!-~]+$/.test(plain)) return plain[0];
  if (/^\p{L}/u.test(plain)) return /^\p{Lu}/u.test(plain) ? "Q" : "q";
  if (/^\p{Nd}/u.test(plain)) return "0";
  return /^(?![©®™])[\p{Extended_Pictographic}\u{10000}-\u{10ffff}]/u.test(plain) ? EMOJI : plain[0];
}
