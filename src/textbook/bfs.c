/* Breadth-first search: expand the nodes in the order in which they were made.
 *
 * Every board n moves from the start is then made before any that is n + 1 away, so the first path to
 * reach the goal is a shortest one. The price is memory: every board that was met is kept. */
#include "textbook/algorithms.h"
#include "textbook/queue.h"

void fw_bfs(Search *search, Node *root)
{
    Queue queue = {0};
    fw_queue_push(&queue, root);
    while (queue.count) {
        Node *node = fw_queue_pop(&queue);
        if (!fw_expand(search, node))
            return;
        for (int i = 0; i < MOVE_COUNT; i++) {
            Move move = search->order[i];
            if (!fw_try_move(search, node, move))
                continue;
            Node *known = fw_seen_find(&search->seen, search->trial);
            if (known) {
                fw_report_move(search, FEWEST_EVENT_DUPLICATE, node, move, known);
                continue;
            }
            Node *child = fw_generate(search, node, move);
            if (!child)
                return;
            /* No later path can be shorter, so the goal need not wait for its turn in the queue. */
            if (fw_is_goal(search, child)) {
                fw_found(search, child);
                return;
            }
            fw_queue_push(&queue, child);
        }
    }
}
