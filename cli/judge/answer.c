#include "judge/answer.h"

#include "common/progress.h"
#include "common/report.h"
#include "judge/form.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

static CaseAnswer answer_tiles(const Judge *judge, const Case *one)
{
    const Problem *problem = judge->problem;
    fewest_board board = form_board(problem, one->start), goal = form_board(problem, one->goal);
    fewest_solve_options options = {
        .size = sizeof options, .time_limit = FEWEST_NO_TIME_LIMIT, .progress = progress_show};
    fewest_solution solution;
    fewest_error error;
    require(fewest_solve(judge->solver, &board, &goal, &options, &solution, &error), &error);
    if (solution.length >= 0 && !solution.optimal)
        die(EXIT_NO_RESOURCES, "there is too little memory to prove an answer");
    for (char *move = solution.moves; problem->capitals && *move; move++)
        *move = (char)toupper(*move);
    return (CaseAnswer){.length = solution.length, .moves = solution.moves};
}

static CaseAnswer answer_knight(const Problem *problem, const Case *one)
{
    fewest_knight_board board = {.rows = one->rows, .cols = one->cols, .start = one->from};
    fewest_knight *knight;
    fewest_error error;
    require(fewest_knight_new(&board, NULL, &knight, &error), &error);
    CaseAnswer answer = {0};
    if (problem->question == KNIGHT_MAP) {
        size_t squares = (size_t)(one->rows * one->cols);
        answer.map = need(malloc(squares * sizeof *answer.map));
        require(fewest_knight_map(knight, (fewest_square){1, 1}, squares, answer.map, &error), &error);
    } else {
        require(fewest_knight_distance(knight, one->to, &answer.length, &error), &error);
    }
    fewest_knight_free(knight);
    return answer;
}

CaseAnswer answer_case(const Judge *judge, const Case *one)
{
    return judge->problem->question == TILES ? answer_tiles(judge, one) : answer_knight(judge->problem, one);
}

void answer_free(CaseAnswer *answer)
{
    free(answer->moves);
    free(answer->map);
}

int64_t answer_length(const Judge *judge, const Case *one)
{
    CaseAnswer answer = answer_case(judge, one);
    answer_free(&answer);
    return answer.length;
}

/* A map has up to a million cells but few values, so each value is formatted once. */
static void write_map(Text *text, const Problem *problem, const Case *one, const int64_t *map)
{
    int64_t values = one->rows + one->cols + 2; /* -1, and distances, which are less than that sum */
    Text *cells = need(calloc((size_t)values, sizeof *cells));
    for (int64_t row = 0; row < one->rows; row++) {
        for (int64_t col = 0; col < one->cols; col++, map++) {
            Text *cell = &cells[*map + 1];
            if (!cell->bytes)
                text_add(cell, "%-*" PRId64 "%s", problem->cell_width, *map, problem->cell_width ? "" : " ");
            text_add_bytes(text, cell->bytes, cell->length);
        }
        text->length -= !problem->cell_width;
        text_add_bytes(text, "\n", 1);
    }
    for (int64_t i = 0; i < values; i++)
        free(cells[i].bytes);
    free(cells);
}

void answer_write(Text *text, const Problem *problem, const Case *one, size_t number,
                  const CaseAnswer *answer)
{
    if (problem->gaps && number > 1)
        text_add(text, "\n");
    if (answer->map) {
        write_map(text, problem, one, answer->map);
        return;
    }
    if (answer->length < 0) {
        text_add(text, "%s\n", problem->no_solution);
        return;
    }
    if (problem->count_line) {
        const char *after = form_write(text, problem, problem->count_line, one, number);
        text_add(text, "%" PRId64, answer->length);
        form_write(text, problem, after, one, number);
        text_add(text, "\n");
    }
    if (problem->moves)
        text_add(text, "%s\n", answer->moves);
}

void answer_write_all(Text *text, const Judge *judge, const Case *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        CaseAnswer answer = answer_case(judge, &cases[i]);
        answer_write(text, judge->problem, &cases[i], i + 1, &answer);
        answer_free(&answer);
    }
}
