import { RENAMED_IN_V2 } from "../../syntax/ud-version.js";

// Each class of relations is one bit, so that the rules test a word with a mask and compare no strings.
export const SUBJECT = 1 << 0;
export const OBJECT = 1 << 1;
export const OBLIQUE = 1 << 2;
export const MODIFIER = 1 << 3;
export const ARGUMENT_LIKE = 1 << 4;
/** A word with this relation, and no subject or object, is no predicate. */
export const MAY_BE_BARE = 1 << 5;
export const CLAUSAL_ARGUMENT = 1 << 6;
export const CLAUSAL_MODIFIER = 1 << 7;
/** Shows that the head is a predicate. */
export const EVIDENCE = 1 << 8;
export const EVIDENCE_FOR_VERB = 1 << 9;
export const CORE_ARGUMENT = 1 << 10;
export const NOMINAL_MODIFIER = 1 << 11;
export const MODIFIER_OF_ADVERB = 1 << 12;
export const NOUN_CLAUSE = 1 << 13;
export const CLAUSAL_SUBJECT = 1 << 14;
export const OUTSIDE_PREDICATE = 1 << 15;
/** Belongs to the clause that a word heads, and not to the same word taken as an argument. */
export const OF_THE_CLAUSE = 1 << 16;
export const COORDINATION = 1 << 17;
export const TRIMMED = 1 << 18;

/**
 * PredPatt has a table for each UD version, and loses arguments when given the wrong one. No name means different
 * things in the two, so one table serves both: a v1 name also stands for its v2 name. `*` is any ending.
 */
const MEMBERS: [relationClass: number, relations: string][] = [
  [SUBJECT, "nsubj nsubjpass csubj csubjpass"],
  [OBJECT, "dobj iobj"],
  [OBLIQUE, "nmod nmod:npmod nmod:tmod obl"],
  [MODIFIER, "amod appos acl acl:relcl"],
  [ARGUMENT_LIKE, "nmod nmod:npmod nmod:tmod obl dobj iobj nsubj csubj csubjpass"],
  [MAY_BE_BARE, "amod dep conj acl acl:relcl advcl"],
  [CLAUSAL_ARGUMENT, "ccomp csubj csubjpass xcomp"],
  [CLAUSAL_MODIFIER, "advcl acl acl:relcl"],
  [EVIDENCE, "nsubj nsubjpass csubj csubjpass dobj iobj ccomp xcomp advcl"],
  [EVIDENCE_FOR_VERB, "nmod nmod:npmod obl obl:npmod"],
  [CORE_ARGUMENT, "nsubj nsubjpass dobj iobj ccomp csubj csubjpass"],
  [NOMINAL_MODIFIER, "nmod* obl*"],
  [MODIFIER_OF_ADVERB, "nmod* obl"],
  [NOUN_CLAUSE, "acl*"],
  [CLAUSAL_SUBJECT, "csubj csubjpass"],
  [OUTSIDE_PREDICATE, "ccomp csubj advcl acl acl:relcl nmod:tmod parataxis appos dep"],
  [OF_THE_CLAUSE, "nsubj dobj iobj csubj csubjpass neg aux auxpass advcl ccomp cop mark fixed parataxis"],
  [COORDINATION, "cc cc:preconj conj"],
  [TRIMMED, "mark cc punct"],
];

const known = new Map<string, number>();

/** The bits of all the classes that a relation is in. */
export function classesOf(relation: string): number {
  let classes = known.get(relation);
  if (classes === undefined) {
    classes = 0;
    for (const [relationClass, members] of MEMBERS) {
      if (members.split(" ").some((member) => matches(member, relation))) classes |= relationClass;
    }
    known.set(relation, classes);
  }
  return classes;
}

function matches(member: string, relation: string): boolean {
  if (member.endsWith("*")) return relation.startsWith(member.slice(0, -1));
  return relation === member || relation === RENAMED_IN_V2.get(member);
}
