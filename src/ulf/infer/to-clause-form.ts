import { mapAtoms, type Ulf } from "../notation.js";
import {
  type Clause,
  contains,
  extended,
  filled,
  isAdverb,
  isAuxiliary,
  isClause,
  isCoordinator,
  isHeaded,
  isList,
  isModifier,
  isTense,
  isVerb,
  listOf,
  QUOTE_MARK,
  SENTENCE_REIFIERS,
  SPEECH_ACTS,
  stem,
  tag,
  unwrapped,
  wrapped,
} from "./shapes.js";
import type { Tables } from "./tables.js";

/** Stands round what could not be read as a sentence, so that no rule takes it for one. */
export const UNREAD = "unread";
/** Stands for a whole premise that nothing may be drawn from. */
export const UNREADABLE: Ulf = [UNREAD, "ref.sent"];

interface Predicate {
  tense: string | undefined;
  vp: Ulf[];
}

/** Reads a ULF of the gold dialect into clause form. It takes flat and nested modifiers alike. */
export function toClauseForm(ulf: Ulf, tables: Tables): Ulf {
  return new Reader(tables).sentence(ulf, false);
}

class Reader {
  constructor(private readonly tables: Tables) {}

  /** `asked` says that inversion is expected here. Elsewhere it shows a question that has lost its mark. */
  sentence(form: Ulf, asked: boolean): Ulf {
    if (!isList(form) || form[0] === QUOTE_MARK || form[0] === "pu") return [UNREAD, form];
    if (form[0] === "rep" && form.length === 3) {
      const moved = mapAtoms(form[1], (atom) => (atom === "*p" ? form[2] : atom));
      return this.sentence(moved, asked);
    }
    if (form[0] === "sub" && form.length === 3) {
      const isOpen = contains(form[1], (part) => this.tables.has("WH", part) || tag(part) === "rel", isUnquoted);
      if (isOpen) return ["sub", this.phrase(form[1]), this.sentence(form[2], asked)];
      return this.sentence(filled(form[1], form[2]), asked);
    }
    if (tag(form[0]) === "pq" && form.length === 2)
      return this.withModifier(this.sentence(form[1], asked), form[0], true);
    const mark = form.at(-1) as Ulf;
    if (SPEECH_ACTS.has(mark)) return [this.sentence(listOf(form.slice(0, -1)), mark === "?"), mark];

    const items = form.filter((item, at) => !this.isFiller(item, at));
    const start = items.findIndex((item) => !isModifier(item) || isPrefixedSentence(item));
    if (start < 0) return [UNREAD, form];
    const sentence = this.unmodified(items.slice(start), asked);
    return sentence ? this.modified(sentence, items.slice(0, start), true) : [UNREAD, form];
  }

  /** What adds nothing to what is claimed: *well*, *Tom*, an opening *but*. */
  private isFiller(item: Ulf, at: number): boolean {
    if (item === "multi-sent" || isAddress(item) || ["x", "yn", "gr"].includes(tag(item))) return true;
    return at === 0 && (isAdverb(item) || isCoordinator(item)) && this.tables.has("OPENER", item);
  }

  private unmodified(items: Ulf[], asked: boolean): Ulf | undefined {
    const [first, ...rest] = items;
    if (isTensedHead(first)) return this.inverted(first, rest, asked);
    const isPart = (item: Ulf) => item !== "*h" && (!isModifier(item) || isPrefixedSentence(item));
    const parts = items.filter(isPart);
    const modifiers = items.filter((item) => !isPart(item));
    if (parts.length === 1) return this.modified(this.sentence(first, asked), modifiers, false);
    if (!isSentence(first)) return this.clause(first, rest);

    const coordinators = new Set(parts.filter(isCoordinator));
    const members = parts.filter((part) => !isCoordinator(part)).map((part) => this.sentence(part, asked));
    if (coordinators.size > 1) return undefined;
    const [coordinator = "multi-sent"] = coordinators;
    const [condition, consequence] = members;
    const isConditional = members.length === 2 && isHeaded(condition, "if.ps") && condition.length === 2;
    return this.modified(isConditional ? [...condition, consequence] : [coordinator, ...members], modifiers, false);
  }

  private inverted(head: Ulf[], rest: Ulf[], asked: boolean): Ulf | undefined {
    const at = rest.findIndex((item) => !isModifier(item));
    const clause = at < 0 ? undefined : this.clause(rest[at], [head, ...rest.toSpliced(at, 1)]);
    if (!clause || asked) return clause;
    if (head[0] === "cf") return ["if.ps", clause];
    return isAuxiliary(head[1]) || head[1] === "be.v" ? [clause, "?"] : clause;
  }

