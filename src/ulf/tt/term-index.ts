// The index that lets hundreds of rules run fast.
//
// Most patterns fail on a node's labels alone: on the keys of its items, such as VP (VBD) (NP). Over keys a pattern is
// a regular expression, so one automaton can run them all at once. It reads each new list, and its last state says
// which cases are worth trying. States are built only when some list first needs them.
import { PurportError } from "../../errors.js";
import type { Expr } from "../../syntax/brackets.js";
import { Alarms } from "./alarms.js";
import { ANYTHING, MANY, type Matcher, NO, Slot } from "./matcher.js";
import { type Candidates, type Case, HEADLESS, type Key, Term, toCandidates } from "./term.js";
import type { Vocabulary } from "./vocabulary.js";

/** A point in a case's pattern: before one of its elements, or with no slot at its end. */
interface Point {
  owner: Case;
  slot: Slot | undefined;
}

interface State {
  /** The points that the items so far could have led to, a character each: compact, and a key for the state. */
  points: string;
  /** By the kind of the next item. */
  next: (State | undefined)[];
  candidates: Candidates;
}

/** With this many transitions the automaton is begun again, so that memory stays bounded. */
const MAX_TRANSITIONS = 200_000;

/** As many as a character can number. */
const MAX_POINTS = 0xffff;

/** Makes terms. All cases must have been added before the first is made. */
export class TermIndex {
  /** Hears of each atom that enters a tree. */
  readonly alarms = new Alarms();
  /** The cases whose pattern is not a list, and so might match an atom. */
  private readonly atomCases: Case[] = [];
  private readonly points: Point[] = [];
  private readonly starts: number[] = [];
  private readonly atoms = new Map<string, Term>();
  private readonly states = new Map<string, State>();
  /** Keys that every element treats alike are of one kind, numbered from 1, and share their transitions. */
  private kinds = new Uint32Array(0);
  private readonly kindsByVerdicts = new Map<string, number>();
  private readonly elements = new Set<Matcher>();
  private readonly candidates = new Map<string, Candidates>();
  private start: State | undefined = undefined;
  private unknownAtom: Candidates | undefined = undefined;
  private transitions = 0;

  constructor(readonly vocabulary: Vocabulary) {}

  add(owner: Case): void {
    this.alarms.add(owner);
    if (!owner.matcher.slots) this.atomCases.push(owner);
    this.starts.push(this.points.length);
    const slots = owner.matcher.slots ?? [new Slot(ANYTHING, 0, MANY)];
    for (const slot of slots) this.elements.add(slot.matcher);
    for (const slot of [...slots, undefined]) this.points.push({ owner, slot });
    if (this.points.length > MAX_POINTS)
      throw new PurportError("there are too many rules to index. Run them in two steps.");
  }

  toTerm(expr: Expr): Term {
    return typeof expr === "string" ? this.atom(expr) : this.list(expr.map((item) => this.toTerm(item)));
  }

  atom(text: string): Term {
    if (!this.unknownAtom) {
      this.unknownAtom = this.candidatesOfAtom(0);
      for (const [atom, id] of this.vocabulary.ids) {
        this.atoms.set(atom, new Term(undefined, 2 * id, this.candidatesOfAtom(2 * id), atom));
      }
    }
    const atom = this.atoms.get(text);
    if (!atom) return new Term(undefined, 0, this.unknownAtom, text);
    this.alarms.meet(atom.key);
    return atom;
  }

  list(items: Term[]): Term {
    let state = this.start ?? this.begin();
    for (const { key } of items) {
      const kind = this.kinds[key] || this.classify(key);
      state = state.next[kind] ?? this.advance(state, key, kind);
    }
    const key = items.length === 0 || items[0].items ? HEADLESS : items[0].key + 1;
    return new Term(items, key, state.candidates, undefined);
  }

  /** A list with some of its items replaced. If their keys are as before, so are its candidates. */
  changed(list: Term, items: Term[]): Term {
    const before = list.items as Term[];
    for (let at = 0; at < items.length; at++) if (items[at].key !== before[at].key) return this.list(items);
    return new Term(items, list.key, list.candidates, undefined);
  }

  private candidatesOfAtom(key: Key): Candidates {
    return toCandidates(this.atomCases.filter(({ matcher }) => matcher.verdict(key) !== NO));
  }

  private classify(key: Key): number {
    let verdicts = "";
    for (const matcher of this.elements) verdicts += matcher.verdict(key) === NO ? "n" : "y";
    const kind = this.kindsByVerdicts.get(verdicts) ?? this.kindsByVerdicts.size + 1;
    this.kindsByVerdicts.set(verdicts, kind);
    this.kinds[key] = kind;
    return kind;
  }

  private begin(): State {
    this.kinds = new Uint32Array(2 * this.vocabulary.size);
    this.states.clear();
    this.candidates.clear();
    this.transitions = 0;
    this.start = this.stateAt(this.starts);
    return this.start;
  }

  private advance(from: State, key: Key, kind: number): State {
    if (++this.transitions > MAX_TRANSITIONS) this.start = undefined;
    const reached: number[] = [];
    for (let at = 0; at < from.points.length; at++) {
      const point = from.points.charCodeAt(at);
      const { slot } = this.points[point];
      if (!slot || slot.matcher.verdict(key) === NO) continue;
      if (slot.max > 1) reached.push(point);
      reached.push(point + 1);
    }
    const state = this.stateAt(reached);
    from.next[kind] = state;
    return state;
  }

  /** The state of some points, given in order, and of those that follow them past optional elements. */
  private stateAt(reached: number[]): State {
    const points: number[] = [];
    let last = -1;
    for (const first of reached) {
      if (first <= last) continue;
      for (last = first; this.points[last].slot?.min === 0; last++) points.push(last);
      points.push(last);
    }
    const name = String.fromCharCode(...points);
    let state = this.states.get(name);
    if (!state) {
      state = {
        points: name,
        next: [],
        candidates: this.candidatesAt(points.filter((point) => !this.points[point].slot)),
      };
      this.states.set(name, state);
    }
    return state;
  }

  /** Many states end the same cases. Sharing their lists keeps those in the processor's cache. */
  private candidatesAt(ends: number[]): Candidates {
    const name = String.fromCharCode(...ends);
    const candidates = this.candidates.get(name) ?? toCandidates(ends.map((point) => this.points[point].owner));
    this.candidates.set(name, candidates);
    return candidates;
  }
}
