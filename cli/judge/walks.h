/* Boards made by walking the blank away from the goal. A 15-puzzle is kept only if a plain IDA* with
 * the Manhattan distance solves it quickly, whichever way that orders its moves. */
#ifndef FEWEST_CLI_JUDGE_WALKS_H
#define FEWEST_CLI_JUDGE_WALKS_H

#include "judge/suite.h"

/* Gives `one`, which has its goal, a start that needs exactly `distance` moves. */
Case walk_to_distance(Suite *suite, Case one, int distance);

/* Gives it a start that seems nearer than it is if the blank may go from one end of a row to the other
 * end of the next. `step` is the move, 1 or -1 cells, by which such a solver would do that. */
Case walk_round_a_row(Suite *suite, Case one, int step);

/* Whether the problem's limits allow the case. */
bool walk_is_allowed(const Suite *suite, const Case *one);

#endif
