import { COORDINATION, MODIFIER, OBLIQUE, OF_THE_CLAUSE, OUTSIDE_PREDICATE, SUBJECT, TRIMMED } from "./relations.js";
import type { Clauses } from "./sharing.js";
import type { Argument, Predicate } from "./types.js";

/** Gives the predicate and its own arguments their words. */
export function buildPhrases(clauses: Clauses, predicate: Predicate): void {
  if (predicate.type === "poss") predicate.tokens.push(predicate.root);
  else fillPredicate(clauses, predicate);
  for (const argument of predicate.args) {
    if (!argument.borrowed && argument.tokens.length === 0) fillArgument(clauses, predicate, argument);
  }
  if (clauses.options.simple && predicate.type !== "poss") {
    predicate.args = predicate.args.filter((argument) => isEssential(clauses, predicate, argument));
  }
  if (clauses.tree.relation[predicate.root] === "conj") takeWordsOfFirstConjunct(clauses, predicate);
}

function fillPredicate(clauses: Clauses, predicate: Predicate): void {
  const { tree, options } = clauses;
  const { root, args, tokens } = predicate;
  tree.walk(root, tokens, (head, word) => {
    const relation = tree.relation[word];
    return (
      tree.is(word, OUTSIDE_PREDICATE) ||
      args.some((argument) => argument.root === word) ||
      (relation !== "amod" && clauses.isLive(word)) ||
      ((relation === "cc" || relation === "conj") && (head === root || tree.relation[head] === "xcomp")) ||
      (options.simple === true && (relation === "advmod" || relation === "aux"))
    );
  });
  if (options.simple) return;
  // Prepositions go with the predicate: `?a put ?b on ?c`.
  for (const argument of args) {
    if (isModifiedNoun(clauses, predicate, argument)) continue;
    for (const preposition of tree.dependents(argument.root, "case")) tree.walk(preposition, tokens);
  }
}

export function fillArgument({ tree, options }: Clauses, predicate: Predicate, { root, tokens }: Argument): void {
  if (options.bigArgs) {
    tree.walk(root, tokens);
    return;
  }
  const leftOut = (root === tree.head[predicate.root] ? OF_THE_CLAUSE : 0) | (options.resolveConj ? COORDINATION : 0);
  tree.walk(root, tokens, (head, word) => {
    const relation = tree.relation[word];
    return (
      (head === root && (relation === "case" || tree.is(word, leftOut))) ||
      relation === "dep" ||
      (options.resolveAppos === true && relation === "appos") ||
      predicate.tokens.includes(word)
    );
  });
}

function isModifiedNoun({ tree }: Clauses, predicate: Predicate, argument: Argument): boolean {
  return argument.root === tree.head[predicate.root] && tree.is(predicate.root, MODIFIER);
}

function isEssential(clauses: Clauses, predicate: Predicate, argument: Argument): boolean {
  const { tree } = clauses;
  if (isModifiedNoun(clauses, predicate, argument) || tree.is(argument.root, SUBJECT)) return true;
  const head = tree.head[argument.root];
  return !tree.is(argument.root, OBLIQUE) && (head === predicate.root || tree.relation[head] === "xcomp");
}

/** "Ann did not eat or drink" has `not drink`, and "Ann wants to eat and drink" has `wants to drink`. */
function takeWordsOfFirstConjunct(clauses: Clauses, predicate: Predicate): void {
  const { tree, options } = clauses;
  const first = tree.head[predicate.root];
  const subject = clauses.find(predicate, SUBJECT);
  if (subject && subject.root === clauses.find(clauses.governor(predicate), SUBJECT)?.root) {
    predicate.tokens.push(...tree.dependents(first, "neg"));
  }
  if (options.cut || tree.relation[first] !== "xcomp") return;
  for (const word of clauses.top(predicate)?.tokens ?? []) {
    const modifiesFirst = tree.head[word] === first && tree.relation[word] === "advmod";
    if (word !== first && !modifiesFirst && tree.relation[word] !== "case") predicate.tokens.push(word);
  }
}

/** Sorts a phrase and drops its loose ends. The holder gets a new array, as the old one may be shared. */
export function trim({ tree, options }: Clauses, holder: Predicate | Argument): void {
  if (options.bigArgs) return;
  const words = ascending(holder.tokens);
  holder.tokens = words;
  if (options.strip === false) return;

  let start = 0;
  let end = words.length;
  const opensClause = (index: number) =>
    "borrowed" in holder &&
    tree.relation[words[index]] === "mark" &&
    index + 1 < end &&
    tree.upos(words[index + 1]) === "VERB";
  while (start < end && tree.is(words[start], TRIMMED) && !opensClause(start)) start++;
  while (start < end && tree.is(words[end - 1], TRIMMED)) end--;
  const isPunctuation = (index: number) => index < end && tree.relation[words[index]] === "punct";
  holder.tokens = words.filter(
    (_, index) => index >= start && index < end && !(isPunctuation(index) && isPunctuation(index + 1)),
  );
}

export function ascending(positions: number[]): number[] {
  return positions.toSorted((first, second) => first - second);
}
