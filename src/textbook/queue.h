/* The frontier of a breadth-first search: first in, first out. */
#ifndef FEWEST_TEXTBOOK_QUEUE_H
#define FEWEST_TEXTBOOK_QUEUE_H

#include "textbook/node.h"

typedef struct {
    Node *first, *last;
    size_t count;
} Queue;

static inline void fw_queue_push(Queue *queue, Node *node)
{
    if (queue->count++)
        queue->last->next = node;
    else
        queue->first = node;
    queue->last = node;
}

/* The queue must not be empty. */
static inline Node *fw_queue_pop(Queue *queue)
{
    Node *node = queue->first;
    queue->first = node->next;
    queue->count--;
    return node;
}

#endif
