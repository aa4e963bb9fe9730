/* IDA*: iterative deepening with a bound on f = g + h instead of on the depth.
 *
 * The first bound is the start's f, and each later one the lowest f that was cut off. As h never
 * overestimates, no bound passes the fewest moves, so the first solution is a shortest one. It is guided
 * like A*, yet keeps only the path that it is on. A weight works as in astar.c. */
#include "textbook/algorithms.h"

#include <math.h>

/* Searches below `node`, within the bound. Returns the lowest f that it cut off. */
static double descend(Search *search, Node *node, double bound)
{
    double f = fw_f(search, node), lowest = INFINITY;
    if (f > bound) {
        fw_report(search, FEWEST_EVENT_CUTOFF, node);
        return f;
    }
    if (fw_is_goal(search, node))
        fw_found(search, node);
    else
        fw_expand(search, node);
    for (int i = 0; i < MOVE_COUNT && !search->ended; i++) {
        Move move = search->order[i];
        if (fw_undoes(node, move)) {
            fw_report_move(search, FEWEST_EVENT_DUPLICATE, node, move, node->parent);
        } else if (fw_try_move(search, node, move)) {
            Node *child = fw_generate_on_path(search, node, move);
            double cut = child ? descend(search, child, bound) : INFINITY;
            lowest = cut < lowest ? cut : lowest;
        }
    }
    return lowest;
}

void fw_idastar(Search *search, Node *root)
{
    double bound = fw_f(search, root);
    while (!search->ended) {
        fw_report_iteration(search, root, bound);
        bound = descend(search, root, bound);
    }
}
