/* The 8-puzzle, solved once and for all: the distance of every arrangement from a goal, found by one
 * breadth-first search.
 *
 * A board is packed at four bits a cell, so each row is twelve bits, and a look-up tells which three
 * tiles it holds and in which of their six orders. A board's place in the table is then
 *
 *     (how the tiles split into rows: 1,680 ways) * 216 + (the three orders: 6 * 6 * 6 ways) */
#ifndef FEWEST_SOLVE_EIGHT_H
#define FEWEST_SOLVE_EIGHT_H

#include "tiles/puzzle.h"

enum { EIGHT_SIDE = 3, EIGHT_CELLS = 9, EIGHT_LONGEST = 31 };

typedef struct EightTable EightTable;

/* The table for every goal that has its blank in this cell. Free it with free(). NULL if out of memory. */
EightTable *fw_eight_build(int goal_blank);

/* Writes the alphabetically first shortest solution of a solvable puzzle, and returns its length. */
uint64_t fw_eight_solve(const EightTable *table, const Puzzle *puzzle, char moves[EIGHT_LONGEST + 1]);

/* The distances, or -1, of packed boards from a valid goal. Stops at one that is no board, and returns
 * how many it did. */
size_t fw_eight_lengths(const EightTable *table, const uint16_t *goal, const uint64_t *boards, size_t count,
                        int8_t *lengths);

#endif
