/** UD v1 trees as a model is asked to write them. */
import * as z from "zod/mini";
import { isAcyclic, type Word } from "../syntax/word.js";

const TAGS = "ADJ ADP ADV AUX CONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split(" ");

const RELATIONS = `acl acl:relcl advcl advmod amod appos aux auxpass case cc cc:preconj ccomp compound compound:prt conj
  conj:preconj cop csubj csubjpass dep det det:predet discourse dislocated dobj expl foreign goeswith iobj list mark mwe
  name neg nmod nmod:npmod nmod:poss nmod:tmod nsubj nsubjpass nummod parataxis punct remnant reparandum root vocative
  xcomp`.split(/\s+/);

export const TREE_RULES = `Use version 1 of Universal Dependencies. Give each word its number (from 1), its tag, the \
number of its head, and its relation to that head. Just one word has head 0, and its relation is root. Content words \
are heads: prepositions (case), auxiliaries (aux) and linking "be" (cop) depend on them. Later conjuncts, and the \
conjunction, depend on the first conjunct. A direct object is dobj, a prepositional phrase is nmod, and "not" is neg.
Tags: ${TAGS.join(" ")}
Relations: ${RELATIONS.join(" ")}`;

export interface TreeRow {
  id: number;
  word: string;
  tag: string;
  head: number;
  relation: string;
}

/** Rows that form one tree. */
export function treeSchema(fewestWords: number, mostWords: number): z.ZodMiniType<TreeRow[]> {
  const row = z.object({
    id: z.int().check(z.gte(1), z.lte(mostWords)),
    word: z.string(),
    tag: z.enum(TAGS),
    head: z.int().check(z.gte(0), z.lte(mostWords)),
    relation: z.enum(RELATIONS),
  });
  return z.array(row).check(
    z.minLength(fewestWords),
    z.maxLength(mostWords),
    z.superRefine((rows, context) => {
      const fault = faultOf(rows);
      if (fault) context.addIssue(fault);
    }),
  );
}

function faultOf(rows: TreeRow[]): string | undefined {
  const heads = rows.map(({ head }) => head);
  if (rows.some(({ id }, index) => id !== index + 1)) return "the ids must count up from 1";
  if (heads.some((head) => head < 0 || head > rows.length)) return "a head is not the number of any word";
  if (heads.filter((head) => head === 0).length !== 1) return "just one word must have head 0";
  if (rows.some(({ head, relation }) => (head === 0) !== (relation === "root"))) {
    return "the word with head 0, and no other, must have the relation root";
  }
  if (!isAcyclic(heads)) return "the heads go round in a circle";
}

export function toWords(rows: Omit<TreeRow, "id">[]): Word[] {
  return rows.map(({ word, tag, head, relation }) => ({
    text: word,
    lemma: "_",
    upos: tag,
    xpos: "_",
    feats: "_",
    head,
    deprel: relation,
  }));
}

/** For the examples in prompts: "Ann PROPN 2 nsubj, left VERB 0 root". */
export function exampleTree(table: string): TreeRow[] {
  return table.split(/,\s+/).map((line, index) => {
    const [word, tag, head, relation] = line.split(" ");
    return { id: index + 1, word, tag, head: Number(head), relation };
  });
}

/** Words as prompts show them: `1:Ann 2:left`. */
export function numbered(texts: readonly string[]): string {
  return texts.map((text, index) => `${index + 1}:${text}`).join(" ");
}
