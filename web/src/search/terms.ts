// The library's terms for a search. Each list is in the order of its enum in fewest.h.

export const ALGORITHMS = ["bfs", "bidirectional", "iddfs", "greedy", "astar", "idastar"] as const;
export const HEURISTICS = ["none", "misplaced", "manhattan", "linear-conflict", "pattern"] as const;
export const OUTCOMES = ["solved", "unsolvable", "time", "memory", "depth"] as const;
export const EVENT_KINDS = [
  "start",
  "expand",
  "generate",
  "duplicate",
  "improve",
  "iteration",
  "cutoff",
  "meet",
  "goal",
] as const;

export type Algorithm = (typeof ALGORITHMS)[number];
export type Heuristic = (typeof HEURISTICS)[number];
export type Outcome = (typeof OUTCOMES)[number];

export interface Method {
  algorithm: Algorithm;
  heuristic: Heuristic;
}

/** A fewest_event. Only one that makes a node has `tiles`. */
export interface SearchEvent {
  kind: (typeof EVENT_KINDS)[number];
  id: number;
  parent: number;
  move: string;
  backward: boolean;
  g: number;
  h: number;
  f: number;
  tiles?: number[];
}

/** A fewest_search_result. */
export interface Counts {
  outcome: Outcome;
  optimal: boolean;
  length: number;
  expanded: number;
  generated: number;
  peakStored: number;
  branching: number;
  seconds: number;
}

export const usesWeight = (algorithm: Algorithm) => algorithm === "astar" || algorithm === "idastar";
export const usesHeuristic = (algorithm: Algorithm) => algorithm === "greedy" || usesWeight(algorithm);
export const deepens = (algorithm: Algorithm) => algorithm === "iddfs" || algorithm === "idastar";
