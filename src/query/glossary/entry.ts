export interface GlossaryEntry {
  name: string;
  kind: "attribute" | "relation" | "tag" | "Penn tag" | "feature" | "term";
  /** One plain sentence. */
  meaning: string;
  /** The words that the entry is about are in square brackets. */
  example: string;
}

/** Reads lines of `names | meaning | example`. Where a line has several names, each gets an entry. */
export function entries(kind: GlossaryEntry["kind"], table: string, prefix = ""): GlossaryEntry[] {
  return table
    .trim()
    .split("\n")
    .flatMap((line) => {
      const [names, meaning, example] = line.trim().split(" | ");
      return names.split(" ").map((name) => ({ name: prefix + name, kind, meaning, example }));
    });
}
