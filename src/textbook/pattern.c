#include "textbook/pattern.h"

#include "tiles/board.h"

#include <string.h>

enum { MOST_ENTRIES = 5000000, UNREACHED = 255 };

/* Where the blank and the tiles of one group stand. */
typedef struct {
    uint8_t blank, cell[PATTERN_LARGEST_GROUP];
} Placing;

/* A breadth-first search over the placings of one group, outwards from the goal. */
typedef struct {
    int width, height;
    PatternGroup *group;
    Placing *queue;
    size_t queued;
} Builder;

/* A placing's cells are the digits of its index, in base `cells`. Indexes that put two things in one cell
 * are wasted, which is the price of simplicity. */
static size_t index_of(const Placing *placing, int group_size, int cells)
{
    size_t index = 0;
    for (int i = 0; i < group_size; i++)
        index = index * (size_t)cells + placing->cell[i];
    return index * (size_t)cells + placing->blank;
}

static uint64_t table_entries(int group_size, int cells)
{
    uint64_t entries = (uint64_t)cells;
    for (int i = 0; i < group_size; i++)
        entries *= (uint64_t)cells;
    return entries;
}

int fw_pattern_group_size(int cells)
{
    if (cells > PATTERN_MOST_CELLS)
        return 1;
    for (int size = PATTERN_LARGEST_GROUP; size > 1; size--) {
        int groups = (cells - 2) / size + 1;
        if ((uint64_t)groups * table_entries(size, cells) <= MOST_ENTRIES)
            return size;
    }
    return 1;
}

static uint8_t *entry_of(const Builder *builder, const Placing *placing)
{
    return &builder->group->moves[index_of(placing, builder->group->size, builder->width * builder->height)];
}

/* Which of the group's tiles stands in `cell`, or -1. */
static int tile_in(const Builder *builder, const Placing *placing, int cell)
{
    for (int i = 0; i < builder->group->size; i++)
        if (placing->cell[i] == cell)
            return i;
    return -1;
}

/* Records a placing if it is new, and with it all that the blank reaches for free, among other tiles. */
static void reach(Builder *builder, Placing placing, int moves)
{
    uint8_t *entry = entry_of(builder, &placing);
    if (*entry != UNREACHED)
        return;
    *entry = (uint8_t)moves;
    builder->queue[builder->queued++] = placing;
    for (Move move = 0; move < MOVE_COUNT; move++) {
        int cell = fw_step(builder->width, builder->height, placing.blank, move);
        if (cell >= 0 && tile_in(builder, &placing, cell) < 0) {
            Placing next = placing;
            next.blank = (uint8_t)cell;
            reach(builder, next, moves);
        }
    }
}

static void fill_table(Builder *builder, Placing home)
{
    reach(builder, home, 0);
    for (size_t head = 0; head < builder->queued; head++) {
        Placing placing = builder->queue[head];
        for (Move move = 0; move < MOVE_COUNT; move++) {
            int cell = fw_step(builder->width, builder->height, placing.blank, move);
            int tile = tile_in(builder, &placing, cell);
            if (tile >= 0) {
                Placing next = placing;
                next.cell[tile] = placing.blank;
                next.blank = (uint8_t)cell;
                reach(builder, next, *entry_of(builder, &placing) + 1);
            }
        }
    }
}

/* Tiles whose homes are close get in each other's way most, so they share a group: the goal is read two
 * rows at a time, column by column. */
static void choose_groups(PatternDatabase *database, const fewest_board *goal, int group_size)
{
    int taken = 0;
    for (int top = 0; top < goal->height; top += 2)
        for (int column = 0; column < goal->width; column++)
            for (int row = top; row < top + 2 && row < goal->height; row++) {
                uint16_t tile = goal->tiles[row * goal->width + column];
                if (tile) {
                    PatternGroup *group = &database->groups[taken++ / group_size];
                    group->tiles[group->size++] = tile;
                }
            }
    database->group_count = (taken + group_size - 1) / group_size;
}

static void find_tiles(const uint16_t *tiles, int cells, uint8_t *cell_of)
{
    for (int cell = 0; cell < cells; cell++)
        cell_of[tiles[cell]] = (uint8_t)cell;
}

static Placing placing_of(const PatternGroup *group, const uint8_t *cell_of)
{
    Placing placing = {.blank = cell_of[0]};
    for (int i = 0; i < group->size; i++)
        placing.cell[i] = cell_of[group->tiles[i]];
    return placing;
}

bool fw_pattern_build(PatternDatabase *database, const fewest_board *goal, int group_size, Budget *budget)
{
    *database = (PatternDatabase){.width = goal->width, .height = goal->height};
    choose_groups(database, goal, group_size);
    int cells = goal->width * goal->height;
    uint8_t cell_of[PATTERN_MOST_CELLS] = {0};
    find_tiles(goal->tiles, cells, cell_of);

    for (int i = 0; i < database->group_count; i++) {
        PatternGroup *group = &database->groups[i];
        size_t entries = (size_t)table_entries(group->size, cells);
        group->moves = fw_budget_alloc(budget, entries, 1);
        Placing *queue = group->moves ? fw_budget_alloc(budget, entries, sizeof *queue) : NULL;
        if (!queue)
            return false;
        memset(group->moves, UNREACHED, entries);
        fill_table(&(Builder){goal->width, goal->height, group, queue, 0}, placing_of(group, cell_of));
        fw_budget_free(budget, queue, entries, sizeof *queue);
    }
    return true;
}

void fw_pattern_free(PatternDatabase *database)
{
    for (int i = 0; i < database->group_count; i++)
        free(database->groups[i].moves);
}

int fw_pattern_estimate(const PatternDatabase *database, const uint16_t *tiles)
{
    int cells = database->width * database->height, sum = 0;
    uint8_t cell_of[PATTERN_MOST_CELLS] = {0};
    find_tiles(tiles, cells, cell_of);
    for (int i = 0; i < database->group_count; i++) {
        const PatternGroup *group = &database->groups[i];
        Placing placing = placing_of(group, cell_of);
        sum += group->moves[index_of(&placing, group->size, cells)];
    }
    return sum;
}
