import { PurportError } from "../../errors.js";
import type { Word } from "../../syntax/word.js";
import { buildPhrases, fillArgument, trim } from "./phrases.js";
import { findPredicates } from "./predicates.js";
import { Clauses } from "./sharing.js";
import { Tree } from "./tree.js";
import {
  type Argument,
  borrowedArgument,
  byRoot,
  type Extraction,
  type ExtractionOptions,
  ownArgument,
  type Predicate,
} from "./types.js";

/** Combinations multiply, so one sentence with several long lists could otherwise fill the memory. */
const MAX_COMBINATIONS = 10_000;

const RELATIVE_PRONOUNS = ["that", "which", "who"];

/**
 * The predicates and arguments of a dependency tree, by the rules of PredPatt (White et al. 2016).
 * The words must form a tree, and may have any labels, of UD v1 or v2.
 */
export function extract(words: readonly Word[], options: ExtractionOptions = {}): Extraction {
  const tree = new Tree(words);
  const clauses = new Clauses(tree, findPredicates(tree, options), options);
  const instances: Predicate[] = [];
  for (const predicate of clauses.live) {
    buildPhrases(clauses, predicate);
    if (options.resolveConj && predicate.type !== "amod") {
      instances.push(...combinations(clauses, predicate, MAX_COMBINATIONS - instances.length));
    } else {
      // As in PredPatt, this also drops what was borrowed from a predicate later in the sentence.
      predicate.args = predicate.args.filter(hasWords);
      if (predicate.args.length > 0) instances.push(predicate);
    }
  }
  for (const instance of instances) finish(clauses, instance);
  return { events: clauses.live, instances: instances.filter(isComplete) };
}

/** "Ann and Bo sang" gives an instance for Ann and one for Bo. */
function combinations(clauses: Clauses, predicate: Predicate, limit: number): Predicate[] {
  trim(clauses, predicate);
  for (const argument of predicate.args) if (!argument.borrowed) trim(clauses, argument);
  const choices = predicate.args
    .filter((argument) => argument.borrowed || hasWords(argument))
    .map((argument) => conjuncts(clauses, predicate, argument));
  if (choices.length === 0) return [];

  const count = choices.reduce((product, choice) => product * choice.length, 1);
  if (count > limit) {
    throw new PurportError(
      `this sentence's conjoined arguments make over ${MAX_COMBINATIONS} combinations. Leave conjunctions unresolved.`,
    );
  }
  return Array.from({ length: count }, (_, number) => {
    let rest = number;
    const chosen = choices.map((choice) => {
      const argument = choice[rest % choice.length];
      rest = Math.floor(rest / choice.length);
      return argument;
    });
    // A later conjunct looks for its subject in the last combination, as in PredPatt.
    predicate.args = chosen.reverse();
    return { ...predicate, tokens: [...predicate.tokens], args: predicate.args.map(borrowedArgument) };
  });
}

function conjuncts(clauses: Clauses, predicate: Predicate, argument: Argument): Argument[] {
  const { tree } = clauses;
  const relation = tree.relation[argument.root];
  if (relation === "ccomp" || relation === "csubj") return [argument];
  const others = tree.dependents(argument.root, "conj").map(ownArgument);
  for (const other of others) fillArgument(clauses, predicate, other);
  return [argument, ...others].sort(byRoot);
}

function finish(clauses: Clauses, instance: Predicate): void {
  if (clauses.isRelative(instance)) {
    instance.args = instance.args.filter(
      ({ tokens }) => tokens.length !== 1 || !RELATIVE_PRONOUNS.includes(clauses.tree.text(tokens[0])),
    );
  }
  instance.args.sort(byRoot);
  trim(clauses, instance);
  for (const argument of instance.args) trim(clauses, argument);
}

function isComplete(instance: Predicate): boolean {
  return (
    hasWords(instance) && instance.args.every(hasWords) && (instance.type !== "poss" || instance.args.length === 2)
  );
}

function hasWords({ tokens }: Predicate | Argument): boolean {
  return tokens.length > 0;
}
