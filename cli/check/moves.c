#include "check/moves.h"

#include "common/boards.h"
#include "common/draw.h"
#include "common/output.h"
#include "common/progress.h"
#include "common/report.h"
#include "common/solver.h"
#include "common/source.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_MOVES_MEGABYTES = 256 };

Verdict read_given_moves(const Args *args)
{
    const char *value = args_value(args, "moves");
    Verdict verdict = {.notation = (fewest_notation)args_choice(args, "notation")};
    fewest_error error;
    bool from_input = strcmp(value, "-") == 0;
    if (from_input && (!args->operand_count || strcmp(args->operands[0], "-") == 0))
        die(EXIT_BAD_INPUT, "the board and the moves cannot both come from standard input");
    fewest_status status =
        from_input ? FEWEST_BAD_INPUT
                   : fewest_read_moves(value, strlen(value), verdict.notation, &verdict.moves, &error);
    bool from_file = status == FEWEST_BAD_INPUT && is_path(value);
    if (from_file) {
        size_t length;
        char *text = read_whole_file(value, MAX_MOVES_MEGABYTES, &length);
        status = fewest_read_moves(text, length, verdict.notation, &verdict.moves, &error);
        free(text);
    }
    if (status == FEWEST_BAD_INPUT) {
        report_at(from_file ? value : "--moves", from_file ? error.line : 0, error.message);
        exit(EXIT_BAD_INPUT);
    }
    require(status, &error);
    verdict.count = strlen(verdict.moves);
    return verdict;
}

void free_verdict(Verdict *verdict)
{
    free(verdict->moves);
    free((void *)verdict->end.tiles);
}

static size_t count_legal(const fewest_board *board, const char *moves)
{
    int blank = 0;
    while (board->tiles[blank])
        blank++;
    int row = blank / board->width, col = blank % board->width;
    size_t count = 0;
    for (; moves[count]; count++) {
        row += (moves[count] == 'd') - (moves[count] == 'u');
        col += (moves[count] == 'r') - (moves[count] == 'l');
        if (row < 0 || row >= board->height || col < 0 || col >= board->width)
            break;
    }
    return count;
}

/* Leaves in `end` the board after the legal moves. */
static bool reach(const fewest_board *board, const char *moves, const fewest_board *goal, fewest_board end)
{
    return fewest_replay(board, moves, (uint16_t *)end.tiles, NULL) == FEWEST_OK &&
           memcmp(end.tiles, goal->tiles, (size_t)(end.width * end.height) * sizeof *end.tiles) == 0;
}

static void reverse_each(char *moves)
{
    for (; *moves; moves++)
        *moves = *moves == 'u' ? 'd' : *moves == 'd' ? 'u' : *moves == 'l' ? 'r' : 'l';
}

void judge_moves(Verdict *verdict, const Args *args, const fewest_board *board, const fewest_board *goal)
{
    fewest_solve_options options = solve_options(args, NULL);
    verdict->end = copy_board(board);
    reverse_each(verdict->moves);
    verdict->other_notation_works = reach(board, verdict->moves, goal, verdict->end);
    reverse_each(verdict->moves);
    verdict->reaches_goal = reach(board, verdict->moves, goal, verdict->end);
    verdict->legal = count_legal(board, verdict->moves);
    if (!verdict->reaches_goal)
        return;

    fewest_solver *solver = open_solver(args);
    fewest_solution solution;
    fewest_error error;
    catch_interrupt(true);
    require(fewest_solve(solver, board, goal, &options, &solution, &error), &error);
    catch_interrupt(false);
    verdict->best = solution.length < (int64_t)verdict->count ? solution.length : (int64_t)verdict->count;
    verdict->lower_bound = solution.lower_bound;
    free(solution.moves);
    fewest_solver_free(solver);
}

static void print_success(const Verdict *verdict)
{
    int64_t count = (int64_t)verdict->count;
    out_format("right: %" PRId64 " move%s the goal", count, count == 1 ? " reaches" : "s reach");
    if (count == verdict->lower_bound)
        out_text(", and that is the fewest\n");
    else if (verdict->best == verdict->lower_bound)
        out_format(", but the fewest is %" PRId64 "\n", verdict->best);
    else
        out_format(", %s: the fewest is from %" PRId64 " to %" PRId64 "\n",
                   verdict->best < count ? "but fewer will do" : "but there is no proof that fewer will not",
                   verdict->lower_bound, verdict->best);
}

void print_verdict_text(const Verdict *verdict, bool solvable)
{
    if (verdict->reaches_goal) {
        print_success(verdict);
        return;
    }
    if (verdict->legal < verdict->count) {
        char move[2] = {verdict->moves[verdict->legal]}, written[2];
        fewest_write_moves(move, verdict->notation, written);
        out_format("wrong: move %zu (%s) is illegal, since the blank is at the %s edge:\n",
                   verdict->legal + 1, written,
                   *move == 'u'   ? "top"
                   : *move == 'd' ? "bottom"
                   : *move == 'l' ? "left"
                                  : "right");
    } else {
        out_format("wrong: after %zu move%s the board is not the goal, but:\n", verdict->count,
                   verdict->count == 1 ? "" : "s");
    }
    print_board_grid(&verdict->end, "  ");
    if (!solvable)
        out_text("no moves can solve this board\n");
    if (verdict->other_notation_works)
        report("note: these moves reach the goal with --notation %s",
               verdict->notation == FEWEST_NOTATION_TILE ? "blank" : "tile");
}

void print_verdict_json(const Verdict *verdict)
{
    int64_t count = (int64_t)verdict->count;
    out_format(",\"length\":%" PRId64 ",\"reaches_goal\":%s", count,
               verdict->reaches_goal ? "true" : "false");
    if (verdict->reaches_goal) {
        out_format(",\"optimal\":%s,\"lower_bound\":%" PRId64 ",\"upper_bound\":%" PRId64,
                   count == verdict->lower_bound ? "true"
                   : count > verdict->best       ? "false"
                                                 : "null",
                   verdict->lower_bound, verdict->best);
        return;
    }
    if (verdict->legal < verdict->count)
        out_format(",\"illegal_move\":%zu", verdict->legal + 1);
    out_text(",\"end\":");
    print_board_json(&verdict->end);
}
