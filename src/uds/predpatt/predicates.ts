import {
  ARGUMENT_LIKE,
  CLAUSAL_ARGUMENT,
  CLAUSAL_MODIFIER,
  CORE_ARGUMENT,
  EVIDENCE,
  EVIDENCE_FOR_VERB,
  MAY_BE_BARE,
  MODIFIER_OF_ADVERB,
  NOMINAL_MODIFIER,
  OBJECT,
  SUBJECT,
} from "./relations.js";
import type { Tree } from "./tree.js";
import { type Argument, type ExtractionOptions, ownArgument, type Predicate, type PredicateType } from "./types.js";

/** The predicate at each position, if there is one. */
export type PredicateIndex = (Predicate | undefined)[];

/** Finds the words that head predicates, and gives each the arguments that hang from it. */
export function findPredicates(tree: Tree, options: ExtractionOptions): PredicateIndex {
  const predicateAt: PredicateIndex = new Array(tree.head.length).fill(undefined);
  const nominated: number[] = [];
  const nominate = (root: number, type: PredicateType = "normal") => {
    if (predicateAt[root]) return;
    predicateAt[root] = { root, type, tokens: [], args: ownArguments(tree, root, type, options) };
    nominated.push(root);
  };

  const clauses = options.resolveRelcl ? CLAUSAL_ARGUMENT | CLAUSAL_MODIFIER : CLAUSAL_ARGUMENT;
  for (let word = 1; word < tree.head.length; word++) {
    const head = tree.head[word];
    if (head === 0 || tree.upos(word) === "PUNCT") continue;
    const type = modifierType(tree, word, options);
    if (type) nominate(word, type);
    if (tree.relation[head] === "dep") continue;
    if (tree.is(word, clauses)) nominate(word);
    if (!predicateAt[head] && makesHeadAPredicate(tree, word)) nominate(head);
  }

  // The list grows as it is read, which reaches conjuncts of conjuncts.
  for (const root of nominated) {
    for (const conjunct of tree.dependents(root, "conj")) {
      const upos = tree.upos(conjunct);
      if (upos !== "PUNCT" && (upos === "VERB" || tree.upos(root) !== "VERB")) nominate(conjunct);
    }
  }
  return predicateAt;
}

function modifierType(tree: Tree, word: number, options: ExtractionOptions): PredicateType | undefined {
  const relation = tree.relation[word];
  if (options.resolveAppos && relation === "appos") return "appos";
  if (options.resolvePoss && relation === "nmod:poss") return "poss";
  if (options.resolveAmod && relation === "amod" && tree.upos(word) === "ADJ" && tree.upos(tree.head[word]) !== "ADJ") {
    return "amod";
  }
}

function makesHeadAPredicate(tree: Tree, word: number): boolean {
  const head = tree.head[word];
  if (!tree.is(word, EVIDENCE) && !(tree.is(word, EVIDENCE_FOR_VERB) && tree.upos(head) === "VERB")) return false;
  if (tree.relation[word] === "ccomp" && tree.is(head, ARGUMENT_LIKE)) return false;
  return !isBare(tree, tree.relation[head] === "xcomp" ? tree.head[head] : head);
}

/** A modifier or conjunct that has neither subject nor object. */
function isBare(tree: Tree, word: number): boolean {
  if (!tree.is(word, MAY_BE_BARE)) return false;
  for (let child = tree.firstChild[word]; child; child = tree.nextSibling[child]) {
    if (tree.is(child, SUBJECT | OBJECT)) return false;
  }
  return true;
}

function ownArguments(tree: Tree, root: number, type: PredicateType, options: ExtractionOptions): Argument[] {
  const args: Argument[] = [];
  const classes = type === "amod" ? CORE_ARGUMENT : CORE_ARGUMENT | NOMINAL_MODIFIER;
  for (let child = tree.firstChild[root]; child; child = tree.nextSibling[child]) {
    if (tree.is(child, classes) || (options.cut && tree.relation[child] === "xcomp")) args.push(ownArgument(child));
  }
  for (const adverb of tree.dependents(root, "advmod")) {
    for (let child = tree.firstChild[adverb]; child; child = tree.nextSibling[child]) {
      if (tree.is(child, MODIFIER_OF_ADVERB)) args.push(ownArgument(child));
    }
  }
  if (type !== "normal") args.push(ownArgument(tree.head[root]));
  if (type === "poss") args.push(ownArgument(root));
  return args;
}
