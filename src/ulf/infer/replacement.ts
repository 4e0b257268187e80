// Natural logic's own step: a part gives way to a broader one in an upward place, and to a narrower one in a downward
// place. What is broader than what comes from the lexicon and from other premises.
import type { Ulf } from "../notation.js";
import { keyOf, predicateNoun } from "./key.js";
import type { LexicalEntry, Lexicon } from "./lexicon.js";
import { negated } from "./negation.js";
import type { Move } from "./rule-book.js";
import { contains, isClause, isHeaded, isList, isName, isPlural, plural, singular, tag } from "./shapes.js";
import { type MarkedSite, replaced } from "./sites.js";
import { isDetermined, type Tables } from "./tables.js";

const NATURAL_LOGIC = { kind: "natural-logic", strength: "entailed" } as const;

/** How many narrower words are offered unasked. */
const MAX_EXAMPLES = 2;

/** Replaces words by their neighbours in the lexicon, one at a time, and then all at once. */
export function nearbyWords(sentence: Ulf, sites: MarkedSite[], lexicon: Lexicon, tables: Tables): Move[] {
  const moves: Move[] = [];
  const general: LexicalEntry[] = [];
  let generalised = sentence;
  for (const site of sites) {
    const word = wordAt(site, tables);
    if (!word) continue;
    const examples = () => lexicon.below(word).filter(({ narrow }) => !isName(narrow));
    const entries = (site.polarity > 0 ? lexicon.above(word) : examples().slice(0, MAX_EXAMPLES)).filter(
      ({ narrow, broad }) => tables.has("MASS", narrow) === tables.has("MASS", broad),
    );
    if (!isName(word)) moves.push(...entries.map((entry) => wordMove(sentence, site, entry)));
    if (site.polarity < 0 || entries.length === 0) continue;
    general.push(entries[0]);
    generalised = wordMove(generalised, site, entries[0]).form;
  }
  if (general.length > 1 && !general.every(({ narrow }) => isName(narrow))) {
    moves.push({ ...NATURAL_LOGIC, form: generalised, rule: "generalise", support: knowledgeOf(general) });
  }
  return moves;
}

/** Replaces words by any of the wanted ones that the lexicon allows, however far apart they are. */
export function wantedWords(
  sentence: Ulf,
  sites: MarkedSite[],
  wanted: string[],
  lexicon: Lexicon,
  tables: Tables,
): Move[] {
  return sites.flatMap((site) => {
    const word = wordAt(site, tables);
    if (!word) return [];
    const isIndefinite = site.role === "term" && !isName(word);
    return wanted.flatMap((other) => {
      if (site.polarity < 0 && isName(other) !== isIndefinite) return [];
      const entry = site.polarity > 0 ? lexicon.allAbove(word).get(other) : lexicon.allAbove(other).get(word);
      return entry ? wordMove(sentence, site, entry) : [];
    });
  });
}

/** The word that a site stands for. Under a negation, "a dog" can give way to a dog's name. */
function wordAt({ role, form, polarity }: MarkedSite, tables: Tables): string | undefined {
  if (role === "term" && polarity > 0) return isName(form) ? form : undefined;
  const isIndefinite = role === "term" && isDetermined(form) && tables.has("EXISTENTIAL", form[0]);
  const word = isIndefinite ? form[1] : role === "noun" ? singular(form) : role === "word" ? form : undefined;
  return typeof word === "string" ? word : undefined;
}

function wordMove(sentence: Ulf, { path, form, polarity, role }: MarkedSite, entry: LexicalEntry): Move {
  const word = polarity > 0 ? entry.broad : entry.narrow;
  const replacement = role === "term" && polarity > 0 ? ["a.d", word] : isPlural(form) ? plural(word) : word;
  const rule = polarity > 0 ? "broader-word" : "narrower-word";
  return { ...NATURAL_LOGIC, form: replaced(sentence, path, replacement), rule, support: knowledgeOf([entry]) };
}

function knowledgeOf(entries: LexicalEntry[]): Move["support"] {
  return { knowledge: [...new Set(entries.map(({ narrow, broad, source }) => `${narrow} < ${broad} (${source})`))] };
}

