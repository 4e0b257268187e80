import type { Sentence } from "../document.js";
import { PurportError } from "../errors.js";
import type { UdsNode } from "../uds/graph.js";
import type { Claim, Phrase } from "./claim.js";

export type { Claim, ClaimArgument, ClaimRole, ClaimStatus, Phrase } from "./claim.js";

/** One claim for each predication of a sentence, in the order of their predicates. */
export function claimsOf({ doc, text, start, end, tokens, uds }: Sentence): Claim[] {
  if (!uds) throw new PurportError("Claims need the uds layer. Add it to the layers, or leave them at the default.");
  const phraseOf = ({ head, span }: UdsNode): Phrase => ({
    text: span.map((position) => tokens[position - 1].text).join(" "),
    start: tokens[span[0] - 1].start,
    end: tokens[span[span.length - 1] - 1].end,
    head,
    span,
  });
  return uds.nodes
    .filter(({ type }) => type === "predicate")
    .map((node) => {
      const edges = uds.edges.filter(({ source, type }) => source === node.id && type === "dependency");
      const participants = uds.nodes.filter(({ id }) => edges.some(({ target }) => target === id));
      return {
        version: 1,
        doc,
        status: node.attributes["factuality-factual"] > 0 ? "asserted" : "possible",
        text,
        negated: false,
        reportedBy: [],
        predicate: { ...phraseOf(node), lemma: tokens[node.head - 1].lemma, node: node.id },
        arguments: participants.map((participant) => ({ role: "other", ...phraseOf(participant) })),
        unresolvedPronoun: participants.some(({ head }) => tokens[head - 1].upos === "PRON"),
        sentence: { text, start, end },
      };
    });
}
