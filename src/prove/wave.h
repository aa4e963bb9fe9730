/* The search on tables: depth-first to a bound, but a few dozen nodes at a time.
 *
 * One node at a time, a search waits for each look-up in a large table, and mispredicts whether it will
 * prune. So the nodes lie on a stack, with the alphabetically first path on top, and a step takes a wave of
 * them off and puts their children back in order: in vector code with no branches, whose loads overlap.
 * The first nodes are always the deepest, so the first to reach the goal is the alphabetically first
 * solution. */
#ifndef FEWEST_PROVE_WAVE_H
#define FEWEST_PROVE_WAVE_H

#include "prove/node.h"
#include "prove/watch.h"

/* Searches on from the nodes on the stack, until the one on top has only `budget` moves left. */
Outcome fw_descend(const Guide *guide, NodeStack *stack, int budget, Watch *watch);

/* Seeks the alphabetically first solution of exactly the node's budget; none may be shorter. Writes its
 * moves, from the start of the node's path, and a zero byte. It empties the stack first. */
Outcome fw_first_solution(const Guide *guide, NodeStack *stack, const Node *start, Watch *watch, char *moves);

#endif
