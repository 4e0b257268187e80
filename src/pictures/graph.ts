// The UDS graph. Predicates run down the left in the order of the sentence, and their arguments down the right, with
// each edge's proto-roles between them. So a longer sentence makes the picture taller, and never wider.
import type { Sentence } from "../document.js";
import { type Attributes, kindOf, type UdsEdge, type UdsGraph, type UdsNode } from "../uds/graph.js";
import { type Markup, markup } from "./markup.js";
import { meaningOf } from "./meanings.js";
import { clipped, textWidth, wrapped } from "./measure.js";
import { arrowHead, explained, linked, type Picture, roundedPath } from "./picture.js";
import { type Graded, shortName, signed, spelled, tellingOfEdge, tellingOfNode } from "./telling.js";

export interface GraphOptions {
  /** Ids of the nodes that a search found. */
  matched?: readonly string[];
  /** Whether to show an attribute that is not among the most telling. */
  shows?: (attribute: string) => boolean;
  /** What the writer commits to, by the position of a predicate's head: "denied", "reported by Ann". */
  status?: (head: number) => string | undefined;
}

const CARD = 184;
const ROLES = { x: CARD + 26, width: 164 };
const ARGUMENT_X = ROLES.x + ROLES.width + 40;
const PADDING = 9;
const PHRASE_LINE = 16;
const ROW = 15;
/** Edges meet a card this far below its top. */
const PORT = 26;
const GAP = { rows: 8, predicates: 24, lanes: 7 };
/** A bar is this many pixels for each unit, up to a value of 2. */
const BAR = 8;

interface Card {
  x: number;
  y: number;
  height: number;
}

export function drawGraph(sentence: Sentence, { nodes, edges }: UdsGraph, options: GraphOptions = {}): Picture {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const nodeOf = (id: string) => byId.get(id) as UdsNode;
  const isRow = ({ source, target }: UdsEdge) =>
    nodeOf(source).type === "predicate" && nodeOf(target).type !== "predicate";
  const cards = new Map<string, Card>();
  const parts: Markup[] = [];
  const place = (node: UdsNode, y: number): Card => {
    const x = node.type === "predicate" ? 0 : ARGUMENT_X;
    const { height, body } = drawCard(sentence, node, x, y, options);
    parts.push(body);
    cards.set(node.id, { x, y, height });
    return { x, y, height };
  };

  let top = edges.every(isRow) ? 0 : GAP.predicates / 2;
  for (const predicate of nodes.filter(({ type }) => type === "predicate")) {
    const from = place(predicate, top);
    let y = top;
    for (const edge of edges.filter((edge) => edge.source === predicate.id && isRow(edge))) {
      const argument = nodeOf(edge.target);
      const isShared = cards.has(argument.id);
      const to = cards.get(argument.id) ?? place(argument, y);
      const roles = withAsked(tellingOfEdge(edge), edge.attributes, options);
      parts.push(drawEdge(edge, [predicate.head, argument.head], roles, { from, to, y }));
      y += Math.max(isShared ? 0 : to.height, rolesTop(roles) + roles.length * ROW, PORT + 8) + GAP.rows;
    }
    top = Math.max(top + from.height, y - GAP.rows) + GAP.predicates;
  }
  for (const node of nodes) if (!cards.has(node.id)) top += place(node, top).height + GAP.predicates;

  const returns = drawReturns(
    edges.filter((edge) => !isRow(edge)),
    cards,
  );
  const width = (nodes.some(({ type }) => type !== "predicate") ? ARGUMENT_X : 0) + CARD + returns.width;
  return { width, height: Math.max(0, top - GAP.predicates), body: markup`${returns.body}${parts}` };
}

function withAsked(telling: Graded[], attributes: Attributes, { shows }: GraphOptions): Graded[] {
  if (!shows) return telling;
  const isMore = ([name]: Graded) => shows(name) && !telling.some(([other]) => other === name);
  return [...telling, ...Object.entries(attributes).filter(isMore)];
}

function drawCard(sentence: Sentence, node: UdsNode, x: number, y: number, options: GraphOptions) {
  const [left, room] = [x + PADDING, CARD - 2 * PADDING];
  const phrase = spelled(sentence.tokens, node.span);
  const lines = wrapped(phrase, room, 4, (text) => textWidth(text, 13, "bold"));
  const values = withAsked(tellingOfNode(sentence, node), node.attributes, options);
  const valuesTop = 21 + lines.length * PHRASE_LINE;
  const height = valuesTop + values.length * ROW + 6;
  const status = node.type === "predicate" ? options.status?.(node.head) : undefined;
  const term = kindOf(node) === "predhead" ? "predhead" : node.type;
  const classes = `node ${node.type}${options.matched?.includes(node.id) ? " match" : ""}`;
  const statusText = status && clipped(status, room - textWidth(node.id, 11) - 8, (text) => textWidth(text, 11));
  const body = explained(
    meaningOf("term", term, `${node.id}: ${phrase}${status ? ` (${status})` : ""}`),
    markup`class="${classes}" ${linked(node.span, [node.head])}`,
    [
      markup`<rect class="box card" x="${x}" y="${y}" width="${CARD}" height="${height}" rx="8"/>`,
      markup`<text class="tint" x="${left}" y="${y + 15}">${node.id}</text>`,
      statusText && markup`<text class="end negative" x="${left + room}" y="${y + 15}">${statusText}</text>`,
      lines.map((line, at) => markup`<text class="phrase" x="${left}" y="${y + 31 + at * PHRASE_LINE}">${line}</text>`),
      drawValues(values, left, y + valuesTop, room),
    ],
  );
  return { height, body };
}

