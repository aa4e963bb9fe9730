/* Iterative deepening on one puzzle, with tables or without. */
#ifndef FEWEST_PROVE_DEEPEN_H
#define FEWEST_PROVE_DEEPEN_H

#include "prove/conflicts.h"
#include "prove/prover.h"
#include "prove/wave.h"

/* A thread's means of searching puzzles of one size and goal_blank. It starts with only `guide` and `threads`
 * set. */
typedef struct Searcher Searcher;
struct Searcher {
    Watch watch;
    const Guide *guide; /* NULL for no tables */
    int threads;        /* that share a long iteration on tables */
    /* May be NULL. Asked before an iteration on tables, with about how many nodes that will take. */
    bool (*may_begin)(Searcher *searcher, uint64_t nodes);
    uint64_t iteration_end; /* about what the watch will have counted when this iteration ends */
    ConflictSearch *conflicts;
    Stack stack;
};

void fw_searcher_free(Searcher *searcher);

/* Raises the proof's lower bound as it goes, and sets its moves after SEARCH_FOUND. It never gives
 * SEARCH_EXHAUSTED. */
Outcome fw_deepen(Searcher *searcher, Proof *proof);

/* Gives every solution of `length` moves, the optimum, in alphabetical order, and ends with
 * SEARCH_EXHAUSTED. */
Outcome fw_list_solutions(Searcher *searcher, const Puzzle *puzzle, int64_t length,
                          bool (*each)(void *context, const char *moves), void *context);

#endif
