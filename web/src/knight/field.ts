// The knight's board, as the address gives it. Squares are numbered from 0, row by row.
import type { Settings } from "../settings";

export const MAX_SIDE = 40;

/** As `--piece` names them. */
export const PIECES = ["knight", "horse", "1,3", "2,3", "1,4"] as const;

export interface Place {
  row: number;
  col: number;
}

export interface Field {
  rows: number;
  cols: number;
  piece: string;
  start: number;
  target: number;
  blocked: number[];
}

/** Counted from 1,1 at the top left. */
export function placeOf(square: number, cols: number): Place {
  return { row: Math.floor(square / cols) + 1, col: (square % cols) + 1 };
}

/** The address keeps places, which mean the same at any size. Those off the board wait for it to grow. */
export function fieldOf({ rows, cols, piece, from, to, blocked }: Settings): Field {
  const nearest = ({ row, col }: Place) => (Math.min(row, rows) - 1) * cols + Math.min(col, cols) - 1;
  const start = nearest(from);
  const onBoard = blocked.filter(({ row, col }) => row <= rows && col <= cols).map(nearest);
  return {
    rows,
    cols,
    piece,
    start,
    target: nearest(to),
    blocked: onBoard.filter((square) => square !== start),
  };
}
