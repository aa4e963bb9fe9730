/* What a fewest_solver holds. */
#ifndef FEWEST_SOLVE_SOLVER_H
#define FEWEST_SOLVE_SOLVER_H

#include "os/threads.h"
#include "prove/prover.h"
#include "solve/eight.h"

struct fewest_solver {
    Prover *prover;
    uint64_t memory; /* as given: 0 for the default */
    Mutex lock;      /* over what follows */
    struct {
        EightTable *table;
        size_t boards; /* that have asked for it */
    } eight[EIGHT_CELLS];
};

/* The table for `count` more 8-puzzles; NULL if searching for them is the better way. */
const EightTable *fw_eight_table_for(fewest_solver *solver, int goal_blank, size_t count);

#endif
