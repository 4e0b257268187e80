// The places in a sentence where a rule may apply. Whatever is not known to be safe is left out, with all inside it.
import type { Ulf, UlfPath } from "../notation.js";
import {
  ADVERBIAL_SHIFTERS,
  type Clause,
  contains,
  isClause,
  isCoordinator,
  isHeaded,
  isList,
  isModifier,
  isName,
  isOperated,
  isVp,
  QUOTE_MARK,
  SENTENCE_REIFIERS,
  tag,
  unwrapped,
} from "./shapes.js";
import { isDetermined, isPhrase, type Polarity, type Tables, times } from "./tables.js";
import { UNREAD } from "./to-clause-form.js";

export interface Site {
  path: UlfPath;
  form: Ulf;
  /** That of the nearest clause. */
  tense: string;
  /** Given for a main verb, if its subject is the same thing wherever it is said. */
  subject?: Ulf;
}

export interface MarkedSite extends Site {
  polarity: 1 | -1;
  role: "sentence" | "verb phrase" | "term" | "noun" | "word";
}

/** Natural logic's marking: each constituent that is upward or downward entailing. */
export function markedSites(sentence: Ulf, tables: Tables): MarkedSite[] {
  const marker = new Marker(tables);
  marker.sentence(sentence, [], 1);
  return marker.sites;
}

class Marker {
  readonly sites: MarkedSite[] = [];
  private tense = "pres";

  constructor(private readonly tables: Tables) {}

  /** Notes a site, and says whether it is worth looking into. */
  private mark(role: MarkedSite["role"], form: Ulf, path: UlfPath, polarity: Polarity): boolean {
    if (polarity !== 0) this.sites.push({ role, form, path, polarity, tense: this.tense });
    return polarity !== 0;
  }

  sentence(form: Ulf, path: UlfPath, polarity: Polarity): void {
    const outer = this.tense;
    if (isClause(form)) [this.tense] = form;
    if (this.mark("sentence", form, path, polarity) && isList(form)) {
      const enter = (at: number, effect: Polarity = 1) =>
        this.sentence(form[at], [...path, at], times(polarity, effect));
      if (isClause(form)) this.clause(form, path, polarity);
      else if (form[0] === "not") enter(1, -1);
      else if (form[0] === "sub" && tag(form[1]) === "rel") enter(2);
      else if (this.tables.has("CONNECTIVE", form[0])) for (let at = 1; at < form.length; at++) enter(at);
      else if (form[0] === "if.ps" && form.length === 3 && !contains(form, (part) => this.tables.has("UNREAL", part))) {
        enter(1, -1);
        enter(2);
      }
    }
    this.tense = outer;
  }

  private clause([tense, subject, vp]: Clause, path: UlfPath, polarity: Polarity): void {
    const { tables } = this;
    const { operators, core } = unwrapped(vp);
    if (tense === "cf" || contains(vp, (part) => tables.has("FOCUS", part), isPhrase)) return;
    if (subject === "it-extra.pro" || subject === "it-cleft.pro" || contains(subject, (part) => tables.has("WH", part)))
      return;
    const determiner = isDetermined(subject) ? subject[0] : subject;
    // "All that glitters is not gold" has two readings, and "any dog barks" is no existential.
    if (tables.has("UNIVERSAL", determiner) && operators.includes("not")) return;
    if (tables.has("FREE-CHOICE", determiner) && polarity > 0) return;
    const isLawlike = core[0] === "be.v" ? !core.some(isPlace) : operators.some((word) => !tables.has("ASPECT", word));
    const isGeneric =
      tables.has("ARTICLE", determiner) && tense === "pres" && isLawlike && !operators.includes("sometimes.adv-f");
    if (!isGeneric) this.term(subject, [...path, 1], polarity);
    this.verbPhrase(vp, [...path, 2], times(polarity, tables.effectOf(subject)));
  }

