#include "tiles/puzzle.h"

#include "base/error.h"
#include "tiles/board.h"

#include <stdlib.h>
#include <string.h>

fewest_status fw_puzzle_init(Puzzle *puzzle, const fewest_board *board, const fewest_board *goal,
                             fewest_error *error)
{
    *puzzle = (Puzzle){0};
    fewest_status status = fw_validate_board(board, error);
    if (!status && goal)
        status = fw_validate_goal(board, goal, error);
    if (status)
        return status;

    int cells = board->width * board->height;
    uint16_t *home = calloc(2 * (size_t)cells, sizeof *home);
    if (!home)
        return FW_NO_MEMORY(error);
    uint16_t *cell_of = home + cells;
    for (int cell = 0; cell < cells; cell++)
        cell_of[goal ? goal->tiles[cell] : cell + 1 < cells ? cell + 1 : 0] = (uint16_t)cell;
    for (int cell = 0; cell < cells; cell++)
        home[cell] = cell_of[board->tiles[cell]];
    *puzzle = (Puzzle){board->width, board->height, cells, fw_blank_of(board), cell_of[0], home};
    return FEWEST_OK;
}

void fw_puzzle_free(Puzzle *puzzle)
{
    free(puzzle->home);
    puzzle->home = NULL;
}

fewest_parity fw_puzzle_parity(const Puzzle *puzzle)
{
    /* A cycle of n cells takes n - 1 swaps. */
    uint64_t seen[FEWEST_MAX_SIDE * FEWEST_MAX_SIDE / 64 + 1];
    memset(seen, 0, (size_t)(puzzle->cells / 64 + 1) * sizeof *seen);
    int swaps = 0;
    for (int first = 0; first < puzzle->cells; first++) {
        if (seen[first / 64] >> first % 64 & 1)
            continue;
        for (int cell = puzzle->home[first]; cell != first; cell = puzzle->home[cell], swaps++)
            seen[cell / 64] |= (uint64_t)1 << cell % 64;
    }
    int steps = fw_cell_distance(puzzle->width, puzzle->blank, puzzle->goal_blank);
    return (fewest_parity){swaps, steps, (swaps + steps) % 2 == 0};
}

fewest_status fewest_check(const fewest_board *board, const fewest_board *goal, fewest_parity *parity,
                           fewest_error *error)
{
    Puzzle puzzle;
    fewest_status status = fw_puzzle_init(&puzzle, board, goal, error);
    if (status)
        return status;
    *parity = fw_puzzle_parity(&puzzle);
    fw_puzzle_free(&puzzle);
    return FEWEST_OK;
}
