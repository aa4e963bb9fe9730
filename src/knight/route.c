/* One shortest route. */
#include "base/error.h"
#include "knight/knight.h"

#include <stdlib.h>

/* The formula knows the distance to the target from anywhere, so the route needs no memory: each step
 * is any leap that gets closer. */
static bool walk_by_formula(const fewest_knight *knight, fewest_square target, int64_t moves,
                            fewest_square_fn visit, void *user)
{
    const Piece *piece = &knight->piece;
    Formula to_target;
    fw_formula_init(&to_target, &knight->board, target, piece);
    fewest_square at = knight->board.start;
    for (int leap = 0; visit(user, at);) {
        if (!moves--)
            return true;
        for (;; leap = (leap + 1) % MAX_LEAPS) { /* the last leap first, since it mostly serves again */
            fewest_square next = fw_leap(at, piece->leaps[leap]);
            if (fw_on_board(&knight->board, next) && fw_formula_distance(&to_target, next) == moves) {
                at = next;
                break;
            }
        }
    }
    return false;
}

/* A search knows only distances from the start, so the route is found backwards, and kept. */
static fewest_status walk_by_search(const fewest_knight *knight, fewest_square target, int64_t moves,
                                    fewest_square_fn visit, void *user, fewest_error *error)
{
    const fewest_square *leaps = knight->piece.leaps;
    uint8_t *steps_back = malloc((size_t)moves + 1);
    if (!steps_back)
        return FW_NO_MEMORY(error);
    fewest_square at = target;
    for (int64_t move = moves - 1; move >= 0; move--) {
        uint8_t leap = 0;
        while (fw_known_distance(knight, fw_leap(at, leaps[leap])) != move ||
               !fw_way_is_clear(knight, fw_leap(at, leaps[leap]), at))
            leap++;
        steps_back[move] = leap;
        at = fw_leap(at, leaps[leap]);
    }
    bool going = visit(user, at);
    for (int64_t move = 0; going && move < moves; move++) {
        at.row -= leaps[steps_back[move]].row;
        at.col -= leaps[steps_back[move]].col;
        going = visit(user, at);
    }
    free(steps_back);
    return going ? FEWEST_OK : FW_CANCELLED(error);
}

fewest_status fewest_knight_route(fewest_knight *knight, fewest_square target, fewest_square_fn visit,
                                  void *user, fewest_error *error)
{
    int64_t moves;
    fewest_status status = fewest_knight_distance(knight, target, &moves, error);
    if (status || moves < 0)
        return status;
    if (!knight->by_formula)
        return walk_by_search(knight, target, moves, visit, user, error);
    return walk_by_formula(knight, target, moves, visit, user) ? FEWEST_OK : FW_CANCELLED(error);
}
