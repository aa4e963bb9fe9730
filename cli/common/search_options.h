/* The options that trace and compare share. */
#ifndef FEWEST_CLI_SEARCH_OPTIONS_H
#define FEWEST_CLI_SEARCH_OPTIONS_H

#include "common/args.h"

/* clang-format off */
#define WEIGHT_OPTION {"weight", "W", "astar and idastar use f = g + W * h; above 1 proves nothing"}
#define ORDER_OPTION {"order", "MOVES", "the order in which the blank tries its moves (default: rdlu)"}
/* clang-format on */

/* The command must have those two. Fills in the weight, the order, the memory and the progress bar. */
fewest_search_options read_search_options(const Args *args);

/* "time", "memory" or "depth" if the search stopped at that limit; else NULL. */
const char *limit_reached(const fewest_search_result *result);

#endif
