// Whether a sentence asserts, denies or only mentions each of its clauses. A clause gets a context from the clause
// above it, and adds its own hedges and negation:
//
//   Ann said that Bo failed to sign.     said    asserted
//                                        failed  reported by Ann
//                                        sign    reported by Ann, negated

import type { ClauseTree } from "./clause-tree.js";
import { isPast, ofAction, ofStatement } from "./complements.js";
import { isDenied, namesNothing } from "./denial.js";
import { type Frame, framed, isReport, type Stance } from "./frame.js";
import { GIVEN, OF_ACTIONS, OF_STATEMENTS, OPEN, REPORTING_VERB, type Signature } from "./governors.js";
import { asksWhether, attributionsOf, hedgesOf, isCondition, isParenthetical } from "./hedges.js";
import { isRanked, sourceOf, subjectOf } from "./subjects.js";

const PLAIN: Stance = { frames: [], negated: false };
/** What is sought need not exist. */
const SEEKING = /^(want|need|seek|look|search|require|demand|wish|hope|ask|imagine|dream|lack|prefer|wait)$/;
const FORESTALLING = /^(die|kill|cancel|call|stop|halt|prevent|catch|arrest|abandon|defuse|intercept|withdraw|scrap)$/;
const TEMPORAL = /^(when|whenever|once|after|before|until|till|as soon as|while)$/;
const DEFINITE = /^(the|this|that|these|those|both)$/;
const FREE_CHOICE = /^(any|anyone|anybody|anything|whoever|whatever|whichever)$/;

export class Stances {
  readonly #contexts: Stance[] = [];
  readonly #stances: Stance[] = [];
  readonly #hedges: Frame[][] = [];

  constructor(private readonly tree: ClauseTree) {}

  of(clause: number): Stance {
    // From the top down, so that a deep tree needs no deep recursion.
    const unread: number[] = [];
    for (let word = clause; word && !this.#stances[word]; word = this.tree.head(word)) unread.push(word);
    for (const word of unread.reverse()) this.#stances[word] ??= this.#read(word);
    return this.#stances[clause] ?? PLAIN;
  }

  /** The stance on "the aim is" in "the aim is to win", which has no head of its own. */
  ofOuter(clause: number): Stance {
    const { frames } = this.#inherited(clause);
    const isHedged = this.tree
      .dependents(clause)
      .some((word) => this.tree.relation(word) === "outer" && this.tree.tag(word) === "MD");
    const hedges: Frame[] = isHedged ? [{ kind: "open", cue: 0 }] : [];
    const negated = this.tree.find(clause, /^outer$/, /^(not|never)$/) > 0;
    return { frames: [...frames, ...attributionsOf(this.tree, clause), ...hedges], negated };
  }

  #read(clause: number): Stance {
    const context = this.#contextOf(clause);
    const denied = isDenied(this.tree, clause);
    const frames = [...context.frames, ...this.#hedgesOf(clause)];
    // Wherever the tree has put it, a clause that opens with "if" or "whether" is no fact.
    if (frames.length === 0 && isCondition(this.tree, clause) && this.tree.opener(clause)) {
      frames.push({ kind: this.tree.opener(clause).startsWith("whether") ? "questioned" : "conditional", cue: 0 });
    }
    if (denied === undefined || this.#isAlternative(clause, denied || context.negated)) {
      frames.push({ kind: "open", cue: 0 });
    }
    return { frames, negated: context.negated !== (denied === true) };
  }

  #hedgesOf(clause: number): Frame[] {
    this.#hedges[clause] ??= this.#readHedges(clause);
    return this.#hedges[clause];
  }

