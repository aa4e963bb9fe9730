// Draws one frame of the tree. Boards too small to read become plain marks.
import { costText, type SearchNode, type Snapshot } from "../snapshot";
import type { Algorithm } from "../terms";
import { between } from "./camera";
import { CAPTION_HEIGHT, CELL, type Point } from "./layout";

const LEAST_READABLE_ZOOM = 0.42;
const BOW = 80;
const LEAST_MARK = 3.5;
/** Of a cell, for tiles of one, two and three digits. */
const FONT_SHARES = [0.72, 0.58, 0.42];

export interface Scene {
  snapshot: Snapshot;
  algorithm: Algorithm;
  board: { width: number; height: number };
}

export interface Painter extends Scene {
  pen: CanvasRenderingContext2D;
  zoom: number;
  screen: Point;
  spotOf: (node: SearchNode) => Point;
  /** The value of a custom property of styles/theme.css. */
  theme: (name: string) => string;
}

function stroke({ pen, theme }: Painter, colour: string, width: number, dashes: number[] = []) {
  pen.strokeStyle = theme(colour);
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke();
}

function paintEdges(painter: Painter, nodes: SearchNode[], colour: string, width: number) {
  const { pen, zoom, board, spotOf } = painter;
  const half = (board.height * CELL * zoom) / 2;
  const caption = zoom < LEAST_READABLE_ZOOM ? 0 : CAPTION_HEIGHT * zoom;
  pen.beginPath();
  for (const node of nodes) {
    if (!node.parent) continue;
    const [from, to] = [spotOf(node.parent), spotOf(node)];
    const [top, bottom] = [from.y + half + caption, to.y - half];
    pen.moveTo(from.x, top);
    pen.bezierCurveTo(from.x, (top + bottom) / 2, to.x, (top + bottom) / 2, to.x, bottom);
  }
  stroke(painter, colour, width);
}

/** From the node being expanded to each that it found again, and between the two sides when they meet. */
function paintLinks(painter: Painter) {
  const { pen, snapshot, spotOf, zoom } = painter;
  for (const { event, node } of snapshot.happenings) {
    const source = snapshot.nodes.get(event.parent);
    if (!source || (event.kind !== "duplicate" && event.kind !== "meet")) continue;
    const [from, to] = [spotOf(source), spotOf(node)];
    // It bows upwards, and so stays clear of the node's siblings and of an edge between the same two.
    const bow = Math.max(BOW * zoom, BOW / 3) / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
    const side = to.x < from.x ? bow : -bow;
    const middle = between(from, to, 0.5);
    pen.beginPath();
    pen.moveTo(from.x, from.y);
    pen.quadraticCurveTo(middle.x + (from.y - to.y) * side, middle.y + (to.x - from.x) * side, to.x, to.y);
    stroke(painter, event.kind === "meet" ? "path" : "duplicate", event.kind === "meet" ? 3 : 1.5, [6, 4]);
  }
}

function paintBoard(painter: Painter, node: SearchNode, corner: Point) {
  const { pen, zoom, board, theme } = painter;
  const cell = CELL * zoom;
  pen.font = `600 ${cell * (FONT_SHARES[String(node.tiles.length - 1).length - 1] ?? 0)}px ${theme("font")}`;
  node.tiles.forEach((tile, index) => {
    const x = corner.x + (index % board.width) * cell;
    const y = corner.y + Math.floor(index / board.width) * cell;
    pen.fillStyle = theme(tile ? "ink" : node.state);
    if (tile) pen.fillText(String(tile), x + cell / 2, y + cell * 0.54);
    else pen.fillRect(x + cell * 0.25, y + cell * 0.25, cell / 2, cell / 2);
  });
  pen.font = `${10.5 * zoom}px ${theme("font")}`;
  pen.fillStyle = theme("faint");
  const caption = `#${node.id}  ${costText(node, painter.algorithm)}`;
  pen.fillText(caption, corner.x + (board.width * cell) / 2, corner.y + board.height * cell + 10 * zoom);
}

function paintNode(painter: Painter, node: SearchNode) {
  const { pen, zoom, board, screen, theme } = painter;
  const current = node === painter.snapshot.current;
  const least = current || node.state === "path" ? 2.5 * LEAST_MARK : LEAST_MARK;
  const [width, height] = [
    Math.max(board.width * CELL * zoom, least),
    Math.max(board.height * CELL * zoom, least),
  ];
  const { x, y } = painter.spotOf(node);
  if (x < -width || x > screen.x + width || y < -height || y > screen.y + height) return;

  const readable = zoom >= LEAST_READABLE_ZOOM;
  const corner = { x: x - width / 2, y: y - height / 2 };
  pen.fillStyle = theme(readable ? `${node.state}-wash` : node.state);
  pen.beginPath();
  pen.roundRect(corner.x, corner.y, width, height, Math.min(width, height, 40) / 8);
  pen.fill();
  if (current) stroke(painter, "ink", 2.5);
  else if (readable) stroke(painter, node.state, 1.25, node.state === "cutoff" ? [3, 3] : []);
  if (readable) paintBoard(painter, node, corner);
}

export function paint(painter: Painter): void {
  const { pen, screen, snapshot } = painter;
  const nodes = [...snapshot.nodes.values()];
  const path = nodes.filter(({ state }) => state === "path");
  pen.clearRect(0, 0, screen.x, screen.y);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  paintEdges(painter, nodes, "edge", painter.zoom < 0.02 ? 0.5 : 1);
  paintEdges(painter, path, "path", 3);
  paintLinks(painter);
  // What matters most is painted last, so that a crowd does not hide it.
  const foremost = new Set([...path, ...(snapshot.current ? [snapshot.current] : [])]);
  for (const node of nodes) if (!foremost.has(node)) paintNode(painter, node);
  for (const node of foremost) paintNode(painter, node);
}
