/* Greedy best-first search: expand the node that seems nearest the goal, which has the lowest h.
 *
 * It takes no account of the moves already made. So it is often quick, and its path is often long. */
#include "textbook/algorithms.h"

void fw_greedy(Search *search, Node *root)
{
    fw_open(search, root);
    while (!search->ended) {
        Node *node = fw_heap_pop(&search->heap);
        if (fw_is_goal(search, node)) {
            fw_found(search, node);
            return;
        }
        fw_expand(search, node);
        for (int i = 0; i < MOVE_COUNT && !search->ended; i++) {
            Move move = search->order[i];
            if (!fw_try_move(search, node, move))
                continue;
            Node *known = fw_seen_find(&search->seen, search->trial);
            if (known) {
                fw_report_move(search, FEWEST_EVENT_DUPLICATE, node, move, known);
                continue;
            }
            Node *child = fw_generate(search, node, move);
            if (child)
                fw_open(search, child);
        }
    }
}
