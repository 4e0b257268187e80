// What `claimsOf` gives: plain data, the same in the library and in JSON output.

import type { Status } from "../uds/stance/frame.js";

/** Only `asserted` and `denied` commit the writer. docs/claims.md explains each. */
export type ClaimStatus = Status;

/** Some words of a sentence. */
export interface Phrase {
  /** As in the source, unless the words have a gap, which becomes a space. */
  text: string;
  /** From the first word's start to the last one's end, in the unit of the sentence's own offsets. */
  start: number;
  end: number;
  /** Position of the head word, from 1. */
  head: number;
  /** Positions of all the words, ascending. */
  span: number[];
}

/** A `subject` is that of a state, and `content` is a clause: what is said, wanted or done. */
export type ClaimRole = "actor" | "affected" | "subject" | "recipient" | "content" | "time" | "place" | "other";

export interface ClaimArgument extends Phrase {
  role: ClaimRole;
  /** In lower case. It is no part of the phrase. */
  preposition?: string;
}

export interface Claim {
  version: 1;
  doc: string;
  status: ClaimStatus;
  /** A short sentence that stands alone: it spells out any denial, source or hedge. */
  text: string;
  /** The event is said not to happen, whether by the writer (`denied`) or in a report, wish or condition. */
  negated: boolean;
  /** Whose word it rests on, outermost first: "Ann said that Bo thinks…" gives Ann, then Bo. */
  reportedBy: Phrase[];
  /** With its auxiliaries, negation and particle. `node` is its id in the UDS graph, if it has one. */
  predicate: Phrase & { lemma: string; node?: string };
  arguments: ClaimArgument[];
  /** The claim has a pronoun that only the context can resolve. */
  unresolvedPronoun: boolean;
  /** The source sentence. */
  sentence: { text: string; start: number; end: number };
}
