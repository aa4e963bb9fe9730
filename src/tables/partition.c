#include "tables/partition.h"

#include "sweep/orders.h"
#include "tables/layouts.h"
#include "tables/order.h"
#include "tiles/board.h"

#include <string.h>

/* A pattern with more arrangements than this takes over about 250 MB. */
static const double MOST_ARRANGEMENTS = 6e8;

/* In nodes of the search. */
static const double BUILD_A_LAYOUT = 45, BUILD_AN_ARRANGEMENT = 0.35, LOAD_AN_ARRANGEMENT = 0.01;
static const double WORTH_STORING = 2e7;

/* Partitions that beat the general rule on random boards. A letter is a pattern, and a dot the blank. */
static const struct {
    int width, largest;
    const char *picture;
} DRAWN[] = {
    /* clang-format off */
    {4, 5, ".aaa" "aabb" "ccbb" "cccb"},
    {4, 6, ".caa" "ccaa" "bbaa" "bbbb"},
    {4, 8, ".bbb" "bbbb" "aaaa" "aaaa"},
    {4, 8, "b.bb" "bbbb" "aaaa" "aaaa"},
    {4, 8, "bbbb" "b.bb" "aaaa" "aaaa"},
    {5, 6, ".aabb" "aaabb" "ccabb" "ccddd" "ccddd"},
    /* clang-format on */
};

static double arrangements(int cells, int tiles)
{
    double count = 1;
    while (tiles--)
        count *= cells--;
    return count;
}

/* The size of each tier's largest pattern. Seven is passed over where eight is within reach, since it
 * is too slow to build for one run and too weak to store. */
static int list_tiers(Shape shape, int largest[MAX_TIERS])
{
    int cells = shape.width * shape.height, count = 0;
    largest[count++] = cells - 1 < WORD_TILES ? cells - 1 : WORD_TILES;
    for (int tiles = WORD_TILES + 1; tiles <= MAX_PATTERN_TILES && tiles < cells; tiles++)
        if (arrangements(cells, tiles) <= MOST_ARRANGEMENTS) {
            count -= tiles == MAX_PATTERN_TILES;
            largest[count++] = tiles;
        }
    return count;
}

int fw_count_tiers(Shape shape)
{
    int largest[MAX_TIERS];
    return list_tiers(shape, largest);
}

static int largest_pattern(Shape shape, int tier)
{
    int largest[MAX_TIERS] = {0};
    list_tiers(shape, largest);
    return largest[tier];
}

static bool copy_drawing(Shape shape, int largest, uint8_t *pattern_of)
{
    for (size_t i = 0; i < sizeof DRAWN / sizeof DRAWN[0]; i++) {
        const char *picture = DRAWN[i].picture;
        if (DRAWN[i].width != shape.width || DRAWN[i].largest != largest ||
            (int)strlen(picture) != shape.width * shape.height || picture[shape.goal_blank] != '.')
            continue;
        for (int cell = 0; picture[cell]; cell++)
            pattern_of[cell] = (uint8_t)(cell == shape.goal_blank ? MAX_PATTERNS : picture[cell] - 'a');
        return true;
    }
    return false;
}

/* How much nearer to their patterns' other tiles two tiles would be if they swapped patterns. */
static int gain_of_swap(Shape shape, const uint8_t *pattern_of, int a, int b)
{
    int gain = 0;
    for (int cell = 0; cell < shape.width * shape.height; cell++) {
        int side = (pattern_of[cell] == pattern_of[a]) - (pattern_of[cell] == pattern_of[b]);
        if (side && cell != a && cell != b)
            gain += side * (fw_cell_distance(shape.width, cell, a) - fw_cell_distance(shape.width, cell, b));
    }
    return gain;
}

/* Tiles that lie close together get in each other's way the most. So cut a path that winds up from the last
 * row, and then swap tiles for as long as that makes the patterns more compact. */
static void cut_compactly(Shape shape, int largest, uint8_t *pattern_of)
{
    int cells = shape.width * shape.height;
    for (int step = 0, taken = 0; step < cells; step++) {
        int row = step / shape.width, along = step % shape.width;
        int cell = cells - 1 - row * shape.width - (row % 2 ? shape.width - 1 - along : along);
        pattern_of[cell] = (uint8_t)(cell == shape.goal_blank ? MAX_PATTERNS : taken++ / largest);
    }
    for (bool gained = true; gained;) {
        gained = false;
        for (int a = 0; a < cells; a++)
            for (int b = 0; b < a && a != shape.goal_blank; b++) {
                if (b == shape.goal_blank || gain_of_swap(shape, pattern_of, a, b) <= 0)
                    continue;
                uint8_t pattern = pattern_of[a];
                pattern_of[a] = pattern_of[b];
                pattern_of[b] = pattern;
                gained = true;
            }
    }
}

Partition fw_partition_of(Shape shape, int tier)
{
    int cells = shape.width * shape.height, largest = largest_pattern(shape, tier);
    uint8_t pattern_of[MAX_TABLE_CELLS] = {0};
    if (!copy_drawing(shape, largest, pattern_of))
        cut_compactly(shape, largest, pattern_of);
    Partition partition = {.shape = shape};
    for (int cell = 0; cell < cells; cell++)
        if (cell != shape.goal_blank)
            partition.homes[pattern_of[cell]] |= 1U << cell;
    while (partition.count < MAX_PATTERNS && partition.homes[partition.count])
        partition.count++;
    return partition;
}

void fw_partition_name(const Partition *partition, char name[PARTITION_NAME_BYTES])
{
    for (int i = 0; i < partition->count && i < MAX_PATTERNS; i++) {
        *name++ = (char)('0' + __builtin_popcount(partition->homes[i]));
        *name++ = i + 1 < partition->count ? '-' : '\0';
    }
}

TierCost fw_tier_cost(Shape shape, int tier)
{
    int cells = shape.width * shape.height, largest = largest_pattern(shape, tier);
    TierCost cost = {.largest = largest};
    for (int left = cells - 1; left > 0; left -= largest) {
        int tiles = left < largest ? left : largest;
        double count = arrangements(cells, tiles), layouts = fw_binomial(cells, tiles);
        cost.build += layouts * BUILD_A_LAYOUT + count * BUILD_AN_ARRANGEMENT;
        cost.load += layouts + count * LOAD_AN_ARRANGEMENT;
        cost.least_bytes += (uint64_t)(count / 8);
    }
    cost.stored = cost.build >= WORTH_STORING;
    return cost;
}
