import type { Sentence } from "../document.js";
import { PurportError } from "../errors.js";
import type { UdsGraph } from "../uds/graph.js";
import { FACTUAL } from "../uds/negation.js";
import type { ClauseTree } from "../uds/stance/clause-tree.js";
import { isDenied } from "../uds/stance/denial.js";
import { framed, type Stance, statusOf } from "../uds/stance/frame.js";
import { REPORTING_VERB } from "../uds/stance/governors.js";
import { clauseTreeOf } from "../uds/stance/repairs.js";
import { Stances } from "../uds/stance/stances.js";
import { sourceOf } from "../uds/stance/subjects.js";
import type { Claim, Phrase } from "./claim.js";
import { splitLists } from "./coordination.js";
import { type Participant, trim, wordsOf } from "./phrases.js";
import { type Predication, predicationsOf } from "./predications.js";
import { findQuotations, type Quoted } from "./quotations.js";
import { roleOf } from "./roles.js";
import { SourceText } from "./source-text.js";
import { type NamedFrame, readableText } from "./wording.js";

/** The model is a second opinion: below this factuality, a clause that the rules find asserted is left open. */
const DOUBTED = -0.4;
/** A quotation mark that is never closed must not swallow the rest of a document. */
const MAX_QUOTED_SENTENCES = 12;
const PRONOUN =
  /^(i|me|my|mine|you|your|yours|he|him|his|she|her|hers|it|its|we|us|our|ours|they|them|their|theirs|this|that|these|those|which|whose)$/;

/** A quotation that an earlier sentence left open. */
export interface OpenQuotation {
  speaker?: Phrase;
  sentences: number;
}

/** Reads one sentence. */
export class ClaimFinder {
  readonly #graph: UdsGraph;
  readonly #tree: ClauseTree;
  readonly #stances: Stances;
  readonly #source: SourceText;
  readonly #quoted: Quoted;

  constructor(
    private readonly sentence: Sentence,
    private readonly open?: OpenQuotation,
  ) {
    if (!sentence.uds) throw new PurportError("Claims need the uds layer, which was left out. Add uds to the layers.");
    this.#graph = sentence.uds;
    this.#tree = clauseTreeOf(sentence.tokens);
    this.#stances = new Stances(this.#tree);
    this.#source = new SourceText(sentence);
    this.#quoted = findQuotations(sentence, open !== undefined);
  }

  claims(): Claim[] {
    return predicationsOf(this.#tree).flatMap((whole) => {
      const { stance, reportedBy } = this.#stanceOf(whole.head);
      for (const other of whole.others) other.isQuotation = this.#isQuotation(other, whole.head);
      return splitLists(this.#tree, whole, stance.negated).map((each) => this.#claim(each, stance, reportedBy));
    });
  }

