/** What two copies of a sentence share: its letters and digits in lower case, or all of a text that has none. */
export function wordingOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "") || text;
}
