import { normalizeWord } from "./normalize.js";

/** What a reader sees as one character, together with any invisible characters around it. */
const CHARACTER =
  /[\p{Cf}\u0d4e]*(?:\p{Regional_Indicator}{2}|[^])(?:\u200d\p{Extended_Pictographic}|[\p{M}\p{Grapheme_Extend}\p{Emoji_Modifier}\p{Cf}\u0e33\u0eb3])*/gu;

/**
 * A run of text as the rules read it: one code unit for each character that a reader sees. Cutting `plain` anywhere
 * is therefore safe, and the rules need not know about curly quotes, loose accents or emoji sequences.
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
  const plain = normalizeWord(character);
  // An en dash stays apart from a hyphen, which can join words.
  if (plain === "--" || character === "–") return "—";
  if (plain === "...") return "…";
  if ((plain.codePointAt(0) as number) <= 0xffff) return plain[0];
  return /^[\p{L}\p{N}]/u.test(plain) ? "ʔ" : "☺";
}