  /** "will sign and pay" has one modal for both, and "if it rains, Ann stays and Bo goes" one condition. */
  #readHedges(clause: number): Frame[] {
    const { tree } = this;
    const own = hedgesOf(tree, clause);
    if (tree.relation(clause) !== "conj") return own;
    const first = tree.head(clause);
    const hasSubject = tree.find(clause, /^([nc]subj|expl)/) > 0;
    const sharesVerbs = !hasSubject && tree.form(clause) !== "finite";
    const shared = this.#hedgesOf(first).filter(({ kind, cue }) => {
      if (own.some((frame) => frame.kind === kind)) return false;
      if (tree.relation(cue) === "advcl") return cue < first && tree.coordinator(clause) !== "but";
      return sharesVerbs || (!hasSubject && tree.relation(cue) === "advmod");
    });
    // "did not sign and pay" denies only that both happened.
    const isUnderDenial = sharesVerbs && tree.coordinator(clause) === "and" && isDenied(tree, first);
    const open: Frame[] = isUnderDenial && !isDenied(tree, clause) ? [{ kind: "open", cue: 0 }] : [];
    return [...shared, ...own, ...open];
  }

  /** "Ann left or hid" asserts neither. */
  #isAlternative(clause: number, negated: boolean): boolean {
    const { tree } = this;
    const later = tree.relation(clause) === "conj" ? clause : tree.find(clause, /^conj/);
    if (negated || !later || tree.coordinator(later) !== "or" || tree.word(later) === "not") return false;
    if (isParenthetical(tree, later)) return false;
    return tree.isVerb(later) || !tree.isVerb(tree.head(later));
  }

  #contextOf(clause: number): Stance {
    this.#contexts[clause] ??= this.#underOuterSubject(
      clause,
      framed(this.#inherited(clause), ...attributionsOf(this.tree, clause)),
    );
    return this.#contexts[clause];
  }

  /** In "the claim is that it rained", UD v2 hangs "the claim is" from "rained". */
  #underOuterSubject(clause: number, context: Stance): Stance {
    const { tree } = this;
    const noun = tree.outerSubject(clause);
    if (!noun) return context;
    const isStatement = tree.form(clause) === "finite";
    const [outcome] = (isStatement ? OF_STATEMENTS : OF_ACTIONS).get(tree.lemma(noun)) ?? OPEN;
    if (tree.opener(clause).startsWith("whether")) return framed(context, { kind: "questioned", cue: 0 });
    const outer = this.ofOuter(clause);
    const follows = outcome === "yes" || outcome === "given" || tree.opener(clause) === "because";
    if (follows && !outer.negated && !outer.frames.some(({ kind }) => kind === "open")) return context;
    return framed(context, {
      kind: outcome === "wished" || outcome === "intended" || outcome === "reported" ? outcome : "open",
      cue: 0,
    });
  }

  #inherited(clause: number): Stance {
    const { tree } = this;
    const head = tree.head(clause);
    if (head === 0) return PLAIN;
    if (isParenthetical(tree, clause)) return { frames: this.#inherited(head).frames, negated: false };
    const relation = tree.relation(clause).replace(/:(pass|outer)$/, "");
    if (relation === "conj") return this.#ofConjunct(clause, head);
    if (relation === "ccomp" || relation === "csubj" || relation === "xcomp") return this.#ofComplement(clause, head);
    if (relation === "advcl") return this.#ofAdverbial(clause, head);
    if (relation.endsWith(":relcl")) return this.#ofRelative(clause, head);
    if (relation === "acl") return this.#ofNounClause(clause, head);
    if (relation === "parataxis") {
      const quotes = REPORTING_VERB.test(tree.lemma(head)) && !tree.find(head, /^(ccomp|xcomp|obj)/);
      return quotes ? this.#apply(["reported", "open"], head) : this.#beside(head);
    }
    // A noun, or a clause that the tree has misplaced, is mentioned under the same frames as its head.
    return { frames: this.of(head).frames, negated: false };
  }

  #beside(head: number): Stance {
    return { frames: this.#contextOf(head).frames, negated: false };
  }

  #ofConjunct(clause: number, first: number): Stance {
    const { tree } = this;
    const context = this.#contextOf(first);
    if (/^(rather|instead)$/.test(tree.coordinator(clause))) return this.#apply(["no", "open"], first);
    // "failed to sign but paid": a tensed verb cannot share the place of an infinitive.
    if (tree.form(clause) === "finite" && tree.relation(first) === "xcomp") return this.#beside(tree.head(first));
    // "doubts that it works, but it does": the writer has left the embedded clause, or may have.
    if (context.negated && tree.coordinator(clause) === "but")
      return framed(this.#beside(first), { kind: "open", cue: 0 });
    return context;
  }

  #ofComplement(clause: number, governor: number): Stance {
    const { tree } = this;
    const form = tree.form(clause);
    const isStatement = form === "finite" || tree.opener(clause) === "that";
    // "Waiting makes it worse" tells nothing of any waiting.
    const isGerundSubject = form === "ing" && tree.relation(clause).startsWith("csubj");
    if (isGerundSubject)
      return this.#apply(isPast(tree, governor) && tree.isVerb(governor) ? ["yes", "open"] : OPEN, governor);
    if (!isStatement) {
      const isQuoted =
        tree.relation(clause) === "ccomp" && form === "bare" && REPORTING_VERB.test(tree.lemma(governor));
      const known = isQuoted ? undefined : ofAction(tree, governor, clause);
      if (known) return this.#apply(known, governor);
      if (tree.relation(clause) !== "ccomp" || !tree.isVerb(governor))
        return this.#apply(this.#ofUnknownAction(clause, governor), governor);
    }
    // "The claim is that it rained": the subject governs.
    const noun = tree.lemma(governor) === "be" && !tree.find(governor, /^expl/) ? subjectOf(tree, governor) : 0;
    if (noun) return this.#apply(OF_STATEMENTS.get(tree.lemma(noun)) ?? OPEN, governor);
    return this.#apply(ofStatement(tree, governor, clause), governor);
  }

  /** "sat reading" and "arrived tired" hold along with their verb. An infinitive is only in view. */
  #ofUnknownAction(clause: number, governor: number): Signature {
    const { tree } = this;
    if (tree.relation(clause) !== "xcomp" || !tree.isVerb(governor)) return OPEN;
    return tree.form(clause) === "to" ? ["intended", "open"] : ["yes", "open"];
  }

  #ofAdverbial(clause: number, head: number): Stance {
    const { tree } = this;
    const opener = tree.opener(clause) || tree.word(tree.find(clause, /^advmod/, TEMPORAL));
    const form = tree.form(clause);
    if (asksWhether(tree, clause)) return this.#apply(["questioned", "questioned"], head);
    const looksSo = /^(like|as if|as though)$/.test(opener) && /^(look|sound|seem|feel|appear)$/.test(tree.lemma(head));
    if (looksSo) return this.#apply(["possible", "open"], head);
    if (opener === "like" && clause > head) return this.#apply(OPEN, head);
    if (isCondition(tree, clause) || /^(as if|as though)$/.test(opener)) {
      return framed(this.#beside(this.#tensed(head)), { kind: "conditional", cue: 0 });
    }
    if (
      /^(without|instead of|rather than)$/.test(opener) ||
      tree.find(clause, /^cc$/, /^rather$/) ||
      /^(instead|rather)$/.test(this.#wordBefore(clause))
    ) {
      return this.#apply(["no", "open"], head);
    }
    if (form === "to") {
      if (tree.find(clause, /^advmod/, /^only$/)) return this.#apply(["yes", "open"], head);
      const known = tree.isVerb(head) ? undefined : ofAction(tree, head, clause);
      return this.#apply(known ?? (tree.isVerb(head) ? ["intended", "open"] : OPEN), head);
    }
    if (/^(so|in order) that$/.test(opener) && tree.tag(tree.verbs(clause)[0]) === "MD") {
      return this.#apply(["intended", "intended"], head);
    }
    // "left before anyone could stop him"
    if (
      opener === "before" &&
      (tree.find(clause, /^aux/, /^could$/) || tree.is(subjectOf(tree, clause), FREE_CHOICE))
    ) {
      return this.#apply(["no", "open"], head);
    }
    // "was cancelled before it began"
    if (opener === "before" && FORESTALLING.test(tree.lemma(head))) return this.#apply(OPEN, head);
    if (form === "finite") {
      // "will call when it arrives" has not arrived, but "will call because it arrived" has.
      const isOver = tree.tag(tree.verbs(clause)[0]) === "VBD";
      const concedes = opener === "while" && clause < head;
      const waits = opener === "than" || (TEMPORAL.test(opener) && !concedes && !isOver);
      const { frames } = this.of(head);
      // "When prices rise, people save" does not say that they rise.
      const isRule = /^(when|whenever|once|until|till)$/.test(opener) && !isOver && frames.length === 0;
      if (isRule && tree.word(subjectOf(tree, clause)) !== "i") return framed(PLAIN, { kind: "conditional", cue: 0 });
      return waits ? { frames, negated: false } : this.#beside(this.#tensed(head));
    }
    const known = opener ? ofAction(tree, head, clause) : undefined;
    if (known && /^(of|for|with|from|about|on|in|into|at|to)$/.test(opener)) return this.#apply(known, head);
    if (!opener || /^(after|since|despite|although|though|because|with|upon|besides)$/.test(opener)) {
      const isEarlier = opener !== "" || clause < head || tree.isPassive(clause);
      return isEarlier && isPast(tree, head) ? this.#beside(head) : { frames: this.of(head).frames, negated: false };
    }
    // "needs a permit before building"
    const goesAlong = /^(by|while|when|in|through|as)$/.test(opener) || (opener === "before" && isPast(tree, head));
    return this.#apply(goesAlong ? ["yes", "open"] : OPEN, head);
  }

  /** "wants to leave because it rains": the rain is no part of the wish. */
  #tensed(clause: number): number {
    let top = clause;
    while (this.tree.relation(top) === "xcomp" && !this.#contextOf(top).frames.some(isReport))
      top = this.tree.head(top);
    return top;
  }

  #wordBefore(clause: number): string {
    return this.tree.word(this.tree.find(clause, /^mark/) - 1);
  }

  #ofNounClause(clause: number, noun: number): Stance {
    const { tree } = this;
    const opener = tree.opener(clause);
    // "reports of troops crossing", "calls for the road to be closed"
    const [above, preposition] = [tree.head(noun), tree.opener(noun)];
    if (!opener && /^(of|about)$/.test(preposition) && tree.upos(above) === "NOUN") {
      const [holds] = OF_STATEMENTS.get(tree.lemma(above)) ?? GIVEN;
      if (holds !== "yes" && holds !== "given") return this.#apply([holds, "open"], above);
    }
    if (opener === "to" && preposition === "for" && /^(call|ask|appeal|push|press|demand)$/.test(tree.lemma(above))) {
      return this.#apply(["requested", "open"], above);
    }
    if (!opener) return this.#ofRelative(clause, noun);
    if (isRanked(tree, clause)) return this.#apply(["yes", "open"], noun);
    const isStatement = tree.form(clause) === "finite" || opener === "that";

    const [holds, denied] = isStatement ? ofStatement(tree, noun, clause) : (ofAction(tree, noun, clause) ?? OPEN);
    // A noun under a denied verb may name nothing: "did not see a sign that…".
    const isDoubtful =
      !tree.find(noun, /^det/, DEFINITE) && !tree.find(noun, /^cop/) && this.of(tree.head(noun) || noun).negated;
    return this.#apply(isDoubtful ? OPEN : [holds, denied], noun);
  }

  /** "the car that Ann sold" takes the sale for granted wherever it stands; "wants a car that flies" does not. */
  #ofRelative(clause: number, noun: number): Stance {
    const { tree } = this;

    const isSpecific =
      tree.isSetOff(clause) ||
      tree.upos(noun) === "PROPN" ||
      tree.find(noun, /^det/, DEFINITE) ||
      tree.find(noun, /^nmod:poss/);
    const { frames } = this.of(noun);
    const reports = frames.filter(isReport);
    // "It was not Ann who left"
    const isDeniedCleft = this.of(noun).negated && tree.word(tree.find(noun, /^(nsubj|expl)/)) === "it";
    if (isDeniedCleft) return { frames: [...frames, { kind: "open", cue: 0 }], negated: false };
    if (isSpecific) return { frames: reports, negated: false };
    if (tree.is(noun, FREE_CHOICE) || tree.find(noun, /^det/, FREE_CHOICE) || namesNothing(tree, noun)) {
      return { frames: [...reports, { kind: "open", cue: 0 }], negated: false };
    }
    let host = noun;
    while (host && tree.verbs(host).length === 0) host = tree.head(host);
    const isUnderDenial = host > 0 && this.of(host).negated && noun >= host;
    // What describes a thing that is wished for or expected is not itself wished for or expected.
    const kept = frames.filter(({ kind }) => /^(reported|conditional|questioned)$/.test(kind));
    const isSought = noun > host && SEEKING.test(tree.lemma(host));
    const isOpen = isUnderDenial || isSought || kept.length < frames.length;
    return { frames: isOpen ? [...kept, { kind: "open", cue: 0 }] : kept, negated: false };
  }

  #apply(signature: Signature, governor: number): Stance {
    const { frames, negated } = this.of(governor);
    const outcome = signature[Number(negated)];
    if (outcome === "yes" || outcome === "no") return { frames, negated: outcome === "no" };
    // "If you know that it is wrong" may suppose the wrong as well as the knowing.
    if (outcome === "given")
      return { frames: frames.filter((frame) => isReport(frame) || frame.kind === "conditional"), negated: false };
    const kind = outcome.replace("not ", "") as Frame["kind"];
    const frame: Frame = { kind, cue: governor, ...(kind === "reported" && { source: sourceOf(this.tree, governor) }) };
    // "would like to go" is a wish, however polite.
    const outer = kind === "wished" ? frames.filter(({ cue }) => !this.tree.is(cue, /^(would|'d)$/)) : frames;
    // "Tell me whether it rained" asks, and "Suppose it rains" supposes, whatever else they do.
    const standsAlone = kind === "questioned" || kind === "conditional";
    return { frames: [...(standsAlone ? frames.filter(isReport) : outer), frame], negated: kind !== outcome };
  }
}
