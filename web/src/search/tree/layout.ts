// Where each node of a search tree stands, in pixels at full size.
import { hierarchy, tree } from "d3-hierarchy";
import type { SearchNode } from "../snapshot";

export const CELL = 17;
export const CAPTION_HEIGHT = 16;
const GAP = { across: 16, down: 17 };

export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  /** Of each node's centre, by its id. */
  places: Map<number, Point>;
  /** The whole tree's. It starts at 0, 0. */
  size: Point;
}

export function layOut(nodes: Map<number, SearchNode>, board: { width: number; height: number }): Layout {
  const children = new Map<SearchNode | undefined, SearchNode[]>();
  for (const node of nodes.values()) {
    if (!children.get(node.parent)?.push(node)) children.set(node.parent, [node]);
  }
  const pitch = {
    x: Math.max(board.width, 3.4) * CELL + GAP.across,
    y: board.height * CELL + CAPTION_HEIGHT + GAP.down,
  };
  // A bidirectional search has two roots, so all hang from one that is not drawn.
  const top = hierarchy<SearchNode | undefined>(undefined, (node) => children.get(node));
  const laid = tree<SearchNode | undefined>()
    .nodeSize([pitch.x, pitch.y])
    .separation((a, b) => (a.data?.backward === b.data?.backward ? 1 : 2))(top)
    .descendants();

  const left = Math.min(...laid.map(({ x }) => x));
  const layout: Layout = { places: new Map(), size: { x: pitch.x, y: pitch.y } };
  for (const { data, x, y } of laid) {
    if (!data) continue;
    layout.places.set(data.id, { x: x - left + pitch.x / 2, y: y - pitch.y / 2 - CAPTION_HEIGHT / 2 });
    layout.size = { x: Math.max(layout.size.x, x - left + pitch.x), y: Math.max(layout.size.y, y) };
  }
  return layout;
}
