// The best known way on from the board in play, kept up as it changes.
import { useRef, useState } from "preact/hooks";
import { AT_ONCE, NO_TIME_LIMIT, type Solution } from "../engine/calls";
import { engines } from "../engine/engine";
import { useCall, type Call } from "../engine/useCall";
import { boardText } from "../puzzle/board";
import type { Puzzle } from "../puzzle/usePuzzle";

/** Up to this many cells the search runs until it has a proof. Above, it gets these seconds. */
const ALWAYS_PROVED_CELLS = 16;
const FIRST_TRY_SECONDS = 2;
export const LONGER_SECONDS = 60;

/** A solution, and the history that it was found after. */
interface Plan extends Solution {
  history: string;
}

/** What is left of a plan, if every move since has kept to it. */
function remainder(plan: Plan | undefined, history: string): Solution | undefined {
  if (!plan || !history.startsWith(plan.history) || !(plan.history + plan.moves).startsWith(history)) {
    return undefined;
  }
  const made = history.length - plan.history.length;
  return {
    moves: plan.moves.slice(made),
    lowerBound: Math.max(plan.lowerBound - made, 0),
    optimal: plan.optimal,
  };
}

function better(known: Solution | undefined, found: Solution): Solution {
  if (!known || found.optimal) return found;
  const { moves } = found.moves.length < known.moves.length ? found : known;
  return { moves, optimal: known.optimal, lowerBound: Math.max(known.lowerBound, found.lowerBound) };
}

interface Solving {
  solution: Solution | undefined;
  proof: Call;
  /** Set when a search has run out of time, and a longer one is on offer. */
  searchLonger: (() => void) | undefined;
}

/** While `playing`, a solution in hand is followed and no better one is sought. */
export function useSolution(puzzle: Puzzle, playing: boolean): Solving {
  const { board, goal } = puzzle;
  const history = `${boardText(puzzle.start)} ${boardText(goal)} ${puzzle.moves}`;
  const plan = useRef<Plan>();
  const [longerAt, setLongerAt] = useState<string>();
  let solution = remainder(plan.current, history);

  const large = board.tiles.length > ALWAYS_PROVED_CELLS;
  const seconds = !large ? NO_TIME_LIMIT : longerAt === history ? LONGER_SECONDS : FIRST_TRY_SECONDS;
  const open = puzzle.parity.solvable && !solution?.optimal && !(playing && solution);
  const proof = useCall(engines.solver, "solve", open ? { board, goal, seconds } : undefined);
  const impatient =
    open && !solution && (large || Boolean(proof.progress ?? proof.failure ?? proof.cancelled));
  const draft = useCall(engines.quick, "solve", impatient ? { board, goal, seconds: AT_ONCE } : undefined);

  for (const found of [draft.value, proof.value]) {
    if (!found) continue;
    solution = better(solution, found);
    plan.current = { ...solution, history };
  }
  const timedOut = proof.value && !solution?.optimal && longerAt !== history;
  return { solution, proof, searchLonger: timedOut ? () => setLongerAt(history) : undefined };
}
