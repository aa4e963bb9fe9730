/* Answering one puzzle within a time limit: a proof if there is time, else a good solution. */
#ifndef FEWEST_SOLVE_ANSWER_H
#define FEWEST_SOLVE_ANSWER_H

#include "solve/solver.h"

/* One call of the library. */
typedef struct {
    fewest_solver *solver;
    fewest_solve_options options;
    double limit; /* seconds for each board, or FEWEST_NO_TIME_LIMIT */
    double began; /* when work on the present board did */
    bool stopped; /* the caller's progress function has said that the time is up */
    fewest_error *error;
} Request;

/* FEWEST_BAD_INPUT: the options are wrong. */
fewest_status fw_request_init(Request *request, fewest_solver *solver, const fewest_solve_options *options,
                              int cells, fewest_error *error);

/* Limits for the prover that pass its progress on to the caller, and note a wish to stop. */
ProofLimits fw_request_limits(Request *request, double seconds);

/* Each fills `solution`, whose moves the caller frees. The first does all of the work on a solvable
 * puzzle; the second takes over where a search has ended, with a proof or without. */
fewest_status fw_answer(Request *request, const Puzzle *puzzle, fewest_solution *solution);
fewest_status fw_answer_after(Request *request, Proof *proof, fewest_solution *solution);

#endif
