/* Goals, parity and moves. */
#include "support/plain.h"
#include "support/test.h"

#include <string.h>

static void named_goals(void **state)
{
    (void)state;
    const struct {
        fewest_goal_name name;
        int width, height;
        uint16_t tiles[16];
    } cases[] = {
        {FEWEST_GOAL_ORDERED, 3, 2, {1, 2, 3, 4, 5, 0}},
        {FEWEST_GOAL_BLANK_FIRST, 2, 2, {0, 1, 2, 3}},
        {FEWEST_GOAL_SPIRAL, 2, 3, {1, 2, 0, 3, 5, 4}},
        {FEWEST_GOAL_SPIRAL, 3, 3, {1, 2, 3, 8, 0, 4, 7, 6, 5}},
        {FEWEST_GOAL_SPIRAL, 4, 4, {1, 2, 3, 4, 12, 13, 14, 5, 11, 0, 15, 6, 10, 9, 8, 7}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uint16_t tiles[16] = {0};
        assert_int_equal(fewest_named_goal(cases[i].name, cases[i].width, cases[i].height, tiles, NULL),
                         FEWEST_OK);
        assert_memory_equal(tiles, cases[i].tiles, sizeof tiles);
    }
    assert_int_equal(fewest_named_goal(FEWEST_GOAL_ORDERED, 1, 5, NULL, NULL), FEWEST_BAD_INPUT);
    assert_int_equal(fewest_named_goal(FEWEST_GOAL_ORDERED, 2, 257, NULL, NULL), FEWEST_BAD_INPUT);
}

static void parity_agrees_with_the_plain_search(void **state)
{
    (void)state;
    Random random = {1};
    const int sizes[][2] = {{2, 2}, {3, 2}, {2, 3}, {4, 2}, {2, 4}, {3, 3}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        uint16_t goal_tiles[9], tiles[9];
        const fewest_board goal = {sizes[i][0], sizes[i][1], goal_tiles},
                           board = {goal.width, goal.height, tiles};
        random_tiles(&random, goal.width * goal.height, goal_tiles);
        Plain *plain = plain_search(&goal, -1);
        for (int trial = 0; trial < 2000; trial++) {
            fewest_parity parity;
            random_tiles(&random, goal.width * goal.height, tiles);
            assert_int_equal(fewest_check(&board, &goal, &parity, NULL), FEWEST_OK);
            assert_int_equal(parity.solvable, plain_distance(plain, tiles) >= 0);
        }
        plain_free(plain);
    }
}

static void the_largest_board(void **state)
{
    (void)state;
    uint16_t *tiles = must(calloc(65536, sizeof *tiles));
    const fewest_board board = {256, 256, tiles};
    fewest_parity parity;
    assert_int_equal(fewest_named_goal(FEWEST_GOAL_BLANK_FIRST, 256, 256, tiles, NULL), FEWEST_OK);
    assert_int_equal(fewest_check(&board, NULL, &parity, NULL), FEWEST_OK);
    assert_int_equal(parity.swaps, 65535);
    assert_int_equal(parity.blank_steps, 510);
    assert_false(parity.solvable);
    free(tiles);
}

static void replay_stops_before_an_illegal_move(void **state)
{
    (void)state;
    const uint16_t start[] = {1, 2, 3, 0, 4, 6, 7, 5, 8}, after[] = {1, 2, 3, 4, 6, 0, 7, 5, 8};
    uint16_t tiles[9];
    fewest_error error;
    assert_int_equal(fewest_replay(&(fewest_board){3, 3, start}, "rrrd", tiles, &error), FEWEST_BAD_INPUT);
    assert_string_equal(error.message, "move 3 leaves the board: the blank is at the right edge");
    assert_memory_equal(tiles, after, sizeof after);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(named_goals),
        cmocka_unit_test(parity_agrees_with_the_plain_search),
        cmocka_unit_test(the_largest_board),
        cmocka_unit_test(replay_stops_before_an_illegal_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
