/* A search told in words. */
#include "common/draw.h"
#include "common/output.h"
#include "common/report.h"
#include "pictures/directions.h"
#include "trace/words.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* What is known of the event's node, in brackets, and the end of the line. */
static void print_values(const Trace *trace, const fewest_event *event)
{
    if (trace->options.heuristic)
        out_format(WORDS(trace, " (g=%d h=%d f=%.10g)\n", "（g=%d h=%d f=%.10g）\n"), event->g, event->h,
                   event->f);
    else if (event->backward)
        out_format(WORDS(trace, " (depth %d from the goal)\n", "（反向，深度%d）\n"), event->g);
    else
        out_format(WORDS(trace, " (depth %d)\n", "（深度%d）\n"), event->g);
}

static void print_grid(const Trace *trace, const uint16_t *tiles)
{
    print_board_grid(&(fewest_board){trace->board.width, trace->board.height, tiles}, "  ");
}

/* A board on one line, with x for the blank as in the grids around it. The hardest 8-puzzles print half a
 * million of these, so it is written in few pieces. */
static void print_rows(const Trace *trace, const uint16_t *tiles)
{
    char text[256], *end = text;
    for (int cell = 0; cell < trace->board.width * trace->board.height; cell++) {
        if (end > text + sizeof text - 8) {
            out_bytes(text, (size_t)(end - text));
            end = text;
        }
        if (cell)
            *end++ = cell % trace->board.width ? ' ' : '/';
        if (tiles[cell] > 9)
            end += snprintf(end, sizeof "65535", "%d", tiles[cell]);
        else
            *end++ = "x123456789"[tiles[cell]];
    }
    out_bytes(text, (size_t)(end - text));
}

/* One line: the move, the board that it gives, and what becomes of that. */
static void print_move(Trace *trace, const fewest_event *event)
{
    if (event->parent != trace->current)
        out_format(WORDS(trace, "\nBack to node %" PRIu64 "\n", "\n回到第%" PRIu64 "个\n"), event->parent);
    trace->current = event->parent;
    out_format(WORDS(trace, "  %-5s  ", "  向%s  "), direction_word(event->move, trace->chinese));
    print_rows(trace, event->tiles);

    switch (event->kind) {
    case FEWEST_EVENT_GENERATE:
        out_format(WORDS(trace, "  new: node %" PRIu64, "  新节点：第%" PRIu64 "个"), event->id);
        break;
    case FEWEST_EVENT_DUPLICATE:
        out_format(WORDS(trace, "  duplicate of node %" PRIu64 "\n", "  已经存在了（第%" PRIu64 "个）\n"),
                   event->id);
        return;
    case FEWEST_EVENT_IMPROVE:
        out_format(WORDS(trace, "  a shorter way to node %" PRIu64 "%s", "  到第%" PRIu64 "个的更短路径%s"),
                   event->id, event->reopened ? WORDS(trace, ", which is reopened", "，重新开放该节点") : "");
        break;
    default:
        out_format(WORDS(trace, "  node %" PRIu64 " of the other side: the searches meet\n",
                         "  正是另一方向的第%" PRIu64 "个：两边相遇\n"),
                   event->id);
        return;
    }
    if (trace->options.heuristic)
        print_values(trace, event);
    else
        out_text("\n");
}

void text_begin(const Trace *trace)
{
    if (!trace->parity.solvable)
        return;
    const char *order = trace->options.order;
    out_format(
        WORDS(trace, "%s. The blank tries %s, %s, %s, %s.\n", "%s。空格依次尝试向%s、%s、%s、%s移动。\n"),
        method_phrase(trace).text, direction_word(order[0], trace->chinese),
        direction_word(order[1], trace->chinese), direction_word(order[2], trace->chinese),
        direction_word(order[3], trace->chinese));
}

void text_event(Trace *trace, const fewest_event *event)
{
    const char *bounded = trace->options.heuristic ? "f" : WORDS(trace, "depth", "深度");
    switch (event->kind) {
    case FEWEST_EVENT_START:
        if (event->backward)
            out_text(
                WORDS(trace, "Node 0 is the start, and node 1 the goal.\n", "第0个是起点，第1个是目标。\n"));
        break;
    case FEWEST_EVENT_EXPAND:
        trace->current = event->id;
        out_format(WORDS(trace, "\nExpand node %" PRIu64, "\n选择第%" PRIu64 "个来进行扩展"), event->id);
        print_values(trace, event);
        print_grid(trace, event->tiles);
        break;
    case FEWEST_EVENT_ITERATION:
        out_format(WORDS(trace, "\nIteration with %s up to %.10g\n", "\n新一轮迭代：%s的上限为%.10g\n"),
                   bounded, event->f);
        break;
    case FEWEST_EVENT_CUTOFF:
        out_format(WORDS(trace, "         node %" PRIu64 " is cut off by the bound on %s\n",
                         "        第%" PRIu64 "个受%s的上限所限，不再扩展\n"),
                   event->id, bounded);
        break;
    case FEWEST_EVENT_GOAL:
        out_format(WORDS(trace, "\nNode %" PRIu64 " is the goal.\n", "\n第%" PRIu64 "个就是目标。\n"),
                   event->id);
        break;
    default:
        print_move(trace, event);
    }
}

static void print_path(const Trace *trace)
{
    uint16_t *tiles = need(calloc((size_t)trace->board.width * (size_t)trace->board.height, sizeof *tiles));
    fewest_board board = trace->board;
    out_text(WORDS(trace, "\nStart:\n", "\n开始:\n"));
    print_grid(trace, board.tiles);
    for (int64_t step = 1; step <= trace->result.length; step++) {
        char move[2] = {trace->result.moves[step - 1]};
        fewest_error error;
        require(fewest_replay(&board, move, tiles, &error), &error);
        board.tiles = tiles;
        out_format(WORDS(trace, "Step %" PRId64 ": %s\n", "第%" PRId64 "步: 空格向%s\n"), step,
                   direction_word(*move, trace->chinese));
        print_grid(trace, tiles);
    }
    free(tiles);
}

void text_end(const Trace *trace)
{
    const fewest_search_result *result = &trace->result;
    if (result->outcome == FEWEST_SEARCH_UNSOLVABLE) {
        out_format(WORDS(trace, "%s.\n", "%s。\n"), outcome_phrase(trace).text);
        for (int i = 0; i < REASON_SENTENCES; i++)
            out_format("%s\n", reason_phrase(trace, i).text);
        return;
    }
    if (result->expanded > trace->limit)
        out_format(
            WORDS(trace, "\nExpansions not shown: %" PRIu64 ".\n", "\n其余%" PRIu64 "次扩展未显示。\n"),
            result->expanded - trace->limit);
    if (result->outcome == FEWEST_SEARCH_SOLVED)
        print_path(trace);
    out_format("\n%s%s%s\n", outcome_phrase(trace).text,
               result->length > 0 ? WORDS(trace, ": ", "：") : WORDS(trace, ".", "。"), result->moves);
    out_format("%s\n", counts_phrase(trace).text);
}
