// The UDS graph. Predicates run down the left in the order of the sentence, and their arguments down the right, with
// each edge's proto-roles between them. So a longer sentence makes the picture taller, and never wider.
import type { Sentence } from "../document.js";
import { type Attributes, kindOf, type UdsEdge, type UdsGraph, type UdsNode } from "../uds/graph.js";
import { type Markup, markup } from "./markup.js";
import { meaningOf, withConfidence } from "./meanings.js";
import { clipped, textWidth, wrapped } from "./measure.js";
import { arrowHead, explained, linked, type Picture, type Point, roundedPath } from "./picture.js";
import { type Graded, isUnsure, shortName, signed, spelled, tellingOfEdge, tellingOfNode } from "./telling.js";

export interface GraphOptions {
  /** Ids of the nodes that a search found. */
  matched?: readonly string[];
  /** Whether to show an attribute that is not among the most telling. */
  shows?: (attribute: string) => boolean;
  /** What the writer commits to, by the position of a predicate's head: "denied", "reported by Ann". */
  status?: (head: number) => string | undefined;
  /** For a phone: arguments go under their predicate, and not beside it. */
  narrow?: boolean;
}

const CARD = 184;
const ROLES_WIDTH = 160;
/** From the left of an edge's roles to that of its argument. */
const TO_ARGUMENT = ROLES_WIDTH + 36;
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
  const rolesX = options.narrow ? 22 : CARD + 24;
  const cards = new Map<string, Card>();
  const parts: Markup[] = [];
  const place = (node: UdsNode, y: number): Card => {
    const x = node.type === "predicate" ? 0 : rolesX + TO_ARGUMENT;
    const { height, body } = drawCard(sentence, node, x, y, options);
    parts.push(body);
    cards.set(node.id, { x, y, height });
    return { x, y, height };
  };

  let top = edges.every(isRow) ? 0 : GAP.predicates / 2;
  for (const predicate of nodes.filter(({ type }) => type === "predicate")) {
    const from = place(predicate, top);
    let y = options.narrow ? top + from.height + GAP.rows : top;
    for (const edge of edges.filter((edge) => edge.source === predicate.id && isRow(edge))) {
      const argument = nodeOf(edge.target);
      const isShared = cards.has(argument.id);
      const to = cards.get(argument.id) ?? place(argument, y);
      const roles = withAsked(tellingOfEdge(edge), edge.attributes, options);
      parts.push(drawEdge(edge, [predicate.head, argument.head], roles, { from, to, x: rolesX, y }));
      y += Math.max(isShared ? 0 : to.height, rolesTop(roles) + rolesHeight(roles), PORT + 8) + GAP.rows;
    }
    top = Math.max(top + from.height, y - GAP.rows) + GAP.predicates;
  }
  for (const node of nodes) if (!cards.has(node.id)) top += place(node, top).height + GAP.predicates;

  const right = Math.max(0, ...[...cards.values()].map(({ x }) => x)) + CARD;
  const returns = drawReturns(
    edges.filter((edge) => !isRow(edge)),
    cards,
    right,
  );
  return {
    width: right + returns.width,
    height: Math.max(0, top - GAP.predicates),
    body: markup`${returns.body}${parts}`,
  };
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
  const status = node.type === "predicate" ? options.status?.(node.head) : undefined;
  const statusLines = status ? wrapped(status, room, 2, (text) => textWidth(text, 11, "bold")) : [];
  const statusTop = 21 + lines.length * PHRASE_LINE;
  const valuesTop = statusTop + statusLines.length * ROW;
  const height = valuesTop + values.length * ROW + 6;
  const term = kindOf(node) === "predhead" ? "predhead" : node.type;
  const classes = `node ${node.type}${options.matched?.includes(node.id) ? " match" : ""}`;
  const body = explained(
    withConfidence(meaningOf("term", term, `${node.id}: ${phrase}${status ? ` (${status})` : ""}`), node),
    markup`class="${classes}${isUnsure(node) && " unsure"}" ${linked(node.span, [node.head])}`,
    [
      markup`<rect class="box card" x="${x}" y="${y}" width="${CARD}" height="${height}" rx="8"/>`,
      markup`<text class="tint" x="${left}" y="${y + 15}">${node.id}</text>`,
      lines.map((line, at) => markup`<text class="phrase" x="${left}" y="${y + 31 + at * PHRASE_LINE}">${line}</text>`),
      statusLines.map(
        (line, at) =>
          markup`<text class="${status === "denied" ? "denial" : "doubt"}" x="${left}" y="${y + statusTop + 11 + at * ROW}">${line}</text>`,
      ),
      drawValues(values, left, y + valuesTop, room),
    ],
  );
  return { height, body };
}

