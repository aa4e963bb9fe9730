/* The frontier of a best-first search: a binary heap. The lowest f comes out first; among equals the
 * lowest h, which seems nearest the goal; and then the oldest node. */
#ifndef FEWEST_TEXTBOOK_HEAP_H
#define FEWEST_TEXTBOOK_HEAP_H

#include "textbook/node.h"

typedef struct {
    double f;
    Node *node;
} HeapEntry;

typedef struct {
    HeapEntry *entries; /* none comes before the one at (index - 1) / 2 */
    size_t capacity, count;
} Heap;

/* False if there is no room. */
bool fw_heap_push(Heap *heap, Node *node, double f, Budget *budget);

/* The heap must not be empty. */
Node *fw_heap_pop(Heap *heap);

#endif