  private clause(subject: Ulf, rest: Ulf[]): Ulf | undefined {
    // In "not every dog barks" the negation takes in the whole clause.
    if (isHeaded(subject, "not") && subject.length === 2) {
      const clause = this.clause(subject[1], rest);
      return clause && ["not", clause];
    }
    const predicate = this.predicate(rest);
    if (!predicate?.tense) return this.withSeveralTenses(subject, listOf(rest));
    const { operators, core } = unwrapped(predicate.vp);
    const isSubordinate = (item: Ulf) => isList(item) && tag(item[0]) === "ps" && item.length === 2;
    const vp = wrapped(
      operators,
      core.filter((item) => !isSubordinate(item)),
    );
    const clause: Ulf = [predicate.tense, this.phrase(subject), vp];
    return core.filter(isSubordinate).reduce((main, subordinate) => [...(subordinate as Ulf[]), main], clause);
  }

  /** "Ann was ill but works" is two clauses. */
  private withSeveralTenses(subject: Ulf, predicates: Ulf): Ulf | undefined {
    if (!isList(predicates) || !predicates.some(isCoordinator) || !this.tables.isReferential(subject)) return undefined;
    const clauses = predicates.map((item) => (isCoordinator(item) ? item : [subject, item]));
    return this.sentence(clauses, false);
  }

  /** Moves the modifiers of a sentence to its verb, where that leaves the meaning as it is. */
  private modified(sentence: Ulf, modifiers: Ulf[], fronted: boolean): Ulf {
    return modifiers.reduceRight((inner, modifier) => this.withModifier(inner, modifier, fronted), sentence);
  }

  private withModifier(sentence: Ulf, modifier: Ulf, fronted: boolean): Ulf {
    const read = this.phrase(modifier);
    if (isList(read) && tag(read[0]) === "ps" && read.length === 2) {
      const asks = isList(sentence) && SPEECH_ACTS.has(sentence[1]);
      return asks ? sentence.with(0, [...read, sentence[0]]) : [...read, sentence];
    }
    if (isList(sentence) && SPEECH_ACTS.has(sentence[1]))
      return sentence.with(0, this.withModifier(sentence[0], modifier, fronted));
    if (isList(sentence) && sentence.length === 3 && (sentence[0] === "sub" || tag(sentence[0]) === "ps"))
      return sentence.with(2, this.withModifier(sentence[2], modifier, fronted));
    if (isClause(sentence) && this.tables.has("WH", modifier))
      return ["sub", modifier, sentence.with(2, extended(sentence[2], ["*h"]))];
    const staysOutside = modifier === "not" || this.tables.has("FOCUS", modifier) || this.tables.has("WH", modifier);
    if (!isClause(sentence) || staysOutside) return [read, sentence];
    const [tense, subject, vp] = sentence;
    const operator = this.operatorOf(modifier, fronted);
    return [tense, subject, operator ? [operator, vp] : extended(vp, [read])] satisfies Clause;
  }

  /** The operator that an adverb stands for, or nothing if it belongs among the verb's own modifiers. */
  private operatorOf(modifier: Ulf, beforeVerb: boolean): string | undefined {
    if (typeof modifier !== "string" || !isAdverb(modifier)) return undefined;
    if (this.tables.has("FREQUENCY", modifier)) return `${stem(modifier)}.adv-f`;
    if (!beforeVerb || this.tables.has("AFTER-VERB", modifier)) return undefined;
    if (modifier === "not") return modifier;
    const isManner = modifier.endsWith("ly.adv-a") && !this.tables.has("SCOPAL", modifier);
    return isManner ? undefined : `${stem(modifier)}.adv-s`;
  }

  /** A verb phrase from the elements of its list, with the tense that it carries. */
  private predicate(elements: Ulf[]): Predicate | undefined {
    const items = elements.filter((item) => !isAddress(item));
    const start = items.findIndex((item) => !isModifier(item));
    if (start < 0) return undefined;
    const found = this.headed(items[start], items.slice(start + 1));
    return found && { tense: found.tense, vp: this.under(items.slice(0, start), found.vp) };
  }

  private under(modifiers: Ulf[], vp: Ulf[]): Ulf[] {
    const operators = modifiers.flatMap((modifier) => this.operatorOf(modifier, true) ?? []);
    const others = modifiers.filter((modifier) => !this.operatorOf(modifier, true));
    return wrapped(operators, extended(vp, this.phrases(others)));
  }

  private followedBy(vp: Ulf[], items: Ulf[]): Ulf[] {
    const operators = items.flatMap((item) => this.operatorOf(item, false) ?? []);
    const others = items.filter((item) => !this.operatorOf(item, false));
    const { operators: inner, core } = unwrapped(vp);
    return wrapped([...inner, ...operators], extended(core, this.phrases(others)));
  }

