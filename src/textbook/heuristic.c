#include "textbook/heuristic.h"

/* A tile that is not home must move at least once. */
static int misplaced(const Heuristic *heuristic, const uint16_t *tiles)
{
    int count = 0;
    for (int cell = 0; cell < heuristic->goal.width * heuristic->goal.height; cell++)
        count += tiles[cell] && tiles[cell] != heuristic->goal.tiles[cell];
    return count;
}

/* A move takes one tile one row or one column nearer its home, at best. */
static int manhattan(const Heuristic *heuristic, const uint16_t *tiles)
{
    int sum = 0, width = heuristic->goal.width;
    for (int row = 0; row < heuristic->goal.height; row++)
        for (int column = 0; column < width; column++) {
            int tile = tiles[row * width + column];
            if (tile)
                sum += abs(row - heuristic->home[tile].row) + abs(column - heuristic->home[tile].column);
        }
    return sum;
}

/* The fewest numbers to take out so that the rest increase. */
static int fewest_to_remove(const uint8_t *numbers, int count)
{
    uint8_t ends[FEWEST_MAX_SIDE]; /* ends[n] is the least that ends an increasing choice of n + 1 */
    int longest = 0;
    for (int i = 0; i < count; i++) {
        int n = longest;
        while (n > 0 && ends[n - 1] > numbers[i])
            n--;
        ends[n] = numbers[i];
        longest += n == longest;
    }
    return count - longest;
}

/* Tiles cannot pass each other within a row. So of those that are in their home row, all but some that
 * are already in order must step out of it and back: two moves each that the Manhattan distance misses.
 * Likewise for columns. Counting two for every reversed pair instead would overestimate. */
static int linear_conflict(const Heuristic *heuristic, const uint16_t *tiles)
{
    int width = heuristic->goal.width, height = heuristic->goal.height, step_out = 0;
    uint8_t wanted[FEWEST_MAX_SIDE]; /* the places along the line where those tiles belong */
    for (int row = 0; row < height; row++) {
        int count = 0;
        for (int column = 0; column < width; column++) {
            int tile = tiles[row * width + column];
            if (tile && heuristic->home[tile].row == row)
                wanted[count++] = heuristic->home[tile].column;
        }
        step_out += fewest_to_remove(wanted, count);
    }
    for (int column = 0; column < width; column++) {
        int count = 0;
        for (int row = 0; row < height; row++) {
            int tile = tiles[row * width + column];
            if (tile && heuristic->home[tile].column == column)
                wanted[count++] = heuristic->home[tile].row;
        }
        step_out += fewest_to_remove(wanted, count);
    }
    return manhattan(heuristic, tiles) + 2 * step_out;
}

int fw_heuristic_estimate(const Heuristic *heuristic, const uint16_t *tiles)
{
    switch (heuristic->kind) {
    case FEWEST_HEURISTIC_MISPLACED:
        return misplaced(heuristic, tiles);
    case FEWEST_HEURISTIC_MANHATTAN:
        return manhattan(heuristic, tiles);
    case FEWEST_HEURISTIC_LINEAR_CONFLICT:
        return linear_conflict(heuristic, tiles);
    case FEWEST_HEURISTIC_PATTERN:
        return fw_pattern_estimate(&heuristic->patterns, tiles);
    default:
        return 0;
    }
}

bool fw_heuristic_init(Heuristic *heuristic, fewest_heuristic kind, const fewest_board *goal, Budget *budget)
{
    int cells = goal->width * goal->height;
    *heuristic = (Heuristic){.kind = kind, .goal = *goal};
    if (kind == FEWEST_HEURISTIC_PATTERN) {
        int group_size = fw_pattern_group_size(cells);
        if (group_size > 1)
            return fw_pattern_build(&heuristic->patterns, goal, group_size, budget);
        heuristic->kind = FEWEST_HEURISTIC_MANHATTAN;
    }
    heuristic->home = fw_budget_alloc(budget, (size_t)cells, sizeof *heuristic->home);
    if (!heuristic->home)
        return false;
    for (int cell = 0; cell < cells; cell++)
        heuristic->home[goal->tiles[cell]] =
            (Home){(uint8_t)(cell / goal->width), (uint8_t)(cell % goal->width)};
    return true;
}

void fw_heuristic_free(Heuristic *heuristic)
{
    free(heuristic->home);
    fw_pattern_free(&heuristic->patterns);
}
