/* One run of `fewest trace`, and its ways to show a search. */
#ifndef FEWEST_CLI_TRACE_H
#define FEWEST_CLI_TRACE_H

#include "common/args.h"
#include "pictures/recording.h"

typedef struct {
    fewest_board board, goal;
    fewest_parity parity;
    fewest_search_options options; /* the heuristic and the weight are those that take effect */
    fewest_search_result result;
    Format format;
    bool chinese;
    uint64_t limit;      /* expansions to show */
    uint64_t expansions; /* so far */
    uint64_t current;    /* text: the node whose moves are being listed */
    Recording recording; /* pictures */
} Trace;

void text_begin(const Trace *trace);
void text_event(Trace *trace, const fewest_event *event);
void text_end(const Trace *trace);

void json_event(const Trace *trace, const fewest_event *event);
void json_end(const Trace *trace);

void picture_begin(Trace *trace);
void picture_end(Trace *trace);

#endif
