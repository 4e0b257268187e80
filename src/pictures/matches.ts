import { findAttribute } from "../query/attribute-names.js";
import type { Match } from "../query/search.js";
import type { Figure } from "./layers.js";

/** A sentence with its matches marked, and with the attributes that the search asked about: `subject.volition`. */
export function figureOfMatches(matches: readonly Pick<Match, "sentence" | "node" | "values">[]): Figure {
  const [{ sentence, values }] = matches;
  const { nodes, edges } = sentence.uds;
  const present = [...new Set([...nodes, ...edges].flatMap(({ attributes }) => Object.keys(attributes)))];
  const asked = Object.keys(values).map((field) => findAttribute(field.replace(/^((?!noun\.)[a-z]+\.)+/, ""), present));
  return {
    sentence,
    label: sentence.split || sentence.doc === sentence.graphId ? sentence.graphId : `${sentence.doc}:${sentence.start}`,
    matched: matches.map(({ node }) => node.id),
    shows: (attribute) => asked.includes(attribute),
  };
}

/** A figure for each sentence, however many of its nodes match. */
export async function* figuresOf(matches: AsyncIterable<Match>): AsyncGenerator<Figure> {
  let gathered: Match[] = [];
  for await (const match of matches) {
    if (gathered.length > 0 && gathered[0].sentence !== match.sentence) {
      yield figureOfMatches(gathered);
      gathered = [];
    }
    gathered.push(match);
  }
  if (gathered.length > 0) yield figureOfMatches(gathered);
}
