import type { Claim, ClaimStatus } from "../../claims/claim.js";
import { type Markup, markup } from "../../pictures/markup.js";
import { linked } from "../../pictures/picture.js";
import type { Entry } from "./reading.js";

const STATUSES: Record<ClaimStatus, string> = {
  asserted: "The writer says that this is so.",
  denied: "The writer says that this event did not happen, or that this state does not hold.",
  reported: "This rests on someone else's word or belief. The writer does not vouch for it.",
  conditional: "This is a condition, or depends on one.",
  questioned: "This is asked, and not stated.",
  wished: "Someone wants or hopes for this.",
  requested: "Someone is asked or told to do this.",
  expected: "This is planned or predicted, and has not happened yet.",
  possible: "This may or may not be so.",
};

const PRONOUN = "Unresolved pronoun\nOnly the text around this claim can tell who or what is meant.";

export function claimRows({ sentence, claims }: Entry): Markup {
  if (claims.length > 0) return markup`${claims.map(claimRow)}`;
  return markup`<div class="claim" tabindex="-1" ${linked([])}><span class="status">no claim</span><p class="note">${sentence.text}</p></div>`;
}

function claimRow({ status, text, predicate, arguments: participants, reportedBy, unresolvedPronoun }: Claim): Markup {
  const phrases = [...participants, ...reportedBy.map((source) => ({ ...source, role: "source" }))];
  const words = [predicate, ...participants].flatMap(({ span }) => span);
  const roles = phrases
    .filter(({ role }) => role !== "other")
    .map(
      ({ role, text, span, head }) =>
        markup`<span tabindex="-1" ${linked(span, [head])}><i>${role}</i> ${text}</span> `,
    );
  return markup`<div class="claim" tabindex="-1" ${linked(words, [predicate.head])}><span class="status ${status}" tabindex="-1" data-tip="${status}\n${STATUSES[status]}">${status}</span>
<p>${text}</p><p class="roles">${roles}${unresolvedPronoun && markup`<span tabindex="-1" data-tip="${PRONOUN}"><i>has a pronoun</i></span>`}</p></div>`;
}
