import { PurportError } from "../../errors.js";
import type { Expr } from "../../syntax/brackets.js";
import { type PennPhrase, type PennTree, spokenWord } from "../../syntax/penn.js";
import { type Label, labelFor, parseLabel } from "./labels.js";
import { leavesOf, PUNCTUATION, positionsOf, toLeaf } from "./leaves.js";
import { markQuotations } from "./quotations.js";

/** Word positions, both ends included. */
export interface Span {
  first: number;
  last: number;
}

export interface PreparedTree {
  tree: Expr[];
  words: string[];
  /** Phrases that were moved back to where their `*ICH*` trace stood. */
  displaced: Span[];
}

/** Rules take more than linear time over a flat phrase, and no sentence comes near this. */
const MAX_WORDS = 400;

/**
 * Puts a tree of any treebank style into the one form that the rules read (see rules/00-labels.tt). All that needs
 * two places to agree is done here, since a TT pattern cannot compare them: traces, and pairs of quotation marks.
 */
export function prepare(source: PennTree): PreparedTree {
  const preparation = new Preparation(source);
  const tree = ["ROOT", ...preparation.convert(source, undefined)];
  markQuotations(tree);
  return { tree, words: preparation.words, displaced: preparation.displaced };
}

/** Labels that add nothing to the phrases under them. */
const WRAPPERS = new Set(["", "ROOT", "TOP", "S1", "NEG", "TITLE", "HEADING", "CAPTION"]);
const CLAUSES = new Set(["S", "SQ", "SINV", "SBARQ", "SBAR", "FRAG"]);

/** A phrase that holds nothing but an empty element, such as `(NP (-NONE- *T*-1))`. */
interface Trace {
  kind: string;
  index: string | undefined;
  label: Label;
  parent: string | undefined;
}

function asTrace({ label, children }: PennPhrase, parent: Label | undefined): Trace | undefined {
  const [only] = children;
  if (children.length !== 1 || only.label !== "-NONE-" || !("word" in only)) return undefined;
  const [kind, index] = only.word.split("-");
  // CRAFT puts the index on the phrase, and the first Penn Treebank writes a bare T.
  const parsed = parseLabel(label);
  return { kind: kind === "T" ? "*T*" : kind, index: index ?? parsed.index, label: parsed, parent: parent?.base };
}

class Preparation {
  readonly words: string[] = [];
  readonly displaced: Span[] = [];
  /** The traces that say something of the phrase with their index. */
  private readonly traces = new Map<string, Trace>();
  /** Indices of wh-adverbs that open an adverbial clause: these are subordinators, and leave no hole. */
  private readonly subordinators = new Set<string>();
  /** The indices of the phrases that are open. */
  private readonly enclosing: (string | undefined)[] = [];
  /** The nodes that stand in for `*ICH*` traces until their phrases are reached. */
  private readonly vacated = new Map<string, Expr[]>();
  private hasFunctionTags = false;

  constructor(source: PennTree) {
    this.survey(source, undefined);
  }

  private survey(node: PennTree, parent: Label | undefined): void {
    if ("word" in node) return;
    const label = parseLabel(node.label);
    if (label.functions.includes("SBJ")) this.hasFunctionTags = true;
    const trace = asTrace(node, parent);
    if (trace?.index && /^\*(T|ICH|EXP)\*$/.test(trace.kind)) {
      if (trace.kind === "*T*" || !this.traces.has(trace.index)) this.traces.set(trace.index, trace);
    }
    for (const child of node.children) this.survey(child, label);
  }

  /** What a node becomes: nothing, one node, or several when punctuation is lifted out of it. */
  convert(node: PennTree, parent: Label | undefined): Expr[] {
    if ("word" in node) {
      const word = spokenWord(node);
      if (word !== undefined) {
        if (this.words.push(word) > MAX_WORDS)
          throw new PurportError(`this tree has over ${MAX_WORDS} words. Split it.`);
        return [toLeaf(parseLabel(node.label).base, word, this.words.length)];
      }
      if (node.word === "*?*" && parent?.base === "VP") return [["VB", "ref"]];
      return node.label === "-NONE-" && node.word === "0" ? [["NULL", "that"]] : [];
    }
    const label = parseLabel(node.label);
    const trace = asTrace(node, parent);
    if (trace && trace.kind !== "0") return this.convertTrace(trace);

    this.enclosing.push(label.index);
    const children: Expr[] = [];
    for (const child of node.children) for (const item of this.convert(child, label)) children.push(item);
    this.enclosing.pop();
    if (WRAPPERS.has(label.base)) return children;

    // Treebanks differ on which phrase owns the punctuation at its edge. Here none does, but a clause keeps its stop.
    const isLoose = (child: Expr) => PUNCTUATION.has(child[0] as string);
    const first = children.findIndex((child) => !isLoose(child));
    if (first < 0) return children;
    const keepsStop = CLAUSES.has(label.base);
    const last = children.findLastIndex((child) => !isLoose(child) || (keepsStop && child[0] === "STOP"));
    const phrase = this.toPhrase(label, children.slice(first, last + 1), parent);
    const placed = this.place(phrase, label, parent);
    return first === 0 && last === children.length - 1
      ? placed
      : [...children.slice(0, first), ...placed, ...children.slice(last + 1)];
  }

