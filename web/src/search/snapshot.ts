// Replays the library's events, to give the state of a search after any step.
import { deepens, usesHeuristic, type Algorithm, type SearchEvent } from "./terms";

export interface SearchNode {
  id: number;
  parent: SearchNode | undefined;
  backward: boolean;
  g: number;
  h: number;
  f: number;
  tiles: number[];
  state: "queued" | "expanded" | "cutoff" | "path";
}

/** An event, with the node that it names. */
export interface Happening {
  event: SearchEvent;
  node: SearchNode;
}

export interface Snapshot {
  nodes: Map<number, SearchNode>;
  /** The node that this step is about. */
  current: SearchNode | undefined;
  /** All that happened in this step. */
  happenings: Happening[];
  /** The next to be taken comes first. For a deepening search, the path that it is on, from its end. */
  queue: SearchNode[];
  /** Of this round, the latest first. */
  duplicates: Happening[];
  /** Over all rounds. */
  totals: { expanded: number; generated: number };
  /** Of a deepening search. */
  bound: number | undefined;
}

/** A step is one expansion. A deepening search makes one child at a time, so there it is one new node. */
function opensStep({ kind }: SearchEvent, algorithm: Algorithm): boolean {
  return ["iteration", "meet", "goal", deepens(algorithm) ? "generate" : "expand"].includes(kind);
}

/** For each step, the count of the events up to its end. Step 0 has only the roots. */
export function stepEnds(events: SearchEvent[], algorithm: Algorithm): number[] {
  return [...events.flatMap((event, index) => (opensStep(event, algorithm) ? [index] : [])), events.length];
}

/** From a node up to its root. */
function lineage(end: SearchNode | undefined): SearchNode[] {
  const nodes = [];
  for (let node = end; node; node = node.parent) nodes.push(node);
  return nodes;
}

/** In the order that fewest.h gives for each algorithm's frontier. */
function queueOf({ nodes }: Snapshot, algorithm: Algorithm): SearchNode[] {
  const queue = [...nodes.values()].filter(({ state }) => state === "queued");
  return usesHeuristic(algorithm) ? queue.sort((a, b) => a.f - b.f || a.h - b.h || a.id - b.id) : queue;
}

function apply(snapshot: Snapshot, event: SearchEvent): SearchNode | undefined {
  const { nodes, totals } = snapshot;
  const { kind, id, backward, g, h, f, tiles } = event;
  const parent = event.move ? nodes.get(event.parent) : undefined;
  if (tiles) nodes.set(id, { id, parent, backward, g, h, f, tiles, state: "queued" });
  const node = nodes.get(id);
  if (!node) return undefined;

  if (kind === "generate") totals.generated++;
  if (kind === "expand") totals.expanded++;
  if (kind === "expand" || kind === "cutoff") node.state = kind === "expand" ? "expanded" : kind;
  if (kind === "duplicate") snapshot.duplicates.push({ event, node });
  if (kind === "improve") Object.assign(node, { parent, g, f, state: "queued" });
  if (kind === "meet" || kind === "goal") {
    for (const onPath of [node, parent].flatMap(lineage)) onPath.state = "path";
  }
  if (kind === "iteration") {
    node.state = "queued";
    Object.assign(snapshot, { nodes: new Map([[id, node]]), duplicates: [], bound: f });
  }
  return node;
}

export function snapshotAt(events: SearchEvent[], end: number, algorithm: Algorithm): Snapshot {
  const snapshot: Snapshot = {
    nodes: new Map(),
    current: undefined,
    happenings: [],
    queue: [],
    duplicates: [],
    totals: { expanded: 0, generated: 0 },
    bound: undefined,
  };
  for (const event of events.slice(0, end)) {
    const node = apply(snapshot, event);
    if (opensStep(event, algorithm)) snapshot.happenings = [];
    if (node) snapshot.happenings.push({ event, node });
  }
  snapshot.current = snapshot.happenings[0]?.node;
  if (deepens(algorithm)) {
    snapshot.queue = lineage(snapshot.current);
    for (const node of snapshot.queue) if (node.state === "expanded") node.state = "queued";
  } else {
    snapshot.queue = queueOf(snapshot, algorithm);
  }
  snapshot.duplicates.reverse();
  return snapshot;
}

/** A node's g, h and f, as far as its algorithm has them. */
export function costText({ g, h, f }: SearchNode, algorithm: Algorithm): string {
  if (!usesHeuristic(algorithm)) return `g=${g}`;
  if (algorithm === "greedy") return `h=${h}`;
  return f === g + h ? `${g}+${h}=${f}` : `f=${Number(f.toFixed(2))}`;
}
