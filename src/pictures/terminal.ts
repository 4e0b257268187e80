// A sentence for the terminal. There are no tips to point at here, so labels come in plain words.
import type { Claim } from "../claims/claim.js";
import type { Sentence, Token } from "../document.js";
import type { UdsEdge, UdsGraph, UdsNode } from "../uds/graph.js";
import { formatUlf, parseUlf, tagOf } from "../ulf/notation.js";
import { categoryOf } from "../ulf/types/categories.js";
import { lookUpTable } from "./meanings.js";
import {
  type Graded,
  isUnsure,
  roleOfWord,
  shortName,
  signed,
  spelled,
  statusOf,
  tellingOfEdge,
  tellingOfNode,
} from "./telling.js";
import { roleOfCategory, splitAtAtoms } from "./typed-ulf.js";

export interface TerminalOptions {
  colour: boolean;
  /** Lines are broken to fit this many columns, where they can be. */
  width: number;
}

/** ANSI codes. Only the eight basic colours are used, which every theme keeps legible. */
const STYLES = {
  "": "",
  bold: "1",
  faint: "2",
  predicate: "1;35",
  argument: "36",
  sure: "32",
  denied: "31",
  unsure: "33",
};

type Piece = [text: string, style?: keyof typeof STYLES];
type Line = Piece[];

const GUESS = "(a guess)";

const RELATIONS = lookUpTable(`
  root | main word
  nsubj csubj | subject
  nsubj:pass nsubjpass csubj:pass csubjpass | passive subject
  obj dobj | object
  iobj | indirect object
  ccomp xcomp | complement clause
  obl | oblique
  obl:agent | doer
  advcl | adverbial clause
  acl | clause on a noun
  acl:relcl | relative clause
  advmod | adverb
  amod | adjective
  nmod | modifying noun
  nmod:poss | possessor
  nummod | number
  appos | second name
  aux auxpass | auxiliary
  cop | linking verb
  det | determiner
  case | preposition or 's
  mark | opens a clause
  cc | conjunction
  conj | conjunct
  compound | part of a compound
  compound:prt | particle
  flat name | rest of a name
  fixed mwe | rest of a phrase
  expl | filler pronoun
  neg | negation
  parataxis | clause alongside
  discourse | interjection
  vocative | one addressed
  punct | punctuation`);

const ROLES = lookUpTable(`
  volition | by choice
  instigation | causes it
  awareness | aware
  change_of_state | changes
  change_of_state_continuous | changes gradually
  change_of_location | moves
  change_of_possession | changes hands
  was_for_benefit | benefits
  was_used | is used
  partitive | only in part`);

export function terminalView(sentence: Sentence, claims: readonly Claim[], { colour, width }: TerminalOptions): string {
  const { text, forcedSplit, uds, ulf } = sentence;
  const section = (title: string, note: string, lines: Line[]): Line[] =>
    lines.length === 0
      ? []
      : [
          [],
          [
            [`  ${title}`, "bold"],
            [` (${note})`, "faint"],
          ],
          ...lines.map((line): Line => [["  "], ...line]),
        ];
  const lines: Line[] = [
    [[text.replace(/\s+/g, " "), "bold"], [forcedSplit ? " [cut for length]" : ""]],
    ...section("Syntax", "each word under the one it depends on", treeLines(sentence)),
    ...section(
      "Meaning",
      "a score of +1 is a clear yes, and -1 a clear no",
      uds ? graphLines(sentence, uds, claims, width - 2) : [],
    ),
    ...section("Logical form", "ULF", ulf ? ulfLines(ulf, width - 2) : []),
  ];
  const painted = ([text, style = ""]: Piece) => {
    // These characters would reach the terminal as commands, or reorder the rest of the line.
    const harmless = text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, "\ufffd");
    return colour && style && text ? `\x1b[${STYLES[style]}m${harmless}\x1b[0m` : harmless;
  };
  return `${lines.map((line) => line.map(painted).join("").trimEnd()).join("\n")}\n\n`;
}