  private verbPhrase(vp: Ulf[], path: UlfPath, polarity: Polarity, negated = false): void {
    if (!this.mark("verb phrase", vp, path, polarity)) return;
    const { tables } = this;
    if (isOperated(vp)) {
      if (tag(vp[0]) === "adv-f") this.mark("word", vp[0], [...path, 0], polarity);
      const effect = tables.has("NEGATION", vp[0]) ? -1 : tables.has("UPWARD-OPERATOR", vp[0]) ? 1 : 0;
      this.verbPhrase(vp[1], [...path, 1], times(polarity, effect), negated || effect < 0);
    } else if (isCoordinator(vp[0])) {
      if (!tables.has("CONNECTIVE", vp[0])) return;
      for (let at = 1; at < vp.length; at++) this.verbPhrase(vp[at] as Ulf[], [...path, at], polarity, negated);
    } else this.verb(vp, path, polarity, negated);
  }

  private verb(vp: Ulf[], path: UlfPath, polarity: Polarity, negated: boolean): void {
    const { tables } = this;
    const [head, ...parts] = vp;
    const verb = isList(head) ? head[1] : head;
    // A clause or predicate after the verb may make anything of its object: "told a dog to sit".
    const embeds = (part: Ulf) =>
      isList(part) && (isVp(part) || /^(?:to|ka|ke)$/.test(part[0] as string) || SENTENCE_REIFIERS.has(part[0]));
    if (tables.has("OPAQUE", verb) || parts.some(embeds)) return;
    const effects = parts.map((part) => tables.effectOf(part));
    const odd = effects.filter((effect) => effect !== 1);
    // Two negations in one clause may be meant as one.
    if (odd.length > 1 || odd[0] === 0 || (negated && odd.length > 0)) return;
    if (verb !== "be.v" && parts.some((part) => tag(part) === "a" || (isList(part) && tag(part[0]) === "mod-a")))
      return;

    const isPlain = (part: Ulf) =>
      isModifier(part)
        ? (isList(part) ? part[0] : tag(part)) === "adv-e"
        : !isList(part) || !tag(part[0]).startsWith("p");
    if (odd.length === 0 && parts.every(isPlain))
      this.mark("word", verb, isList(head) ? [...path, 0, 1] : [...path, 0], polarity);
    for (const [at, part] of parts.entries()) {
      if (odd.length > 0 && effects[at] === 1) continue;
      const place = [...path, at + 1];
      if (verb === "be.v") this.predicate(part, place, polarity);
      else this.argument(part, place, polarity, tables.has("EPISODIC", verb));
    }
  }

  /** `isExistential` says that a bare noun here means some of its kind. */
  private argument(form: Ulf, path: UlfPath, polarity: Polarity, isExistential = false): void {
    if (isList(form) && form.length === 2) {
      const [head, inner] = form;
      if (ADVERBIAL_SHIFTERS.has(head) || this.tables.has("TRANSPARENT", head)) {
        this.argument(inner, [...path, 1], polarity);
        return;
      }
      if (head === "k" && isExistential) this.noun(inner, [...path, 1], polarity);
    }
    this.term(form, path, polarity);
  }

  private predicate(form: Ulf, path: UlfPath, polarity: Polarity): void {
    if (isHeaded(form, "=")) {
      const isDescription = isName(form[1]) || this.tables.isReferential(form[1]);
      if (!isDescription) this.argument(form[1], [...path, 1], polarity, true);
    } else if (tag(form) === "a" || (isList(form) && tag(form[0]) === "mod-a")) this.mark("word", form, path, polarity);
    else if (isClause(form) || isHeaded(form, "sub")) this.sentence(form, path, polarity);
    else if (isHeaded(form, "plur") || tag(form) === "n") this.noun(form, path, polarity);
    else this.argument(form, path, polarity);
  }

  private term(form: Ulf, path: UlfPath, polarity: Polarity): void {
    const { tables } = this;
    if (!isDetermined(form) && !isName(form) && tag(form) !== "pro") return;
    const determiner = isList(form) ? form[0] : form;
    // "Some" slips out from under a negation, and "any" needs one.
    if (tables.has(polarity < 0 ? "SPECIFIC" : "FREE-CHOICE", determiner)) return;
    if (!this.mark("term", form, path, polarity) || !isList(form)) return;
    if (contains(form[1], (part) => tables.has("NOT-UPWARD", part), isPhrase)) return;
    this.noun(form[1], [...path, 1], times(polarity, tables.signature(determiner)[0]));
  }

