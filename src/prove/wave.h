/* The search on tables: depth-first to a bound, but a few dozen moves at a time.
 *
 * One node at a time, a search waits for each look-up in a large table, and mispredicts whether it will
 * prune. So the moves still to be tried lie on a stack, each with its node, and the alphabetically first on
 * top. A step takes a wave of them off, and puts back, in order, each one's next sibling and first child: in
 * vector code with no branches, whose loads overlap. */
#ifndef FEWEST_PROVE_WAVE_H
#define FEWEST_PROVE_WAVE_H

#include "prove/node.h"
#include "prove/watch.h"

/* An array for each word of a node, so that a vector holds one word of many nodes. It starts as all zero. */
typedef struct {
    uint32_t *words;
    size_t fields, count;
    size_t capacity; /* of each array */
} Stack;

void fw_stack_free(Stack *stack);

/* Seeks the alphabetically first solution of exactly the node's budget; none may be shorter. Writes its moves
 * and a zero byte. The stack is only room to work in. */
Outcome fw_first_solution(const Guide *guide, Stack *stack, const Node *start, Watch *watch, char *moves);

#endif