  private toPhrase(label: Label, children: Expr[], parent: Label | undefined): Expr[] {
    const { base, functions } = label;
    if (base.startsWith("WH")) return [labelFor({ ...label, base: base.slice(2) }), ...children];
    // Where adjuncts are tagged, a clause with no tag is a complement.
    const isComplement = base === "S" && this.hasFunctionTags && parent?.base === "VP";
    const name = labelFor(label);
    const phrase = [isComplement && name === "S" ? "S-CLR" : name, ...children];
    if (functions.length === 0) return phrase;
    const asNounPhrase = labelFor({ ...label, base: "NP" });
    if (functions.includes("TTL")) return [base === "NML" ? base : asNounPhrase, ["TITLE", ...children]];
    if (base === "NP") return phrase;
    const isPredicate = functions.includes("PRD") && CLAUSES.has(base) && name !== "SBAR-ADV";
    const isNominal = functions.includes("SBJ") || (functions.includes("NOM") && CLAUSES.has(base));
    return isNominal || isPredicate ? [asNounPhrase, phrase] : phrase;
  }

  /** Marks a phrase that has moved: a wh-phrase, a topic, or an extraposed clause. */
  private place(phrase: Expr[], { base, index }: Label, parent: Label | undefined): Expr[] {
    const trace = index === undefined ? undefined : this.traces.get(index);
    if (base.startsWith("WH")) {
      if (parent?.base.startsWith("WH")) return [phrase];
      if (index && base === "WHADVP" && parent && labelFor(parent) === "SBAR-ADV") this.subordinators.add(index);
      return [["WH", [trace ? fillerLabel(phrase[0] as string, trace) : phrase[0], ...phrase.slice(1)]]];
    }
    if (trace?.kind === "*EXP*") return [["EXTRA", phrase]];
    const vacancy = index === undefined ? undefined : this.vacated.get(index);
    if (vacancy) {
      this.vacated.delete(index as string);
      vacancy.splice(0, vacancy.length, ...phrase);
      const positions = leavesOf(phrase).flatMap(positionsOf);
      this.displaced.push({ first: Math.min(...positions), last: Math.max(...positions) });
      return [];
    }
    return [trace?.kind === "*T*" ? ["TOPIC", phrase] : phrase];
  }

  private convertTrace({ kind, index, label }: Trace): Expr[] {
    const name = labelFor(label);
    const isTerm = label.base === "NP" || (CLAUSES.has(label.base) && !/-(ADV|PRP)$/.test(name));
    // In "A, she said, B" the trace stands inside the very clause that it refers to.
    if (kind === "*T*" && index && this.enclosing.includes(index)) {
      this.traces.delete(index);
      return [["NP", ["HOLE", "quote"]]];
    }
    if (kind === "*T*") {
      if (index && this.subordinators.has(index)) return [];
      if (label.base === "VP") return [["VP", ["HOLE", "verb"]]];
      if (!isTerm || /^NP-(TMP|ADV)$/.test(name)) return [["HOLE", "other"]];
      return [[label.base === "NP" ? name : "NP", ["HOLE", "term"]]];
    }
    if (kind === "*ICH*" && index && !this.enclosing.includes(index)) {
      const place = ["EMPTY", "place"];
      this.vacated.set(index, place);
      return [place];
    }
    if (kind === "*?*") return label.base === "VP" ? [["VP", ["VB", "ref"]]] : [];
    // An unspoken subject needs no mark, but an unspoken object shows a passive.
    return kind === "*" && name === "NP" && this.hasFunctionTags ? [["EMPTY", "object"]] : [];
  }
}

/** A wh-phrase plays the part that its trace has: "to whom" is an argument or an adverbial as its trace is. */
function fillerLabel(own: string, { label, parent }: Trace): string {
  if (own === "PP" && (parent === "NP" || parent === "ADJP")) return parent === "NP" ? "PP-PRD" : "PP-CLR";
  const name = labelFor({ ...label, base: own });
  return name === "NP-PRD" || name === "NP-SBJ" ? own : name;
}
