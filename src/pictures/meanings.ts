// What each label in a picture means. The first line is the label, as the other commands spell it.
import type { Token } from "../document.js";
import type { GlossaryEntry } from "../query/glossary/entry.js";
import { ATTRIBUTES, TERMS } from "../query/glossary/semantics.js";
import { RELATIONS, TAGS } from "../query/glossary/syntax.js";
import { parseAtom } from "../ulf/notation.js";

const byName = (entries: GlossaryEntry[]) => new Map(entries.map((entry) => [entry.name, entry]));
const GLOSSARIES = {
  attribute: byName(ATTRIBUTES),
  term: byName(TERMS),
  relation: byName(RELATIONS),
  tag: byName(TAGS),
};

/** A subtype that the glossary lacks is explained by its relation. */
export function meaningOf(kind: keyof typeof GLOSSARIES, name: string, heading = name): string {
  const entry = GLOSSARIES[kind].get(name) ?? GLOSSARIES[kind].get(name.split(":")[0]);
  return entry ? `${heading}\n${entry.meaning}\nExample: ${entry.example}` : heading;
}

export function withConfidence(meaning: string, { confidence }: { confidence?: number }): string {
  if (confidence === undefined) return meaning;
  // Rounding must not make a model certain.
  return `${meaning}\nConfidence: ${Math.min(99, Math.round(100 * confidence))}%`;
}

export function meaningOfWord({ text, lemma, upos, feats }: Token): string {
  const features = feats === "_" ? "" : `\n${feats.replaceAll("|", ", ")}`;
  return `${text}\n${upos}. ${GLOSSARIES.tag.get(upos)?.meaning ?? ""}\nBase form: ${lemma}${features}`;
}

/** Reads lines of `names | meaning`. */
export function lookUpTable(table: string): Map<string, string> {
  const rows = table.trim().split("\n");
  return new Map(
    rows.flatMap((row) => {
      const [names, meaning] = row.trim().split(" | ");
      return names.split(" ").map((name) => [name, meaning]);
    }),
  );
}

const ULF_TAGS = lookUpTable(`
  n | A noun: true of each thing that it describes.
  v | A verb, in its base form. Its tense is a separate operator.
  a | An adjective: true of each thing that it describes.
  pro | A pronoun. What it refers to is left open.
  rel | A relative pronoun, which stands for the thing that its clause describes.
  d | A determiner, which makes a term of a noun. Its scope is left open.
  p | A preposition, which makes a predicate of a term.
  p-arg | A preposition that only marks an argument.
  ps | A word that relates one sentence to another.
  pq | A question word that stands for a whole prepositional phrase.
  aux-s | An auxiliary that applies to the whole sentence.
  aux-v | An auxiliary that applies to the verb phrase.
  adv-a | An adverb that says how the action is done.
  adv-e | An adverb that says when or where the event is.
  adv-s | An adverb that comments on the whole statement.
  adv-f | An adverb that says how often.
  mod-a | A modifier of adjectives.
  mod-n | A modifier of nouns.
  cc | A coordinator.
  x yn gr | An utterance in itself: an exclamation, an answer or a greeting.
  sent | A whole sentence that is understood.`);

const ULF_OPERATORS = lookUpTable(`
  pres | Present tense.
  past | Past tense.
  cf | A tense for what is imagined, or contrary to fact.
  perf | Perfect aspect: "have" with a past participle.
  prog | Progressive aspect: "be" with a verb in -ing.
  pasv | Makes a verb passive.
  plur | Makes a noun plural.
  not | Negation.
  k | Makes a term of a bare noun: the kind of thing.
  to ka gd | Makes a term of a verb phrase: the kind of action.
  ke | Makes a term of a sentence: the kind of event.
  that tht | Makes a term of a sentence: the proposition.
  whether if ans-to | Makes a term of a question: its answer.
  = | Makes a predicate of a term: being that very thing.
  's poss-by | Possession.
  mod-n nnp | Makes what follows into a modifier of nouns.
  mod-a | Makes what follows into a modifier of adjectives.
  adv-a | Makes what follows say how the action is done.
  adv-e | Makes what follows say when or where the event is.
  adv-s | Makes what follows a comment on the whole statement.
  adv-f | Makes what follows say how often.
  nquan fquan | Makes a determiner of a number or a proportion.
  set-of | The things that follow, taken together.
  n+preds n+post | A noun, narrowed down by what follows it.
  np+preds | A term, and more that is said of it.
  sub | A phrase that was moved to the front. It belongs where *h is.
  rep | A phrase that was moved to the end. It belongs where *p is.
  *h *p *qt | The place where a moved phrase belongs.
  *s *ref | Something that is understood from the context.
  " | Opens or closes a quotation.
  qt-attr | Says who spoke the quotation that it interrupts.
  multi-sent | Several sentences in a row.
  voc voc-o | The person addressed.
  pu | A phrase that stands as an utterance.
  ds | A value in a notation of its own, such as a date or a price.
  ? .? | Marks a question.
  ! | Marks a request or an exclamation.`);

export function meaningOfAtom(atom: string): string {
  const { kind, stem, tag } = parseAtom(atom);
  const meaning = kind === "name" ? "A name." : tag ? ULF_TAGS.get(tag) : ULF_OPERATORS.get(stem);
  return [atom, meaning, stem.startsWith("{") && "It is understood, and not spoken."].filter(Boolean).join("\n");
}