/** A row for each attribute: its name, a bar that runs left or right from 0, and its value. */
function drawValues(values: Graded[], x: number, top: number, width: number): Markup[] {
  const zero = x + width - 27 - 2 * BAR;
  return values.map(([name, value], at) => {
    const y = top + at * ROW;
    const length = Math.min(2, Math.abs(value)) * BAR;
    const label = clipped(shortName(name), zero - 2 * BAR - x - 2, (text) => textWidth(text, 11));
    return explained(
      meaningOf("attribute", name, `${name} ${signed(value)} (above 0 is yes)`),
      markup`class="value"`,
      markup`<rect class="area" x="${x}" y="${y}" width="${width}" height="${ROW}"/><text x="${x}" y="${y + 11}">${label}</text><rect class="track" x="${zero - 2 * BAR}" y="${y + 6.5}" width="${4 * BAR}" height="2"/><rect class="${value < 0 ? "negative" : "positive"}" x="${value < 0 ? zero - length : zero}" y="${y + 4}" width="${length}" height="7" rx="1.5"/><text class="end muted" x="${x + width}" y="${y + 11}">${signed(value)}</text>`,
    );
  });
}

/** How far below the top of its row an edge's list of roles begins. */
function rolesTop(roles: Graded[]): number {
  return Math.max(0, PORT - (roles.length * ROW) / 2);
}

/** `y` is the top of the edge's row. An argument that an earlier predicate has too lies further up. */
function drawEdge(
  edge: UdsEdge,
  words: number[],
  roles: Graded[],
  { from, to, y }: { from: Card; to: Card; y: number },
) {
  const [start, level] = [from.y + PORT, y + PORT];
  const end = to.y === y ? level : to.y + to.height - 12;
  const [trunk, rolesEnd] = [CARD + 11, ROLES.x + ROLES.width + 4];
  const lane = rolesEnd + 8 + (Math.round(to.y) % 3) * GAP.lanes;
  const leaving = roundedPath([
    [CARD, start],
    [trunk, start],
    [trunk, level],
    [roles.length > 0 ? ROLES.x - 4 : rolesEnd, level],
  ]);
  const arriving = roundedPath([
    [rolesEnd, level],
    [lane, level],
    [lane, end],
    [ARGUMENT_X - 6, end],
  ]);
  return explained(meaningOf("term", edge.type), markup`class="edge" ${linked(words, [words[1]])}`, [
    markup`<path class="line${edge.type === "head" && " dashed"}" d="${leaving}${arriving}"/>`,
    arrowHead(ARGUMENT_X, end, "right"),
    drawValues(roles, ROLES.x, y + rolesTop(roles), ROLES.width),
  ]);
}

/** The edges from a clause, as an argument, back to its predicate. They go round the right of all the cards. */
function drawReturns(edges: UdsEdge[], cards: Map<string, Card>): { width: number; body: Markup } {
  const lanes: [top: number, bottom: number][][] = [];
  const paths = edges.map(({ source, target, type }) => {
    const [from, to] = [cards.get(source), cards.get(target)] as Card[];
    const [start, level, end] = [from.y + PORT, to.y - GAP.predicates / 2 - 2, to.x + CARD / 2];
    const [top, bottom] = [Math.min(start, level), Math.max(start, level)];
    const free = lanes.findIndex((taken) => taken.every(([above, below]) => below < top || above > bottom));
    const lane = free >= 0 ? free : lanes.push([]) - 1;
    lanes[lane].push([top, bottom]);
    const x = ARGUMENT_X + CARD + 12 + lane * GAP.lanes;
    const path = roundedPath([
      [from.x + CARD, start],
      [x, start],
      [x, level],
      [end, level],
      [end, to.y - 5],
    ]);
    const line = markup`<path class="line dashed" d="${path}"/>${arrowHead(end, to.y, "down")}`;
    return explained(meaningOf("term", type), markup`class="edge"`, line);
  });
  return { width: lanes.length > 0 ? 6 + lanes.length * GAP.lanes : 0, body: markup`${paths}` };
}
