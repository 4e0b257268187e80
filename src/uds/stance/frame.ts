import type { Mode } from "./governors.js";

/** One step away from the writer's own commitment. */
export interface Frame {
  /** An `intended` event is wished, and an `open` one possible. The two are kept apart for the sake of wording. */
  kind: Mode | "intended" | "open";
  /** The word that signals it, or 0. */
  cue: number;
  /** The head of the phrase that names who reports it. */
  source?: number;
}

/** How a sentence presents one of its clauses. */
export interface Stance {
  /** Outermost first. With none, the clause is asserted or denied. */
  frames: readonly Frame[];
  /** Within those frames, the event does not happen. */
  negated: boolean;
}

export type Status = "asserted" | "denied" | Mode;

/** The outermost frame decides: a reported wish is `reported`. */
export function statusOf({ frames: [outermost], negated }: Stance): Status {
  if (!outermost) return negated ? "denied" : "asserted";
  return outermost.kind === "intended" ? "wished" : outermost.kind === "open" ? "possible" : outermost.kind;
}

export function framed({ frames, negated }: Stance, ...added: Frame[]): Stance {
  return { frames: [...frames, ...added], negated };
}

export function isReport({ kind }: Frame): boolean {
  return kind === "reported";
}