  private headed(head: Ulf, rest: Ulf[]): Predicate | undefined {
    if (rest.some(isCoordinator)) return this.coordinated([head, ...rest]);
    const [tense, word] = isTensedHead(head) ? [head[0] as string, head[1]] : [undefined, head];
    if (isAuxiliary(word)) {
      const vp = this.auxiliary(word as string, rest);
      return vp && { tense, vp };
    }
    if (word === "be.v" || word === "were.v") {
      const start = rest.findIndex((item) => !isAdverb(item));
      // A last adverb is the predicate: "is not here".
      const end = start < 0 ? rest.length - Number(rest.at(-1) !== "not") : start;
      return { tense, vp: this.under(rest.slice(0, end), this.followedBy(["be.v"], rest.slice(end))) };
    }
    if (isVerb(word)) {
      // A passive has an unspoken "be", so its adverbs follow it: "was not seen".
      const start = isList(word) || tense ? rest.lastIndexOf("not") + 1 : 0;
      const before = rest.slice(0, start).every(isAdverb) ? rest.slice(0, start) : [];
      return { tense, vp: this.under(before, this.followedBy([word], rest.slice(before.length))) };
    }
    const inner = isList(word) ? this.predicate(word) : undefined;
    return inner && { tense: tense ?? inner.tense, vp: this.followedBy(inner.vp, rest) };
  }

  private auxiliary(word: string, rest: Ulf[]): Ulf[] | undefined {
    const vp = this.predicate(rest)?.vp;
    if (!vp || stem(word) === "do" || stem(word) === "be") return vp;
    const { operators, core } = unwrapped(vp);
    // "Cannot go" denies the ability, but "may not go" does not deny the possibility.
    const lifted = this.tables.has("UNDER-NOT", word) ? operators.findIndex((operator) => !isAdverb(operator)) : 0;
    const adverbs = operators.slice(0, lifted < 0 ? undefined : lifted);
    const outer = adverbs.slice(0, adverbs.indexOf("not") + 1);
    return wrapped([...outer, word, ...operators.slice(outer.length)], core);
  }

  private coordinated(items: Ulf[]): Predicate | undefined {
    const coordinators = new Set(items.filter(isCoordinator));
    const members = items.filter((item) => !isCoordinator(item)).map((item) => this.predicate([item]));
    if (coordinators.size > 1 || !members.every((member) => member !== undefined)) return undefined;
    const [{ tense }] = members;
    if (members.some((member) => member.tense !== tense)) return undefined;
    return { tense, vp: [...coordinators, ...members.map(({ vp }) => vp)] };
  }

  private phrases(forms: Ulf[]): Ulf[] {
    return forms.map((form) => this.phrase(form));
  }

  /** Any other phrase is kept as it is, but for the sentences and verb phrases in it. */
  private phrase(form: Ulf): Ulf {
    if (!isList(form)) return tag(form) === "v" ? [form] : form;
    const [head] = form;
    if (head === QUOTE_MARK || head === "mod-n" || head === "ds") return form;
    const embeds = SENTENCE_REIFIERS.has(head) || tag(head) === "ps";
    if (embeds && form.length === 2) return [head, this.sentence(form[1], head === "ans-to")];
    if (isSentence(form)) return this.sentence(form, false);
    const predicate = this.predicate(form);
    return predicate && !predicate.tense ? predicate.vp : predicate ? [UNREAD, form] : this.phrases(form);
  }
}

function isAddress(form: Ulf): boolean {
  return isHeaded(form, "voc") || (isAdverb(form) && stem(form as string) === "please");
}

function isUnquoted(list: Ulf[]): boolean {
  return list[0] !== QUOTE_MARK;
}

function isTensedHead(form: Ulf): form is [tense: string, head: Ulf] {
  return isList(form) && form.length === 2 && isTense(form[0]);
}

/** `(if.ps S)` is a modifier, but `((if.ps S) S)` and `(perhaps.adv-s S)` are not. */
function isPrefixedSentence(form: Ulf): boolean {
  return isList(form) && isAdverb(form[0]) && isSentence(form);
}

/** Whether a ULF has a tense of its own and, unlike a tensed verb phrase, a subject. */
function isSentence(form: Ulf): boolean {
  if (!isList(form) || form[0] === QUOTE_MARK || isTensedHead(form)) return false;
  if (form[0] === "sub" || form[0] === "rep") return form.slice(1).some(isSentence);
  if (form[0] === "multi-sent" || SPEECH_ACTS.has(form.at(-1) as Ulf)) return true;
  if (SENTENCE_REIFIERS.has(form[0]) || tag(form[0]) === "ps" || /^np?\+p/.test(String(form[0]))) return false;
  const [first, second, third] = form.filter((item) => !isModifier(item) && !isCoordinator(item));
  if (first === undefined) return false;
  if (isTensedHead(first))
    return third !== undefined && (isAuxiliary(first[1]) || first[0] === "cf") && !isPredicate(second);
  return isSentence(first) || (second !== undefined && !isTensed(first) && isTensed(second));
}

function isPredicate(form: Ulf): boolean {
  return (
    isVerb(form) || isAuxiliary(form) || (isList(form) && isPredicate(form.find((item) => !isModifier(item)) ?? ""))
  );
}

function isTensed(form: Ulf): boolean {
  return (
    isTensedHead(form) || (isList(form) && !isSentence(form) && isTensed(form.find((item) => !isModifier(item)) ?? ""))
  );
}
