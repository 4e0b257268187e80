/** What can be read off an item, to test, show or group by. */
import { GENRES, SPLITS } from "../corpus/layout.js";
import { type Annotated, confidenceOf, phraseOf } from "../corpus/sentence.js";
import { PurportError } from "../errors.js";
import { bearerOf } from "../uds/attributes.js";
import { findAttribute, namesFor } from "./attribute-names.js";
import { ATTRIBUTES } from "./glossary/semantics.js";
import { FEATURES, RELATIONS, TAGS, TREEBANK_TAGS } from "./glossary/syntax.js";
import { ANY, ARGUMENT, type Item, LINKS, NODE, PREDICATE } from "./links.js";
import { unknownName } from "./suggest.js";
import { isNegator, relationNames, tagNames } from "./syntax-names.js";

export type Value = string | number | boolean;

export interface Field {
  type: "text" | "number" | "flag";
  /** The kinds of item that have it. */
  kinds: number;
  /** Gives `undefined` where it is not known, as for an attribute that nobody annotated. */
  read(item: Item): Value | undefined;
  /** Every name that the value goes by, if there can be several. */
  spellings?(item: Item): string[];
  /** The only values that it can have, if there is such a list. */
  choices?: readonly string[];
  isGraded?: boolean;
  /** Whether it belongs to the edge between an argument and one of its predicates. */
  onEdge?: boolean;
}

const word = ({ sentence, position }: Item) => sentence.tokens[position - 1];
const text = (read: Field["read"], more?: Partial<Field>): Field => ({ type: "text", kinds: ANY, read, ...more });
const flag = (kinds: number, read: Field["read"]): Field => ({ type: "flag", kinds, read });
const namesIn = (entries: { name: string }[]) => entries.map(({ name }) => name);

const relation = text((item) => word(item).deprel, {
  spellings: ({ sentence, position }) => relationNames(sentence.tokens, position),
  choices: namesIn(RELATIONS),
});

const FIELDS = new Map<string, Field>(
  Object.entries({
    predicate: flag(PREDICATE, ({ node }) => node?.type === "predicate"),
    argument: flag(ARGUMENT, ({ node }) => node?.type === "argument"),
    negated: flag(ANY, ({ sentence, position }) => sentence.tokens.some((w) => w.head === position && isNegator(w))),
    text: text((item) => word(item).text),
    lemma: text((item) => word(item).lemma),
    upos: text((item) => word(item).upos, { spellings: (item) => tagNames(word(item).upos), choices: namesIn(TAGS) }),
    xpos: text((item) => word(item).xpos, { choices: namesIn(TREEBANK_TAGS) }),
    relation,
    deprel: relation,
    position: { type: "number", kinds: ANY, read: ({ position }) => position },
    node: text(({ node }) => node?.id, { kinds: NODE }),
    type: text(({ node }) => node?.type, { kinds: NODE, choices: ["predicate", "argument"] }),
    phrase: text(({ sentence, node }) => node && phraseOf(sentence, node), { kinds: NODE }),
    sentence: text(({ sentence }) => sentence.text),
    graph: text(({ sentence }) => sentence.graphId),
    doc: text(({ sentence }) => sentence.doc),
    split: text(({ sentence }) => sentence.split, { choices: SPLITS }),
    genre: text(({ sentence }) => sentence.genre, { choices: GENRES }),
    ...Object.fromEntries(FEATURES.map(({ name, values }) => [name, featureField(name, values)])),
  }),
);

function featureField(name: string, choices: string[]): Field {
  const pattern = new RegExp(`(?:^|\\|)${name}=([^|]*)`);
  const read = (item: Item) => pattern.exec(word(item).feats)?.[1] ?? "_";
  return text(read, { spellings: (item) => read(item).split(","), choices: [...choices, "_"] });
}

/** The field with this name. `attributes` are those that the input has. */
export function findField(name: string, attributes: readonly string[]): Field {
  const plain = FIELDS.get(name);
  if (plain) return plain;
  const subject = name.replace(/-confidence$/, "");
  const attribute = findAttribute(subject, attributes);
  if (attribute) return attributeField(attribute, subject !== name);

  if (ATTRIBUTES.some((published) => namesFor(published.name).includes(subject))) {
    const remedy =
      attributes.length > 0
        ? "See which it has: purport corpus stats --attributes"
        : "Run it through purport parse, which predicts attributes.";
    throw new PurportError(`This input has no values for ${subject}. ${remedy}`);
  }
  const known = [...FIELDS.keys(), ...LINKS.keys(), ...attributes.flatMap(namesFor), "and", "or", "not", "has"];
  throw unknownName("field or attribute", name, known);
}

const KINDS = { predicate: PREDICATE, argument: ARGUMENT, edge: ARGUMENT, unknown: NODE };

function attributeField(name: string, wantsConfidence: boolean): Field {
  const bearer = bearerOf(name) ?? "unknown";
  const from = (item?: Annotated) =>
    wantsConfidence && item?.attributes[name] !== undefined ? confidenceOf(item, name) : item?.attributes[name];
  const read = ({ node, edge }: Item) => from(node) ?? from(edge);
  return {
    type: "number",
    kinds: KINDS[bearer],
    read,
    isGraded: true,
    onEdge: bearer === "edge" || bearer === "unknown",
  };
}

/** `subject.lemma` is the link `subject` and the rest, `lemma`. */
export function splitLink(name: string): [link: string, rest: string] | undefined {
  const dot = name.indexOf(".");
  return dot > 0 && LINKS.has(name.slice(0, dot)) ? [name.slice(0, dot), name.slice(dot + 1)] : undefined;
}

/** A field of an item, or of those that links lead to from it. */
export interface Column extends Pick<Field, "type" | "kinds" | "isGraded" | "onEdge"> {
  name: string;
  values(item: Item): Value[];
}

export function findColumn(name: string, attributes: readonly string[]): Column {
  const [linkName, rest] = splitLink(name) ?? [];
  const link = LINKS.get(linkName ?? "");
  if (!link || rest === undefined) {
    const field = findField(name, attributes);
    const values = (item: Item) => {
      const value = field.read(item);
      return value === undefined ? [] : [value];
    };
    return { ...field, name, kinds: field.type === "flag" ? ANY : field.kinds, values };
  }
  const far = findColumn(rest, attributes);
  if (!(far.kinds & link.to)) throw new PurportError(`${name}: what ${linkName} leads to has no ${rest}.`);
  const values = (item: Item) => link.follow(item).flatMap(far.values);
  return { ...far, name, kinds: link.from, onEdge: linkName === "pred", values };
}
