import type { Ulf } from "../notation.js";
import {
  type Clause,
  contains,
  isAuxiliary,
  isClause,
  isCoordinator,
  isHeaded,
  isList,
  isOperated,
  isVp,
  listOf,
  QUOTE_MARK,
  tag,
} from "./shapes.js";
import type { Tables } from "./tables.js";
import { UNREAD } from "./to-clause-form.js";

const CASES = [
  ["i.pro", "me.pro"],
  ["he.pro", "him.pro"],
  ["she.pro", "her.pro"],
  ["we.pro", "us.pro"],
  ["they.pro", "them.pro"],
];
const OBJECT_FORMS = new Map(CASES.map(([subject, object]) => [subject, object]));
export const SUBJECT_FORMS = new Map<Ulf, string>(CASES.map(([subject, object]) => [object, subject]));

/** Clause form as an ordinary ULF, with *do* where it is needed, and pronouns and articles to suit their places. */
export function fromClauseForm(form: Ulf): Ulf {
  if (!isList(form)) return OBJECT_FORMS.get(form) ?? form;
  const [head, first, second] = form;
  if (head === UNREAD) return first;
  if (head === QUOTE_MARK || head === "ds" || head === "mod-n") return form;
  if (isClause(form)) return clause(form);
  if (isVp(form)) return verbPhrase(form);
  if (head === "not" && isClause(first)) return clause([first[0], ["not", first[1]], first[2]]);
  if (form[1] === "?") return [question(head), "?"];
  if (isCoordinator(head)) return coordination(head, form.slice(1).map(fromClauseForm));
  if (tag(head) === "ps" && form.length === 3) return subordination(head, first, fromClauseForm(second));
  const parts = form.map(fromClauseForm);
  return head === "a.d" || head === "an.d" ? parts.with(0, article(parts[1])) : parts;
}

/** English has no plain way to put *not* outside *must*, or inside *can*. */
export function isSayable(form: Ulf, tables: Tables): boolean {
  return !contains(form, (part) => {
    if (!isOperated(part)) return false;
    const [operator, [inner]] = part;
    if (operator === "not") return isAuxiliary(inner) && !tables.has("UNDER-NOT", inner);
    return inner === "not" && tables.has("UNDER-NOT", operator);
  });
}

function article(noun: Ulf): string {
  const word = [noun].flat(Number.MAX_SAFE_INTEGER as 1).find((atom) => tag(atom)) ?? "";
  return /^(?:\| )?(?:[aei]|o(?!n[ec])|u(?![a-z][aeiou])|hour|honest|heir)(?<!eu)/i.test(String(word)) ? "an.d" : "a.d";
}

function subordination(subordinator: Ulf, subordinate: Ulf, main: Ulf): Ulf {
  const phrase = [subordinator, fromClauseForm(subordinate)];
  return subordinator === "if.ps" ? [phrase, main] : [main, phrase];
}

function coordination(coordinator: Ulf, members: Ulf[]): Ulf {
  return members.toSpliced(-1, 0, coordinator);
}

function subjectOf(term: Ulf): Ulf {
  const written = fromClauseForm(term);
  if (isList(written) && written.some(isCoordinator)) return written.map((part) => SUBJECT_FORMS.get(part) ?? part);
  return SUBJECT_FORMS.get(written) ?? written;
}

function clause([tense, subject, vp]: Clause): Ulf {
  const isDisplaced = subject === "it-extra.pro" || subject === "it-cleft.pro";
  const { before, phrase } = tensed(tense, vp, isDisplaced);
  return [subjectOf(subject), ...before, listOf(phrase)];
}

function question(form: Ulf): Ulf {
  if (isHeaded(form, "sub")) return ["sub", fromClauseForm(form[1]), question(form[2])];
  if (isList(form) && tag(form[0]) === "ps" && form.length === 3)
    return subordination(form[0], form[1], question(form[2]));
  if (
    !isClause(form) ||
    contains(
      form[1],
      (part) => /^(?:wh|how)\w*\.(?!rel)/.test(part as string),
      () => true,
    )
  ) {
    return fromClauseForm(form);
  }
  const [tense, subject, vp] = form;
  const { before, phrase } = tensed(tense, vp, false, true);
  return [phrase[0], subjectOf(subject), ...before, ...phrase.slice(1)];
}

/** The elements of a tensed verb phrase, and the adverbs that stand before it. */
function tensed(tense: string, vp: Ulf[], isDisplaced: boolean, inverts = false): { before: Ulf[]; phrase: Ulf[] } {
  const adverbs: string[] = [];
  let core = vp;
  for (; isOperated(core) && !isAuxiliary(core[0]); core = core[1]) adverbs.push(core[0]);
  const [head, ...rest] = core;
  const negation = adverbs.indexOf("not");
  const [before, after] = negation < 0 ? [adverbs, []] : [adverbs.slice(0, negation), adverbs.slice(negation)];

  if (isOperated(core)) return { before, phrase: [[tense, head], ...after, ...underAuxiliary(core[1], isDisplaced)] };
  const isPassive = isHeaded(head, "pasv");
  if (head !== "be.v" && (inverts || (after.length > 0 && !isPassive))) {
    return { before, phrase: [[tense, isPassive ? "be.aux-v" : "do.aux-s"], ...after, verbPhrase(core, isDisplaced)] };
  }
  if (isCoordinator(head)) {
    const members = rest.map((member) => tensed(tense, member as Ulf[], false));
    const written = members.map(({ before, phrase }) => listOf([...before, listOf(phrase)]));
    return { before, phrase: coordination(head, written) as Ulf[] };
  }
  const verb = [tense, head === "be.v" && tense === "cf" ? "were.v" : head];
  const followsVerb = head === "be.v" || isPassive;
  const phrase = [verb, ...(followsVerb ? adverbs : []), ...rest.map(fromClauseForm)];
  return { before: followsVerb ? [] : adverbs, phrase: isDisplaced ? withDisplaced(phrase) : phrase };
}

function underAuxiliary(vp: Ulf[], isDisplaced: boolean): Ulf[] {
  return isOperated(vp) && !isAuxiliary(vp[0])
    ? [vp[0], ...underAuxiliary(vp[1], isDisplaced)]
    : [verbPhrase(vp, isDisplaced)];
}

function verbPhrase(vp: Ulf[], isDisplaced = false): Ulf {
  const [head, ...rest] = vp;
  if (isCoordinator(head)) return coordination(head, rest.map(fromClauseForm));
  if (isOperated(vp)) return [head, ...underAuxiliary(vp[1], isDisplaced)];
  const phrase = [head, ...rest.map(fromClauseForm)];
  return listOf(isDisplaced ? withDisplaced(phrase) : phrase);
}

/** After a dummy *it*, the true subject stands outside the verb's own list. */
function withDisplaced(phrase: Ulf[]): Ulf[] {
  return phrase.length > 2 ? [phrase.slice(0, -1), phrase.at(-1) as Ulf] : phrase;
}
