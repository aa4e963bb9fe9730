/* The calls that need the solver. */
#include "exports.h"

#include <stdlib.h>

/* One for the life of the Worker, so that its tables serve every later board. */
static fewest_solver *solver;

static fewest_status need_solver(fewest_error *error)
{
    fewest_solver_options options = {.size = sizeof options, .memory = MEMORY_CAP, .cache = ""};
    return solver ? FEWEST_OK : fewest_solver_new(&options, &solver, error);
}

fewest_status web_solve(int width, int height, const uint16_t *tiles, const uint16_t *goal, double time_limit)
{
    fewest_solve_options options = {
        .size = sizeof options, .time_limit = time_limit, .progress = show_progress};
    fewest_solution solution;
    fewest_error error = {0};
    fewest_status status = need_solver(&error);
    if (status == FEWEST_OK)
        status = fewest_solve(solver, &(fewest_board){width, height, tiles},
                              &(fewest_board){width, height, goal}, &options, &solution, &error);
    if (status == FEWEST_OK) {
        reply_text("moves", solution.moves);
        reply_number("lowerBound", (double)solution.lower_bound);
        reply_flag("optimal", solution.optimal);
        free(solution.moves);
    }
    return conclude(status, &error);
}

fewest_status web_shuffle_limit(int width, int height)
{
    reply_number("shuffleLimit", fewest_shuffle_limit(width, height));
    return FEWEST_OK;
}

fewest_status web_shuffle(int width, int height, const uint16_t *goal, int distance, uint32_t seed)
{
    uint16_t tiles[MAX_PAGE_CELLS];
    fewest_shuffler *shuffler = NULL;
    fewest_error error = {0};
    fewest_status status = need_solver(&error);
    fewest_shuffle_options options = {.size = sizeof options,
                                      .seed = seed,
                                      .exact = distance > 0,
                                      .distance = distance,
                                      .solver = solver,
                                      .progress = show_progress};
    if (status == FEWEST_OK)
        status = fewest_shuffler_new(width, height, &(fewest_board){width, height, goal}, &options, &shuffler,
                                     &error);
    if (status == FEWEST_OK)
        status = fewest_shuffle(shuffler, tiles, &error);
    if (status == FEWEST_OK)
        reply_board(&(fewest_board){width, height, tiles});
    fewest_shuffler_free(shuffler);
    return conclude(status, &error);
}