function treeLines(sentence: Sentence): Line[] {
  const { tokens } = sentence;
  const dependents = Array.from({ length: tokens.length + 1 }, (): number[] => []);
  for (const [index, { head }] of tokens.entries()) dependents[head].push(index + 1);
  const rows: { branch: string; position: number; token: Token; relation: string }[] = [];
  const visit = (position: number, branch: string, indent: string): void => {
    const token = tokens[position - 1];
    const relation = RELATIONS.get(token.deprel) ?? RELATIONS.get(token.deprel.split(":")[0]) ?? "";
    rows.push({ branch, position, token, relation: isUnsure(token) ? `${relation} ${GUESS}`.trim() : relation });
    for (const dependent of dependents[position]) {
      const isLast = dependent === dependents[position].at(-1);
      visit(dependent, indent + (isLast ? "└─ " : "├─ "), indent + (isLast ? "   " : "│  "));
    }
  };
  for (const root of dependents[0]) visit(root, "", "");
  const widest = (length: (row: (typeof rows)[number]) => number) => Math.max(...rows.map(length)) + 2;
  const wordWidth = widest(({ branch, token }) => branch.length + token.text.length);
  const [relationWidth, labelWidth] = [widest((row) => row.relation.length), widest((row) => row.token.deprel.length)];
  return rows.map(({ branch, position, token: { text, deprel, upos, lemma }, relation }) => [
    [branch, "faint"],
    [text.padEnd(wordWidth - branch.length), roleOfWord(sentence, position)],
    [relation.padEnd(relationWidth)],
    [deprel.padEnd(labelWidth) + (lemma.toLowerCase() === text.toLowerCase() ? upos : upos.padEnd(7) + lemma), "faint"],
  ]);
}

function graphLines(sentence: Sentence, { nodes, edges }: UdsGraph, claims: readonly Claim[], width: number): Line[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const words = ({ span }: UdsNode, style: Piece[1]) =>
    spelled(sentence.tokens, span)
      .split(" ")
      .map((word): Piece => [word, style]);
  const guess = (item: UdsNode | UdsEdge): Piece[] => (isUnsure(item) ? [[GUESS, "unsure"]] : []);
  return nodes
    .filter(({ type }) => type === "predicate")
    .flatMap((predicate) => {
      const own = edges.filter(({ source, type }) => source === predicate.id && type === "dependency");
      const indent = own.length > 0 ? "│  " : "   ";
      const heading = [...words(predicate, "predicate"), ...guess(predicate)];
      const status = statusOf(claims, predicate.head);
      if (status) heading[heading.length - 1][0] += ":";
      return [
        ...filled([...heading, ...(status ? [verdict(status)] : [])], "", indent, width),
        ...filled(scores(tellingOfNode(sentence, predicate)), indent, indent, width),
        ...own.flatMap((edge) => {
          const argument = byId.get(edge.target) as UdsNode;
          const [branch, below] = edge === own.at(-1) ? ["└─ ", "     "] : ["├─ ", "│    "];
          const values = [...tellingOfNode(sentence, argument), ...tellingOfEdge(edge)];
          return [
            ...filled([...words(argument, "argument"), ...guess(edge)], branch, below, width),
            ...filled(scores(values), below, below, width),
          ];
        }),
      ];
    });
}

function verdict(status: string): Piece {
  if (status === "asserted") return ["happened or holds", "sure"];
  return status === "denied" ? ["did not happen or hold", "denied"] : [`not asserted (${status})`, "unsure"];
}

function scores(values: Graded[]): Piece[] {
  return values.map(([name, value], at) => {
    const label = ROLES.get(name.replace("protoroles-", "")) ?? shortName(name);
    return [`${label} ${signed(value)}${at < values.length - 1 ? "," : ""}`, "faint"];
  });
}

/** The pieces with spaces between them, on as many lines as they need. */
function filled(pieces: Piece[], firstLead: string, laterLead: string, width: number): Line[] {
  const lines: Line[] = [];
  let column = Infinity;
  for (const piece of pieces) {
    if (column + 1 + piece[0].length > width) {
      const lead = lines.length === 0 ? firstLead : laterLead;
      lines.push([[lead, "faint"], piece]);
      column = lead.length + piece[0].length;
    } else {
      lines[lines.length - 1].push([" "], piece);
      column += 1 + piece[0].length;
    }
  }
  return lines;
}

function ulfLines(text: string, width: number): Line[] {
  const form = parseUlf(text);
  const lines: Line[] = [[]];
  for (const [at, piece] of splitAtAtoms(formatUlf(form, { width }), form).entries()) {
    if (at % 2 === 1) {
      lines[lines.length - 1].push([piece, tagOf(piece) === "n" ? "argument" : roleOfCategory(categoryOf(piece))]);
      continue;
    }
    const [rest, ...starts] = piece.split("\n");
    lines[lines.length - 1].push([rest, "faint"]);
    lines.push(...starts.map((start): Line => [[start, "faint"]]));
  }
  return lines;
}
