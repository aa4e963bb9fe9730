/* Bidirectional search: breadth-first from the start and from the goal, until the two trees touch.
 *
 * Each tree needs only about half the depth, and so holds about the square root of the nodes.
 *
 * The sides take turns by whole layers, and that makes the first meeting a shortest path. If they hold
 * every board within a and b moves of their roots, and share none, then no solution has a + b moves or
 * fewer; and a meeting during the next layer gives one of a + b + 1. Turns of one node lack this proof. */
#include "textbook/algorithms.h"
#include "textbook/queue.h"

/* Expands the nodes that are in the queue now, but not their children. False if the search has ended. */
static bool expand_layer(Search *search, Queue *queue)
{
    for (size_t left = queue->count; left > 0; left--) {
        Node *node = fw_queue_pop(queue);
        if (!fw_expand(search, node))
            return false;
        for (int i = 0; i < MOVE_COUNT; i++) {
            Move move = search->order[i];
            if (!fw_try_move(search, node, move))
                continue;
            Node *known = fw_seen_find(&search->seen, search->trial);
            if (!known) {
                Node *child = fw_generate(search, node, move);
                if (!child)
                    return false;
                fw_queue_push(queue, child);
            } else if (known->backward == node->backward) {
                fw_report_move(search, FEWEST_EVENT_DUPLICATE, node, move, known);
            } else {
                fw_met(search, node, move, known);
                return false;
            }
        }
    }
    return true;
}

void fw_bidirectional(Search *search, Node *root)
{
    Node *goal = fw_start(search, true);
    if (!goal)
        return;
    Queue forward = {0}, backward = {0};
    fw_queue_push(&forward, root);
    fw_queue_push(&backward, goal);
    /* The smaller layer is the cheaper to expand. */
    while (expand_layer(search, forward.count <= backward.count ? &forward : &backward))
        continue;
}
