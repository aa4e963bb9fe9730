/* A search as JSON, an event a line. */
#include "common/draw.h"
#include "common/output.h"
#include "common/search_options.h"
#include "trace/words.h"

#include <inttypes.h>

/* Breadth-first search needs only expand, generate, duplicate and done, with their fewest fields. */
static bool is_plain(const Trace *trace)
{
    return trace->options.algorithm == FEWEST_ALGORITHM_BFS;
}

static void print_number(const char *before, uint64_t number)
{
    out_text(before);
    out_number((int64_t)number);
}

static void print_edge(const fewest_event *event)
{
    print_number(",\"parent\":", event->parent);
    out_text(",\"move\":\"");
    out_bytes(&event->move, 1);
    out_text("\"");
}

void json_event(const Trace *trace, const fewest_event *event)
{
    static const char *const names[] = {
        [FEWEST_EVENT_START] = "start",       [FEWEST_EVENT_EXPAND] = "expand",
        [FEWEST_EVENT_GENERATE] = "generate", [FEWEST_EVENT_DUPLICATE] = "duplicate",
        [FEWEST_EVENT_IMPROVE] = "improve",   [FEWEST_EVENT_ITERATION] = "iteration",
        [FEWEST_EVENT_CUTOFF] = "cutoff",     [FEWEST_EVENT_MEET] = "meet",
        [FEWEST_EVENT_GOAL] = "goal",
    };
    fewest_event_kind kind = event->kind;
    if (is_plain(trace) && (kind == FEWEST_EVENT_START || kind == FEWEST_EVENT_GOAL))
        return;
    out_text("{\"event\":\"");
    out_text(names[kind]);
    if (kind == FEWEST_EVENT_ITERATION) {
        out_format("\",\"bound\":%.10g}\n", event->f);
        return;
    }
    out_text("\"");

    bool repeats_a_board = kind == FEWEST_EVENT_DUPLICATE || kind == FEWEST_EVENT_MEET;
    bool is_new = kind == FEWEST_EVENT_START || kind == FEWEST_EVENT_GENERATE;
    if (!repeats_a_board)
        print_number(",\"id\":", event->id);
    if (event->move)
        print_edge(event);
    if (repeats_a_board)
        print_number(",\"of\":", event->id);
    if (is_new || kind == FEWEST_EVENT_IMPROVE)
        print_number(",\"depth\":", (uint64_t)event->g);
    if (is_new) {
        out_text(",\"board\":");
        print_board_json(&(fewest_board){trace->board.width, trace->board.height, event->tiles});
    }
    if (trace->options.heuristic && !repeats_a_board)
        out_format(",\"g\":%d,\"h\":%d,\"f\":%.10g", event->g, event->h, event->f);
    if (kind == FEWEST_EVENT_IMPROVE)
        out_text(event->reopened ? ",\"reopened\":true" : ",\"reopened\":false");
    if (trace->options.algorithm == FEWEST_ALGORITHM_BIDIRECTIONAL)
        out_text(event->backward ? ",\"side\":\"backward\"" : ",\"side\":\"forward\"");
    out_text("}\n");
}

void json_end(const Trace *trace)
{
    const fewest_search_result *result = &trace->result;
    if (limit_reached(result))
        out_format("{\"event\":\"stopped\",\"limit\":\"%s\"", limit_reached(result));
    else
        out_format("{\"event\":\"done\",\"length\":%" PRId64 ",\"moves\":\"%s\"", result->length,
                   result->moves);
    print_number(",\"expanded\":", result->expanded);
    print_number(",\"generated\":", result->generated);
    if (result->outcome == FEWEST_SEARCH_UNSOLVABLE) {
        out_text(",\"solvable\":false,\"reason\":\"");
        for (int i = 0; i < REASON_SENTENCES; i++)
            out_format("%s%s", i ? WORDS(trace, " ", "") : "", reason_phrase(trace, i).text);
        out_text("\"");
    } else if (result->outcome == FEWEST_SEARCH_SOLVED && !is_plain(trace)) {
        out_text(result->optimal ? ",\"optimal\":true" : ",\"optimal\":false");
    }
    out_text("}\n");
}
