/** The PRED and CASC prompts of Deng et al. 2024 (section 5.1), in our own words, and the graphs that replies give. */
import * as z from "zod/mini";
import type { SentenceGraph } from "../evaluation/graph-scores.js";
import { createNode, type NodeKind, type UdsEdge } from "../uds/graph.js";
import { ascending } from "../uds/predpatt/phrases.js";
import type { Question } from "./questions.js";
import { exampleTree, numbered, TREE_RULES, type TreeRow, toWords, treeSchema } from "./trees.js";

interface Phrase {
  words: number[];
  head: number;
}

export interface StructureAnswer {
  tree?: TreeRow[];
  predicates: (Phrase & { noun: boolean; arguments: Phrase[] })[];
}

const EXAMPLE_TREE = exampleTree(`The DET 2 det, cook NOUN 3 nsubj, said VERB 0 root, she PRON 8 nsubj,
  was VERB 8 cop, not PART 8 neg, a DET 8 det, baker NOUN 3 ccomp, . PUNCT 3 punct`);

const EXAMPLE_PREDICATES = [
  {
    words: [3],
    arguments: [
      { words: [1, 2], head: 2 },
      { words: [4, 5, 6, 7, 8], head: 8 },
    ],
    head: 3,
    noun: false,
  },
  { words: [5, 6, 7, 8], arguments: [{ words: [4], head: 4 }], head: 8, noun: true },
];

const OPENING = "You find the predicates of an English sentence and their arguments. Its words come numbered.";

const closing = (example: object) => `Reply with one JSON object and nothing else. "words" lists the numbers of a \
phrase's words, "head" is one of them, and "noun" says whether a predicate's head is a common noun.
For: ${numbered(EXAMPLE_TREE.map(({ word }) => word))}
Reply: ${JSON.stringify({ ...example, predicates: EXAMPLE_PREDICATES })}`;

const PRED = `${OPENING} Parse it, then apply these rules to your tree.

Step 1, the tree. ${TREE_RULES}
Step 2, predicates. A word heads a predicate if it has a subject, an object or a clause as a dependent; if it is a verb \
with an nmod; if its own relation is ccomp, csubj, csubjpass, xcomp, advcl, acl or acl:relcl; or if it is a conj of a \
predicate.
Step 3, arguments. A predicate's arguments are headed by its dependents of these kinds: nsubj, nsubjpass, csubj, \
csubjpass, dobj, iobj, ccomp, xcomp and any nmod. A clause that modifies a noun also takes that noun, and drops "that", \
"which" or "who". A conj or advcl with no subject shares the subject of its head. An xcomp shares the object of its \
head, or else the subject.
Step 4, phrases. A predicate's words are its head and all below it, less its arguments and other clauses, and with the \
prepositions of its arguments. An argument's words are its head and all below it, less its preposition. Drop \
punctuation, conjunctions and mark words from both ends of each phrase.

${closing({ tree: EXAMPLE_TREE })}`;

const CASC = `${OPENING} Work in these steps.

Step 1, cores. Write out the short core phrase of each event or state, and of each thing that takes part in one. Every \
clause has an event or state. With linking "be", its core is the adjective or noun that follows.
Step 2, phrases. Widen each core to its whole phrase. A predicate takes in its auxiliaries, negation and adverbs, and \
the prepositions of its arguments. An argument takes in its determiners and modifiers. Leave out punctuation at the ends.
Step 3, links. List each predicate's arguments: subject, objects, prepositional phrases and complement clauses. A \
complement clause is both an argument and a predicate. A predicate with no subject of its own shares the one that is \
understood.
Step 4, heads. Last, choose the one content word that heads each phrase.

${closing({ cores: ["cook", "said", "she", "baker"] })}`;

export const STRUCTURE_PROMPTS = {
  pred: (texts: string[]): Question<StructureAnswer> => ({
    instructions: PRED,
    input: numbered(texts),
    schema: z.object({ tree: treeSchema(texts.length, texts.length), predicates: predicatesSchema(texts.length) }),
  }),
  casc: (texts: string[]): Question<StructureAnswer> => ({
    instructions: CASC,
    input: numbered(texts),
    schema: z.object({
      cores: z.array(z.string()).check(z.maxLength(2 * texts.length)),
      predicates: predicatesSchema(texts.length),
    }),
  }),
};

function predicatesSchema(wordCount: number) {
  const position = z.int().check(z.gte(1), z.lte(wordCount));
  const listOf = <Item>(item: z.ZodMiniType<Item>) => z.array(item).check(z.maxLength(wordCount));
  const argument = z.object({ words: listOf(position), head: position });
  return listOf(z.object({ words: listOf(position), arguments: listOf(argument), head: position, noun: z.boolean() }));
}

/**
 * The graph that UDS builds from such predicates; phrases that are given twice are joined. The metric hands words that
 * are in no phrase to a node above them in the tree, so without the model's own tree no word is put above another.
 */
export function toSentenceGraph(texts: string[], { tree, predicates }: StructureAnswer): SentenceGraph {
  const words = toWords(texts.map((word, index) => ({ tag: "_", head: 0, relation: "_", ...tree?.[index], word })));
  const phrasesOf: Record<NodeKind, Phrase[]> = {
    arg: predicates.flatMap((predicate) => predicate.arguments),
    pred: predicates,
    predhead: [],
  };
  const isArgument = (head: number) => phrasesOf.arg.some((argument) => argument.head === head);
  const edges = new Map<string, UdsEdge>();
  const link = (source: string, target: string, type: UdsEdge["type"]) =>
    edges.set(`${source} ${target}`, { source, target, type, attributes: {} });
  for (const { head, noun, arguments: args } of predicates.toSorted(byHead)) {
    if (isArgument(head)) link(`arg-${head}`, `pred-${head}`, "head");
    for (const argument of args.toSorted(byHead)) link(`pred-${head}`, `arg-${argument.head}`, "dependency");
    if (!noun || isArgument(head)) continue;
    phrasesOf.predhead.push({ head, words: [] });
    link(`pred-${head}`, `predhead-${head}`, "head");
  }
  const nodes = texts.flatMap((_, index) =>
    Object.entries(phrasesOf).flatMap(([kind, phrases]) => {
      const span = phrases.filter(({ head }) => head === index + 1).flatMap(({ head, words }) => [head, ...words]);
      return span.length > 0 ? createNode(kind as NodeKind, index + 1, ascending([...new Set(span)])) : [];
    }),
  );
  return { words, graph: { nodes, edges: [...edges.values()] } };
}

const byHead = (first: Phrase, second: Phrase) => first.head - second.head;
