/* Knight's boards that catch mistakes. A file holds at most one large board. */
#include "judge/form.h"
#include "judge/suite.h"

/* LARGEST is the problem's largest side. A negative row or column counts from the far end. */
enum { LARGEST = 0 };

typedef struct {
    int rows, cols;
    fewest_square from, to;
    const char *aim;
} Trap;

static const Trap map_traps[] = {
    {LARGEST, LARGEST, {1, 1}, {0}, "the largest board"},
    {1, 1, {1, 1}, {0}, "one square"},
    {1, 5, {1, 2}, {0}, "one row"},
    {2, 7, {1, 1}, {0}, "two rows"},
    {3, 4, {1, 2}, {0}, "more columns than rows"},
    {8, 5, {2, 4}, {0}, "more rows than columns"},
    {3, 3, {2, 2}, {0}, "a start with no moves"},
    {5, 1, {-1, 1}, {0}, "one column"},
    {7, 2, {-1, -1}, {0}, "two columns"},
    {4, 4, {1, 1}, {0}, "a board that forces detours"},
    {5, 5, {1, 1}, {0}, "a corner, whose diagonal neighbour takes 4"},
    {8, 8, {1, 1}, {0}, "the chessboard"},
    {8, 8, {-2, -2}, {0}, "a start beside a corner"},
    {9, 9, {5, 5}, {0}, "moves in all eight directions"},
    {31, 31, {1, 1}, {0}, "distances of two digits"},
    {1, LARGEST, {1, -1}, {0}, "the longest row"},
    {2, LARGEST, {1, 1}, {0}, "two of the longest rows"},
    {LARGEST, 3, {-1, 2}, {0}, "three of the longest columns"},
    {383, 383, {1, 1}, {0}, "a distance that passes a byte"},
    {400, 399, {-1, -1}, {0}, "a large board, from its last square"},
};

static const Trap trip_traps[] = {
    {LARGEST, LARGEST, {1, 1}, {-1, -1}, "across the largest board"},
    {8, 8, {3, 6}, {3, 6}, "the start is the end"},
    {8, 8, {-1, 1}, {-3, 2}, "one move"},
    {8, 8, {-1, 1}, {-2, 2}, "a corner, whose diagonal neighbour takes 4"},
    {8, 8, {2, -2}, {1, -1}, "a corner, whose diagonal neighbour takes 4"},
    {8, 8, {4, 4}, {3, 3}, "one square diagonally"},
    {8, 8, {4, 4}, {4, 5}, "the next square, which takes 3"},
    {8, 8, {4, 4}, {6, 6}, "two squares diagonally, which take 4"},
    {8, 8, {-1, 1}, {1, -1}, "across the chessboard"},
    {4, 4, {1, 1}, {1, 4}, "a board that forces detours"},
    {LARGEST, LARGEST, {-1, -1}, {-2, -2}, "the last corner of the largest board"},
    {LARGEST, LARGEST, {-1, 1}, {1, 1}, "along the edge of the largest board"},
};

static fewest_square place(const Case *one, fewest_square square)
{
    return (fewest_square){square.row < 0 ? one->rows + 1 + square.row : square.row,
                           square.col < 0 ? one->cols + 1 + square.col : square.col};
}

static bool is_allowed(const Problem *problem, const Case *one)
{
    return one->rows >= problem->least_side && one->rows <= problem->most_side &&
           one->cols >= problem->least_side && one->cols <= problem->most_side &&
           (one->rows == one->cols || form_has(problem, FIELD_COLS)) &&
           ((one->from.row == 1 && one->from.col == 1) || form_has(problem, FIELD_FROM));
}

static void add_traps(Suite *suite, const Trap *traps, size_t count)
{
    const Problem *problem = suite->judge->problem;
    for (const Trap *trap = traps; trap < traps + count; trap++) {
        Case one = {.rows = trap->rows == LARGEST ? problem->most_side : trap->rows,
                    .cols = trap->cols == LARGEST ? problem->most_side : trap->cols};
        one.from = place(&one, trap->from);
        one.to = place(&one, trap->to);
        if (is_allowed(problem, &one))
            suite_add_alone(suite, one, trap->aim);
    }
}

static fewest_square random_square(Suite *suite, const Case *one)
{
    int row = suite_random(suite, 1, (int)one->rows);
    return (fewest_square){row, suite_random(suite, 1, (int)one->cols)};
}

/* With sides up to `most`, as far as the limits allow. */
static Case random_case(Suite *suite, int most)
{
    const Problem *problem = suite->judge->problem;
    most = most > problem->most_side    ? problem->most_side
           : most < problem->least_side ? problem->least_side
                                        : most;
    Case one = form_default_case(problem);
    one.rows = suite_random(suite, problem->least_side, most);
    one.cols = form_has(problem, FIELD_COLS) ? suite_random(suite, problem->least_side, most) : one.rows;
    if (form_has(problem, FIELD_FROM))
        one.from = random_square(suite, &one);
    if (form_has(problem, FIELD_TO))
        one.to = random_square(suite, &one);
    return one;
}

static void add_every_pair(Suite *suite)
{
    const Problem *problem = suite->judge->problem;
    int side = problem->least_side, squares = side * side;
    size_t most = problem->most_cases ? (size_t)problem->most_cases : 512;
    for (int pair = 0; pair < squares * squares && suite->count < suite->wanted; pair++) {
        int from = pair / squares, to = pair % squares;
        suite_add(suite, (Case){.rows = side,
                                .cols = side,
                                .from = {from / side + 1, from % side + 1},
                                .to = {to / side + 1, to % side + 1}});
        if (suite->draft.count == most || pair + 1 == squares * squares)
            suite_end_input(suite, "every pair of squares in turn");
    }
}

static void add_files(Suite *suite)
{
    Case twice = random_case(suite, 8);
    suite_add(suite, twice);
    suite_add(suite, twice);
    suite_end_input(suite, "the same case twice");

    static const int sides[] = {8, 40, 5, 20, 4, 12, 60, 6};
    for (size_t i = 0; i < sizeof sides / sizeof *sides; i++)
        suite_add(suite, random_case(suite, sides[i]));
    suite_end_input(suite, "cases of all kinds in turn");
    if (suite->judge->problem->question == KNIGHT_TRIP)
        add_every_pair(suite);
}

void add_knight_traps(Suite *suite)
{
    if (suite->judge->problem->question == KNIGHT_MAP)
        add_traps(suite, map_traps, sizeof map_traps / sizeof *map_traps);
    else
        add_traps(suite, trip_traps, sizeof trip_traps / sizeof *trip_traps);
    if (suite->judge->problem->batch != ONE_CASE)
        add_files(suite);
}

/* Boards grow with the suite, so that a short one stays quick and a long one finds new sizes. */
Case random_knight_case(Suite *suite, bool quick)
{
    return random_case(suite, quick ? 12 : 8 * (int)suite->count);
}
