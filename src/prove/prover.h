/* The optimal search, with the tables that it builds and keeps. Any number of threads may share one. */
#ifndef FEWEST_PROVE_PROVER_H
#define FEWEST_PROVE_PROVER_H

#include "tiles/puzzle.h"

typedef struct Prover Prover;

/* Cheap: it reads no file and builds nothing. Zero in an option means its default. NULL if out of memory. */
Prover *fw_prover_new(const fewest_solver_options *options);
void fw_prover_free(Prover *prover);

typedef struct {
    const Puzzle *puzzle; /* solvable */
    int64_t lower_bound;  /* in: 0, or one from an earlier try; out: the best proved */
    char *moves;          /* out: the alphabetically first shortest solution, or NULL; the caller frees it */
    uint64_t nodes;       /* out: added to */
    double seconds;       /* out: added to */
} Proof;

typedef struct {
    double seconds; /* for each puzzle, tables included. Even at 0 it searches for a millisecond or so */
    fewest_progress_fn progress; /* may be NULL; if it returns false, the time is up for all */
    void *user;
} ProofLimits;

/* Called in order, by one thread at a time, as each proof is made or runs out of time. */
typedef bool (*ProofDone)(void *context, size_t index);

/* Searches for the proofs of puzzles that all have one size and one goal_blank. `done` may be NULL.
 * FEWEST_CANCELLED: a callback said to stop. Proofs that `done` has not had keep what was found. */
fewest_status fw_prove(Prover *prover, Proof *proofs, size_t count, const ProofLimits *limits, ProofDone done,
                       void *context, fewest_error *error);

/* Gives every solution of `length` moves, the proved optimum, in alphabetical order. Takes no time limit.
 * FEWEST_CANCELLED: a callback said to stop. */
fewest_status fw_prove_all(Prover *prover, const Puzzle *puzzle, int64_t length, const ProofLimits *limits,
                           bool (*each)(void *context, const char *moves), void *context,
                           fewest_error *error);

#endif
