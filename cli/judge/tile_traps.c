/* Sliding puzzles that catch mistakes. A file holds at most one board on which a plain search is slow. */
#include "common/report.h"
#include "judge/form.h"
#include "judge/walks.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *cells; /* a hexadecimal digit each; NULL ends a list */
    fewest_goal_name goal;
    const char *aim;
} KnownBoard;

static const KnownBoard hardest_boards[] = {
    {"867254301", FEWEST_GOAL_ORDERED, "one of the hardest boards"},
    {"567408321", FEWEST_GOAL_SPIRAL, "one of the hardest boards"},
    {"806547231", FEWEST_GOAL_BLANK_FIRST, "one of the hardest boards"},
    {0},
};

static const KnownBoard tricky_boards[] = {
    {"087654321", FEWEST_GOAL_ORDERED, "a board where counting each reversed pair overestimates"},
    {"812043765", FEWEST_GOAL_ORDERED, "no solution"},
    {"134802765", FEWEST_GOAL_ORDERED, "a board that reaches only another goal"},
    {"203184765", FEWEST_GOAL_ORDERED, "a board that reaches only another goal"},
    {"123045786", FEWEST_GOAL_ORDERED, "a path that shows what the letters move"},
    {"123046758", FEWEST_GOAL_ORDERED, "a short path"},
    {"013425786", FEWEST_GOAL_ORDERED, "the blank in the first cell"},
    {"234150768", FEWEST_GOAL_ORDERED, "a long path"},
    {"203184765", FEWEST_GOAL_SPIRAL, "a parity rule that must heed the goal"},
    {"134802765", FEWEST_GOAL_SPIRAL, "a parity rule that must heed the goal"},
    {"281043765", FEWEST_GOAL_SPIRAL, "a path too long for a small array"},
    {"326140875", FEWEST_GOAL_SPIRAL, "a long path"},
    {"102345678", FEWEST_GOAL_BLANK_FIRST, "a heuristic that must not count the blank"},
    {"123456789ab0defc", FEWEST_GOAL_ORDERED, "the parity rule for even widths"},
    {"1237c8f4dab596e0", FEWEST_GOAL_ORDERED, "no solution"},
    {"123056749ab8defc", FEWEST_GOAL_ORDERED, "the blank in the first row"},
    {"123456089a7bdefc", FEWEST_GOAL_ORDERED, "a short path"},
    {0},
};

/* Any order of the cells, solvable or not. */
static void scramble(Suite *suite, uint16_t *tiles)
{
    int side = suite->judge->problem->side;
    for (int cell = 0; cell < side * side; cell++) {
        int other = suite_random(suite, 0, cell);
        tiles[cell] = tiles[other];
        tiles[other] = (uint16_t)cell;
    }
}

/* A case with only its goal: the problem's, or a random one. */
static Case new_goal(Suite *suite)
{
    const Problem *problem = suite->judge->problem;
    Case one = form_default_case(problem);
    if (form_has(problem, FIELD_GOAL))
        scramble(suite, one.goal);
    return one;
}

static Case at_distance(Suite *suite, int distance)
{
    return walk_to_distance(suite, new_goal(suite), distance);
}

static Case swap_two_tiles(const Problem *problem, Case one)
{
    int first = problem->side * problem->side - 2;
    while (!one.start[first] || !one.start[first + 1])
        first--;
    uint16_t tile = one.start[first];
    one.start[first] = one.start[first + 1];
    one.start[first + 1] = tile;
    return one;
}

static bool stop_at_second(void *unused, size_t index, const fewest_solution *solution)
{
    (void)unused, (void)solution;
    return index == 0;
}

static Case with_a_tie(Suite *suite, int distance)
{
    for (;;) {
        Case one = at_distance(suite, distance);
        const Judge *judge = suite->judge;
        fewest_board board = form_board(judge->problem, one.start),
                     goal = form_board(judge->problem, one.goal);
        fewest_error error;
        fewest_status status = fewest_solve_all(judge->solver, &board, &goal, NULL, stop_at_second, &error);
        if (status == FEWEST_CANCELLED)
            return one;
        require(status, &error);
    }
}

static void add_known_boards(Suite *suite, const KnownBoard *known)
{
    const Problem *problem = suite->judge->problem;
    for (; known->cells; known++) {
        const char *cells = known->cells;
        if ((int)strlen(cells) != problem->side * problem->side ||
            (known->goal != problem->goal && !form_has(problem, FIELD_GOAL)))
            continue;
        Case one = {0};
        fewest_error error;
        require(fewest_named_goal(known->goal, problem->side, problem->side, one.goal, &error), &error);
        for (int cell = 0; cells[cell]; cell++)
            one.start[cell] = (uint16_t)strtol((char[]){cells[cell], '\0'}, NULL, 16);
        if (walk_is_allowed(suite, &one))
            suite_add_alone(suite, one, known->aim);
    }
}

static void add_files(Suite *suite)
{
    const Problem *problem = suite->judge->problem;
    Case twice = at_distance(suite, 4);
    suite_add(suite, twice);
    suite_add(suite, twice);
    suite_end_input(suite, "the same board twice");

    static const int distances[] = {0, 12, 3, 0, 7, 1, 0};
    for (size_t i = 0; i < sizeof distances / sizeof *distances; i++)
        suite_add(suite, at_distance(suite, distances[i]));
    suite_end_input(suite, "long, short and empty answers in turn");

    for (int i = 0; i < (problem->most_cases ? problem->most_cases : 50); i++)
        suite_add(suite, at_distance(suite, 1 + i % 6));
    suite_end_input(suite, "many cases");

    for (int i = 0; problem->no_solution && i < 4; i++)
        suite_add(suite, i == 1 ? swap_two_tiles(problem, at_distance(suite, 9)) : at_distance(suite, 5 - i));
    suite_end_input(suite, "cases after one with no solution");
}

void add_tile_traps(Suite *suite)
{
    const Problem *problem = suite->judge->problem;
    suite_add_alone(suite, at_distance(suite, 0), "the solved board");
    if (problem->no_solution)
        suite_add_alone(suite, swap_two_tiles(problem, at_distance(suite, 0)),
                        "two tiles swapped: no solution");
    if (problem->most_moves)
        suite_add_alone(suite, at_distance(suite, problem->most_moves),
                        "as many moves as the problem allows");
    add_known_boards(suite, hardest_boards);
    if (problem->batch != ONE_CASE)
        add_files(suite);
    for (int step = 1; step >= -1; step -= 2)
        suite_add_alone(suite, walk_round_a_row(suite, new_goal(suite), step),
                        "a short cut for a blank that wraps round a row");
    suite_add_alone(suite, at_distance(suite, 1), "one move");
    suite_add_alone(suite, with_a_tie(suite, 12), "more than one shortest solution");
    add_known_boards(suite, tricky_boards);
    suite_add_alone(suite, at_distance(suite, 2), "two moves");
}

Case random_tile_case(Suite *suite, bool quick)
{
    const Problem *problem = suite->judge->problem;
    if (quick)
        return at_distance(suite, suite_random(suite, 0, 10));
    Case one;
    if (problem->most_moves) {
        one = at_distance(suite, suite_random(suite, problem->most_moves / 4, problem->most_moves));
    } else {
        one = new_goal(suite);
        scramble(suite, one.start);
        if (answer_length(suite->judge, &one) < 0)
            one = swap_two_tiles(problem, one);
    }
    return problem->no_solution && suite_random(suite, 0, 5) == 0 ? swap_two_tiles(problem, one) : one;
}
