#include "judge/walks.h"

#include "common/report.h"
#include "judge/form.h"

#include <stdlib.h>
#include <string.h>

/* A program in a slow language gets through this many nodes well within the default time limit. */
enum { QUICK_NODES = 40000 };

typedef struct {
    int side, blank;
    uint16_t tiles[MOST_CELLS];
    int home[MOST_CELLS]; /* of each tile */
    int estimate;         /* the Manhattan distance */
    int nodes;
    bool solved;
} Walk;

static Walk walk_from_goal(int side, const Case *one)
{
    Walk walk = {.side = side};
    memcpy(walk.tiles, one->goal, sizeof walk.tiles);
    for (int i = 0; i < side * side; i++)
        walk.home[one->goal[i]] = i;
    walk.blank = walk.home[0];
    return walk;
}

static int steps_between(int side, int a, int b)
{
    return abs(a / side - b / side) + abs(a % side - b % side);
}

/* What the estimate gains if the blank goes to `cell`. */
static int gain(const Walk *walk, int cell)
{
    int home = walk->home[walk->tiles[cell]];
    return steps_between(walk->side, walk->blank, home) - steps_between(walk->side, cell, home);
}

static void move_blank(Walk *walk, int cell)
{
    walk->estimate += gain(walk, cell);
    walk->tiles[walk->blank] = walk->tiles[cell];
    walk->tiles[cell] = 0;
    walk->blank = cell;
}

/* Lists where the blank can go, other than `back`. A step of `wrap` may pass the end of a row. */
static int list_moves(const Walk *walk, int back, int wrap, int cells[4])
{
    const int steps[] = {walk->side, -1, 1, -walk->side};
    int count = 0;
    for (int i = 0; i < 4; i++) {
        int cell = walk->blank + steps[i];
        if (cell >= 0 && cell < walk->side * walk->side && cell != back &&
            (steps[i] == wrap || steps_between(walk->side, cell, walk->blank) == 1))
            cells[count++] = cell;
    }
    return count;
}

/* One whole round of IDA*: it goes on past a solution, since another order of moves may find that last. */
static void count_nodes(Walk *walk, int back, int moves_left)
{
    if (++walk->nodes > QUICK_NODES || walk->estimate > moves_left)
        return;
    walk->solved |= walk->estimate == 0;
    int cells[4], from = walk->blank;
    for (int i = list_moves(walk, back, 0, cells); i-- > 0;) {
        move_blank(walk, cells[i]);
        count_nodes(walk, from, moves_left - 1);
        move_blank(walk, from);
    }
}

static bool is_quick(Walk walk)
{
    for (int bound = walk.estimate; !walk.solved && walk.nodes <= QUICK_NODES; bound += 2)
        count_nodes(&walk, -1, bound);
    return walk.nodes <= QUICK_NODES;
}

/* On the 15-puzzle a long walk mostly raises the estimate, which keeps the search small. */
static Walk take_walk(Suite *suite, Case *one, int length, int wrap)
{
    Walk walk = walk_from_goal(suite->judge->problem->side, one);
    for (int i = 0, back = -1; i < length; i++) {
        int cells[4] = {0}, count = list_moves(&walk, back, wrap, cells);
        int cell = cells[suite_random(suite, 0, count - 1)];
        for (int tries = walk.side > 3 ? length / 8 : 0; tries > 0 && gain(&walk, cell) < 0; tries--)
            cell = cells[suite_random(suite, 0, count - 1)];
        back = walk.blank;
        move_blank(&walk, cell);
    }
    memcpy(one->start, walk.tiles, sizeof one->start);
    return walk;
}

static bool is_solvable(const Problem *problem, const Case *one)
{
    fewest_board board = form_board(problem, one->start), goal = form_board(problem, one->goal);
    fewest_parity parity;
    fewest_error error;
    require(fewest_check(&board, &goal, &parity, &error), &error);
    return parity.solvable;
}

bool walk_is_allowed(const Suite *suite, const Case *one)
{
    const Problem *problem = suite->judge->problem;
    if (!is_solvable(problem, one))
        return problem->no_solution != NULL;
    return !problem->most_moves || answer_length(suite->judge, one) <= problem->most_moves;
}

Case walk_to_distance(Suite *suite, Case one, int distance)
{
    for (;;) {
        Walk walk = take_walk(suite, &one, distance, 0);
        if ((walk.side == 3 || is_quick(walk)) && answer_length(suite->judge, &one) == distance)
            return one;
    }
}

Case walk_round_a_row(Suite *suite, Case one, int step)
{
    for (;;) {
        int length = suite_random(suite, 2, 12);
        Walk walk = take_walk(suite, &one, length, -step);
        if (is_solvable(suite->judge->problem, &one) && (walk.side == 3 || is_quick(walk)) &&
            answer_length(suite->judge, &one) > length && walk_is_allowed(suite, &one))
            return one;
    }
}
