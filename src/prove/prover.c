#include "prove/prover.h"

#include "base/error.h"
#include "os/clock.h"
#include "prove/conflicts.h"

#include <stdlib.h>

enum { FREE_NODES = 6 * WATCH_INTERVAL };

struct Prover {
    fewest_solver_options options;
};

Prover *fw_prover_new(const fewest_solver_options *options)
{
    Prover *prover = calloc(1, sizeof *prover);
    if (prover && options)
        prover->options = *options;
    return prover;
}

void fw_prover_free(Prover *prover)
{
    free(prover);
}

typedef struct {
    Watch watch;
    const ProofLimits *limits;
    double deadline;
    bool cancelled;
} Timer;

static bool in_time(Watch *watch)
{
    Timer *timer = (Timer *)watch;
    const ProofLimits *limits = timer->limits;
    timer->cancelled =
        limits->progress && !limits->progress(limits->user, &(fewest_progress){"searching", -1});
    return !timer->cancelled && (watch->nodes < FREE_NODES || fw_seconds() < timer->deadline);
}

static Outcome prove_one(ConflictSearch *search, Proof *proof, Watch *watch)
{
    int64_t bound = fw_conflicts_start(search, proof->puzzle);
    if (bound < proof->lower_bound)
        bound += (proof->lower_bound - bound + 1) / 2 * 2;
    Outcome outcome;
    while ((outcome = fw_conflicts_search(search, bound, watch)) == SEARCH_EXHAUSTED)
        bound += 2;
    proof->lower_bound = bound;
    if (outcome != SEARCH_FOUND)
        return outcome;
    if (!(proof->moves = malloc((size_t)bound + 1)))
        return SEARCH_NO_MEMORY;
    fw_conflicts_moves(search, proof->moves);
    return SEARCH_FOUND;
}

fewest_status fw_prove(Prover *prover, Proof *proofs, size_t count, const ProofLimits *limits, ProofDone done,
                       void *context, fewest_error *error)
{
    (void)prover;
    for (size_t i = 0; i < count; i++)
        proofs[i].moves = NULL;
    if (!count)
        return FEWEST_OK;
    ConflictSearch *search = fw_conflicts_new(proofs->puzzle->width, proofs->puzzle->height);
    fewest_status status = search ? FEWEST_OK : FW_NO_MEMORY(error);
    for (size_t i = 0; i < count && !status; i++) {
        double start = fw_seconds();
        Timer timer = {{in_time, 0, WATCH_INTERVAL}, limits, start + limits->seconds, false};
        Outcome outcome = prove_one(search, &proofs[i], &timer.watch);
        proofs[i].nodes += timer.watch.nodes;
        proofs[i].seconds += fw_seconds() - start;
        if (outcome == SEARCH_NO_MEMORY)
            status = FW_NO_MEMORY(error);
        else if (timer.cancelled || (done && !done(context, i)))
            status = FW_CANCELLED(error);
    }
    fw_conflicts_free(search);
    return status;
}

fewest_status fw_prove_all(Prover *prover, const Puzzle *puzzle, int64_t length, const ProofLimits *limits,
                           bool (*each)(void *context, const char *moves), void *context, fewest_error *error)
{
    (void)prover;
    ConflictSearch *search = fw_conflicts_new(puzzle->width, puzzle->height);
    char *moves = malloc((size_t)length + 1);
    Timer timer = {{in_time, 0, WATCH_INTERVAL}, limits, FEWEST_NO_TIME_LIMIT, false};
    Outcome outcome = SEARCH_NO_MEMORY;
    if (search && moves) {
        fw_conflicts_start(search, puzzle);
        while ((outcome = fw_conflicts_search(search, length, &timer.watch)) == SEARCH_FOUND) {
            fw_conflicts_moves(search, moves);
            if (!each(context, moves))
                break;
        }
    }
    free(moves);
    fw_conflicts_free(search);
    if (outcome == SEARCH_NO_MEMORY)
        return FW_NO_MEMORY(error);
    return outcome == SEARCH_EXHAUSTED ? FEWEST_OK : FW_CANCELLED(error);
}
