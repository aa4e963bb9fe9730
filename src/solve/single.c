/* fewest_solve and fewest_solve_all: one board, and one or all of its shortest solutions. */
#include "base/error.h"
#include "base/options.h"
#include "solve/answer.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    fewest_solve_options callers;
    fewest_solution *solution;
} Single;

static bool show_progress(void *user, const fewest_progress *progress)
{
    const Single *single = user;
    return single->callers.progress(single->callers.user, progress);
}

static bool keep_solution(void *user, size_t index, const fewest_solution *solution)
{
    (void)index;
    Single *single = user;
    *single->solution = *solution;
    single->solution->moves = strdup(solution->moves);
    return true;
}

fewest_status fewest_solve(fewest_solver *solver, const fewest_board *board, const fewest_board *goal,
                           const fewest_solve_options *options, fewest_solution *solution,
                           fewest_error *error)
{
    *solution = (fewest_solution){0};
    Single single = {.solution = solution};
    fewest_status status = fw_copy_options(&single.callers, sizeof single.callers, options, error);
    if (status)
        return status;
    fewest_solve_options ours = single.callers;
    ours.size = sizeof ours;
    ours.progress = ours.progress ? show_progress : NULL;
    ours.user = &single;
    status = fewest_solve_batch(solver, board, 1, goal, &ours, keep_solution, error);
    return status || solution->moves ? status : FW_NO_MEMORY(error);
}

typedef struct {
    fewest_solution_fn each;
    void *user;
    fewest_solution solution; /* the first, whose moves are written over by each in turn */
    size_t given;
} Listing;

static bool list_solution(void *context, const char *moves)
{
    Listing *listing = context;
    memcpy(listing->solution.moves, moves, (size_t)listing->solution.length);
    return listing->each(listing->user, listing->given++, &listing->solution);
}

static fewest_status list_solutions(Request *request, const Puzzle *puzzle, Listing *listing)
{
    listing->user = request->options.user;
    if (!listing->solution.optimal)
        return listing->each(listing->user, 0, &listing->solution) ? FEWEST_OK : FW_CANCELLED(request->error);
    request->limit = FEWEST_NO_TIME_LIMIT;
    ProofLimits limits = fw_request_limits(request, request->limit);
    return fw_prove_all(request->solver->prover, puzzle, listing->solution.length, &limits, list_solution,
                        listing, request->error);
}

fewest_status fewest_solve_all(fewest_solver *solver, const fewest_board *board, const fewest_board *goal,
                               const fewest_solve_options *options, fewest_solution_fn each,
                               fewest_error *error)
{
    Listing listing = {.each = each};
    Puzzle puzzle;
    Request request;
    fewest_status status = fw_puzzle_init(&puzzle, board, goal, error);
    if (!status)
        status = fw_request_init(&request, solver, options, puzzle.cells, error);
    if (!status)
        status = fewest_solve(solver, board, goal, options, &listing.solution, error);
    if (!status)
        status = list_solutions(&request, &puzzle, &listing);
    free(listing.solution.moves);
    fw_puzzle_free(&puzzle);
    return status;
}