/** A replacement that a premise allows. */
interface Link {
  rule: string;
  to: Ulf;
  /** The tense that the sentence must have, if it matters. */
  tense: string | undefined;
  premise: Ulf;
}

/** What premises such as "Rex is a dog", "every dog barks" and "if it rains, Ann stays" allow in other sentences. */
export class Facts {
  private readonly links = new Map<string, Link[]>();

  constructor(private readonly tables: Tables) {}

  /** The phrases that a fact can replace. */
  readonly forms: Ulf[] = [];

  /** Notes what a sentence allows. `premise` is the one that it came from. */
  add(sentence: Ulf, premise: Ulf): void {
    const { tables } = this;
    const link = (rule: string, where: string, from: Ulf, to: Ulf, tense?: string) => {
      const key = `${where} ${keyOf(from)}`;
      this.forms.push(from);
      this.links.set(key, [...(this.links.get(key) ?? []), { rule, to, tense, premise }]);
    };
    if (isHeaded(sentence, "if.ps") && sentence.length === 3) {
      // An indefinite in the condition may bind a pronoun in the consequence.
      const isOpen =
        contains(sentence, (part) => tables.has("UNREAL", part)) ||
        contains(sentence[1], (part) => tables.has("EXISTENTIAL", part));
      if (!isOpen) link("modus-ponens", "sentence 1", sentence[1], sentence[2]);
    }
    if (!isClause(sentence) || sentence[0] === "cf") return;
    const [tense, subject, vp] = sentence;
    const kind = vp[0] === "be.v" && vp.length === 2 ? predicateNoun(vp[1]) : undefined;
    const lasting = tense === "pres" ? undefined : tense;
    if (kind && tables.isReferential(subject) && isHeaded(vp[1], "=") && vp[1][1][0] !== "k") {
      link("instance", "term 1", ["every.d", kind], subject, lasting);
      link("instance", "term -1", ["any.d", kind], subject, lasting);
      link("instance", "term 1", subject, ["a.d", kind], lasting);
    }
    if (
      !isDetermined(subject) ||
      contains(
        subject[1],
        (part) => tables.has("NOT-UPWARD", part),
        (list) => !isClause(list),
      )
    )
      return;
    const [determiner, noun] = [subject[0], singular(subject[1])];
    const isOne = ["be.v", ["=", ["a.d", noun]]];
    if (
      tables.has("UNIVERSAL", determiner) &&
      vp[0] !== "not" &&
      !contains(vp, (part) => tables.has("COLLECTIVE", part))
    ) {
      link("universal", "verb phrase 1", isOne, vp, tense);
      if (!kind) return;
      link("inclusion", "noun 1", noun, kind, lasting);
      link("inclusion", "noun -1", kind, noun, lasting);
    } else if (determiner === "no.d") {
      const denial = negated([tense, "it.pro", vp], tables);
      if (denial) link("universal", "verb phrase 1", isOne, denial[2], tense);
    }
  }

  /** The replacements in a sentence that other premises allow. `own` is the premise that the sentence came from. */
  moves(sentence: Ulf, sites: MarkedSite[], own?: Ulf): Move[] {
    if (this.links.size === 0) return [];
    return sites.flatMap((site) => {
      const { role, path, form, polarity } = site;
      const isNested = role === "sentence" ? path.length > 0 : role === "verb phrase" && path.at(-1) !== 2;
      if (role === "word" || isNested) return [];
      const links = this.links.get(`${role} ${polarity} ${keyOf(this.general(site))}`) ?? [];
      return links.flatMap(({ rule, to, tense = site.tense, premise }) => {
        if (tense !== site.tense || premise === own) return [];
        const replacement = role === "noun" && isPlural(form) ? plural(to) : to;
        return { ...NATURAL_LOGIC, form: replaced(sentence, path, replacement), rule, support: { premise } };
      });
    });
  }

  /** A site's form as links spell it. */
  private general({ role, form, polarity }: MarkedSite): Ulf {
    if (role === "noun") return singular(form);
    if (role !== "term" || !isList(form) || tag(form[0]) !== "d") return form;
    if (this.tables.has("UNIVERSAL", form[0])) return form.with(0, "every.d");
    return polarity < 0 && this.tables.has("EXISTENTIAL", form[0]) ? form.with(0, "any.d") : form;
  }
}
