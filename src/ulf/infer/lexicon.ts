import { InputError } from "../../errors.js";
import { parseUlfs, UlfSyntaxError, withoutIndices } from "../notation.js";
import { isName, tag } from "./shapes.js";

/** Whatever `narrow` is true of, `broad` is true of. Both are atoms, and `narrow` may be a name. */
export interface LexicalEntry {
  narrow: string;
  broad: string;
  /** Where it is written. */
  source: string;
}

const WORD_TAGS = new Set(["n", "v", "a", "adv-f"]);
const EXAMPLE = 'Write "poodle.n terrier.n < dog.n", "|Rex| < dog.n" or "sofa.n = couch.n".';

/** Reads the text of a lexicon file. docs/infer.md describes the format. */
export function parseLexicon(text: string, source = "lexicon"): LexicalEntry[] {
  return text
    .replace(/^\ufeff/, "")
    .split(/\r\n?|\n/)
    .flatMap((line, index) => {
      const fail = (problem: string): never => {
        throw new InputError(source, index + 1, `${problem} ${EXAMPLE}`);
      };
      const atoms = atomsOfLine(line, fail);
      if (atoms.length === 0) return [];
      const at = atoms.findIndex((atom) => atom === "<" || atom === "=");
      if (at < 1 || at !== atoms.length - 2) fail("expected words, then < or =, then one word.");
      const broad = atoms[at + 1];
      if (!WORD_TAGS.has(tag(broad))) fail(`expected a word with .n, .v, .a or .adv-f, but found ${broad}.`);
      return atoms.slice(0, at).flatMap((narrow) => {
        const fits = isName(narrow) ? tag(broad) === "n" && atoms[at] === "<" : tag(narrow) === tag(broad);
        if (!fits) fail(`${narrow} and ${broad} are not of one type.`);
        const entry = { narrow, broad, source };
        return atoms[at] === "<" ? [entry] : [entry, { narrow: broad, broad: narrow, source }];
      });
    });
}

function atomsOfLine(line: string, fail: (problem: string) => never): string[] {
  try {
    return parseUlfs(line).map((form) => {
      const atom = withoutIndices(form);
      return typeof atom === "string" ? atom : fail("expected words, but found a bracket.");
    });
  } catch (error) {
    if (error instanceof UlfSyntaxError) return fail("a bracket, pipe or quotation mark is not closed.");
    throw error;
  }
}

/** A source of facts about words that is too large to list. */
export interface Thesaurus {
  /** Everything broader than a word. */
  broader(word: string): string[];
  /** One broader word that is safe to offer unasked. */
  nearest(word: string): string | undefined;
}

const THESAURUS = "WordNet";
const MAX_REMEMBERED = 20_000;

/** What words mean to one another, from lexicon files first and then from WordNet. */
export class Lexicon {
  private readonly byNarrow = new Map<string, LexicalEntry[]>();
  private readonly byBroad = new Map<string, LexicalEntry[]>();
  private readonly closures = new Map<string, Map<string, LexicalEntry>>();

  constructor(
    entries: LexicalEntry[],
    private readonly thesaurus?: Thesaurus,
  ) {
    const add = (index: Map<string, LexicalEntry[]>, word: string, entry: LexicalEntry) =>
      index.get(word)?.push(entry) ?? index.set(word, [entry]);
    for (const entry of entries) {
      add(this.byNarrow, entry.narrow, entry);
      add(this.byBroad, entry.broad, entry);
    }
  }

  /** The next broader words. */
  above(narrow: string): LexicalEntry[] {
    const listed = this.byNarrow.get(narrow);
    const broad = listed ? undefined : this.thesaurus?.nearest(narrow);
    return listed ?? (broad ? [{ narrow, broad, source: THESAURUS }] : []);
  }

  /** The next narrower words in the files. */
  below(broad: string): LexicalEntry[] {
    return this.byBroad.get(broad) ?? [];
  }

  /** Every broader word, however far up. */
  allAbove(narrow: string): Map<string, LexicalEntry> {
    let found = this.closures.get(narrow);
    if (found) return found;
    const sources = new Map<string, string[]>([[narrow, []]]);
    for (const [word, used] of sources) {
      for (const { broad, source } of this.byNarrow.get(word) ?? []) {
        if (!sources.has(broad)) sources.set(broad, [...used, source]);
      }
    }
    for (const [word, used] of [...sources]) {
      for (const broad of this.thesaurus?.broader(word) ?? []) {
        if (!sources.has(broad)) sources.set(broad, [...used, THESAURUS]);
      }
    }
    sources.delete(narrow);
    found = new Map(
      [...sources].map(([broad, used]) => [broad, { narrow, broad, source: [...new Set(used)].join(", ") }]),
    );
    if (this.closures.size < MAX_REMEMBERED) this.closures.set(narrow, found);
    return found;
  }
}
