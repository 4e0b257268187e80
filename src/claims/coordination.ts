// "Ann and Bo signed" is two claims. A list stays whole where its parts would claim more than the sentence does.

import type { ClauseTree } from "../uds/stance/clause-tree.js";
import { type Participant, trim } from "./phrases.js";
import type { Predication } from "./predications.js";

/** Lists multiply. One that would take a predication past this many rows stays whole. */
const MAX_ROWS = 24;

/** What these say of a group is not true of each member. */
const COLLECTIVE =
  /^(meet|marry|agree|disagree|merge|collide|gather|differ|combine|mix|share|split|divorce|kiss|fight|clash|compete|unite|join|connect|compare|separate|link|comprise|consist|total|form|exchange|swap|alike|similar|different|same|equal|friend|partner|couple|pair|team|rival|married|compatible)$/;
const TOGETHER = /^(together|jointly|respectively|between|among|combined|apart|mutually)$/;

export function splitLists(tree: ClauseTree, predication: Predication, negated: boolean): Predication[] {
  const { subject, others, words } = predication;
  const participants = subject ? [subject, ...others] : others;
  if (!participants.some((each) => tree.find(each.head, /^conj/))) return [predication];
  const spoken = [...words, ...participants.flatMap(({ span, preposition }) => [...preposition, ...span])];
  const isReciprocal = (word: number) => /^(each other|one another)$/.test(`${tree.word(word)} ${tree.word(word + 1)}`);
  if (spoken.some((word) => tree.is(word, TOGETHER) || isReciprocal(word))) return [predication];

  let rows: Participant[][] = [[]];
  for (const participant of participants) {
    const members = staysWhole(tree, predication, participant) ? [] : membersOf(tree, participant, negated);
    const choices = members.length > 1 && rows.length * members.length <= MAX_ROWS ? members : [participant];
    rows = rows.flatMap((row) => choices.map((choice) => [...row, choice]));
  }
  return rows.map((row) =>
    subject ? { ...predication, subject: row[0], others: row.slice(1) } : { ...predication, others: row },
  );
}

function staysWhole(tree: ClauseTree, { head, subject, others }: Predication, participant: Participant): boolean {
  if (!/^(nsubj|obj|iobj|obl)/.test(participant.relation)) return true;
  if (tree.is(participant.preposition[0] ?? 0, /^(because|instead|than|due)$/)) return true;
  const object = others.find(({ relation }) => relation === "obj");
  if (participant !== subject)
    return participant === object && COLLECTIVE.test(tree.lemma(head)) && tree.lemma(head) !== "meet";
  if (tree.find(head, /^(advmod|det|cc:preconj|dep)/, /^(both|all|each)$/)) return true;
  if (COLLECTIVE.test(tree.lemma(head)) && !(object && tree.lemma(head) === "meet")) return true;
  if (others.some(({ span }) => span.some((word) => tree.is(word, /^(their|themselves|our|ourselves)$/)))) return true;
  // "are nurses" would not fit one of them, and "paid 90 euros" may be the sum.
  return tree.tag(head) === "NNS" || (object?.span ?? []).some((word) => tree.upos(word) === "NUM");
}

/** "did not see Ann or Bo" holds of each. "saw Ann or Bo" and "did not see Ann and Bo" hold of neither for sure. */
function membersOf(tree: ClauseTree, list: Participant, negated: boolean): Participant[] {
  const later = tree.under(list.head, /^conj/).filter((word) => list.span.includes(word));
  // "for ages and ages" is no list.
  if (later.length === 0 || (later[0] === list.head + 2 && tree.word(later[0]) === tree.word(list.head))) return [];
  const isSubject = list.relation === "nsubj";
  const splits = negated ? (isSubject ? /^(and|nor)$/ : /^(or|nor)$/) : /^(and|as)$/;
  if (!later.every((word) => splits.test(tree.coordinator(word)))) return [];
  const isJoint = (word: number) =>
    tree.head(word) === list.head && (/^(cc|conj)/.test(tree.relation(word)) || tree.word(word) === "both");
  const within = (words: number[]) =>
    trim(
      tree,
      words.filter((word) => list.span.includes(word)),
    );
  const first = within(tree.subtree(list.head, isJoint));
  // "the rights and duties of tenants": a modifier after the list belongs to all of it.
  const tail = first.filter((word) => word > later[0] && tree.relation(word) !== "punct");
  // "the door and windows" shares its article, unless a later member has its own.
  const isShared = !later.some((word) => tree.find(word, /^(det|nmod:poss)$/));
  const determiner = isShared ? tree.find(list.head, /^(det|nmod:poss)$/) : 0;
  const members = later.map((head) => {
    const preposition = tree.under(head, /^case/).filter((word) => word < head);
    const own = within(
      tree.subtree(
        head,
        (word) => preposition.includes(word) || (tree.head(word) === head && tree.relation(word) === "cc"),
      ),
    );
    const isBare =
      tree.upos(head) === "NOUN" && !tree.find(head, /^(det|nmod:poss|nummod)/) && preposition.length === 0;
    const shared =
      determiner && isBare && !(tree.is(determiner, /^an?$/) && tree.tag(head) === "NNS")
        ? tree.subtree(determiner)
        : [];
    return {
      ...list,
      head,
      span: [...shared, ...own, ...tail],
      preposition: preposition.length > 0 ? preposition : list.preposition,
    };
  });
  const all = [{ ...list, span: first }, ...members];
  return all.every(({ span }) => span.length > 0) ? all : [];
}
