// What the page knows of the text in its box. After an edit, only the paragraphs that changed are parsed again.
import type { Claim } from "../../claims/claim.js";
import type { Sentence } from "../../document.js";

export interface Entry {
  /** Stays the same while the sentence's paragraph does. */
  key: number;
  sentence: Sentence;
  /** Their word positions hold, but their offsets are not kept up. */
  claims: Claim[];
}

export interface Reading {
  text: string;
  entries: Entry[];
}

export type Analyze = (text: string) => Promise<Omit<Entry, "key">[]>;

let lastKey = 0;

/** No sentence crosses an empty line, so this gives the same sentences as parsing all of `text`. */
export async function reread(old: Reading, text: string, analyze: Analyze): Promise<Reading> {
  const shorter = Math.min(old.text.length, text.length);
  let [sameStart, sameEnd] = [0, 0];
  while (sameStart < shorter && old.text[sameStart] === text[sameStart]) sameStart++;
  while (sameStart + sameEnd < shorter && old.text.at(-1 - sameEnd) === text.at(-1 - sameEnd)) sameEnd++;

  const from = Math.max(0, text.slice(0, sameStart).lastIndexOf("\n\n"));
  const nextBreak = text.indexOf("\n\n", text.length - sameEnd);
  const to = nextBreak < 0 ? text.length : nextBreak;
  const growth = text.length - old.text.length;
  const changed = text.slice(from, to);
  const fresh = changed.trim() ? await analyze(changed) : [];
  const entries = [
    ...old.entries.filter(({ sentence }) => sentence.end <= from),
    ...fresh.map((entry) => shifted({ ...entry, key: ++lastKey }, from)),
    ...old.entries.filter(({ sentence }) => sentence.start >= to - growth).map((entry) => shifted(entry, growth)),
  ];
  return { text, entries };
}

function shifted(entry: Entry, by: number): Entry {
  const moved = <Placed extends { start: number; end: number }>(placed: Placed): Placed => ({
    ...placed,
    start: placed.start + by,
    end: placed.end + by,
  });
  return { ...entry, sentence: { ...moved(entry.sentence), tokens: entry.sentence.tokens.map(moved) } };
}
