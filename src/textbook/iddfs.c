/* Iterative deepening: depth-first search to a depth of 0, then 1, then 2, and so on.
 *
 * Like breadth-first search it tries every short path before any longer one, but it keeps only the path
 * that it is on. The price is time: it cannot tell that it has met a board before. */
#include "textbook/algorithms.h"

/* Searches below `node`, until the search ends or all paths of up to `bound` moves have been tried. */
static void descend(Search *search, Node *node, int bound)
{
    if (fw_is_goal(search, node)) {
        fw_found(search, node);
        return;
    }
    if (node->g == bound) {
        fw_report(search, FEWEST_EVENT_CUTOFF, node);
        return;
    }
    fw_expand(search, node);
    for (int i = 0; i < MOVE_COUNT && !search->ended; i++) {
        Move move = search->order[i];
        if (fw_undoes(node, move)) {
            fw_report_move(search, FEWEST_EVENT_DUPLICATE, node, move, node->parent);
        } else if (fw_try_move(search, node, move)) {
            Node *child = fw_generate_on_path(search, node, move);
            if (child)
                descend(search, child, bound);
        }
    }
}

void fw_iddfs(Search *search, Node *root)
{
    for (int bound = 0; !search->ended; bound++) {
        fw_report_iteration(search, root, bound);
        descend(search, root, bound);
    }
}