  private noun(form: Ulf, path: UlfPath, polarity: Polarity): void {
    if (!this.mark("noun", form, path, polarity) || !isList(form)) return;
    const [head] = form;
    // A small elephant is no small animal, but a grey one is a grey animal.
    if (isHeaded(head, "mod-n") && this.tables.has("INTERSECTIVE", head[1])) this.noun(form[1], [...path, 1], polarity);
    if (head !== "n+preds" || form.some((part) => isHeaded(part, "of.p"))) return;
    this.noun(form[1], [...path, 1], polarity);
    for (let at = 2; at < form.length; at++) {
      if (isVp(form[at])) this.verbPhrase(form[at] as Ulf[], [...path, at], polarity);
      else this.predicate(form[at], [...path, at], polarity);
    }
  }
}

function isPlace(part: Ulf): boolean {
  return isList(part) && (tag(part[0]) === "p" || part[0] === "adv-e");
}

/**
 * The constituents whose presuppositions the speaker shares. These survive negation, questions, modals and *if*, but
 * not a report, a quotation, an alternative or the consequence of a condition.
 */
export function projectedSites(sentence: Ulf, tables: Tables): Site[] {
  const sites: Site[] = [];
  const visit = (form: Ulf, path: UlfPath, outerTense: string): void => {
    const tense = isClause(form) && form[0] !== "cf" ? form[0] : outerTense;
    sites.push({ form, path, tense });
    if (!isList(form)) return;
    const [head] = form;
    if (head === QUOTE_MARK || head === UNREAD || head === "that" || head === "tht" || form.includes("or.cc")) return;
    if (isClause(form) && contains(form[1], (part) => tables.has("QUANTIFYING", part))) return;
    if (isVp(form) && (tables.has("PLUG", head) || form.some((part) => isList(part) && tables.isHedge(part)))) return;
    // "Ann is not my aunt" leaves open whether I have one.
    if (head === "=" || (tag(head) === "ps" && tables.has("HEDGE", head))) return;
    const end = tag(head) === "ps" && !tables.has("FACTIVE-LINK", head) ? 2 : form.length;
    for (let at = 0; at < end; at++) if (isList(form[at])) visit(form[at], [...path, at], tense);
  };
  visit(sentence, [], "pres");
  return sites;
}

/** The verb of a plain statement with its arguments, if the statement says that it happened or that it did not. */
export function mainVerbSite(sentence: Ulf, tables: Tables): (Site & { isDenied: boolean }) | undefined {
  if (!isClause(sentence) || sentence[0] === "cf") return undefined;
  const [tense, subject, vp] = sentence;
  const { operators, core } = unwrapped(vp);
  const negations = operators.filter((operator) => tables.has("NEGATION", operator)).length;
  const isPlain = operators.every((operator) => operator === "perf" || tables.has("NEGATION", operator));
  const isReferential = tables.isReferential(subject);
  const isSafe =
    isReferential ||
    (negations === 0 && tables.effectOf(subject) > 0 && !contains(subject, (part) => tables.has("UNSPECIFIC", part)));
  if (!isPlain || negations > 1 || !(isSafe || subject === "it-extra.pro")) return undefined;
  return {
    form: core,
    path: [2, ...operators.map(() => 1)],
    tense: operators.includes("perf") ? "past" : tense,
    subject: isReferential ? subject : undefined,
    isDenied: negations === 1,
  };
}

/** A form with another in the place that a path leads to. */
export function replaced(form: Ulf, path: UlfPath, replacement: Ulf, depth = 0): Ulf {
  if (depth === path.length) return replacement;
  const list = form as Ulf[];
  return list.with(path[depth], replaced(list[path[depth]], path, replacement, depth + 1));
}
