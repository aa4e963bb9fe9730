/* The solver, as the options ask for it. */
#ifndef FEWEST_CLI_SOLVER_H
#define FEWEST_CLI_SOLVER_H

#include "common/args.h"

/* clang-format off */
#define TIME_LIMIT_OPTION {"time-limit", "SECONDS|none", "for each proof (default: none; 10 above 16 cells)"}
/* clang-format on */

/* With --threads and --memory. */
fewest_solver *open_solver(const Args *args);

/* With --time-limit, which the command must have, and the progress bar. */
fewest_solve_options solve_options(const Args *args, void *user);

#endif
