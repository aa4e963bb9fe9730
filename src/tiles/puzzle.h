/* A board and its goal as one thing. Each tile is renamed after the cell where the goal has it, so
 * all goals with the blank in one cell become the same goal: 0, 1, 2, ...
 *
 *     board  2 x 3     goal  1 2 3     home  1 4 2     blank = 1
 *            1 8 4           8 x 4           0 3 5     goal_blank = 4
 *            7 6 5           7 6 5           6 7 8 */
#ifndef FEWEST_TILES_PUZZLE_H
#define FEWEST_TILES_PUZZLE_H

#include "fewest.h"

typedef struct {
    int width, height, cells;
    int blank, goal_blank; /* home[blank] is goal_blank */
    uint16_t *home;
} Puzzle;

/* Checks both boards, and allocates `home`. `goal` may be NULL, for the ordered one.
 * FEWEST_BAD_INPUT: either is no board, or their sizes differ. */
fewest_status fw_puzzle_init(Puzzle *puzzle, const fewest_board *board, const fewest_board *goal,
                             fewest_error *error);
void fw_puzzle_free(Puzzle *puzzle);

fewest_parity fw_puzzle_parity(const Puzzle *puzzle);

#endif