  openQuotation(): OpenQuotation | undefined {
    const { leftOpen, continuesTo } = this.#quoted;
    if (!leftOpen) return undefined;
    if (!this.open || continuesTo < this.#tree.length) return { speaker: this.#phrase(this.#speaker()), sentences: 1 };
    return this.open.sentences < MAX_QUOTED_SENTENCES
      ? { ...this.open, sentences: this.open.sentences + 1 }
      : undefined;
  }

  #stanceOf(head: number): { stance: Stance; reportedBy: Phrase[] } {
    let stance =
      this.#tree.relation(head) === "outer:copula"
        ? this.#stances.ofOuter(this.#tree.head(head))
        : this.#stances.of(head);
    const { inside, continuesTo } = this.#quoted;
    // What is quoted cannot qualify the words around it, whatever the tree says.
    if (!inside[head] && stance.frames.some(({ cue }) => inside[cue]) && REPORTING_VERB.test(this.#tree.lemma(head))) {
      stance = { frames: [], negated: isDenied(this.#tree, head) === true };
    }
    const isAttributed = stance.frames.some(({ kind, cue }) => kind === "reported" && !inside[cue]);
    const isQuoted = inside[head] && !isAttributed;
    if (isQuoted)
      stance = { ...stance, frames: [{ kind: "reported", cue: 0, source: this.#speaker() }, ...stance.frames] };
    // The tables know better than the model what "remembered to" implies.
    const isImplied = this.#tree.relation(head) === "xcomp" && this.#tree.form(head) === "to";
    if (statusOf(stance) === "asserted" && !isImplied && (this.#nodeAt(head)?.attributes[FACTUAL] ?? 0) < DOUBTED) {
      stance = framed(stance, { kind: "open", cue: 0 });
    }
    const reportedBy: Phrase[] = [];
    const frames = stance.frames.map((frame, index): NamedFrame => {
      const isMisplaced = frame.cue > 0 && !inside[frame.cue] && inside[frame.source ?? 0];
      const named = isMisplaced ? undefined : this.#phrase(frame.source ?? 0, head);
      const earlier = isQuoted && index === 0 && head <= continuesTo ? this.open?.speaker : undefined;
      // Word positions are of this sentence, so a speaker from another has none.
      const speaker = named ?? (earlier && { ...earlier, head: 0, span: [] });
      if (speaker) reportedBy.push(speaker);
      return speaker
        ? { ...frame, speaker: named ? shortName(this.#tree, named) : [speaker.text.replace(/\s+/g, " ")] }
        : frame;
    });
    return { stance: { ...stance, frames }, reportedBy };
  }

  #isQuotation({ relation, span }: Participant, predicate: number): boolean {
    const { inside } = this.#quoted;
    return (
      relation === "ccomp" && !inside[predicate] && span.every((word) => inside[word] && this.#tree.word(word) !== '"')
    );
  }

  /** The subject of a verb of saying outside the quotation marks. */
  #speaker(): number {
    const tree = this.#tree;
    for (let word = 1; word <= tree.length; word++) {
      if (this.#quoted.inside[word] || !tree.isVerb(word) || !REPORTING_VERB.test(tree.lemma(word))) continue;
      const source = sourceOf(tree, word);
      if (source && !this.#quoted.inside[source]) return source;
    }
    return 0;
  }

  #phrase(head: number, predicate = 0): Phrase | undefined {
    if (!head) return undefined;
    const tree = this.#tree;
    const markers = tree.under(head, /^case/).flatMap((word) => tree.subtree(word));
    const span = trim(
      tree,
      wordsOf(tree, head, predicate).filter((word) => !markers.includes(word)),
    );
    return span.length > 0 ? this.#source.phrase(head, span) : undefined;
  }

  #nodeAt(head: number) {
    return this.#graph.nodes.find((node) => node.type === "predicate" && node.head === head);
  }

  #claim(predication: Predication, stance: Stance, reportedBy: Phrase[]): Claim {
    const [tree, source] = [this.#tree, this.#source];
    const { doc, text, start, end } = this.sentence;
    const { head, words, subject, others } = predication;
    const participants = subject ? [subject, ...others] : others;
    const node = this.#nodeAt(head)?.id;
    const spoken = [...words, ...[...participants, ...reportedBy].flatMap(({ span }) => span)];
    return {
      version: 1,
      doc,
      status: statusOf(stance),
      text: readableText(source, tree, predication, stance),
      negated: stance.negated,
      reportedBy,
      predicate: { ...source.phrase(head, words), lemma: tree.lemma(head), ...(node && { node }) },
      arguments: participants.map((participant) => ({
        role: roleOf(tree, this.#graph, predication, participant),
        ...(participant.preposition.length > 0 && {
          preposition: participant.preposition.map((word) => tree.word(word)).join(" "),
        }),
        ...source.phrase(participant.head, participant.span),
      })),
      unresolvedPronoun: spoken.some((word) => isUnresolved(tree, word)),
      sentence: { text, start, end },
    };
  }
}

/** A name needs no description after it. */
function shortName(tree: ClauseTree, { head, span }: Phrase): number[] {
  const comma = span.findIndex((word) => word > head && tree.word(word) === ",");
  return comma > 0 && tree.upos(head) === "PROPN" && !tree.find(head, /^conj/) ? span.slice(0, comma) : span;
}

function isUnresolved(tree: ClauseTree, word: number): boolean {
  if (!tree.is(word, PRONOUN) || !/^(PRON|DET)$/.test(tree.upos(word)) || /^(expl|det|mark)/.test(tree.relation(word)))
    return false;
  // A relative pronoun within a phrase has its noun beside it.
  return !tree.is(word, /^(that|which|whose)$/) || !tree.relation(tree.head(word)).startsWith("acl");
}