/** A row for each attribute: its name, a bar that runs left or right from 0, and its value. */
function drawValues(values: Graded[], x: number, top: number, width: number): Markup[] {
  const zero = x + width - 26 - 2 * BAR;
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

function rolesHeight(roles: Graded[]): number {
  return roles.length * ROW + 6;
}

/** How far below the top of its row an edge's box of roles begins. */
function rolesTop(roles: Graded[]): number {
  return Math.max(0, PORT - rolesHeight(roles) / 2);
}

const meaningOfEdge = (edge: UdsEdge) => withConfidence(meaningOf("term", edge.type), edge);
const classesOf = (edge: UdsEdge) => markup`class="edge${isUnsure(edge) && " unsure"}"`;

/** An edge's row. Its roles begin at `x`. An argument that an earlier predicate has too lies further up. */
interface Row {
  from: Card;
  to: Card;
  x: number;
  y: number;
}

function drawEdge(edge: UdsEdge, words: number[], roles: Graded[], { from, to, x, y }: Row): Markup {
  const [level, trunk, top] = [y + PORT, x - 12, y + rolesTop(roles)];
  const end = to.y === y ? level : to.y + to.height - 12;
  // Edges to different shared arguments mostly keep out of one another's way.
  const lane = x + ROLES_WIDTH + 7 + (words[1] % 3) * GAP.lanes;
  const start: Point[] =
    x < CARD
      ? [[trunk, from.y + from.height]]
      : [
          [CARD, from.y + PORT],
          [trunk, from.y + PORT],
        ];
  const path = roundedPath([...start, [trunk, level], [lane, level], [lane, end], [to.x - 6, end]]);
  return explained(meaningOfEdge(edge), markup`${classesOf(edge)} ${linked(words, [words[1]])}`, [
    markup`<path class="line${edge.type === "head" && " dashed"}" d="${path}"/>`,
    arrowHead(to.x, end, "right"),
    roles.length > 0 &&
      markup`<rect class="roles" x="${x}" y="${top}" width="${ROLES_WIDTH}" height="${rolesHeight(roles)}" rx="6"/>`,
    drawValues(roles, x + 7, top + 3, ROLES_WIDTH - 14),
  ]);
}

/** The edges from a clause, as an argument, back to its predicate. They go round the right of all the cards. */
function drawReturns(edges: UdsEdge[], cards: Map<string, Card>, right: number) {
  const lanes: [top: number, bottom: number][][] = [];
  const paths = edges.map((edge) => {
    const [from, to] = [cards.get(edge.source), cards.get(edge.target)] as Card[];
    const [start, level, end] = [from.y + PORT, to.y - GAP.predicates / 2 - 2, to.x + CARD / 2];
    const [top, bottom] = [Math.min(start, level), Math.max(start, level)];
    const free = lanes.findIndex((taken) => taken.every(([above, below]) => below < top || above > bottom));
    const lane = free >= 0 ? free : lanes.push([]) - 1;
    lanes[lane].push([top, bottom]);
    const x = right + 12 + lane * GAP.lanes;
    const path = roundedPath([
      [from.x + CARD, start],
      [x, start],
      [x, level],
      [end, level],
      [end, to.y - 5],
    ]);
    const line = markup`<path class="line dashed" d="${path}"/>${arrowHead(end, to.y, "down")}`;
    return explained(meaningOfEdge(edge), classesOf(edge), line);
  });
  return { width: lanes.length > 0 ? 6 + lanes.length * GAP.lanes : 0, body: markup`${paths}` };
}
