#include "common/search_options.h"

#include "common/progress.h"
#include "common/report.h"

#include <stdlib.h>

fewest_search_options read_search_options(const Args *args)
{
    const char *order = args_value(args, "order");
    fewest_search_options options = {.size = sizeof options,
                                     .weight = args_real(args, "weight", 1),
                                     .memory = args->memory,
                                     .order = order ? order : "rdlu"};
    if (options.weight == 0)
        die(EXIT_BAD_INPUT, "the weight must be above 0");

    /* The library judges the rest. Asking it about a board that needs no search gets a refusal out before
     * any input is awaited or any output begun. */
    fewest_search_result result;
    fewest_error error;
    require(fewest_search(&(fewest_board){2, 2, (uint16_t[]){2, 1, 3, 0}}, NULL, &options, &result, &error),
            &error);
    free(result.moves);
    options.progress = progress_show;
    return options;
}

const char *limit_reached(const fewest_search_result *result)
{
    switch (result->outcome) {
    case FEWEST_SEARCH_TIME_LIMIT:
        return "time";
    case FEWEST_SEARCH_MEMORY_LIMIT:
        return "memory";
    case FEWEST_SEARCH_DEPTH_LIMIT:
        return "depth";
    default:
        return NULL;
    }
}
