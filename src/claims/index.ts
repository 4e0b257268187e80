import type { Document, Sentence } from "../document.js";
import type { Claim } from "./claim.js";
import { ClaimFinder, type OpenQuotation } from "./finder.js";

export type { Claim, ClaimArgument, ClaimRole, ClaimStatus, Phrase } from "./claim.js";

/** A claim for each predication, in the order of the text. Given a document, it follows quotations across sentences. */
export function claimsOf(parsed: Sentence | Document): Claim[] {
  return "sentences" in parsed ? parsed.sentences.flatMap(claimReader()) : new ClaimFinder(parsed).claims();
}

/** Gives a `claimsOf` that follows a quotation from one sentence into the next. It must see the sentences in order. */
export function claimReader(): (sentence: Sentence) => Claim[] {
  let previous: Sentence | undefined;
  let open: OpenQuotation | undefined;
  return (sentence) => {
    const goesOn = previous?.doc === sentence.doc && previous.end <= sentence.start;
    const finder = new ClaimFinder(sentence, goesOn ? open : undefined);
    previous = sentence;
    open = finder.openQuotation();
    return finder.claims();
  };
}
