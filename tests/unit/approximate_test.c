/* Solutions with no proof: each is replayed by the plain rules. */
#include "approximate/approximate.h"
#include "support/plain.h"
#include "support/test.h"

#include <string.h>

typedef struct {
    fewest_board board, goal;
    uint16_t *tiles;
} Case;

/* A random goal, and a random board that reaches it. */
static Case random_case(Random *random, int width, int height)
{
    int cells = width * height;
    uint16_t *tiles = must(calloc(2 * (size_t)cells, sizeof *tiles));
    Case made = {{width, height, tiles}, {width, height, tiles + cells}, tiles};
    random_tiles(random, cells, tiles + cells);
    for (fewest_parity parity = {0}; !parity.solvable;) {
        random_tiles(random, cells, tiles);
        assert_int_equal(fewest_check(&made.board, &made.goal, &parity, NULL), FEWEST_OK);
    }
    return made;
}

/* The length of a solution that has been replayed. */
static size_t solve(const fewest_board *board, const fewest_board *goal, ApproximateLimits limits)
{
    Puzzle puzzle;
    char *moves = NULL;
    uint64_t nodes = 0;
    assert_int_equal(fw_puzzle_init(&puzzle, board, goal, NULL), FEWEST_OK);
    assert_int_equal(fw_approximate(&puzzle, &limits, &moves, &nodes, NULL), FEWEST_OK);
    assert_true(plain_solves(board, goal, must(moves)));
    size_t length = strlen(moves);
    free(moves);
    fw_puzzle_free(&puzzle);
    return length;
}

static void random_sizes_and_goals_are_solved(void **state)
{
    (void)state;
    Random random = {1};
    for (int round = 0; round < 20000; round++) {
        int most = round % 100 ? 5 : 30;
        int width = 2 + (int)fw_random_below(&random, (uint64_t)most);
        Case made = random_case(&random, width, 2 + (int)fw_random_below(&random, (uint64_t)most));
        solve(&made.board, &made.goal, (ApproximateLimits){0});
        free(made.tiles);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_sizes_and_goals_are_solved)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
