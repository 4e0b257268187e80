/** The ATTR prompt of Deng et al. 2024 (section 5.1), in our own words: yes or no for each attribute of a gold item. */
import * as z from "zod/mini";
import type { SentenceGraph } from "../evaluation/graph-scores.js";
import { ATTRIBUTES } from "../query/glossary/semantics.js";
import { textsOf } from "../syntax/word.js";
import { attributesOf, EDGE_ATTRIBUTES } from "../uds/attributes.js";
import type { Attributes, UdsEdge, UdsNode } from "../uds/graph.js";
import type { Question } from "./questions.js";
import { numbered } from "./trees.js";

type Verdicts = Record<string, boolean>;

/** `volition` for `protoroles-volition`. No two attributes of one kind of item share a short name. */
const shortName = (name: string) => name.replace(/^[a-z]+-((pred|arg)-|supersense-noun\.)?/, "");

function promptFor(subject: string, names: readonly string[]) {
  const lines = ATTRIBUTES.filter(({ name }) => names.includes(name)).map(
    ({ name, meaning, example }) => `${shortName(name)}: ${meaning} As in: ${example}`,
  );
  const instructions = `You are given an English sentence with its words numbered, and ${subject}. Say whether an \
ordinary reader would agree with each statement below. In the examples, brackets mark the word that is meant.

${lines.join("\n")}

Reply with one JSON object and nothing else. It has every name above as a key, with true or false.`;
  const schema = z.object(Object.fromEntries(names.map((name) => [shortName(name), z.boolean()])));
  return { names, instructions, schema };
}

const PROMPTS = {
  predicate: promptFor("one of its predicates", attributesOf("predicate")),
  argument: promptFor("one of its arguments", attributesOf("argument")),
  edge: promptFor("one of its predicates with one of that predicate's arguments", EDGE_ATTRIBUTES),
};

const promptOf = (item: UdsNode | UdsEdge) => PROMPTS["source" in item ? "edge" : item.type];

/** Asks about every attribute of the item's kind, since which of them are annotated is a hint at their values. */
export function attributeQuestion({ words, graph }: SentenceGraph, item: UdsNode | UdsEdge): Question<Verdicts> {
  const texts = textsOf(words);
  const ids = "source" in item ? [item.source, item.target] : [item.id];
  const lines = ids.map((id) => {
    const { type, span, head } = graph.nodes.find((node) => node.id === id) as UdsNode;
    return `The ${type}: "${span.map((at) => texts[at - 1]).join(" ")}", headed by ${head}:${texts[head - 1]}`;
  });
  const { instructions, schema } = promptOf(item);
  return { instructions, schema, input: [numbered(texts), ...lines].join("\n") };
}

/** 1 for yes and -1 for no. Without an answer, no attribute holds. */
export function toAttributes(item: UdsNode | UdsEdge, verdicts: Verdicts = {}): Attributes {
  return Object.fromEntries(promptOf(item).names.map((name) => [name, verdicts[shortName(name)] ? 1 : -1]));
}
