/* The textbook searches. */
#include "exports.h"

#include <stdlib.h>

typedef struct {
    size_t cells;
    int room; /* for more events */
} Recorder;

static bool record(void *user, const fewest_event *event)
{
    Recorder *recorder = user;
    if (recorder->room-- <= 0 && event->kind == FEWEST_EVENT_EXPAND)
        return false;
    reply_number("kind", event->kind);
    reply_number("id", (double)event->id);
    reply_number("parent", (double)event->parent);
    reply_text("move", (char[]){event->move, '\0'});
    reply_flag("backward", event->backward);
    reply_number("g", event->g);
    reply_number("h", event->h);
    reply_number("f", event->f);
    if (event->kind == FEWEST_EVENT_START || event->kind == FEWEST_EVENT_GENERATE)
        reply_tiles("tiles", event->tiles, recorder->cells);
    reply_record("events");
    return true;
}

static void reply_counts(const fewest_search_result *result)
{
    reply_number("outcome", result->outcome);
    reply_flag("optimal", result->optimal);
    reply_number("length", (double)result->length);
    reply_number("expanded", (double)result->expanded);
    reply_number("generated", (double)result->generated);
    reply_number("peakStored", (double)result->peak_stored);
    reply_number("branching", result->branching);
    reply_number("seconds", result->seconds);
    reply_record("results");
}

fewest_status web_search(int width, int height, const uint16_t *tiles, const uint16_t *goal,
                         fewest_algorithm algorithm, fewest_heuristic heuristic, double weight,
                         const char *order, double seconds, int most_events)
{
    Recorder recorder = {.cells = (size_t)width * (size_t)height, .room = most_events};
    fewest_search_options options = {.size = sizeof options,
                                     .algorithm = algorithm,
                                     .heuristic = heuristic,
                                     .weight = weight,
                                     .time_limit = seconds,
                                     .memory = MEMORY_CAP,
                                     .order = order,
                                     .event = most_events ? record : NULL,
                                     .progress = show_progress,
                                     .user = &recorder};
    fewest_search_result result;
    fewest_error error = {0};
    fewest_status status = fewest_search(&(fewest_board){width, height, tiles},
                                         &(fewest_board){width, height, goal}, &options, &result, &error);
    if (status == FEWEST_OK) {
        reply_counts(&result);
        free(result.moves);
    }
    return conclude(status == FEWEST_CANCELLED ? FEWEST_OK : status, &error);
}

fewest_status web_methods(void)
{
    fewest_algorithm algorithm;
    fewest_heuristic heuristic;
    for (size_t index = 0; fewest_search_method(index, &algorithm, &heuristic); index++) {
        reply_text("algorithm", fewest_algorithm_name(algorithm));
        reply_text("heuristic", fewest_heuristic_name(heuristic));
        reply_record("methods");
    }
    return FEWEST_OK;
}
