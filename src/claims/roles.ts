// Who acts, who is affected, when and where. The tree decides what it can, and the graph's attributes the rest.

import type { Attributes, UdsGraph } from "../uds/graph.js";
import type { ClauseTree } from "../uds/stance/clause-tree.js";
import type { ClaimRole } from "./claim.js";
import type { Participant } from "./phrases.js";
import type { Predication } from "./predications.js";

const TIME_NOUN =
  /^((mon|tues|wednes|thurs|fri|satur|sun|to|yester|mid)?day|january|february|march|april|may|june|july|august|september|october|november|december|tomorrow|tonight|morning|afternoon|evening|(mid|fort)?night|noon|dawn|dusk|week|weekend|month|year|decade|century|hour|minute|second|moment|time|spring|summer|autumn|winter|season|christmas|easter|[ap]\.?m\.?|o'clock|(1[0-9]|20)\d\ds?|\d\d?:\d\d)$/;
const TIME_ADVERB =
  /^(now|yesterday|today|tomorrow|tonight|ago|later|earlier|recently|soon|afterwards?|overnight|nowadays)$/;
const TIME_OPENER = /^(when|whenever|while|after|before|until|till|once|as soon as)$/;
const TIME_PREPOSITION = /^(during|until|till|since|after|before)$/;
export const PLACE_ADVERB =
  /^(here|there|abroad|home|outside|inside|upstairs|downstairs|nearby|overseas|everywhere|outdoors|indoors)$/;
const SPATIAL =
  /^(near|inside|outside|beside|behind|beneath|underneath|above|below|across|along|onto|towards?|aboard)$/;
const MAYBE_SPATIAL =
  /^(in|at|on|to|from|into|over|under|through|throughout|around|off|within|out of|by|upon|down|up)$/;
const PLACE_SENSES = ["location", "artifact", "object"].map((sense) => `wordsense-supersense-noun.${sense}`);
const BEFALLS = /^(die|perish|drown|starve|faint|suffer|collapse)$/;
const STATE = /^(be|have|seem|appear|cost|contain|include|lack|belong|consist|remain|resemble|exist|mean|weigh|last)$/;

export function isTimeAdverb(tree: ClauseTree, word: number): boolean {
  return tree.is(word, TIME_ADVERB);
}

export function isTimeClause(tree: ClauseTree, clause: number): boolean {
  return TIME_OPENER.test(tree.opener(clause)) || tree.find(clause, /^advmod/, TIME_OPENER) > 0;
}

export function roleOf(
  tree: ClauseTree,
  graph: UdsGraph,
  predication: Predication,
  participant: Participant,
): ClaimRole {
  const { head, relation } = participant;
  if (participant === predication.subject) return roleOfSubject(tree, graph, predication, head);
  if (relation === "obj") return STATE.test(tree.lemma(predication.head)) ? "other" : "affected";
  if (relation === "iobj") return "recipient";
  if (/^(ccomp|xcomp|csubj)/.test(relation)) return "content";
  if (relation === "advcl") return isTimeClause(tree, head) ? "time" : "other";
  if (relation === "advmod") return isTimeAdverb(tree, head) ? "time" : tree.is(head, PLACE_ADVERB) ? "place" : "other";
  if (relation === "obl:place") return "place";
  const preposition = participant.preposition.map((word) => tree.word(word)).join(" ");
  const isDate =
    TIME_NOUN.test(tree.lemma(head)) ||
    (tree.upos(head) === "NUM" && tree.find(head, /^(compound|nmod|flat)/, TIME_NOUN) > 0);
  const isYear = preposition === "in" && tree.is(head, /^\d{3,4}$/);
  if (
    relation.endsWith(":tmod") ||
    isDate ||
    isYear ||
    (TIME_PREPOSITION.test(preposition) && tree.upos(head) !== "PROPN")
  )
    return "time";
  if (preposition === "by" && tree.isPassive(predication.head) && tree.upos(head) !== "NUM") return "actor";
  if (SPATIAL.test(preposition)) return "place";
  if (!MAYBE_SPATIAL.test(preposition)) return "other";
  const senses = graph.nodes.find(({ id }) => id === `arg-${head}`)?.attributes ?? {};
  const isName = tree.upos(head) === "PROPN";
  if (preposition === "to" && edgeOf(graph, predication.head, head)["protoroles-sentient"] > 0) return "recipient";
  const isPlace = isName
    ? !/^(by|on|upon)$/.test(preposition)
    : (tree.upos(head) === "NOUN" && !/^(from|by)$/.test(preposition) && isMostlyPlace(senses)) ||
      senses[PLACE_SENSES[0]] > 0;
  return isPlace ? "place" : "other";
}

function isMostlyPlace(attributes: Attributes): boolean {
  const best = Math.max(...PLACE_SENSES.map((sense) => attributes[sense]));
  return (
    Object.entries(attributes).every(([name, value]) => !name.startsWith("wordsense") || value <= best) &&
    !Number.isNaN(best)
  );
}

function roleOfSubject(tree: ClauseTree, graph: UdsGraph, { head, others }: Predication, subject: number): ClaimRole {
  const hasObject = others.some(({ relation }) => relation === "obj");
  // "Ann was given a key"
  if (tree.isPassive(head)) return hasObject ? "recipient" : "affected";
  if (!tree.isVerb(head) || STATE.test(tree.lemma(head))) return "subject";
  if (hasObject || others.some(({ relation }) => /^[cx]comp/.test(relation))) return "actor";
  // "The zip broke": something happens to it.
  const roles = edgeOf(graph, head, subject);
  if (BEFALLS.test(tree.lemma(head))) return "affected";
  const isPerson = roles["protoroles-sentient"] > 0;
  return !isPerson && roles["protoroles-volition"] < 0 && roles["protoroles-instigation"] < 0.5 ? "affected" : "actor";
}

function edgeOf({ edges }: UdsGraph, predicate: number, argument: number): Attributes {
  const [source, target] = [`pred-${predicate}`, `arg-${argument}`];
  return edges.find((edge) => edge.source === source && edge.target === target)?.attributes ?? {};
}
