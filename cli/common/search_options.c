#include "common/search_options.h"

#include "common/progress.h"
#include "common/report.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The letters of "udlr", "U,D,L,R" or "up down left right". The library judges them. */
static const char *order_letters(const char *text)
{
    static const char *const words[] = {"down", "left", "right", "up"};
    static char letters[6]; /* one too many is enough to be refused */
    size_t count = 0;
    while (*(text += strspn(text, ", ")) && count < sizeof letters - 1) {
        letters[count++] = (char)tolower((unsigned char)*text);
        size_t length = 1;
        for (size_t i = 0; i < sizeof words / sizeof *words; i++)
            if (strncasecmp(text, words[i], strlen(words[i])) == 0)
                length = strlen(words[i]);
        text += length;
    }
    letters[count] = '\0';
    return letters;
}

fewest_search_options read_search_options(const Args *args)
{
    const char *order = args_value(args, "order");
    fewest_search_options options = {.size = sizeof options,
                                     .weight = args_real(args, "weight", 1),
                                     .memory = args->memory,
                                     .order = order_letters(order ? order : "rdlu")};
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
